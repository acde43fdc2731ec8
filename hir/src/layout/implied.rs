//! Functions that nothing marks as entry points, but whose signatures show what they are for.
//!
//! HLSL leaves the stage to the command line, so running such a file with no settings has to read it off the source.

use super::entry_point::{declared_stages, functions};
use super::{EntryPoint, Stage, semantic_of};
use crate::def::{Decorations, DefId};
use crate::{Db, Env, Module};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpliedEntryPoint {
    pub entry: EntryPoint,
    /// A host calls it for each pixel, as Shadertoy calls `mainImage`.
    pub is_for_host: bool,
}

/// The unmarked fragment and vertex shaders, in source order.
#[salsa::tracked]
pub fn implied_entry_points(db: &dyn Db, module: Module) -> Vec<ImpliedEntryPoint> {
    let hosts = module.dialect(db).rules().scoping.host_preludes;
    let is_candidate =
        |def: &DefId| def.item(db).has_body && def.item(db).generics.is_empty() && declared_stages(db, *def).is_empty();
    let implied = |def: DefId| {
        let is_for_host = hosts.iter().any(|(_, function)| def.name(db) == *function);
        let stage = if is_for_host { Stage::Fragment } else { stage_by_outputs(db, module, def)? };
        Some(ImpliedEntryPoint { entry: EntryPoint { function: def.identity(db), stage }, is_for_host })
    };
    functions(db, module).into_iter().filter(is_candidate).filter_map(implied).collect()
}

fn stage_by_outputs(db: &dyn Db, module: Module, def: DefId) -> Option<Stage> {
    let (item, fields) = (def.item(db), Env::linked(module).fields(db, def.signature(db).result));
    let parameters = item.params.iter().map(|&param| &item.store.locals[param].decorations);
    let is_output = |it: &&Decorations| it.modifiers.contains(crate::def::Modifiers::OUT);
    let in_result = fields.iter().filter_map(|field| Some(&field.decl?.def.item(db).decorations));
    let outputs = parameters.filter(is_output).chain(in_result).chain([&item.decorations]);
    outputs.filter_map(semantic_of).find_map(|semantic| match semantic {
        _ if semantic.is("SV_Target") => Some(Stage::Fragment),
        _ if semantic.is("SV_Position") => Some(Stage::Vertex),
        _ => None,
    })
}
