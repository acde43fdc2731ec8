//! Member look-up: a type's own members, and those of its extensions, base structs and interfaces.

use indexmap::IndexSet;

use super::{Env, user_extensions};
use crate::decl::Signature;
use crate::def::{DefId, DefKind};
use crate::lookup::children_named;
use crate::template::extension_instance;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::{Db, Name, library};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// With the arguments of what it is declared in, and none yet for its own generic parameters.
    pub decl: DeclRef,
    pub source: MemberSource,
}

/// Where a member was found. Of two that fit equally well, the lesser wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MemberSource {
    Own,
    Extension,
    /// A struct so many steps up, or an extension of it.
    Base(u16),
    /// `extension<T : IFoo> T`, by how far the type is from its constraints.
    BlanketExtension(u32),
    Interface(u16),
    /// An interface that only an `optional` constraint brings.
    OptionalInterface,
}

impl MemberSource {
    pub fn is_interface(self) -> bool {
        matches!(self, Self::Interface(_) | Self::OptionalInterface)
    }
}

impl Env {
    /// The members of `ty` with this name, best first.
    pub fn members(self, db: &dyn Db, ty: Ty, name: Name) -> &[Member] {
        let ty = ty.for_lookup();
        members(db, self.reduced_for(ty), ty, name)
    }

    /// Every member of `ty`, best first.
    pub fn all_members(self, db: &dyn Db, ty: Ty) -> Vec<Member> {
        all_members(db, self.reduced_for(ty), ty).to_vec()
    }

    /// The signatures with which a value of `ty` can be called, where a pack of parameters is spelled out.
    pub(crate) fn call_operators(self, db: &dyn Db, ty: Ty) -> impl Iterator<Item = Signature> {
        self.members(db, ty, Name::operator("()")).iter().map(move |member| {
            let signature = self.signature(db, member.decl);
            let params: Vec<_> = signature.params.iter().map(|param| param.ty).collect();
            Signature::of_types(&Ty::pack(&params).pack_items(), signature.result)
        })
    }

    /// The accessor of this kind that reads or writes a property or subscript.
    pub fn accessor(self, db: &dyn Db, storage: DeclRef, kind: DefKind) -> Option<DeclRef> {
        let accessors = storage.def.children(db);
        // One that lists no accessors stands for its own getter.
        let implicit = (accessors.is_empty() && kind == DefKind::Getter).then_some(storage.def);
        accessors
            .iter()
            .copied()
            .find(|accessor| accessor.kind(db) == kind)
            .or(implicit)
            .map(|def| storage.with_def(def))
    }

    /// The names under which the library may extend `ty`: its own and those of its bases.
    fn extended_names(self, db: &dyn Db, ty: Ty) -> impl Iterator<Item = Name> {
        let bases = self.supertypes(db, ty).iter().map(|supertype| supertype.ty).filter(|base| !base.is_interface());
        bases.chain([ty]).filter_map(|ty| Some(ty.decl(db)?.def.name(db)))
    }

    fn extensions_declaring(self, db: &dyn Db, ty: Ty, name: Name) -> Vec<DefId> {
        let of_library = library::extensions_declaring(db, name, self.extended_names(db, ty));
        let extensions = user_extensions(db, self.module).iter().copied().chain(of_library);
        extensions.filter(|&extension| !children_named(db, extension, name).is_empty()).collect()
    }

    /// The declarations that contribute members to `ty`, of which `extensions` are the extensions worth trying.
    fn contributors(self, db: &dyn Db, ty: Ty, extensions: &[DefId]) -> Vec<(DeclRef, MemberSource)> {
        let mut found = Vec::new();
        let add_type = |found: &mut Vec<_>, ty: Ty, base: Option<u16>| {
            if let Some(decl) = ty.decl(db).filter(|_| !ty.is_interface()) {
                found.push((decl, base.map_or(MemberSource::Own, MemberSource::Base)));
            }
            for &def in extensions {
                if def.is_template(db) && !ty.is_generic() {
                    let source = base.map_or(MemberSource::Extension, MemberSource::Base);
                    found.extend(extension_instance(db, def, ty).map(|instance| (instance.identity(db), source)));
                    continue;
                }
                let Some((args, cost)) = self.apply_extension(db, def, ty, None) else { continue };
                let is_blanket = matches!(def.ty(db).kind(), TyKind::Param(_));
                let source = if is_blanket {
                    MemberSource::BlanketExtension(cost)
                } else {
                    base.map_or(MemberSource::Extension, MemberSource::Base)
                };
                found.push((DeclRef { def, args }, source));
            }
        };
        add_type(&mut found, ty, None);
        for supertype in self.supertypes(db, ty) {
            match supertype.ty.kind() {
                TyKind::Struct(_) => add_type(&mut found, supertype.ty, Some(supertype.depth)),
                TyKind::Interface(DeclRef { def, args }) => {
                    let source = if supertype.is_optional {
                        MemberSource::OptionalInterface
                    } else {
                        MemberSource::Interface(supertype.depth)
                    };
                    found.push((DeclRef { def, args: args.extended(&[ty]) }, source));
                }
                _ => {}
            }
        }
        found.sort_by_key(|&(_, source)| source);
        found
    }
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _, _, _| Vec::new())]
fn members(db: &dyn Db, env: Env, ty: Ty, name: Name) -> Vec<Member> {
    let mut members = Vec::new();
    for (owner, source) in env.contributors(db, ty, &env.extensions_declaring(db, ty, name)) {
        let named = children_named(db, owner.def, name).iter().map(|&def| Member { decl: owner.with_def(def), source });
        // Constructors build the type that declares them, so they are not inherited.
        members.extend(named.filter(|_| !matches!(source, MemberSource::Base(_)) || name != Name::constructor()));
    }
    members
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _, _| Vec::new())]
fn all_members(db: &dyn Db, env: Env, ty: Ty) -> Vec<Member> {
    let mut extensions: IndexSet<_> = user_extensions(db, env.module).iter().copied().collect();
    // The library adds nothing to a user's struct that it does not add to every type.
    let is_own_struct = matches!(ty.kind(), TyKind::Struct(decl) if !decl.def.is_library(db));
    let of_library = library::extensions_of(db, env.extended_names(db, ty)).into_iter();
    extensions.extend(of_library.filter(|extension| !is_own_struct || !extension.item(db).bases.is_empty()));
    let contributors = env.contributors(db, ty, &Vec::from_iter(extensions));
    let members = contributors.into_iter().flat_map(|(owner, source)| {
        owner.def.children(db).iter().map(move |&def| Member { decl: owner.with_def(def), source })
    });
    members.filter(|member| !member.decl.def.name(db).is_missing()).collect()
}
