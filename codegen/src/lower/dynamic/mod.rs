//! Values whose type is only known at run time, as tagged unions.
//!
//! A *dynamic* type is an interface, a conjunction of them or a `functype`, each its own *root*; or an associated type
//! of a dynamic type, which shares that type's root and tags. The *members* of a root are the types that the program
//! puts into it, with those that `-conformance` names or a module exports.
//!
//! Members are a fact about the whole program, kept in a [`World`]. A function is first lowered without one, which
//! is all that most need. The others are lowered in the world known so far and report what they add to it, until
//! it stops growing.
//!
//! Lowering avoids unions where it can: an operand keeps its precise type until it has to be stored, and a function
//! that is given such an operand is specialised for it.

mod dispatch;
mod union;

pub(super) use dispatch::Opening;
use hir::Db;
use hir::def::DefKind;
use hir::layout::Stage;
use hir::ty::{DeclRef, Ty, TyKind};

use super::types::Types;
use crate::ir::Result;

// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub(super) struct World {
    pub roots: Roots,
    /// The stage of the entry points, if they share one.
    #[returns(copy)]
    pub stage: Option<Stage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Roots(Vec<(Ty, Vec<Member>)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Member {
    pub tag: u32,
    pub ty: Ty,
    /// The member of the root that has this tag, which for a root is `ty` itself.
    pub conformer: Ty,
}

/// What lowering something has asked of the world, and what it has to add.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WorldUse {
    pub is_needed: bool,
    /// The roots whose members were asked for.
    pub roots: Vec<Ty>,
    /// Roots, each with a type that was put into it.
    pub members: Vec<(Ty, Ty)>,
}

impl Roots {
    pub fn members(&self, root: Ty) -> &[Member] {
        self.0.iter().find(|(known, _)| *known == root).map_or(&[], |(_, members)| members)
    }

    /// Without a tag of its own, a type gets the lowest that is free.
    pub fn add(&mut self, root: Ty, ty: Ty, tag: Option<u32>) {
        let at = self.0.iter().position(|(known, _)| *known == root).unwrap_or_else(|| {
            self.0.push((root, Vec::new()));
            self.0.len() - 1
        });
        let members = &mut self.0[at].1;
        if members.iter().all(|member| member.ty != ty) {
            let is_free = |tag: &u32| members.iter().all(|member| member.tag != *tag);
            let tag = tag.or_else(|| (0..u32::MAX).find(is_free)).unwrap_or_default();
            members.push(Member { tag, ty, conformer: ty });
        }
    }
}

fn root(db: &dyn Db, ty: Ty) -> Option<Ty> {
    match ty.kind() {
        TyKind::Interface(_) | TyKind::Conjunction(_) | TyKind::Function { .. } => Some(ty),
        TyKind::Associated(decl) if decl.def.kind(db) == DefKind::AssociatedType => root(db, *decl.args.last()?),
        _ => None,
    }
}

impl Types<'_> {
    pub fn root(&self, ty: Ty) -> Option<Ty> {
        root(self.db, ty)
    }

    pub fn is_dynamic(&self, ty: Ty) -> bool {
        self.root(ty).is_some()
    }

    /// What a value of the dynamic type `ty` can hold.
    pub fn members(&mut self, ty: Ty) -> Result<Vec<Member>> {
        let root = self.root(ty).unwrap_or(ty);
        if !self.world_use.roots.contains(&root) {
            self.world_use.roots.push(root);
        }
        let members = self.world()?.roots(self.db).members(root).iter();
        Ok(members.map(|&member| Member { ty: self.opened(ty, root, member.conformer), ..member }).collect())
    }

    pub fn add_member(&mut self, root: Ty, ty: Ty) {
        if !self.world_use.members.contains(&(root, ty)) {
            self.world_use.members.push((root, ty));
        }
    }

    /// What the dynamic type `ty` stands for when a value of its root holds a `conformer`.
    fn opened(&self, ty: Ty, root: Ty, conformer: Ty) -> Ty {
        match ty.kind() {
            _ if ty == root => conformer,
            TyKind::Associated(decl) => {
                let decl = self.opened_at(decl, decl.args.len() - 1, root, conformer);
                self.env.instantiate(self.db, Ty::new(TyKind::Associated(decl)), hir::ty::Args::empty())
            }
            _ => ty,
        }
    }

    /// Opens the `This` of a requirement, and with it the associated types that its interface has as arguments.
    fn opened_at(&self, decl: DeclRef, this: usize, root: Ty, conformer: Ty) -> DeclRef {
        let follows = |at: usize, arg: Ty| at == this || (at < this && arg != root && self.root(arg) == Some(root));
        let args = decl.args.iter().enumerate();
        let args = args.map(|(at, &arg)| if follows(at, arg) { self.opened(arg, root, conformer) } else { arg });
        DeclRef { def: decl.def, args: args.collect() }
    }
}
