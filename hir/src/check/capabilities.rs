//! `[require(...)]`: the targets, stages and shader model that a declaration asks for, and where `discard` may run.
//!
//! Only what the attributes say is compared. What an extension or a library function implies is not modelled, so a
//! requirement that mentions one takes no part in a comparison of targets.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::Check;
use crate::def::{Attribute, DefId, DefKind, Expr, ExprId, KnownAttribute, Origin, Part, Site, Stmt, Store};
use crate::diagnostic::Finding;
use crate::infer::infer;
use crate::layout::Stage;
use crate::lookup::children_named;
use crate::typed::{Callee, ExprKind};
use crate::{Db, Name};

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
struct Needs {
    targets: Option<Targets>,
    shader_model: Option<(u32, u32)>,
}

impl Needs {
    fn of_attribute(store: &Store, attribute: &Attribute) -> Self {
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

fn atoms<'a>(store: &'a Store, attribute: &'a Attribute) -> impl Iterator<Item = (ExprId, Name)> + 'a {
    attribute
        .args
        .iter()
        .filter_map(|&arg| if let Expr::Name(name) = store.exprs[arg] { Some((arg, name)) } else { None })
}

/// The codes for a declaration that has a target too many, lacks one, or needs a later shader model.
struct Codes([u32; 3]);

impl Check<'_> {
    pub(super) fn capabilities(&mut self) {
        let db = self.db;
        self.capability_names();
        if self.kind == DefKind::Function {
            self.discard_stage();
        }
        let Some(needs) = Needs::of(db, self.def) else { return };
        if matches!(self.kind, DefKind::Struct | DefKind::Interface) {
            for base in self.def.bases(db).iter().filter_map(|base| base.decl(db)) {
                self.compare(needs, base.def, &Codes([36108, 36118, 36114]));
            }
        }
        let container = self.def.container(db);
        if let Some(container) =
            container.filter(|&container| Needs::of(db, container).is_none() && !self.def.is_requirement(db))
        {
            for interface in container.bases(db).iter().filter_map(|base| base.decl(db)) {
                if let &[requirement] = children_named(db, interface.def, self.name())
                    && children_named(db, container, self.name()).len() == 1
                    && Needs::of(db, interface.def).is_none()
                {
                    self.compare(needs, requirement, &Codes([36108, 36119, 36110]));
                }
            }
        }
        let (owner, code) = match container {
            _ if self.kind == DefKind::Extension => (self.def, 36100),
            Some(_) if self.kind != DefKind::Constructor && self.def.is_static(db) => return,
            Some(container) => (container, if container.kind(db) == DefKind::Extension { 36100 } else { 36108 }),
            None => return,
        };
        if let Some(ty) = owner.ty(db).decl(db).filter(|ty| ty.def.kind(db) == DefKind::Struct)
            && let Some((own, other)) = needs.targets.zip(Needs::of(db, ty.def).and_then(|needs| needs.targets))
            && own.0 & other.0 == 0
        {
            self.error(code, format!("this and `{}` require no target in common", ty.def.name(db)));
        }
    }

    fn capability_names(&mut self) {
        let store = &self.item.store;
        for (id, attribute) in store.attributes.iter().filter(|(_, attribute)| attribute.is(KnownAttribute::Require)) {
            for (arg, name) in atoms(store, attribute).filter(|(_, name)| !is_capability(name.as_str())) {
                self.error_at(36105, Site::Expr(arg), format!("there is no capability `{name}`"));
            }
            let mut stages = atoms(store, attribute).filter_map(|(_, name)| Stage::from_name(name.as_str()));
            let has_two_stages = stages.next().is_some_and(|first| stages.any(|other| other != first));
            if has_two_stages || Needs::of_attribute(store, attribute).targets == Some(Targets(0)) {
                self.error_at(
                    36111,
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
                self.findings.push(Finding::error(36105, at, format!("there is no capability `{name}`")));
            }
        }
    }

    fn compare(&mut self, needs: Needs, supertype: DefId, &Codes([extra, lacking, later]): &Codes) {
        let Some(allowed) = Needs::of(self.db, supertype) else { return };
        let (name, other) = (self.name(), supertype.qualified_name(self.db));
        let targets = needs.targets.zip(allowed.targets);
        if let Some(target) = targets.and_then(|(own, theirs)| own.first_outside(theirs)) {
            self.error(extra, format!("`{name}` supports `{target}`, which `{other}` does not"));
        } else if let Some(target) = targets.and_then(|(own, theirs)| theirs.first_outside(own)) {
            self.error(lacking, format!("`{name}` must support `{target}`, as `{other}` does"));
        } else if let Some(((major, minor), _)) =
            needs.shader_model.zip(allowed.shader_model).filter(|(own, theirs)| own > theirs)
        {
            self.error(
                later,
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
        let (mut pending, mut seen) = (vec![self.def], FxHashSet::from_iter([self.def]));
        while let Some(function) = pending.pop() {
            let Summary { discard, callees } = summary(db, function);
            if let Some(discard) = *discard {
                let message =
                    format!("`{}` is a {} shader, but only a fragment shader can `discard`", self.name(), stage.name());
                let finding = Finding::error(36117, Origin::name_of(self.def), message);
                return self.findings.push(finding.with_related(discard, "it gets here"));
            }
            pending.extend(callees.iter().filter(|&&callee| seen.insert(callee)));
        }
    }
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
