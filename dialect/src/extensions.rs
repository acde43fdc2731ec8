//! File extensions: the dialect of a file, and whether it is a program or a header. Letter case does not matter.

use std::ffi::OsStr;
use std::path::Path;

use crate::{Dialect, Language, Settings, Stage, glsl};

/// What `import` adds to the name of a module to get the name of its file.
pub const MODULE_SUFFIX: &str = ".slang";

/// Headers that can also belong to C++. They count as shader code only where a shader includes them.
pub const SHARED_HEADER_EXTENSIONS: &[&str] = &["h", "hh", "hpp", "inc", "inl"];

/// GLSL's extensions that other kinds of file have too, such as F# and meshes. Only the text tells them apart.
pub const CONTESTED_EXTENSIONS: &[&str] = &["fs", "gs", "fsh", "mesh", "task"];

/// Unity's ShaderLab, which is no dialect: it holds programs in HLSL.
const SHADERLAB_EXTENSION: &str = "shader";

impl Dialect {
    pub fn of_path(path: &Path) -> Option<Self> {
        if is_shaderlab(path) { Self::from_name("hlsl") } else { Self::of_extension(path.extension()?) }
    }

    /// Whether a file that has this dialect by its extension may be written in [another](Self::of_words) all the same.
    /// Some projects name their HLSL after its stage too.
    pub fn shares_extension(self, path: &Path) -> bool {
        self.0 == Language::Glsl && !has_extension(path, &[self.usual_extension()]) && !is_header(path)
    }

    /// The dialect of such a file, if it has no `#version` line and is made of these words.
    pub fn of_words<'a>(self, words: impl Iterator<Item = &'a str>) -> Self {
        let balance: i32 = words.map(telltale).sum();
        if balance < 0 { Self(Language::Hlsl(Settings::NONE)) } else { self }
    }

    pub fn of_extension(extension: &OsStr) -> Option<Self> {
        Self::ALL.into_iter().find(|dialect| dialect.extensions().any(|known| extension.eq_ignore_ascii_case(known)))
    }

    /// Those of its programs, then those of its headers.
    pub fn extensions(self) -> impl Iterator<Item = &'static str> {
        let definition = self.definition();
        definition.program_extensions.iter().chain(definition.header_extensions).copied()
    }

    pub fn usual_extension(self) -> &'static str {
        self.extensions().next().unwrap_or_default()
    }
}

/// 1 for a word that only GLSL has, and -1 for one that only HLSL has.
fn telltale(word: &str) -> i32 {
    match word {
        "vec2" | "vec3" | "vec4" | "mat3" | "mat4" | "layout" | "varying" | "precision" => 1,
        "float2" | "float3" | "float4" | "float4x4" | "half4" | "cbuffer" | "numthreads" | "register" => -1,
        _ => i32::from(word.starts_with("gl_")) - i32::from(word.starts_with("SV_")),
    }
}

/// The stage that a name such as `a.frag`, `a.fs` or `a.frag.glsl` gives.
pub fn stage_of_path(path: &Path) -> Option<Stage> {
    let name = path.file_name()?.to_str()?.to_ascii_lowercase();
    let (_, suffix) = name.strip_suffix(".glsl").unwrap_or(&name).rsplit_once('.')?;
    glsl::stage_of_suffix(suffix)
}

pub fn is_shaderlab(path: &Path) -> bool {
    has_extension(path, &[SHADERLAB_EXTENSION])
}

pub fn is_contested(path: &Path) -> bool {
    has_extension(path, CONTESTED_EXTENSIONS)
}

/// Whether a file with a [contested](CONTESTED_EXTENSIONS) extension is a shader.
pub fn reads_as_shader(text: &str) -> bool {
    ["#version", "void main", "gl_FragColor", "SV_Target"].iter().any(|mark| text.contains(mark))
}

pub fn is_shader(path: &Path) -> bool {
    Dialect::of_path(path).is_some()
}

/// Whether the name alone says that the file is meant to be included.
pub fn is_header(path: &Path) -> bool {
    has_extension(path, SHARED_HEADER_EXTENSIONS)
        || Dialect::ALL.into_iter().any(|dialect| has_extension(path, dialect.definition().header_extensions))
}

/// Whether the file is an effect, which describes passes and their states beside its shaders.
pub fn is_effect(path: &Path) -> bool {
    has_extension(path, &["fx", "fxh"])
}

/// Whether a shader could plausibly import or include the file.
pub fn is_source(path: &Path) -> bool {
    is_shader(path) || has_extension(path, SHARED_HEADER_EXTENSIONS)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|actual| extensions.iter().any(|known| actual.eq_ignore_ascii_case(known)))
}
