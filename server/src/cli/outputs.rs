//! What a call of `compile` writes, which only the command line can say, and which `-o` belongs to which target.

use std::path::{Path, PathBuf};

use codegen::Target;
use project::config::slangc::target_named;

use super::embed::Style;

const EXTENSIONS: &[(&str, Target)] = &[
    ("ir", Target::Ir),
    ("spv", Target::Spirv),
    ("spv-asm", Target::SpirvAsm),
    ("spvasm", Target::SpirvAsm),
    ("hlsl", Target::Hlsl),
    ("glsl", Target::Glsl),
    ("wgsl", Target::Wgsl),
    ("metal", Target::Metal),
    ("cu", Target::Cuda),
    ("cpp", Target::Cpp),
    ("c", Target::C),
    ("rs", Target::RustStructs),
];

#[derive(Default)]
pub struct Outputs {
    pub code: Vec<CodeFile>,
    pub reflection: Option<PathBuf>,
    pub dependencies: Option<PathBuf>,
    pub embedding: Option<Style>,
    pub embedded_name: Option<String>,
    pub preprocess_only: bool,
    pub no_codegen: bool,
}

/// An `-o`.
pub struct CodeFile {
    pub path: PathBuf,
    /// The position of the nearest `-entry` to its left.
    pub entry: Option<usize>,
}

pub fn target_of(path: &Path) -> Option<Target> {
    let extension = path.extension()?;
    EXTENSIONS.iter().find(|(known, _)| extension == *known).map(|&(_, target)| target)
}

/// One call for each `-target`. As in slangc, `-profile`, `-capability` and `-o` belong to the nearest to their left,
/// unless the extension of an `-o` names another. The reflection is that of the first.
pub fn split_by_target(arguments: Vec<String>) -> Vec<Vec<String>> {
    let targets: Vec<_> =
        arguments.windows(2).filter(|pair| pair[0] == "-target").map(|it| target_named(&it[1])).collect();
    if targets.len() < 2 || arguments.iter().any(|argument| argument == "-heterogeneous") {
        return vec![arguments];
    }
    let (mut calls, mut nearest, mut words) = (vec![Vec::new(); targets.len()], None, arguments.into_iter().peekable());
    while let Some(word) = words.next() {
        let named = words.peek().and_then(|path| target_of(path.as_ref()));
        let owner = match word.as_str() {
            "-target" => Some(*nearest.insert(nearest.map_or(0, |last| last + 1))),
            "-o" if nearest.is_some_and(|nearest| targets.get(nearest) == Some(&named)) => nearest,
            "-o" => targets.iter().position(|&target| named.is_some() && target == named).or(nearest).or(Some(0)),
            "-profile" | "-capability" => nearest,
            "-reflection-json" => Some(0),
            _ => None,
        };
        match owner.and_then(|owner| calls.get_mut(owner)) {
            Some(call) => call.extend([word].into_iter().chain(words.next())),
            None => calls.iter_mut().for_each(|call| call.push(word.clone())),
        }
    }
    calls
}
