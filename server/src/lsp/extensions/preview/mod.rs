//! `slang/preview`: generated text, and where in the source each line comes from.

mod layout;
pub(super) mod slangc;

use std::ops::Range;

use codegen::{Code, EntryRequest, Error, Target};
use hir::diagnostic::Diagnostic;
use hir::{File, Span};
use project::config::suggest;
use project::layout::{LAYOUT_TARGETS, layout_title};
use project::program::Program;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::{self, Result};
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::Request;

use crate::lsp::assumptions::Assumption;
use crate::lsp::{Lines, Snapshot};

pub(super) const OWN_COMPILER: &str = env!("CARGO_PKG_NAME");

pub(super) enum Preview {}

impl Request for Preview {
    type Params = Params;
    type Result = Answer;
    const METHOD: &str = "slang/preview";
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Params {
    text_document: lsp::TextDocumentIdentifier,
    /// Without one, the preview follows the project's target.
    target: Option<String>,
    layout_of: Option<String>,
    entry_point: Option<String>,
    stage: Option<String>,
    after_pass: Option<String>,
    embed: Option<String>,
    compiler: Option<String>,
    macros: Option<Vec<String>>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Answer {
    /// Empty if there are errors.
    text: String,
    target: String,
    label: String,
    language: String,
    source_map: SourceMap,
    diagnostics: Vec<LocatedDiagnostic>,
    compiler: String,
    statistics: Option<Statistics>,
    layout: Option<layout::Layout>,
    assumptions: Vec<Assumption>,
}

impl Answer {
    fn failed(state: &Snapshot, errors: &[Diagnostic]) -> Self {
        Self { diagnostics: LocatedDiagnostic::list(state, errors), ..Self::default() }
    }
}

/// Numbers rather than objects, since a large shader has tens of thousands of mappings.
#[derive(Default, Deserialize, Serialize)]
struct SourceMap {
    sources: Vec<lsp::Uri>,
    /// The first and the past-the-end generated line, an index into `sources`, and the four numbers of a range there.
    mappings: Vec<[u32; 7]>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct LocatedDiagnostic {
    uri: lsp::Uri,
    #[serde(flatten)]
    diagnostic: lsp::Diagnostic,
}

impl LocatedDiagnostic {
    pub(super) fn list(state: &Snapshot, errors: &[Diagnostic]) -> Vec<Self> {
        errors.iter().map(|error| Self { uri: state.uri(error.at.file), diagnostic: state.diagnostic(error) }).collect()
    }
}

#[derive(Deserialize, Serialize)]
struct Statistics {
    bytes: usize,
    instructions: Vec<(String, usize)>,
    resources: Vec<String>,
}

/// What a preview can show.
#[derive(Clone, Copy)]
pub(super) enum View {
    Code(Target),
    Layout,
    Reflection,
    Preprocessed,
}

impl View {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Target::ALL.into_iter().filter(|target| target.is_text()).map(Self::Code).chain([
            Self::Layout,
            Self::Reflection,
            Self::Preprocessed,
        ])
    }

    /// The code for the project's target, or else SPIR-V.
    pub(super) fn default_for(program: &Program<'_>) -> Self {
        Self::Code(program.build.targets.first().copied().filter(|it| it.is_text()).unwrap_or(Target::SpirvAsm))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Code(target) => target.name(),
            Self::Layout => "layout",
            Self::Reflection => "reflection",
            Self::Preprocessed => "preprocessed",
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Code(Target::Ir) => "IR",
            Self::Code(Target::Spirv | Target::SpirvAsm) => "SPIR-V",
            Self::Code(Target::Hlsl) => "HLSL",
            Self::Code(Target::Glsl) => "GLSL",
            Self::Code(Target::Wgsl) => "WGSL",
            Self::Code(Target::Metal) => "Metal",
            Self::Code(Target::Cuda) => "CUDA",
            Self::Code(Target::Cpp) => "C++",
            Self::Code(Target::C) => "C",
            Self::Code(Target::HostCpp) => "Host C++",
            Self::Code(Target::Torch) => "PyTorch binding",
            Self::Code(Target::CppStructs) => "Host structs (C++)",
            Self::Code(Target::RustStructs) => "Host structs (Rust)",
            Self::Layout => "Layout (table)",
            Self::Reflection => "Layout (reflection JSON)",
            Self::Preprocessed => "Preprocessed source",
        }
    }

    pub(super) fn language(self) -> &'static str {
        match self {
            Self::Code(Target::Ir) => "slang-ir",
            Self::Code(Target::HostCpp | Target::Torch | Target::CppStructs) => "cpp",
            Self::Code(Target::RustStructs) => "rust",
            Self::Code(target) => target.name(),
            Self::Layout => "slang-layout",
            Self::Reflection => "json",
            Self::Preprocessed => "slang",
        }
    }
}

pub(super) fn preview(state: &Snapshot, params: Params) -> Result<Answer> {
    let (db, file) = (&state.db, state.file(&params.text_document.uri)?);
    let root = state.workspace.context(db, file).unit(db).file(db);
    let mut program = Program::new(db, &state.workspace, state.workspace.explicit_module(db, root));
    let in_pass = params.entry_point.as_deref().and_then(|label| program.select_pass(label));
    program.define(&params.macros.unwrap_or_default()).map_err(jsonrpc::Error::invalid_params)?;
    let assumptions = program.adopt_assumptions(&state.workspace);
    let missing_values = program.missing_values(&assumptions);
    let refusal = || Some(Answer::failed(state, &missing_values)).filter(|_| !missing_values.is_empty());

    if let Some(entry) = in_pass {
        program.build.entries = vec![entry];
    } else if let Some(name) = params.entry_point.filter(|name| !name.is_empty()) {
        let configured = program.build.entries.iter().find(|entry| entry.name == name);
        let likely = || program.likely_entry_points().into_iter().find(|entry| entry.name(db) == name.as_str());
        let known = configured.and_then(|entry| entry.stage.clone()).or_else(|| Some(likely()?.stage.name().into()));
        program.build.entries = vec![EntryRequest { name, stage: params.stage.or(known) }];
    }
    let target = params.target.unwrap_or_else(|| View::default_for(&program).name().to_owned());
    if let Some(name) = &params.layout_of {
        let choices = || suggest(name, LAYOUT_TARGETS.iter().map(|(target, _)| target.name()));
        let unknown = || jsonrpc::Error::invalid_params(format!("there is no layout for '{name}'; {}", choices()));
        let target = Target::from_name(name).ok_or_else(unknown)?;
        (program.build.targets, program.build.codegen.layout_of) = (vec![target], Some(target));
    }
    program.build.codegen.after_pass = params.after_pass.or(program.build.codegen.after_pass);
    program.build.codegen.layout_of = program.build.codegen.layout_of.or(program.build.targets.first().copied());
    let is_own_cpp = target == Target::Cpp.name() && params.compiler.as_deref().is_none_or(|it| it == OWN_COMPILER);
    program.build.heterogeneous &= is_own_cpp;
    if let Some(device) = &params.embed {
        let device = Target::from_name(device).filter(|_| is_own_cpp).ok_or_else(|| {
            jsonrpc::Error::invalid_params(format!(
                "cannot embed '{device}': 'embed' takes a target for a GPU, in the 'cpp' preview of {OWN_COMPILER}"
            ))
        })?;
        (program.build.heterogeneous, program.build.targets) = (true, vec![Target::Cpp, device]);
    }
    let own = View::all().find(|view| view.name() == target);
    let theirs = slangc::TARGETS.iter().find(|[name, ..]| *name == target);
    let (answer, [label, language], compiler) = match (params.compiler.as_deref(), own, theirs) {
        (None | Some(OWN_COMPILER), Some(view), _) => {
            let answer = match refusal().map_or_else(|| generate(state, &program, file, view), Ok) {
                Ok(answer) => answer,
                Err(Error::Source(errors)) => Answer::failed(state, &errors),
                Err(Error::Request(message)) => return Err(jsonrpc::Error::invalid_params(message)),
            };
            (answer, [view.label(), view.language()], OWN_COMPILER)
        }
        (None | Some(slangc::NAME), _, Some(&[name, label, language])) => {
            (refusal().map_or_else(|| slangc::preview(state, &program, name), Ok)?, [label, language], slangc::NAME)
        }
        (compiler, ..) => return Err(jsonrpc::Error::invalid_params(no_such_preview(compiler, &target))),
    };
    Ok(Answer {
        target,
        label: label.to_owned(),
        language: language.to_owned(),
        compiler: compiler.to_owned(),
        assumptions: state.describe(&assumptions),
        ..answer
    })
}

fn no_such_preview(compiler: Option<&str>, target: &str) -> String {
    match compiler {
        None | Some(OWN_COMPILER) => {
            format!("there is no preview '{target}'; {}", suggest(target, View::all().map(View::name)))
        }
        Some(slangc::NAME) => {
            format!(
                "slangc has no preview '{target}'; {}",
                suggest(target, slangc::TARGETS.iter().map(|[name, ..]| *name))
            )
        }
        Some(other) => format!("unknown compiler '{other}'; {}", suggest(other, [OWN_COMPILER, slangc::NAME])),
    }
}

fn generate(state: &Snapshot, program: &Program<'_>, file: File, view: View) -> std::result::Result<Answer, Error> {
    program.require_unambiguous_files()?;
    match view {
        View::Preprocessed => {
            let output = program.preprocessed()?;
            let origins = output.line_origins.iter().map(|&(line, span)| (line..line + 1, span.into()));
            Ok(Answer { source_map: source_map(state, origins), text: output.text, ..Answer::default() })
        }
        View::Layout => {
            program.require_no_errors()?;
            let target = program.default_layout_target();
            let view = program.layout_view(target, file)?;
            let ide::layout_view::Text { text, origins, .. } = view.to_text(&layout_title(target));
            let source_map = source_map(state, origins.into_iter().map(|(line, span)| (line..line + 1, span)));
            Ok(Answer { text, source_map, layout: Some(layout::Layout::new(state, target, view)), ..Answer::default() })
        }
        View::Reflection => {
            program.require_no_errors()?;
            Ok(Answer { text: program.reflection(false)?, ..Answer::default() })
        }
        View::Code(target) => {
            program.require_no_errors()?;
            let output = program.compile(target)?;
            let Code::Text(text) = output.code.clone() else {
                return Err(Error::Request(format!("'{target}' is not text")));
            };
            let origins: Vec<_> = output.source_map.iter().map(|mapping| mapping.origin).collect();
            let lines = output.source_map.iter().map(|mapping| mapping.lines.clone());
            let origins = lines.zip(hir::def::Origin::spans(state.db(), &origins));
            let codegen::Statistics { bytes, instructions, resources } = output.statistics.clone();
            let statistics = Some(Statistics { bytes, instructions, resources });
            Ok(Answer { text, source_map: source_map(state, origins), statistics, ..Answer::default() })
        }
    }
}

fn source_map(state: &Snapshot, origins: impl Iterator<Item = (Range<u32>, Span)>) -> SourceMap {
    let mut map = SourceMap { sources: Vec::new(), mappings: Vec::with_capacity(origins.size_hint().0) };
    let mut files: FxHashMap<File, (u32, Lines)> = FxHashMap::default();
    for (generated, span) in origins {
        let (source, lines) = files.entry(span.file).or_insert_with(|| {
            map.sources.push(state.uri(span.file));
            (map.sources.len() as u32 - 1, state.lines(span.file))
        });
        let lsp::Range { start, end } = lines.range(span.range);
        let mapping = [generated.start, generated.end, *source, start.line, start.character, end.line, end.character];
        match map.mappings.last_mut() {
            Some(last) if last[1] == generated.start && last[2..] == mapping[2..] => last[1] = generated.end,
            _ => map.mappings.push(mapping),
        }
    }
    map
}
