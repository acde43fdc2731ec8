//! The names in `[require]`, `__requireCapability` and the cases of a switch on the target or stage.

use diagnostics::{Code, codes};

use crate::Name;
use crate::capability::{Capabilities, all_named, is_name, listed, named, unknown_name};
use crate::check::DeclValidator;
use crate::def::{Expr, KnownAttribute, Part, Site, Stmt, StmtId, TargetCase};
use crate::diagnostic::DefDiagnostic;

impl DeclValidator<'_> {
    pub(super) fn capability_names(&mut self) {
        let store = &self.item.store;
        for (id, attribute) in store.attributes.iter().filter(|(_, attribute)| attribute.is(KnownAttribute::Require)) {
            for &arg in &attribute.args {
                let (code, message) = match store.exprs[arg] {
                    Expr::Name(name) if !is_name(name.as_str()) => {
                        (codes::UNKNOWN_CAPABILITY, unknown_name(name.as_str()))
                    }
                    Expr::Name(name) if let Some(public) = name.as_str().strip_prefix('_').filter(|it| is_name(it)) => {
                        (codes::INTERNAL_CAPABILITY, format!("`{name}` is internal; write `{public}`"))
                    }
                    Expr::Name(_) | Expr::Missing => continue,
                    _ => (codes::EXPECTED_CAPABILITY, "`[require]` takes names, separated by commas".to_owned()),
                };
                self.report_at(code, Site::Expr(arg), message);
            }
            if all_named(listed(store, attribute).map(Name::as_str)).is_impossible() {
                let message = "these capabilities exclude each other; give each alternative a `[require]` of its own";
                self.report_at(codes::CONFLICTING_CAPABILITIES, Site::Attribute(id), message);
            }
        }

        for (id, stmt) in self.def.body(self.db).store.stmts.iter() {
            match stmt {
                Stmt::RequireCapability(names)
                    if let Some(&name) = names.iter().find(|name| !name.is_missing() && !is_name(name.as_str())) =>
                {
                    let at = self.origin(Part::Body, Site::Stmt(id));
                    self.diagnostics.push(DefDiagnostic::new(
                        codes::UNKNOWN_CAPABILITY,
                        at,
                        unknown_name(name.as_str()),
                    ));
                }
                Stmt::TargetSwitch { on_stage, cases } => self.case_labels(*on_stage, cases),
                _ => {}
            }
        }
    }

    fn case_labels(&mut self, on_stage: bool, cases: &[TargetCase<StmtId>]) {
        let mut earlier = Vec::new();
        for (&label, &site) in cases.iter().flat_map(|case| case.labels.iter().zip(&case.sites)) {
            let problem = match named(label.as_str()) {
                _ if label == "default" || label.is_missing() => None,
                Some(meaning) => {
                    let problem = label_problem(label, &meaning, on_stage, &earlier);
                    earlier.push((label, meaning));
                    problem
                }
                None => Some((codes::UNKNOWN_SWITCH_CASE, unknown_name(label.as_str()))),
            };
            let at = self.origin(Part::Body, Site::Expr(site));
            self.diagnostics.extend(problem.map(|(code, message)| DefDiagnostic::new(code, at, message)));
        }
    }
}

fn label_problem(
    label: Name,
    meaning: &Capabilities,
    on_stage: bool,
    earlier: &[(Name, Capabilities)],
) -> Option<(Code, String)> {
    let first = meaning.points().next()?;
    let is_stage = meaning.points().all(|point| point.stage() == first.stage());
    let is_unordered = |other: &Capabilities| {
        other.has_target_of(first) && meaning.excess_over(other).is_some() && other.excess_over(meaning).is_some()
    };
    Some(match (on_stage, is_stage) {
        (true, true) => return None,
        (true, false) => (codes::STAGE_SWITCH_WITHOUT_STAGE, format!("`{label}` is not a stage")),
        (false, true) => (codes::STAGE_IN_TARGET_SWITCH, format!("`{label}` is a stage; use `__stage_switch`")),
        _ if meaning.points().any(|point| point.target() != first.target()) => {
            (codes::CASE_WITH_SEVERAL_TARGETS, format!("`{label}` stands for several targets, and a case takes one"))
        }
        _ => {
            let (other, _) = earlier.iter().find(|(_, other)| is_unordered(other))?;
            (codes::UNORDERED_CASES, format!("both `{other}` and `{label}` can hold, and neither includes the other"))
        }
    })
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn requirements() {
        expect_codes(
            "[require(spirv, sprv_1_4)] void a() {} // E36105
            [require(spirv_1_4, hlsl)] void b() {} // E36111
            [require(glsl_spirv, sm_5_0)] [require(hlsl)] void c() {}
            [require(hlsl + sm_5_0)] void d() {} // E36106",
        );
    }

    #[test]
    fn cases() {
        expect_codes(
            "void a() { __target_switch { case spirv_1_4: return; case spirv: case hlsl: return; } }
            void b() { __target_switch { case sm_6_0: return; } } // E36109
            void c() { __target_switch { case spvShaderClockKHR: return; case spirv_1_4: return; } } // E36120
            void d() { __stage_switch { case pixel: case miss: return; case hlsl: return; } } // E31100",
        );
    }
}
