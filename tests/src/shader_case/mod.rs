//! A shader that says in its comments what running it must give. `docs/testing.md` describes the format.

mod assertion;

use std::fs;
use std::path::{Path, PathBuf};

pub use assertion::{Assertion, AssertionKind};

const TARGETS: [&str; 7] = ["spirv", "hlsl", "glsl", "wgsl", "metal", "cuda", "cpp"];

#[derive(Default)]
pub struct ShaderCase {
    pub path: PathBuf,
    pub flags: Vec<String>,
    /// The targets that cannot express the shader. They must refuse it with an error.
    pub refused_by: Vec<String>,
    /// If not empty, the only targets that are tried.
    pub only: Vec<String>,
    /// With none, the shader is validated but not run.
    pub buffers: Vec<Buffer>,
    assertions: Vec<Assertion>,
}

pub struct Buffer {
    pub name: String,
    pub words: Vec<u32>,
    expected: Vec<Word>,
}

#[derive(Clone, Copy)]
enum Word {
    Bits(u32),
    Float(f32),
}

impl Word {
    fn parse(text: &str) -> Self {
        let integer = text.strip_prefix("0x").map_or_else(|| text.parse::<i64>(), |hex| i64::from_str_radix(hex, 16));
        match (integer, text.parse()) {
            (Ok(integer), _) => Self::Bits(integer as u32),
            (_, Ok(float)) => Self::Float(float),
            _ => panic!("`{text}` is not a number"),
        }
    }

    fn bits(self) -> u32 {
        match self {
            Self::Bits(bits) => bits,
            Self::Float(float) => float.to_bits(),
        }
    }

    /// How `actual` differs, if it does.
    fn mismatch(self, actual: u32) -> Option<String> {
        match (self, f32::from_bits(actual)) {
            (Self::Bits(bits), _) => (bits != actual).then(|| format!("{}, not {}", actual as i32, bits as i32)),
            (Self::Float(wanted), actual) => {
                let is_close = actual == wanted
                    || wanted.is_finite() && (actual - wanted).abs() <= 1e-5 + 1e-4 * wanted.abs()
                    || actual.is_nan() && wanted.is_nan();
                (!is_close).then(|| format!("{actual:?}, not {wanted:?}"))
            }
        }
    }
}

impl ShaderCase {
    /// The cases under `folder`. A file whose name starts with `_` is only there to be imported or included.
    pub fn all(folder: &Path) -> Vec<Self> {
        let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        let is_case = |path: &Path| {
            path.extension().is_some_and(|it| it == "slang" || it == "hlsl")
                && !path.file_name().unwrap().to_string_lossy().starts_with('_')
        };
        let cases = |path: PathBuf| {
            if path.is_dir() {
                Self::all(&path)
            } else {
                is_case(&path).then(|| Self::read(path)).into_iter().collect()
            }
        };
        paths.into_iter().flat_map(cases).collect()
    }

    fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let mut case = Self { path, ..Self::default() };
        for (index, line) in text.lines().enumerate() {
            let Some((code, directive)) = line.split_once("//@") else { continue };
            let (head, body) = directive.split_once(':').unwrap_or_else(|| panic!("no colon in `{line}`"));
            let values = body.split_whitespace();
            let assertion = |kind, targets: &[&str]| {
                assert!(!targets.is_empty() && !body.trim().is_empty(), "`{line}` needs targets and a pattern");
                let targets = targets.iter().map(|&target| target.to_owned()).collect();
                let line = (!code.trim().is_empty()).then_some(index + 1);
                Assertion { kind, targets, pattern: body.trim().to_owned(), line }
            };
            match head.split_whitespace().collect::<Vec<_>>()[..] {
                ["flags"] => case.flags.extend(values.map(str::to_owned)),
                ["refused-by"] => case.refused_by.extend(values.map(str::to_owned)),
                ["only"] => case.only.extend(values.map(str::to_owned)),
                ["has", ref targets @ ..] => case.assertions.push(assertion(AssertionKind::Has, targets)),
                ["lacks", ref targets @ ..] => case.assertions.push(assertion(AssertionKind::Lacks, targets)),
                ["refuses", ref targets @ ..] => case.assertions.push(assertion(AssertionKind::Refuses, targets)),
                ["given", name] => case.buffer(name).words.extend(values.map(|value| Word::parse(value).bits())),
                ["expect", name] => case.buffer(name).expected.extend(values.map(Word::parse)),
                _ => panic!("unknown directive `{head}` in {}", case.path.display()),
            }
        }
        for target in case.only.iter().chain(&case.refused_by) {
            assert!(TARGETS.contains(&target.as_str()), "`{target}` in {} is not a target", case.path.display());
        }
        for target in case.assertions.iter().flat_map(|assertion| &assertion.targets) {
            assert!(case.is_for(target), "`{target}` is not a target of {}", case.path.display());
        }
        for buffer in &mut case.buffers {
            buffer.words.resize(buffer.words.len().max(buffer.expected.len()), 0);
        }
        let expects = case.buffers.iter().any(|buffer| !buffer.expected.is_empty());
        assert!(expects || case.buffers.is_empty(), "{} gives buffers but expects nothing", case.path.display());
        case
    }

    pub fn is_for(&self, target: &str) -> bool {
        if self.only.is_empty() { TARGETS.contains(&target) } else { self.only.iter().any(|only| only == target) }
    }

    pub fn assertions(&self, kind: AssertionKind, target: &str) -> impl Iterator<Item = &Assertion> {
        self.assertions.iter().filter(move |it| it.kind == kind && it.targets.iter().any(|it| it == target))
    }

    fn buffer(&mut self, name: &str) -> &mut Buffer {
        let index = self.buffers.iter().position(|buffer| buffer.name == name).unwrap_or_else(|| {
            self.buffers.push(Buffer { name: name.to_owned(), words: Vec::new(), expected: Vec::new() });
            self.buffers.len() - 1
        });
        &mut self.buffers[index]
    }
}

impl Buffer {
    pub fn compare(&self, actual: &[u32]) -> Result<(), String> {
        let words = self.expected.iter().zip(actual).enumerate();
        let wrong: Vec<_> = words
            .filter_map(|(index, (word, &actual))| {
                Some(format!("{}[{index}] is {}", self.name, word.mismatch(actual)?))
            })
            .collect();
        if wrong.is_empty() { Ok(()) } else { Err(wrong.join("; ")) }
    }
}
