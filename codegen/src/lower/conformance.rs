//! The types that interface values may hold although the program never puts them there: the application does.

use hir::def::{DefId, DefKind, Modifiers};
use hir::ty::{Args, Ty};
use hir::{Db, layout};

use super::Context;
use crate::Conformance;

/// A `-conformance` with its names looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Conformer {
    pub(super) interface: Ty,
    pub(super) ty: Ty,
    pub(super) id: Option<u32>,
}

/// An error says what is wrong with the flag.
pub(crate) fn resolve_conformance(db: &dyn Db, context: Context, flag: &Conformance) -> Result<Conformer, String> {
    let find = |text: &str| {
        let ty = layout::named_type(db, context.module(db), text);
        let ty = ty.ok_or_else(|| format!("-conformance names '{text}', which is not a type of the program"))?;
        Ok::<_, String>(context.env(db).instantiate(db, ty, Args::empty()))
    };
    let (ty, interface) = (find(&flag.ty)?, find(&flag.interface)?);
    if !interface.is_interface() || ty.is_interface() || !context.env(db).conforms(db, ty, interface) {
        return Err(format!("-conformance says that '{}' conforms to '{}', but it does not", flag.ty, flag.interface));
    }
    Ok(Conformer { interface, ty, id: flag.id })
}

/// The structs that the modules of a program `export`, in source order.
#[salsa::tracked(returns(deref))]
pub(super) fn exported_types(db: &dyn Db, context: Context) -> Vec<Ty> {
    let modules = context.module(db).reachable(db).iter().filter(|module| !module.is_library(db));
    let mut pending: Vec<DefId> = modules.flat_map(|module| module.items(db)).rev().copied().collect();
    let mut exported = Vec::new();
    while let Some(def) = pending.pop() {
        match def.kind(db) {
            DefKind::Namespace => pending.extend(def.children(db).iter().rev()),
            DefKind::Struct if def.modifiers(db).contains(Modifiers::EXPORT) && def.item(db).generics.is_empty() => {
                exported.push(context.env(db).instantiate(db, def.ty(db), Args::empty()));
            }
            _ => {}
        }
    }
    exported
}
