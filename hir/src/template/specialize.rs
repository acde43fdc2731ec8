//! Specialisation: which declaration a template means for given arguments, and which body runs for an instance.
//!
//! A full specialisation is an ordinary declaration. A partial one is a template of its own.

use super::deduce::covers;
use super::{Deduction, Failure, complete_arguments, has_error, instance, is_more_specialized};
use crate::Db;
use crate::def::{DefId, DefKind};
use crate::env::Env;
use crate::infer::bridge::HeaderResolver;
use crate::lookup::{children_named, in_namespace, namespace_path};
use crate::ty::{Args, DeclRef, Ty, TyKind};

/// The declarations of the same name and kind in the scope of `def`, itself included.
pub(crate) fn namesakes(db: &dyn Db, def: DefId) -> Vec<DefId> {
    let (name, kind) = (def.name(db), def.kind(db));
    let mut found: Vec<_> = match def.parent(db).filter(|parent| parent.kind(db) != DefKind::Namespace) {
        // A method can be defined outside its type.
        Some(parent) if kind == DefKind::Function && parent.kind(db).has_members() => {
            let members = Env::of(db, parent).members(db, parent.ty(db), name).iter().map(|member| member.decl.def);
            members.filter(|member| member.parent(db).is_some_and(|other| other.ty(db) == parent.ty(db))).collect()
        }
        Some(parent) => children_named(db, parent, name).to_vec(),
        None => {
            let path = namespace_path(db, Some(def));
            let entries = in_namespace(db, def.module(db), path, name).iter().map(|entry| entry.def);
            entries.filter(|&other| namespace_path(db, Some(other)) == path).collect()
        }
    };
    found.retain(|other| other.kind(db) == kind && !other.is_library(db));
    found
}

fn primaries(db: &dyn Db, def: DefId) -> impl Iterator<Item = DefId> {
    namesakes(db, def).into_iter().filter(move |other| other.is_template(db) && !other.is_specialization(db))
}

pub(super) fn primary_template(db: &dyn Db, def: DefId) -> Option<DefId> {
    match def.kind(db) {
        DefKind::Struct | DefKind::Variable if def.is_template(db) || def.is_specialization(db) => {
            primaries(db, def).min_by_key(|primary| !primary.item(db).has_body)
        }
        _ if def.is_specialization(db) => specialized_instances(db, def).first().map(|it| it.uninstantiated(db)),
        _ => def.is_template(db).then_some(def),
    }
}

fn written_arguments(db: &dyn Db, specialization: DefId) -> Vec<Ty> {
    let mut resolver = HeaderResolver::new(db, specialization);
    let templates: Vec<_> = primaries(db, specialization).collect();
    let written = specialization.item(db).specialized_args.iter().flatten();
    written.enumerate().map(|(index, &arg)| resolver.template_argument(arg, &templates, index)).collect()
}

/// The arguments of the primary template that a specialisation of a struct, or an instance of one, stands for.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _| None)]
pub(crate) fn specialized_arguments(db: &dyn Db, specialization: DefId) -> Option<Args> {
    let (primary, written) = (specialization.primary_template(db)?, written_arguments(db, specialization));
    let args = complete_arguments(db, primary, |index| written.get(index).copied()).ok()?;
    (written.len() <= args.len()).then_some(args)
}

/// The full specialisation that matches, or else an instance of the best partial one or of the primary template.
pub(super) fn select(db: &dyn Db, named: DeclRef, user: Option<DefId>) -> Result<DefId, Failure> {
    let mut partial = Vec::new();
    for other in namesakes(db, named.def) {
        // The header of a full specialisation can name the template, and then sees only those before it.
        if Some(other) == user && !other.is_template(db) {
            break;
        }
        if !other.is_specialization(db) || !other.item(db).has_body {
            continue;
        }
        if other.is_template(db) {
            partial.extend(matching_instance(db, other, named).map(|instance| (other, instance)));
        } else if specialized_arguments(db, other) == Some(named.args) {
            return Ok(other);
        }
    }

    let beats_all = |best: DefId| partial.iter().all(|&(it, _)| it == best || is_more_specialized(db, best, it, 0));
    match (partial.iter().find(|(def, _)| beats_all(*def)), &partial[..]) {
        (Some(&(_, best)), _) => Ok(best),
        (None, [first, second, ..]) => Err(Failure::Ambiguous(first.0, second.0)),
        (None, _) => Ok(instance(db, named.def, named.args, named)),
    }
}

fn matching_instance(db: &dyn Db, partial: DefId, named: DeclRef) -> Option<DefId> {
    let mut deduction = Deduction::new(db, partial, &[]);
    deduction.matches_all(&specialized_arguments(db, partial)?, &named.args).then_some(())?;
    let instance = instance(db, partial, deduction.finish().ok()?, named);
    (specialized_arguments(db, instance) == Some(named.args)).then_some(instance)
}

/// The instances that a specialisation of a function replaces: one for each declaration of its template.
#[salsa::tracked(returns(deref), cycle_result = |_, _, _| Vec::new())]
fn specialized_instances(db: &dyn Db, specialization: DefId) -> Vec<DefId> {
    let (signature, written) = (specialization.signature(db), written_arguments(db, specialization));
    let alike = |template: DefId| {
        let (pattern, mut deduction) = (template.signature(db), Deduction::new(db, template, &written));
        for (param, found) in pattern.params.iter().zip(&signature.params) {
            deduction.match_argument(param.ty, found.ty);
        }
        deduction.match_argument(pattern.result, signature.result);
        let args = deduction.finish().ok().filter(|args| written.len() <= args.len())?;
        Some(instance(db, template, args, DeclRef { def: template, args }))
            .filter(|&instance| has_same_signature(db, instance, specialization))
    };

    let all: Vec<_> = primaries(db, specialization).filter_map(alike).collect();
    let is_beaten = |instance: DefId| {
        all.iter().any(|it| is_more_specialized(db, it.uninstantiated(db), instance.uninstantiated(db), usize::MAX))
    };
    all.iter().copied().filter(|&instance| !is_beaten(instance)).collect()
}

fn has_same_signature(db: &dyn Db, first: DefId, second: DefId) -> bool {
    let (first, second) = (first.signature(db), second.signature(db));
    first.takes_same(second) && first.result == second.result
}

/// The specialisation with a body that replaces this instance of a function template.
pub(crate) fn explicit_specialization(db: &dyn Db, instance: DefId) -> Option<DefId> {
    let replaces = |&other: &DefId| {
        other.is_specialization(db) && other.is_implemented(db) && specialized_instances(db, other).contains(&instance)
    };
    namesakes(db, instance.uninstantiated(db)).into_iter().find(replaces)
}

/// The function whose body runs for one in an instance, where templates make that another.
pub(crate) fn instance_definition(db: &dyn Db, function: DefId) -> Option<DefId> {
    let Some(args) = function.instance_arguments(db) else {
        // `template<> void Box<int>::clear() {}` replaces that one method.
        let replaces = |&other: &DefId| {
            !other.is_in_instance(db) && other.is_implemented(db) && has_same_signature(db, function, other)
        };
        return namesakes(db, function).into_iter().find(replaces).filter(|other| !other.is_in_template(db));
    };

    explicit_specialization(db, function).or_else(|| {
        let prototype = Some(function.uninstantiated(db)).filter(|_| !function.is_implemented(db))?;
        let is_alike = |other: &DefId| {
            let renamed = other.signature(db).map(&mut |ty| ty.substitute(prototype.generics(db).identity));
            other.item(db).generics.len() == args.len() && renamed.takes_same(prototype.signature(db))
        };
        let definitions = primaries(db, prototype).filter(|other| other.is_implemented(db)).filter(is_alike);
        let mut instances = definitions.map(|def| instance(db, def, args, DeclRef { def, args }));
        instances.find(|&other| has_same_signature(db, function, other))
    })
}

/// The instance of `template<typename T> void Box<T>::method() {}` that defines a method of `ty`.
pub(crate) fn extension_instance(db: &dyn Db, extension: DefId, ty: Ty) -> Option<DefId> {
    let (TyKind::Struct(extended), TyKind::Struct(found)) = (extension.ty(db).kind(), ty.kind()) else { return None };
    let owner = found.def.ancestors(db).find(|scope| scope.instantiation_id(db).is_some())?;
    let (named, copied) = (owner.instantiation(db)?.named_as(db), owner.uninstantiated(db));
    let stands_for =
        if copied.is_specialization(db) { specialized_arguments(db, copied)? } else { copied.generics(db).identity };
    let is_same_pattern = extended.def == if owner == found.def { named.def } else { found.def.pattern(db) }
        && covers(db, extension, &extended.args, &stands_for)
        && covers(db, copied, &stands_for, &extended.args);

    let mut deduction = Deduction::new(db, extension, &[]);
    (is_same_pattern && deduction.matches_all(&extended.args, &named.args)).then_some(())?;
    let args = deduction.finish().ok().filter(|args| !has_error(args))?;
    Some(instance(db, extension, args, DeclRef { def: extension, args }))
}
