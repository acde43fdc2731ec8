//! What is added to generated text after it is cached: `#line` directives, and another target's code as bytes.

use std::fmt::Write;

use hir::Db;
use hir::layout::Stage;

use super::{Code, EntryRequest, Error, Mapping, Output, Statistics, Target, TargetProgram};
use crate::emit::c_like::quoted;

const BYTES_PER_LINE: usize = 16;

impl TargetProgram {
    /// The C++ of the compute entry points, then each entry point's code for `device` as an array of bytes.
    pub fn embed(self, db: &dyn Db, device: Self, requests: &[EntryRequest]) -> Result<Output, Error> {
        if self.target(db) != Target::Cpp || !device.target(db).is_for_gpu() {
            return Err(Error::Request("heterogeneous output is 'cpp' together with one target for a GPU".into()));
        }
        let entries = self.select(db, requests)?.entries(db);
        if entries.is_empty() {
            return Err(Error::Request("heterogeneous output needs an entry point".into()));
        }
        let request = |entry: &hir::layout::EntryPoint| EntryRequest {
            name: entry.function.def.qualified_name(db),
            stage: Some(entry.stage.name().into()),
        };
        let on_host: Vec<_> = entries.iter().filter(|entry| entry.stage == Stage::Compute).map(request).collect();
        let mut output = match on_host[..] {
            [] => Output::new(Code::Text("#include <stddef.h>\n".into()), Statistics::default()),
            _ => (*self.compile(db, &on_host)?).clone(),
        };
        let mut text = String::from_utf8_lossy(output.code.as_bytes()).into_owned();
        for entry in entries {
            let compiled = device.compile(db, &[request(entry)])?;
            let (name, bytes) = (entry.name(db), compiled.code.as_bytes());
            // Writing to a `String` cannot fail. Whoever takes the bytes as SPIR-V reads them as words.
            let _ =
                writeln!(text, "\nsize_t __{name}Size = {};\nalignas(4) unsigned char __{name}[] = {{", bytes.len());
            for line in bytes.chunks(BYTES_PER_LINE) {
                let _ = writeln!(text, "   {}", line.iter().map(|byte| format!(" {byte:#04x},")).collect::<String>());
            }
            text += "};\n";
        }
        output.statistics.bytes = text.len();
        Ok(Output { code: Code::Text(text), ..output })
    }
}

impl Output {
    /// With a `#line` wherever the count of lines departs from the source's, if `target` has a preprocessor.
    pub fn with_line_directives(&self, db: &dyn Db, target: Target) -> Self {
        let has_preprocessor = !matches!(target, Target::Ir | Target::SpirvAsm | Target::Wgsl | Target::RustStructs);
        let (Code::Text(code), true) = (&self.code, has_preprocessor) else {
            return self.clone();
        };
        let (mut lines, mut source_map) = (Vec::<String>::new(), Vec::new());
        let (mut mappings, mut expected) = (self.source_map.iter().peekable(), None);
        for (number, line) in (0..).zip(code.lines()) {
            while mappings.next_if(|mapping| mapping.lines.end <= number).is_some() {}
            if let Some(mapping) = mappings.peek().filter(|mapping| mapping.lines.contains(&number)) {
                let span = mapping.origin.span(db);
                let place = (span.file, span.file.lexed(db).line_of(span.range.start()));
                if expected != Some(place) {
                    // GLSL takes no file name.
                    let is_named = target != Target::Glsl && expected.is_none_or(|(file, _)| file != span.file);
                    let name = is_named.then(|| format!(" {}", quoted(&span.file.path(db).to_string_lossy())));
                    lines.push(format!("#line {}{}", place.1, name.unwrap_or_default()));
                    expected = Some(place);
                }
                let at = lines.len() as u32;
                source_map.push(Mapping { lines: at..at + 1, origin: mapping.origin });
            }
            lines.push(line.into());
            expected = expected.map(|(file, line)| (file, line + 1));
        }
        Self { code: Code::Text(lines.join("\n") + "\n"), source_map, ..self.clone() }
    }
}
