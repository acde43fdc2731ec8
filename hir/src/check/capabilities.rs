//! Capabilities: the targets, stages and shader model that `[require]` asks for, and the stages that may `discard`.
//!
//! Only the attributes are compared. What an extension or a library function implies is not modelled, so a `[require]`
//! that mentions one is left out when targets are compared.

use std::sync::LazyLock;

use diagnostics::{Code, codes};
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::def::{Attribute, DefId, DefKind, Expr, ExprId, ExpressionStore, KnownAttribute, Origin, Part, Site, Stmt};
use crate::diagnostic::DefDiagnostic;
use crate::infer::infer;
use crate::layout::Stage;
use crate::lookup::children_named;
use crate::typed::{Callee, ExprKind};
use crate::{Db, File, Module, Name};

const TARGETS: [&str; 10] = ["c", "cpp", "cuda", "glsl", "hlsl", "llvm", "metal", "slangvm", "spirv", "wgsl"];

fn is_capability(name: &str) -> bool {
    static NAMES: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| include_str!("capabilities.txt").split_whitespace().collect());
    name.starts_with('_') || NAMES.contains(name)
}

/// A set of [`TARGETS`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct Targets(u16);

impl Targets {
    /// For a target, or a list of them such as `glsl_spirv`.
    fn named(name: &str) -> Option<Self> {
        let bits = name.split('_').map(|part| TARGETS.iter().position(|&target| target == part));
        bits.into_iter().try_fold(0, |set, bit| Some(set | 1 << bit?)).map(Self)
    }

    fn first_outside(self, other: Self) -> Option<&'static str> {
        TARGETS.get((self.0 & !other.0).trailing_zeros() as usize).copied()
    }
}

/// What one `[require]`, or all those of a declaration, ask for. What they leave open is `None`.
#[derive(Clone, Copy)]
struct CapabilitySet {
    targets: Option<Targets>,
    shader_model: Option<(u32, u32)>,
}

impl CapabilitySet {
    fn of_attribute(store: &ExpressionStore, attribute: &Attribute) -> Self {
        let atoms: Vec<_> = atoms(store, attribute).map(|(_, name)| name.as_str()).collect();
        let model = |name: &str| {
            let (major, minor) = name.strip_prefix("sm_")?.split_once('_')?;
            major.parse().ok().zip(minor.parse().ok())
        };
        let shader_model = atoms.iter().filter_map(|name| model(name)).max();
        let sets: Vec<_> = atoms.iter().filter_map(|name| Targets::named(name)).collect();
        let targets = sets.iter().copied().reduce(|a, b| Targets(a.0 & b.0));
        // Any other atom could narrow a list of several targets.
        Self { targets: targets.filter(|set| set.0.count_ones() <= 1 || sets.len() == atoms.len()), shader_model }
    }

    fn of(db: &dyn Db, def: DefId) -> Option<Self> {
        let item = def.item(db);
        let attributes = item.decorations.attributes.iter().map(|&id| &item.store.attributes[id]);
        attributes.filter(|it| it.is(KnownAttribute::Require)).map(|it| Self::of_attribute(&item.store, it)).reduce(
            |a, b| Self {
                targets: a.targets.zip(b.targets).map(|(a, b)| Targets(a.0 | b.0)),
                shader_model: a.shader_model.filter(|_| a.shader_model == b.shader_model),
            },
        )
    }
}

fn atoms<'a>(store: &'a ExpressionStore, attribute: &'a Attribute) -> impl Iterator<Item = (ExprId, Name)> + 'a {
    attribute
        .args
        .iter()
        .filter_map(|&arg| if let Expr::Name(name) = store.exprs[arg] { Some((arg, name)) } else { None })
}

/// What to report when a declaration's capabilities differ from those of its base or requirement.
struct MismatchCodes {
    extra_target: Code,
    missing_target: Code,
    later_model: Code,
}

const BASE_CODES: MismatchCodes = MismatchCodes {
    extra_target: codes::EXTRA_TARGET,
    missing_target: codes::MISSING_BASE_TARGET,
    later_model: codes::SHADER_MODEL_EXCEEDS_BASE,
};
const REQUIREMENT_CODES: MismatchCodes = MismatchCodes {
    extra_target: codes::EXTRA_TARGET,
    missing_target: codes::MISSING_REQUIREMENT_TARGET,
    later_model: codes::SHADER_MODEL_EXCEEDS_REQUIREMENT,
};

impl DeclValidator<'_> {
    pub(super) fn capabilities(&mut self) {
        let db = self.db;
        self.capability_names();
        if self.kind == DefKind::Function {
            self.discard_stage();
        }
        let Some(capabilities) = CapabilitySet::of(db, self.def) else { return };
        if matches!(self.kind, DefKind::Struct | DefKind::Interface) {
            for base in self.def.bases(db).iter().filter_map(|base| base.decl(db)) {
                self.compare(capabilities, base.def, &BASE_CODES);
            }
        }
        let container = self.def.container(db);
        if let Some(container) =
            container.filter(|&container| CapabilitySet::of(db, container).is_none() && !self.def.is_requirement(db))
        {
            for interface in container.bases(db).iter().filter_map(|base| base.decl(db)) {
                if let &[requirement] = children_named(db, interface.def, self.name())
                    && children_named(db, container, self.name()).len() == 1
                    && CapabilitySet::of(db, interface.def).is_none()
                {
                    self.compare(capabilities, requirement, &REQUIREMENT_CODES);
                }
            }
        }
        let (owner, code) = match container {
            _ if self.kind == DefKind::Extension => (self.def, codes::EXTENSION_TARGET_CONFLICT),
            Some(_) if self.kind != DefKind::Constructor && self.def.is_static(db) => return,
            Some(container) => (
                container,
                if container.kind(db) == DefKind::Extension {
                    codes::EXTENSION_TARGET_CONFLICT
                } else {
                    codes::MEMBER_TARGET_CONFLICT
                },
            ),
            None => return,
        };
        if let Some(ty) = owner.ty(db).decl(db).filter(|ty| ty.def.kind(db) == DefKind::Struct)
            && let Some((own, other)) =
                capabilities.targets.zip(CapabilitySet::of(db, ty.def).and_then(|capabilities| capabilities.targets))
            && own.0 & other.0 == 0
        {
            self.report(code, format!("this and `{}` require no target in common", ty.def.name(db)));
        }
    }

    fn capability_names(&mut self) {
        let store = &self.item.store;
        for (id, attribute) in store.attributes.iter().filter(|(_, attribute)| attribute.is(KnownAttribute::Require)) {
            for (arg, name) in atoms(store, attribute).filter(|(_, name)| !is_capability(name.as_str())) {
                self.report_at(codes::UNKNOWN_CAPABILITY, Site::Expr(arg), format!("there is no capability `{name}`"));
            }
            let mut stages = atoms(store, attribute).filter_map(|(_, name)| Stage::from_name(name.as_str()));
            let has_two_stages = stages.next().is_some_and(|first| stages.any(|other| other != first));
            if has_two_stages || CapabilitySet::of_attribute(store, attribute).targets == Some(Targets(0)) {
                self.report_at(
                    codes::CONFLICTING_CAPABILITIES,
                    Site::Attribute(id),
                    "these capabilities exclude each other; give each alternative a `[require]` of its own",
                );
            }
        }
        for (id, stmt) in self.def.body(self.db).store.stmts.iter() {
            if let Stmt::RequireCapability(names) = stmt
                && let Some(name) = names.iter().find(|name| !name.is_missing() && !is_capability(name.as_str()))
            {
                let at = self.origin(Part::Body, Site::Stmt(id));
                self.diagnostics.push(DefDiagnostic::new(
                    codes::UNKNOWN_CAPABILITY,
                    at,
                    format!("there is no capability `{name}`"),
                ));
            }
        }
    }

    fn compare(&mut self, capabilities: CapabilitySet, supertype: DefId, mismatch: &MismatchCodes) {
        let Some(allowed) = CapabilitySet::of(self.db, supertype) else { return };
        let (name, other) = (self.name(), supertype.qualified_name(self.db));
        let targets = capabilities.targets.zip(allowed.targets);
        if let Some(target) = targets.and_then(|(own, theirs)| own.first_outside(theirs)) {
            self.report(mismatch.extra_target, format!("`{name}` supports `{target}`, which `{other}` does not"));
        } else if let Some(target) = targets.and_then(|(own, theirs)| theirs.first_outside(own)) {
            self.report(mismatch.missing_target, format!("`{name}` must support `{target}`, as `{other}` does"));
        } else if let Some(((major, minor), _)) =
            capabilities.shader_model.zip(allowed.shader_model).filter(|(own, theirs)| own > theirs)
        {
            self.report(
                mismatch.later_model,
                format!("`{name}` needs shader model {major}.{minor}, which is more than `{other}` allows"),
            );
        }
    }

    /// Calls are followed inside the module only, so that an edit never waits for the bodies of an import.
    fn discard_stage(&mut self) {
        let db = self.db;
        let stage = self.def.attribute(db, KnownAttribute::Shader).and_then(|it| {
            match &self.item.store.exprs[*it.args.first()?] {
                Expr::Literal(crate::def::Literal::String(name)) => Stage::from_name(name),
                _ => None,
            }
        });
        let Some(stage) = stage.filter(|&stage| stage != Stage::Fragment) else { return };
        if !may_discard(db, self.def.module(db)) {
            return;
        }
        let (mut pending, mut seen) = (vec![self.def], FxHashSet::from_iter([self.def]));
        while let Some(function) = pending.pop() {
            let Summary { discard, callees } = summary(db, function);
            if let Some(discard) = *discard {
                let message =
                    format!("`{}` is a {} shader, but only a fragment shader can `discard`", self.name(), stage.name());
                let diagnostic =
                    DefDiagnostic::new(codes::DISCARD_OUTSIDE_FRAGMENT_SHADER, Origin::name_of(self.def), message);
                return self.diagnostics.push(diagnostic.with_related(discard, "it gets here"));
            }
            pending.extend(callees.iter().filter(|&&callee| seen.insert(callee)));
        }
    }
}

/// Most modules with other stages do not, which saves inferring all that their entry points call.
#[salsa::tracked(returns(copy))]
fn may_discard(db: &dyn Db, module: Module) -> bool {
    let mut files = module.units(db).iter().flat_map(|unit| unit.plan(db).inclusions());
    let mut macros = module.config(db).options(db).macros.iter();
    files.any(|it| mentions_discard(db, it.file.into())) || macros.any(|(_, text)| text.contains("discard"))
}

#[salsa::tracked(returns(copy))]
fn mentions_discard(db: &dyn Db, file: File) -> bool {
    let lexed = file.lexed(db);
    lexed.text().contains("discard") && lexed.tokens().iter().any(|token| &lexed.text()[token.range] == "discard")
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Summary {
    discard: Option<Origin>,
    /// Those in the same module.
    callees: Vec<DefId>,
}

/// Empty for a function that chooses by stage or target.
#[salsa::tracked]
fn summary(db: &dyn Db, function: DefId) -> Summary {
    let stmts = &function.body(db).store.stmts;
    if stmts.values().any(|stmt| matches!(stmt, Stmt::TargetSwitch { .. })) {
        return Summary::default();
    }
    let discard = stmts.iter().find(|(_, stmt)| **stmt == Stmt::Discard);
    let body = &infer(db, function, Part::Body).body;
    let callees = body.reachable().1.into_iter().filter_map(|expr| match body.exprs[expr].kind {
        ExprKind::Call { callee: Callee::Function { decl, .. }, .. } => Some(decl.def),
        _ => None,
    });
    Summary {
        discard: discard.map(|(id, _)| Origin { def: function, part: Part::Body, site: Site::Stmt(id) }),
        callees: callees.filter(|callee| callee.module(db) == function.module(db)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn requirements() {
        expect_codes(
            "[require(spirv, sprv_1_4)] void a() {} // E36105
            [require(spirv, hlsl)] void b() {} // E36111
            [require(glsl_spirv, sm_5_0)] [require(hlsl)] void c() {}
            [require(hlsl)] [require(spirv)] interface I {}
            [require(hlsl_spirv)] struct Same : I {}
            [require(hlsl)] struct Fewer : I {} // E36118
            [require(glsl)] extension Fewer {} // E36100
            [require(sm_5_0)] interface J {}
            [require(sm_6_0)] struct Later : J {} // E36114",
        );
    }

    #[test]
    fn only_fragments_discard() {
        expect_codes(
            r#"void reject() { discard; }
            [shader("fragment")] void fragment() { reject(); }
            [shader("compute")] [numthreads(1, 1, 1)] void compute() { reject(); } // E36117"#,
        );
    }
}
