//! Which file extensions are shaders and headers.

use std::path::Path;

/// Files that are compiled by themselves.
const PROGRAMS: &[&str] = &["slang", "hlsl", "fx", "usf"];
const SHADER_HEADERS: &[&str] = &["slangh", "hlsli", "fxh", "ush", "cginc"];
/// Headers that may as well belong to C++. They count as shader code only where a shader includes them.
const SHARED_HEADERS: &[&str] = &["h", "hh", "hpp", "inc", "inl"];

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|actual| extensions.iter().any(|known| actual.eq_ignore_ascii_case(known)))
}

pub fn is_shader(path: &Path) -> bool {
    has_extension(path, PROGRAMS) || has_extension(path, SHADER_HEADERS)
}

/// Whether the name alone says that the file is meant to be included.
pub fn is_header(path: &Path) -> bool {
    has_extension(path, SHADER_HEADERS) || has_extension(path, SHARED_HEADERS)
}

/// Whether a shader could plausibly import or include the file.
pub fn is_source(path: &Path) -> bool {
    is_shader(path) || has_extension(path, SHARED_HEADERS)
}
