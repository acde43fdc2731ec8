//! The derivative of one function, compiled by itself to be read: `-entry "bwd_diff(shade)"`.

use std::sync::Arc;

use hir::def::DefId;
use hir::typed::Derivative;
use hir::{Db, Module};

use super::generate::generate;
use super::{Failure, Output, Selection, TargetProgram, checked_layout, conformers};
use crate::ir::{self, Listing, MemoryLayout, Origin};
use crate::lower::{self, Request};
use crate::passes::{self, Pass};

/// The mode and the function's qualified name, if `entry` asks for a derivative.
pub(super) fn parse(entry: &str) -> Option<(Derivative, &str)> {
    let (keyword, name) = entry.strip_suffix(')')?.split_once('(')?;
    Some((Derivative::ALL.into_iter().find(|mode| mode.keyword() == keyword)?, name.trim()))
}

/// Every overload of `name` that has a derivative of its own.
fn find(db: &dyn Db, module: Module, name: &str) -> Result<Vec<DefId>, Failure> {
    let declarations = module.inclusions(db).iter().flat_map(|&inclusion| hir::all_declarations(db, inclusion));
    let all: Vec<DefId> = declarations.copied().filter(|def| def.has_concrete_derivative(db)).collect();
    let named: Vec<DefId> = all.iter().copied().filter(|def| def.qualified_name(db) == name).collect();
    if !named.is_empty() {
        return Ok(named);
    }
    let choices: Vec<String> = all.iter().map(|def| def.qualified_name(db)).collect();
    let choices = if choices.is_empty() {
        "there are none".to_owned()
    } else {
        format!("the choices are: {}", choices.join(", "))
    };
    Err(Failure::Request(format!("'{name}' is not a differentiable function without generic parameters; {choices}")))
}

#[salsa::tracked]
pub(super) fn compile(
    db: &dyn Db,
    program: TargetProgram,
    selection: Selection,
    mode: Derivative,
    name: String,
) -> Result<Arc<Output>, Failure> {
    let (context, target) = (selection.context(db), program.target(db));
    let derivatives: Vec<_> =
        find(db, program.module(db), &name)?.into_iter().map(|def| (def.identity(db), mode)).collect();
    let conformers = conformers(db, program)?;
    let request =
        Request { conformers: &conformers, derivatives: &derivatives, ..Request::new(checked_layout(db, selection)?) };
    let mut module = lower::link(db, context, &request).map_err(Failure::Code)?;
    passes::run_through(&mut module, &passes::Options::VULKAN, Pass::Differentiate)?;
    let preface = stored_state(&module, target.comment_marker());
    generate(db, selection.context(db), module, target, program.options(db), preface).map(Arc::new)
}

/// A comment that lists what each backward derivative keeps between running its function and going back.
fn stored_state(module: &ir::Module, marker: &str) -> Listing {
    let mut listing = Listing::default();
    let size = |ty| MemoryLayout::NATURAL.size_of(ty);
    for function in module.functions.values().filter(|function| !function.differentiation.records.is_empty()) {
        let records = &function.differentiation.records;
        let bytes: u64 = records.iter().map(|record| u64::from(size(record.ty))).sum();
        listing.line(function.origin, format_args!("{marker} {} keeps {bytes} bytes for the way back:", function.name));
        for ir::Kept { name, ty, origin } in records {
            listing.line(*origin, format_args!("{marker}   {ty} {name}"));
        }
        listing.line(Origin::NONE, "");
    }
    listing
}
