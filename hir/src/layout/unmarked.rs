//! Unmarked entry points: functions that only a build's `-entry` makes entry points, recognised by their signatures.
//!
//! They are a guess, which lets an editor offer a preview or a run, and `compile` take the only one. Nothing else is
//! checked on account of it.

use super::entry_point::{declared_stages, functions};
use super::{EntryPoint, Semantic, Stage, semantic_of};
use crate::decl::Direction;
use crate::def::{Decorations, DefId, KnownAttribute, Modifiers};
use crate::ty::Ty;
use crate::{Db, Env, Module};

/// How far into nested structs semantics are looked for.
const MAX_DEPTH: usize = 3;

/// Attributes that only one stage takes. A hull shader has a domain too, so it comes first.
const TELLING_ATTRIBUTES: [(KnownAttribute, Stage); 4] = [
    (KnownAttribute::OutputControlPoints, Stage::Hull),
    (KnownAttribute::Domain, Stage::Domain),
    (KnownAttribute::MaxVertexCount, Stage::Geometry),
    (KnownAttribute::EarlyDepthStencil, Stage::Fragment),
];

const FRAGMENT_OUTPUTS: [&str; 4] = ["SV_Target", "SV_Depth", "SV_DepthGreaterEqual", "SV_DepthLessEqual"];

/// In source order.
#[salsa::tracked]
pub fn unmarked_entry_points(db: &dyn Db, module: Module) -> Vec<EntryPoint> {
    let is_candidate =
        |&def: &DefId| def.item(db).has_body && def.item(db).generics.is_empty() && declared_stages(db, def).is_empty();
    let with_stage = |def: DefId| {
        let told = TELLING_ATTRIBUTES.into_iter().find(|&(attribute, _)| def.has_attribute(db, attribute));
        let stage = told.map(|(_, stage)| stage).or_else(|| stage_by_semantics(db, Env::linked(module), def))?;
        Some(EntryPoint { function: def.identity(db), stage })
    };
    functions(db, module).into_iter().filter(is_candidate).filter_map(with_stage).collect()
}

/// The function that a host such as Shadertoy calls for each pixel.
pub fn host_entry_point(db: &dyn Db, module: Module) -> Option<EntryPoint> {
    let names = module.dialect(db).rules().scoping.host_preludes.iter().map(|&(_, function)| function);
    let mut found = names.filter_map(|name| super::find_entry_point(db, module, name, Some(Stage::Fragment)).ok());
    found.find(|entry| entry.function.def.item(db).has_body)
}

/// A helper often returns a stage's outputs too, but then it takes something that no stage could supply.
fn stage_by_semantics(db: &dyn Db, env: Env, function: DefId) -> Option<Stage> {
    let (item, signature) = (function.item(db), function.signature(db));
    let mut outputs = semantics(db, env, &item.decorations, signature.result, MAX_DEPTH);
    let mut inputs = Vec::new();
    for (&local, parameter) in item.params.iter().zip(&signature.params) {
        let own = semantics(db, env, &item.store.locals[local].decorations, parameter.ty, MAX_DEPTH);
        if own.is_empty() && !parameter.modifiers.contains(Modifiers::UNIFORM) {
            return None;
        }
        if parameter.direction == Direction::Out { outputs.extend(own) } else { inputs.extend(own) }
    }

    let has = |semantics: &[Semantic], name| semantics.iter().any(|semantic| semantic.is(name));
    if FRAGMENT_OUTPUTS.into_iter().any(|name| has(&outputs, name)) {
        Some(Stage::Fragment)
    } else {
        (has(&outputs, "SV_Position") && !has(&inputs, "SV_Position")).then_some(Stage::Vertex)
    }
}

/// The semantic of a declaration, or else those of its fields.
fn semantics(db: &dyn Db, env: Env, decorations: &Decorations, ty: Ty, depth: usize) -> Vec<Semantic> {
    if let Some(own) = semantic_of(decorations) {
        return vec![own];
    }
    let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
    let declared = env.fields(db, ty).iter().filter_map(|field| Some((field.decl?.def, field.ty)));
    declared.flat_map(|(def, ty)| semantics(db, env, &def.item(db).decorations, ty, depth)).collect()
}
