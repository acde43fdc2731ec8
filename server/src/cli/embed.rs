//! `-source-embed-style`: generated code as the declaration of an array in C.

use std::path::{Path, PathBuf};

use codegen::Code;

const BYTES_PER_LINE: usize = 32;
const C_EXTENSIONS: &[&str] = &["h", "hpp", "c", "cpp", "c++", "cxx"];

#[derive(Clone, Copy)]
pub enum Style {
    /// Text as a string, and SPIR-V as its words.
    Natural,
    String,
    /// Little-endian integers of so many bytes.
    Integers(usize),
}

impl Style {
    /// `None` for `none`.
    pub fn from_name(name: &str) -> Result<Option<Self>, String> {
        Ok(Some(match name {
            "none" => return Ok(None),
            "default" | "text" => Self::Natural,
            "binary-text" => Self::String,
            "u8" => Self::Integers(1),
            "u16" => Self::Integers(2),
            "u32" => Self::Integers(4),
            "u64" => Self::Integers(8),
            _ => {
                let choices = "none, default, text, binary-text, u8, u16, u32, u64";
                return Err(format!("unknown style of embedding '{name}'; the choices are: {choices}"));
            }
        }))
    }

    /// Declares `name` and `name_sizeInBytes`, which counts neither padding nor a string's terminator.
    pub fn declare(self, name: &str, code: &Code) -> String {
        let bytes = code.as_bytes();
        let array = match (self, code) {
            (Self::Natural, Code::Binary(_)) => integers(name, bytes, size_of::<u32>()),
            (Self::Natural | Self::String, _) => string(name, bytes),
            (Self::Integers(width), _) => integers(name, bytes, width),
        };
        format!("{array}\nconst size_t {name}_sizeInBytes = {};\n", bytes.len())
    }
}

/// The file that is written for `-o path`.
pub fn header_path(path: &Path) -> PathBuf {
    let is_c = path.extension().is_some_and(|extension| C_EXTENSIONS.iter().any(|known| extension == *known));
    if is_c { path.to_owned() } else { path.with_added_extension("h") }
}

fn integers(name: &str, bytes: &[u8], width: usize) -> String {
    let ty = if width == 1 { "unsigned char".to_owned() } else { format!("uint{}_t", 8 * width) };
    let integer = |bytes: &[u8]| {
        let value = bytes.iter().rev().fold(0, |value: u64, &byte| value << 8 | u64::from(byte));
        format!(" 0x{value:0digits$x},", digits = 2 * width)
    };
    let line = |bytes: &[u8]| format!("   {}\n", bytes.chunks(width).map(integer).collect::<String>());
    format!("const {ty} {name}[] =\n{{\n{}}};\n", bytes.chunks(BYTES_PER_LINE).map(line).collect::<String>())
}

fn string(name: &str, bytes: &[u8]) -> String {
    let escaped = |&byte: &u8| match byte {
        b'\n' => "\\n".to_owned(),
        // Two question marks could start a trigraph.
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').flat_map(|line| line.chunks(8 * BYTES_PER_LINE));
    let lines: String =
        lines.map(|line| format!("\n    \"{}\"", line.iter().map(escaped).collect::<String>())).collect();
    format!("const char {name}[] ={lines};\n")
}
