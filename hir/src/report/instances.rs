//! The diagnostics of templates: those that hold for any arguments, and those of each instance that code needs.
//!
//! As in C++, naming an instance checks nothing. A value of a struct needs its fields and the signatures of its
//! methods, and only a call needs a body. A diagnostic lies in the template, and its last related place is the code
//! outside any template that led there.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::{def_diagnostics, inference_diagnostics, inferred_parts};
use crate::def::{DefId, DefKind, Origin, Part, Site, all_declarations};
use crate::diagnostic::{DefDiagnostic, Diagnostic, FixData, locate};
use crate::env::{Env, Instance};
use crate::infer::{InferenceResult, Symbol, infer, infer_default_argument};
use crate::ty::{Ty, TyKind};
use crate::typed::{Callee, ExprKind};
use crate::{Db, Inclusion};

/// How many instances may each be needed by the one before.
const MAX_DEPTH: usize = 256;
/// How many parts of instances one declaration may need.
const MAX_PARTS: usize = 50_000;
/// How many steps from an instance to the code that needs it a diagnostic lists.
const MAX_LISTED_USES: usize = 4;

/// What is checked of a declaration in an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Extent {
    Header,
    Whole,
    DefaultArgument(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Use {
    def: DefId,
    extent: Extent,
    /// `None` for a member that comes with its struct.
    at: Option<Origin>,
}

/// What is wrong in a template whatever its arguments are.
pub(super) fn pattern_diagnostics(db: &dyn Db, def: DefId) -> Vec<DefDiagnostic> {
    // Outside its struct, a method cannot see the other members until the struct is known.
    if def.ancestors(db).skip(1).any(|scope| scope.kind(db) == DefKind::Extension && scope.is_template(db)) {
        return Vec::new();
    }
    inference_diagnostics(db, def.dependent_instance(db)).into_iter().map(|found| in_pattern(db, found)).collect()
}

fn in_pattern(db: &dyn Db, mut diagnostic: DefDiagnostic) -> DefDiagnostic {
    // Any other fix would suit only one instance.
    diagnostic.fix.take_if(|fix| !matches!(fix, FixData::UnknownName { .. }));
    diagnostic.map_places(|at| Origin { def: at.def.pattern(db), ..at })
}

/// Adds those of the instances that these inclusions need, each once. One that lies in another file moves to its use.
pub(super) fn add_diagnostics(db: &dyn Db, inclusions: &[Inclusion], diagnostics: &mut Vec<Diagnostic>) {
    for found in needed_by(db, inclusions.iter().copied()) {
        let mut found = found.clone();
        let file = found.at.def.inclusion(db).file(db);
        if inclusions.iter().all(|inclusion| inclusion.file(db) != file)
            && let Some((place, note)) = found.related.last_mut()
        {
            found.message = format!("in the template `{}`: {}", found.at.def.name(db), found.message);
            std::mem::swap(place, &mut found.at);
            (*note, found.fix) = ("the place in the template".to_owned(), None);
        }
        let found = locate(db, &found);
        if diagnostics.iter().all(|known| (known.at, known.code) != (found.at, found.code)) {
            diagnostics.push(found);
        }
    }
}

/// What the other files of its module reveal in the templates of `inclusion`.
pub(super) fn instantiated_elsewhere(db: &dyn Db, inclusion: Inclusion) -> impl Iterator<Item = &DefDiagnostic> {
    let module = inclusion.module(db);
    let is_worthwhile = module.dialect(db).rules().templates.are_available
        && module.inclusions(db).first() != Some(&inclusion)
        && all_declarations(db, inclusion).iter().any(|def| def.is_template(db));
    let others = module.inclusions(db).iter().copied().filter(move |&other| is_worthwhile && other != inclusion);
    let mut seen = FxHashSet::default();
    needed_by(db, others).filter(move |it| it.at.def.inclusion(db) == inclusion && seen.insert((it.at, it.code)))
}

fn needed_by(db: &dyn Db, inclusions: impl Iterator<Item = Inclusion>) -> impl Iterator<Item = &DefDiagnostic> {
    let declarations = inclusions.flat_map(move |inclusion| all_declarations(db, inclusion));
    declarations.flat_map(move |&def| instantiation_diagnostics(db, def))
}

/// Those of the instances that `root` needs, directly or through others.
#[salsa::tracked(returns(deref))]
pub fn instantiation_diagnostics(db: &dyn Db, root: DefId) -> Vec<DefDiagnostic> {
    let mut diagnostics = Vec::new();
    let has_end = walk(db, root, &mut |used, path| {
        let found = check(db, used.def, used.extent).diagnostics.iter().cloned();
        diagnostics.extend(found.chain(undefined(db, used)).map(|diagnostic| with_uses(db, diagnostic, path)));
    });
    if let Err(path) = has_end
        && let Some((last, earlier)) = path.split_last()
    {
        let message = format!("instantiating `{}` leads to ever more instances", name_of(db, path[0].def));
        let at = last.at.unwrap_or(Origin::name_of(last.def));
        diagnostics = vec![with_uses(db, DefDiagnostic::new(codes::TEMPLATE_RECURSION, at, message), earlier)];
    }
    // Once a limit is reached, every further instance is refused.
    let mut is_first = true;
    diagnostics.retain(|it| it.code != codes::TEMPLATE_RECURSION || std::mem::take(&mut is_first));
    diagnostics
}

/// Visits what `root` needs, with the uses that lead there. Fails with those uses at a limit.
fn walk(db: &dyn Db, root: DefId, visit: &mut dyn FnMut(Use, &[Use])) -> Result<(), Vec<Use>> {
    if root.is_in_template(db) {
        return Ok(());
    }
    let mut pending: Vec<_> = uses(db, root, Extent::Whole).into_iter().rev().map(|used| (used, 0)).collect();
    let (mut seen, mut path) = (FxHashSet::default(), Vec::new());
    while let Some((used, depth)) = pending.pop() {
        if !seen.insert((used.def, used.extent)) {
            continue;
        }
        path.truncate(depth);
        path.extend(used.at.map(|_| used));
        if path.len() > MAX_DEPTH || seen.len() > MAX_PARTS {
            return Err(path);
        }
        visit(used, &path);
        pending.extend(check(db, used.def, used.extent).uses.iter().rev().map(|&next| (next, path.len())));
    }
    Ok(())
}

/// The copies of `pattern` in the instances that its module needs.
#[salsa::tracked(returns(deref))]
pub fn instances_of(db: &dyn Db, pattern: DefId) -> Vec<DefId> {
    let mut found = Vec::new();
    for &root in pattern.module(db).inclusions(db).iter().flat_map(|&inclusion| all_declarations(db, inclusion)) {
        // What comes before a limit is still worth showing.
        _ = walk(db, root, &mut |used, _| {
            if used.def.pattern(db) == pattern && !found.contains(&used.def) {
                found.push(used.def);
            }
        });
    }
    found
}

fn name_of(db: &dyn Db, def: DefId) -> String {
    let instance = def.ancestors(db).find(|scope| scope.instantiation_id(db).is_some()).unwrap_or(def);
    let name = Ty::new(TyKind::FunctionItem(instance.identity(db)));
    (if instance.kind(db) == DefKind::Extension { instance.ty(db) } else { name }).display(db).to_string()
}

fn with_uses(db: &dyn Db, mut diagnostic: DefDiagnostic, path: &[Use]) -> DefDiagnostic {
    if let Some((outermost, inner)) = path.split_first() {
        let listed = inner.iter().rev().take(MAX_LISTED_USES - 1).chain([outermost]);
        let notes = listed.filter_map(|it| Some((it.at?, format!("`{}` is instantiated here", name_of(db, it.def)))));
        diagnostic.related.extend(notes.filter(|(at, _)| *at != diagnostic.at));
    }
    in_pattern(db, diagnostic)
}

fn undefined(db: &dyn Db, used: Use) -> Option<DefDiagnostic> {
    let at = used.at.filter(|_| used.def.kind(db) == DefKind::Struct && !used.def.item(db).has_body)?;
    let message = format!("`{}` is declared, but has no definition", name_of(db, used.def));
    Some(DefDiagnostic::new(codes::UNDEFINED_TEMPLATE, at, message))
}

#[derive(PartialEq, Eq)]
struct Checked {
    /// Without those that the template has whatever its arguments are.
    diagnostics: Vec<DefDiagnostic>,
    uses: Vec<Use>,
}

#[salsa::tracked]
fn check(db: &dyn Db, def: DefId, extent: Extent) -> Checked {
    let mut diagnostics = match extent {
        Extent::Header => infer(db, def, Part::Header).diagnostics.clone(),
        Extent::Whole => def_diagnostics(db, def).to_vec(),
        Extent::DefaultArgument(index) => infer_default_argument(db, def, index).diagnostics.clone(),
    };
    let known = def_diagnostics(db, def.pattern(db));
    diagnostics.retain(|found| {
        known.iter().all(|it| (it.at.part, it.at.site, it.code) != (found.at.part, found.at.site, found.code))
    });
    Checked { diagnostics, uses: uses(db, def, extent) }
}

/// The parts of instances that this much of `def` needs directly.
fn uses(db: &dyn Db, def: DefId, extent: Extent) -> Vec<Use> {
    let mut collector = UseCollector { db, uses: Vec::new(), seen: FxHashSet::default() };
    match extent {
        Extent::Header => collector.inferred(def, Part::Header, infer(db, def, Part::Header)),
        Extent::DefaultArgument(index) => collector.inferred(def, Part::Header, infer_default_argument(db, def, index)),
        Extent::Whole => {
            inferred_parts(db, def).for_each(|part| collector.inferred(def, part, infer(db, def, part)));
            collector.declaration(def);
        }
    }
    collector.uses
}

struct UseCollector<'db> {
    db: &'db dyn Db,
    uses: Vec<Use>,
    seen: FxHashSet<(DefId, Extent)>,
}

impl UseCollector<'_> {
    fn add(&mut self, def: DefId, extent: Extent, at: Option<Origin>) {
        let db = self.db;
        if def.is_in_instance(db) && self.seen.insert((def, extent)) && !def.is_dependent(db) && !def.is_in_template(db)
        {
            self.uses.push(Use { def, extent, at });
        }
    }

    fn value_of_type(&mut self, ty: Ty, at: Origin) {
        ty.contains(&mut |part| {
            if let TyKind::Struct(decl) | TyKind::Enum(decl) = part.kind() {
                self.add(decl.def, Extent::Whole, Some(at));
            }
            false
        });
    }

    fn inferred(&mut self, def: DefId, part: Part, result: &InferenceResult) {
        let db = self.db;
        for (expr, symbol) in result.symbols.iter() {
            let Symbol::Decl(decl) = symbol else { continue };
            let (named, at) = (decl.def, Some(Origin { def, part, site: Site::Focus(expr) }));
            if let Some(owner) = named.container(db).filter(|owner| owner.kind(db) == DefKind::Struct) {
                self.add(owner, Extent::Whole, at);
            }
            if matches!(named.kind(db), DefKind::TypeAlias | DefKind::EnumCase) {
                self.add(named, Extent::Whole, at);
            }
        }
        result.body.locals.values().for_each(|local| self.value_of_type(local.ty, local.origin));
        for expr in result.body.exprs.values() {
            self.value_of_type(expr.ty, expr.origin);
            match expr.kind {
                ExprKind::Call { callee: Callee::Function { decl, .. }, .. } if decl.def.is_in_instance(db) => {
                    self.add(decl.def, Extent::Header, Some(expr.origin));
                    if let Instance::Decl(definition) = Env::of(db, decl.def).resolve(db, decl) {
                        self.add(definition.def, Extent::Whole, Some(expr.origin));
                    }
                }
                ExprKind::Storage { decl, .. } | ExprKind::Global(decl) => {
                    self.add(decl.def, Extent::Whole, Some(expr.origin));
                }
                ExprKind::DefaultArgument { callee, index } => {
                    self.add(callee.def, Extent::DefaultArgument(index), Some(expr.origin));
                }
                _ => {}
            }
        }
    }

    fn declaration(&mut self, def: DefId) {
        let (db, at) = (self.db, Origin::name_of(def));
        match def.kind(db) {
            DefKind::Variable => self.value_of_type(def.ty(db), at),
            DefKind::Struct => def.bases(db).iter().for_each(|&base| self.value_of_type(base, at)),
            _ => {}
        }
        if def.kind(db).is_callable() {
            return;
        }
        for &member in def.children(db) {
            match member.kind(db) {
                DefKind::Struct => {}
                DefKind::Function | DefKind::Subscript => self.add(member, Extent::Header, None),
                DefKind::Variable if !member.is_field(db) => self.add(member, Extent::Header, None),
                _ => self.add(member, Extent::Whole, None),
            }
        }
    }
}
