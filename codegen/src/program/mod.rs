//! Target programs: a linked module for one target and one set of options.
//!
//! A target program computes nothing until it is asked. Then it caches the layout and the code of each selection of
//! entry points: one, several or all. Neither holds a source position, so an edit that the entry points do not reach
//! leaves both as they are.

mod derivative;
mod executable;
mod generate;
mod host;
mod library;
mod options;
mod output;
mod recovery;
mod text;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use executable::{source_of, span_of};
use hir::diagnostic::{DefDiagnostic, Diagnostic, locate};
use hir::layout::{self, Api, EntryPoint, ProgramLayout, Stage};
use hir::{Db, Module, Span};
pub use options::{Conformance, Options, Target};
pub use output::{Code, Error, Mapping, Output, Statistics};

use crate::emit::structs;
use crate::ir;
use crate::lower::{self, Context, Request};

// Never reclaimed, which is what makes these sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct TargetProgram {
    #[returns(copy)]
    pub module: Module,
    #[returns(copy)]
    pub target: Target,
    pub options: Options,
}

/// The entry points that go into one output.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
struct Selection {
    #[returns(copy)]
    context: Context,
    entries: Vec<EntryPoint>,
    /// The one to compile, where the others only have a part in the layout.
    #[returns(copy)]
    only: Option<usize>,
}

/// A function to compile as an entry point, as `-entry` and `-stage` give it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntryRequest {
    pub name: String,
    pub stage: Option<String>,
}

/// As [`Error`], without positions.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Failure {
    Request(String),
    Source(Vec<DefDiagnostic>),
    Code(Vec<ir::Error>),
}

impl From<ir::Error> for Failure {
    fn from(error: ir::Error) -> Self {
        Self::Code(vec![error])
    }
}

impl EntryRequest {
    pub fn of(db: &dyn Db, entry: EntryPoint) -> Self {
        Self { name: entry.name(db).to_string(), stage: Some(entry.stage.name().to_owned()) }
    }

    /// Whether it is `fwd_diff(f)` or `bwd_diff(f)`, which is compiled but is no stage of a pipeline.
    pub fn is_derivative(&self) -> bool {
        derivative::parse(&self.name).is_some()
    }

    /// An error names the choices.
    pub fn find(&self, db: &dyn Db, module: Module) -> Result<EntryPoint, String> {
        let stage = self.stage.as_deref().map(|name| {
            let choices = || Stage::ALL.map(Stage::name).join(", ");
            Stage::from_name(name).ok_or_else(|| format!("unknown stage '{name}'; the choices are: {}", choices()))
        });
        layout::find_entry_point(db, module, &self.name, stage.transpose()?)
    }
}

impl TargetProgram {
    /// Compiles these entry points into one output, or without any the whole program. The modules must have no errors.
    pub fn compile(self, db: &dyn Db, entries: &[EntryRequest]) -> Result<Arc<Output>, Error> {
        if let [only] = entries
            && let Some((mode, name)) = derivative::parse(&only.name)
        {
            let selection = Selection::new(db, self.context(db), Vec::new(), None);
            let output = derivative::compile(db, self, selection, mode, name.to_owned());
            return output.clone().map_err(|failure| self.locate(db, selection, failure));
        }
        let selection = self.select(db, entries)?;
        self.compile_selection(db, selection)
    }

    /// Compiles the entry point at `index` by itself, with the bindings that it has among all of `entries`.
    pub fn compile_one(self, db: &dyn Db, entries: &[EntryRequest], index: usize) -> Result<Arc<Output>, Error> {
        let all = self.select(db, entries)?.entries(db);
        let selection = Selection::new(db, self.context(db), all.clone(), (all.len() > 1).then_some(index));
        self.compile_selection(db, selection)
    }

    /// Capabilities are checked outside the query: they depend on more of the text than the code does.
    fn compile_selection(self, db: &dyn Db, selection: Selection) -> Result<Arc<Output>, Error> {
        let checked = require_no_errors(capabilities(db, self, selection));
        let output = checked.and_then(|()| compile(db, self, selection).clone());
        output.map_err(|failure| self.locate(db, selection, failure))
    }

    /// The errors and warnings that need a target, but no code: those of layout, of capabilities and of unassigned globals.
    pub fn diagnostics(self, db: &dyn Db, entries: &[EntryRequest]) -> Result<Vec<Diagnostic>, Error> {
        if entries.iter().any(EntryRequest::is_derivative) {
            return Ok(Vec::new());
        }
        let selection = self.select(db, entries)?;
        let all = program_layout(db, selection).diagnostics.iter().chain(capabilities(db, self, selection));
        let all = all.chain(hir::check::unassigned_globals(db, self.module(db)));
        Ok(all.map(|diagnostic| locate(db, diagnostic)).collect())
    }

    /// The bindings, locations and offsets that [`Self::compile`] uses for the same entry points.
    pub fn layout<'db>(self, db: &'db dyn Db, entries: &[EntryRequest]) -> Result<&'db ProgramLayout, Error> {
        let selection = self.select(db, entries)?;
        checked_layout(db, selection).map_err(|failure| self.locate(db, selection, failure))
    }

    /// The layout as JSON. As in slangc, only a call that generates code lists each entry point's bindings.
    pub fn reflection(self, db: &dyn Db, entries: &[EntryRequest], has_code: bool) -> Result<String, Error> {
        let (layout, target) = (self.layout(db, entries)?, self.target(db));
        let is_whole_program = entries.is_empty() && target.language() == Target::Spirv;
        let tells_use = matches!(target.api(), Api::Vulkan | Api::Direct3D | Api::Wgsl) && !is_whole_program;
        let used_by = |index| tells_use.then(|| Ok(self.compile_one(db, entries, index)?.bindings.clone())).transpose();
        let uses = (0..layout.entry_points.len()).filter(|_| has_code).map(used_by).collect::<Result<Vec<_>, _>>()?;
        Ok(crate::reflection::to_json(db, self.module(db), layout, self.context(db).layout(db), &uses))
    }

    pub(crate) fn context(self, db: &dyn Db) -> Context {
        let target = self.target(db);
        let layout = self.options(db).layout_for(db, self.module(db), target);
        Context::new(db, self.module(db), target.language(), layout, self.options(db).features_for(target))
    }

    fn select(self, db: &dyn Db, requests: &[EntryRequest]) -> Result<Selection, Error> {
        let module = self.module(db);
        let entries = match requests {
            _ if matches!(self.target(db), Target::HostCpp | Target::Torch) => Vec::new(),
            [] => layout::entry_points(db, module).to_vec(),
            _ => requests.iter().map(|it| it.find(db, module)).collect::<Result<_, _>>().map_err(Error::Request)?,
        };
        Ok(Selection::new(db, self.context(db), entries, None))
    }

    fn locate(self, db: &dyn Db, selection: Selection, failure: Failure) -> Error {
        let fallback = || match selection.entries(db).first() {
            Some(entry) => hir::def::Origin::name_of(entry.function.def).span(db),
            None => Span { file: self.module(db).file(db), range: Default::default() },
        };
        let diagnostic = |error: ir::Error| {
            let span = lower::decode_origin(error.origin).map_or_else(fallback, |origin| origin.span(db));
            Diagnostic::new(error.code, span, error.message)
        };
        match failure {
            Failure::Request(message) => Error::Request(message),
            Failure::Source(diagnostics) => {
                Error::Source(diagnostics.iter().map(|diagnostic| locate(db, diagnostic)).collect())
            }
            Failure::Code(errors) => Error::Source(errors.into_iter().map(diagnostic).collect()),
        }
    }
}

#[salsa::tracked]
fn program_layout(db: &dyn Db, selection: Selection) -> ProgramLayout {
    let (context, entries) = (selection.context(db), selection.entries(db));
    let mut layout = layout::program_layout(db, context.module(db), entries, context.layout(db));
    // A function that only `-entry` makes an entry point has not been checked as one.
    layout.diagnostics.extend(entries.iter().flat_map(|entry| entry.interface_diagnostics(db)));
    if let Some(index) = selection.only(db) {
        layout.entry_points = layout.entry_points.into_iter().skip(index).take(1).collect();
    }
    layout
}

fn checked_layout(db: &dyn Db, selection: Selection) -> Result<&ProgramLayout, Failure> {
    let layout = program_layout(db, selection);
    require_no_errors(&layout.diagnostics).map(|()| layout)
}

#[salsa::tracked(returns(deref))]
fn capabilities(db: &dyn Db, program: TargetProgram, selection: Selection) -> Vec<DefDiagnostic> {
    let (target, profile) = (program.target(db).language().name(), &program.options(db).profile);
    let entries = program_layout(db, selection).entry_points.iter();
    entries.flat_map(|it| hir::check::check_capabilities(db, it.entry, target, profile)).collect()
}

fn require_no_errors(diagnostics: &[DefDiagnostic]) -> Result<(), Failure> {
    let errors: Vec<_> = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).cloned().collect();
    if errors.is_empty() { Ok(()) } else { Err(Failure::Source(errors)) }
}

fn conformers(db: &dyn Db, program: TargetProgram) -> Result<Vec<lower::Conformer>, Failure> {
    let flags = program.options(db).conformances.iter();
    flags.map(|flag| lower::resolve_conformance(db, program.context(db), flag).map_err(Failure::Request)).collect()
}

/// The IR of a selection, before any pass.
fn link(db: &dyn Db, program: TargetProgram, selection: Selection) -> Result<ir::Module, Failure> {
    let context = selection.context(db);
    let conformers = conformers(db, program)?;
    let imports = if program.options(db).incomplete_library { library::imports(db, context) } else { Vec::new() };
    let request =
        Request { conformers: &conformers, imports: &imports, ..Request::new(checked_layout(db, selection)?) };
    lower::link(db, context, &request).map_err(Failure::Code)
}

#[salsa::tracked]
fn compile(db: &dyn Db, program: TargetProgram, selection: Selection) -> Result<Arc<Output>, Failure> {
    let (target, options) = (program.target(db), program.options(db));
    if (options.embed_downstream_ir || options.incomplete_library) && target.language() != Target::Spirv {
        return Err(Failure::Request(format!("the target '{target}' cannot embed or link libraries; 'spirv' can")));
    }
    options.spirv.validate().map_err(Failure::Request)?;
    let output = if target.is_structs() {
        let (context, layout) = (selection.context(db), checked_layout(db, selection)?);
        let listing = structs::declare(db, context.module(db), layout, context.layout(db), target)?;
        let statistics = Statistics { bytes: listing.text.len(), ..Statistics::default() };
        Ok(generate::text_output(ir::Listing::default(), listing, statistics))
    } else if let Some(interface) = host::Interface::of(db, selection.context(db)) {
        interface.compile(db, program, selection)
    } else if options.embed_downstream_ir || selection.entries(db).is_empty() {
        library::compile_library(db, selection.context(db), checked_layout(db, selection)?, target, options)
    } else {
        let generate =
            |module| generate::generate(db, selection.context(db), module, target, options, ir::Listing::default());
        recovery::with_all_errors(db, link(db, program, selection)?, generate)
    };
    output.map(Arc::new)
}

#[cfg(test)]
impl TargetProgram {
    /// The whole program's IR as lowering leaves it.
    pub(crate) fn lowered(self, db: &dyn Db) -> Result<ir::Module, Error> {
        let selection = self.select(db, &[])?;
        link(db, self, selection).map_err(|failure| self.locate(db, selection, failure))
    }
}
