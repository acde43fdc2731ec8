//! Globals that are read, but that nothing in their module assigns.
//!
//! This depends on every body of the module, so it is no part of a declaration's diagnostics. It is asked for with a target.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::walk::FlowAnalysis;
use crate::check::contents;
use crate::def::{DefId, DefKind, Modifiers, Origin, Part, all_declarations};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::infer;
use crate::typed::Root;
use crate::{Db, Module};

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct GlobalUses {
    pub reads: Vec<(DefId, Origin)>,
    pub writes: Vec<DefId>,
}

/// A warning at the first read of each. `module` is the root of a program, so no other module can assign its globals.
#[salsa::tracked(returns(deref))]
pub fn unassigned_globals(db: &dyn Db, module: Module) -> Vec<DefDiagnostic> {
    let mut unassigned = FxHashSet::from_iter(globals_without_value(db, module));
    if unassigned.is_empty() {
        return Vec::new();
    }
    let uses = Vec::from_iter(declarations(db, module).map(|def| global_uses(db, def)));
    uses.iter().flat_map(|it| &it.writes).for_each(|written| _ = unassigned.remove(written));

    let reads = uses.iter().flat_map(|it| &it.reads).filter(|(read, _)| unassigned.remove(read));
    let warning = |&(read, at): &(DefId, Origin)| {
        let message = format!("`{}` is read, but nothing gives it a value", read.name(db));
        DefDiagnostic::new(codes::UNINITIALIZED_GLOBAL, at, message)
            .with_related(Origin::name_of(read), "declared here")
    };
    reads.map(warning).collect()
}

fn declarations(db: &dyn Db, module: Module) -> impl Iterator<Item = DefId> {
    module.inclusions(db).iter().flat_map(move |&inclusion| all_declarations(db, inclusion)).copied()
}

#[salsa::tracked(returns(deref))]
fn globals_without_value(db: &dyn Db, module: Module) -> Vec<DefId> {
    if !codes::UNINITIALIZED_GLOBAL.is_enabled(module.dialect(db)) || module.config(db).options(db).zero_initialize {
        return Vec::new();
    }
    let is_variable = |def: &DefId| {
        def.kind(db) == DefKind::Variable
            && def.modifiers(db).intersects(Modifiers::STATIC | Modifiers::GROUPSHARED)
            && !def.modifiers(db).intersects(Modifiers::CONST | Modifiers::EXTERN | Modifiers::EXPORT)
            && !def.item(db).has_body
            && def.attributes(db).next().is_none()
            && def.qualifiers(db).is_empty()
    };
    // The library's types, such as `Atomic`, change without an assignment.
    let is_plain = |def: &DefId| {
        let (env, ty) = (Env::of(db, *def), def.ty(db));
        contents::has_state(db, env, ty) && !contents::parts(db, env, ty).any(|part| part.is_library_struct(db))
    };
    declarations(db, module).filter(is_variable).filter(is_plain).collect()
}

#[salsa::tracked]
fn global_uses(db: &dyn Db, def: DefId) -> GlobalUses {
    if !def.item(db).has_body || !(def.kind(db).is_callable() || def.kind(db) == DefKind::Variable) {
        return GlobalUses::default();
    }
    let body = &infer(db, def, Part::Body).body;
    let mut walk = FlowAnalysis::new(db, def, body);
    match body.root {
        Some(Root::Block(block)) => walk.stmt(block),
        Some(Root::Value(value)) => walk.read(value),
        None => {}
    }
    body.lambdas.iter().for_each(|lambda| walk.stmt(lambda.body));
    walk.globals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn any_assignment_in_the_module_counts() {
        let fixture = Fixture::new(
            "static int never; static int given = 1; static float2 part; groupshared uint counted; static int passed;
            void fill(out int value) { value = 1; }
            void prepare() { part.x = 1; InterlockedAdd(counted, 1); fill(passed); }
            float sum() { return never + never + given + part.y + counted + passed; }",
        );
        let messages = Vec::from_iter(unassigned_globals(&fixture.db, fixture.module()).iter().map(|it| &it.message));
        assert_eq!(messages, ["`never` is read, but nothing gives it a value"]);
    }
}
