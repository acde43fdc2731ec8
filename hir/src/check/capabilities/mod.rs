//! Capabilities: a declaration uses no more than it declares, and agrees with its bases, requirements and type.
//!
//! Inference follows calls into imports, so it runs only where a `[require]` or a switch on the target asks for it.

mod entry_point;
mod names;

use diagnostics::{Code, codes};
use syntax::ast;

pub(super) use self::entry_point::misplaced_discard;
pub use self::entry_point::{Demand, Offer, Profile, check_capabilities};
use super::DeclValidator;
use crate::capability::{Capabilities, Excess, Point, Reach, Use, declared, is_promised, needs, needs_of};
use crate::capability::{spell_features, stated, trace, uses};
use crate::def::{DefId, DefKind, KnownAttribute, Origin, Stmt, all_declarations};
use crate::diagnostic::DefDiagnostic;
use crate::{Db, Inclusion, Module, with_stack};

/// Whether any declaration of the module has a `[require]`.
#[salsa::tracked(returns(copy))]
fn states_capabilities(db: &dyn Db, module: Module) -> bool {
    module.inclusions(db).iter().any(|&inclusion| has_requirement(db, inclusion))
}

/// A query, so that a new declaration has only its own file searched again.
#[salsa::tracked(returns(copy))]
fn has_requirement(db: &dyn Db, inclusion: Inclusion) -> bool {
    // Most files never spell the word, which is quicker to find out than to lower all their declarations.
    let is_spelled = ast::may_have_attribute(inclusion.declarations_tree(db).green(), KnownAttribute::Require.name());
    is_spelled && all_declarations(db, inclusion).iter().any(|def| def.has_attribute(db, KnownAttribute::Require))
}

/// What to report where a declaration has less than its base or requirement, and where it needs more.
struct MismatchCodes {
    missing: Code,
    excess: Code,
}

const BASE_CODES: MismatchCodes =
    MismatchCodes { missing: codes::MISSING_BASE_TARGET, excess: codes::CAPABILITY_EXCEEDS_BASE };
const REQUIREMENT_CODES: MismatchCodes =
    MismatchCodes { missing: codes::MISSING_REQUIREMENT_TARGET, excess: codes::CAPABILITY_EXCEEDS_REQUIREMENT };

impl DeclValidator<'_> {
    pub(super) fn capabilities(&mut self, witnesses: &[(DefId, DefId)]) {
        let (db, def, module) = (self.db, self.def, self.def.module(self.db));
        self.capability_names();
        if module.config(db).options(db).ignores_capabilities || !self.is_enabled(codes::UNDECLARED_CAPABILITY) {
            return;
        }

        let has_switch = || def.body(db).store.stmts.values().any(|stmt| matches!(stmt, Stmt::TargetSwitch { .. }));
        if self.kind.is_callable() && (has_switch() || states_capabilities(db, module)) {
            self.conflicts(uses(db, def), Capabilities::any(), false);
        }
        if let Some(promised) = declared(db, def).filter(|_| is_promised(db, def)) {
            self.undeclared_uses(&promised);
        }
        if let Some(own) = stated(db, def) {
            self.conflict_with_type(&own);
            let bases = def.bases(db).iter().filter(|_| def.kind(db).is_type());
            for base in bases.filter_map(|base| base.decl(db)) {
                self.compare(def, &own, base.def, &BASE_CODES);
            }
        }
        // As in slangc, a module without `module` is exempt.
        for &(required, member) in witnesses.iter().filter(|_| !module.is_legacy(db)) {
            if !required.is_library(db)
                && declared(db, required).is_some()
                && let Some(own) = needs(db, member)
            {
                self.compare(member, &own, required, &REQUIREMENT_CODES);
            }
        }
    }

    /// Reports each use that leaves no target or stage, given `so_far` and the uses before it.
    fn conflicts(&mut self, uses: &[Use], mut so_far: Capabilities, is_in_case: bool) {
        for used in uses {
            if let Use::Switch(cases, _) = used {
                cases.iter().for_each(|case| with_stack(|| self.conflicts(&case.uses, case.scope(cases), true)));
            }
            let Some(both) = used.needs(self.db).map(|needed| so_far.and(&needed)) else { continue };
            if !both.is_impossible() {
                so_far = both;
            } else if !so_far.is_impossible() {
                let (code, what) = match used {
                    Use::Decl(def, _) if is_in_case => {
                        (codes::CONFLICTING_STATEMENT, format!("`{}`", def.name(self.db)))
                    }
                    Use::Decl(def, _) => (codes::CONFLICTING_USE, format!("`{}`", def.name(self.db))),
                    _ => (codes::CONFLICTING_STATEMENT, "this statement".to_owned()),
                };
                let rival = if is_in_case { "its case" } else { "what is used before it" };
                let message = format!("{what} has no target and stage in common with {rival}");
                self.diagnostics.push(DefDiagnostic::new(code, used.origin(), message));
            }
        }
    }

    fn undeclared_uses(&mut self, promised: &Capabilities) {
        let (db, name) = (self.db, self.name());
        let Some((point, excess)) = needs_of(db, uses(db, self.def)).excess_over(promised) else { return };
        let (code, message) = match excess {
            Excess::Target => {
                (codes::UNAVAILABLE_FOR_DECLARED_TARGET, format!("cannot be used for `{}`", point.target()))
            }
            Excess::Stage => {
                (codes::UNAVAILABLE_IN_DECLARED_STAGE, format!("cannot be used in {} shaders", point.stage()))
            }
            Excess::Features(features) => {
                (codes::UNDECLARED_CAPABILITY, format!("needs {}", spell_features(point, features)))
            }
        };
        let message = format!("the code of `{name}` {message}, against what `[require]` declares");
        let diagnostic = DefDiagnostic::new(code, Origin::name_of(self.def), message);
        self.diagnostics.push(DefDiagnostic { related: cause(db, self.def, point, excess), ..diagnostic });
    }

    /// An extension or a member that can be used nowhere that its type can.
    fn conflict_with_type(&mut self, own: &Capabilities) {
        let db = self.db;
        let owner = match self.def.container(db) {
            _ if self.kind == DefKind::Extension => self.def,
            Some(container) if container.kind(db) == DefKind::Extension && self.kind == DefKind::Constructor => {
                container
            }
            Some(container) if !self.def.is_static(db) => container,
            _ => return,
        };
        let code = match owner.kind(db) {
            DefKind::Extension => codes::EXTENSION_TARGET_CONFLICT,
            _ if is_promised(db, self.def) => codes::MEMBER_TARGET_CONFLICT,
            _ => return,
        };
        if let Some(ty) = owner.ty(db).decl(db).filter(|ty| ty.def.kind(db) == DefKind::Struct)
            && stated(db, ty.def).is_some_and(|other| other.and(own).is_impossible())
        {
            self.report(code, format!("this and `{}` have no target and stage in common", ty.def.name(db)));
        }
    }

    /// `def`, which needs `own`, has to have the targets and stages of `supertype`, and need no more in them.
    fn compare(&mut self, def: DefId, own: &Capabilities, supertype: DefId, mismatch: &MismatchCodes) {
        let db = self.db;
        let Some(allowed) = declared(db, supertype).filter(|_| !supertype.is_library(db)) else { return };
        let (name, other) = (def.name(db), supertype.qualified_name(db));
        let excess = own.excess_over(&allowed);
        let (code, message) = match (excess, own.points().find(|&point| !allowed.has_target_of(point))) {
            (Some((point, Excess::Target)), _) => {
                (mismatch.missing, format!("must support `{}`, as `{other}` does", point.target()))
            }
            (Some((point, Excess::Stage)), _) => {
                (mismatch.missing, format!("must support {} shaders, as `{other}` does", point.stage()))
            }
            (Some((point, Excess::Features(features))), _) => {
                (mismatch.excess, format!("needs {}, which `{other}` does not", spell_features(point, features)))
            }
            (None, Some(point)) => {
                (codes::EXTRA_TARGET, format!("supports `{}`, which `{other}` does not", point.target()))
            }
            (None, None) => return,
        };
        let related = excess.map(|(point, excess)| cause(db, def, point, excess)).unwrap_or_default();
        let diagnostic = DefDiagnostic::new(code, Origin::name_of(def), format!("`{name}` {message}"));
        self.diagnostics.push(DefDiagnostic { related, ..diagnostic });
    }
}

/// The chain of uses by which `def` comes to need `excess`.
fn cause(db: &dyn Db, def: DefId, point: Point, excess: Excess) -> Vec<(Origin, String)> {
    let trace = trace(db, def, Reach::At(point));
    let culprit = trace.needs.iter().find(|need| match excess {
        Excess::Features(missing) => need.features.is_some_and(|features| features & missing != 0),
        Excess::Target | Excess::Stage => need.features.is_none(),
    });
    culprit.map(|need| trace.chain(db, need)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn bases_and_extensions() {
        expect_codes(
            "[require(hlsl)] [require(spirv)] interface I {}
            [require(hlsl_spirv)] struct Same : I {}
            [require(hlsl)] struct Fewer : I {} // E36118
            [require(glsl)] extension Fewer {} // E36100
            [require(sm_5_0)] interface J {}
            [require(sm_6_0)] struct Later : J {} // E36114",
        );
    }

    #[test]
    fn public_functions_declare_what_they_use() {
        expect_codes(
            "module main;
            float total() { return WaveActiveSum(1.0); }
            [require(spirv_1_3)] public float a() { return total(); } // E36104
            [require(spvGroupNonUniformArithmetic)] public float b() { return total(); }
            [require(spirv_1_3)] float c() { return total(); }
            [require(cpp)] public float d() { return total(); } // E36108
            [require(hlsl, sm_6_0, vertex)] public void e() { discard; } // E36117
            public float f() { return total(); }",
        );
    }

    #[test]
    fn a_buffer_block_suits_every_target() {
        expect_codes(
            "#version 450
            buffer Counters { int total; } counters;
            [require(cpp)] void reset() { counters.total = 0; }",
        );
    }

    #[test]
    fn a_switch_keeps_targets_apart() {
        expect_codes(
            "[require(hlsl)] void direct3d() {}
            [require(spirv)] void vulkan() {}
            [require(hlsl_spirv)] void a() { __target_switch { case hlsl: direct3d(); default: vulkan(); } }
            [require(glsl_hlsl_spirv)] void b() { __target_switch { case hlsl: case spirv: return; } } // E36108
            void c() { direct3d(); vulkan(); } // E36100
            void d() { __target_switch { case spirv: direct3d(); } } // E36101",
        );
    }

    #[test]
    fn witnesses_need_no_more_than_their_requirement() {
        expect_codes(
            "module main;
            [require(sm_6_0)] void later() {}
            interface I { [require(sm_5_0)] void run(); }
            struct A : I { void run() {} }
            struct B : I { void run() { later(); } } // E36110",
        );
    }
}
