//! The types that the checker and the standard library both know, matched by name.

use super::{Args, DeclRef, Scalar, Ty, TyKind};
use crate::def::DefId;
use crate::lookup::children_named;
use crate::source::library;
use crate::{Db, Name, constant_value};

/// The library's type or interface of this name.
pub(crate) fn library_decl(db: &dyn Db, name: &str) -> Option<DefId> {
    library::lookup(db, Name::new(name)).iter().copied().find(|def| def.kind(db).is_type())
}

/// The library's interface of this name, which has no generic parameters.
pub(crate) fn library_interface(db: &dyn Db, name: &str) -> Ty {
    let interface = |def| Ty::new(TyKind::Interface(DeclRef { def, args: Args::empty() }));
    library_decl(db, name).map_or_else(Ty::error, interface)
}

/// The value of a case of one of the library's enums.
pub(crate) fn library_case(db: &dyn Db, name: &str, case: &str) -> Ty {
    let value = |def| constant_value(db, *children_named(db, def, Name::new(case)).first()?)?.as_ty();
    library_decl(db, name).and_then(value).unwrap_or_else(Ty::error)
}

impl Ty {
    /// The struct that `decl` declares, in its built-in form if it has one.
    pub(crate) fn of_struct(db: &dyn Db, decl: DeclRef) -> Self {
        if decl.def.is_library(db) && decl.def.parent(db).is_none() {
            match (decl.def.name(db).as_str(), decl.args.as_slice()) {
                ("vector", &[element, count]) => return Self::vector(element, count),
                ("matrix", &[element, rows, columns, order]) => {
                    return Self::new(TyKind::Matrix { element, rows, columns, order });
                }
                ("Array", &[element, count]) => return Self::array(element, Some(count)),
                (name, _) => {
                    if let Some(&scalar) = Scalar::ALL.iter().find(|scalar| scalar.name() == name) {
                        return Self::scalar(scalar);
                    }
                }
            }
        }
        Self::new(TyKind::Struct(decl))
    }

    /// The library's struct of this name with these leading arguments, and the defaults of the rest.
    pub fn library_struct(db: &dyn Db, name: &str, args: &[Ty]) -> Self {
        let Some(def) = library_decl(db, name) else { return Self::error() };
        let mut args = Args::new(args);
        for index in args.len()..def.generics(db).params.len() {
            let default = def.generic_default(db, index).unwrap_or_else(Self::error);
            args = args.extended(&[default.substitute(args)]);
        }
        def.ty(db).substitute(args)
    }

    pub fn tuple(db: &dyn Db, elements: &[Ty]) -> Self {
        Self::library_struct(db, "Tuple", &[Self::pack(elements)])
    }

    /// The declaration that holds this type's members. An unsized array has the length -1 there.
    pub fn decl(self, db: &dyn Db) -> Option<DeclRef> {
        let built_in = |name, args: &[Ty]| Some(DeclRef { def: library_decl(db, name)?, args: Args::new(args) });
        match self.kind() {
            TyKind::Struct(decl) | TyKind::Enum(decl) | TyKind::Interface(decl) => Some(decl),
            TyKind::Scalar(scalar) => built_in(scalar.name(), &[]),
            TyKind::Vector { element, count } => built_in("vector", &[element, count]),
            TyKind::Matrix { element, rows, columns, order } => built_in("matrix", &[element, rows, columns, order]),
            TyKind::Array { element, count } => built_in("Array", &[element, count.unwrap_or(Self::int_value(-1))]),
            _ => None,
        }
    }

    /// The name and arguments of a struct of the standard library.
    pub fn as_library(self, db: &dyn Db) -> Option<(&'static str, Args)> {
        let TyKind::Struct(DeclRef { def, args }) = self.kind() else { return None };
        def.is_library(db).then(|| (def.name(db).as_str(), args))
    }

    fn first_argument_of(self, db: &dyn Db, names: &[&str]) -> Option<Self> {
        self.as_library(db).filter(|(name, _)| names.contains(name))?.1.first().copied()
    }

    pub fn pointee(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, &["Ptr"])
    }

    pub fn optional_value(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, &["Optional"])
    }

    /// What a `ConstantBuffer`, a `ParameterBlock` or a buffer like them holds.
    pub fn group_contents(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, &["ConstantBuffer", "ParameterBlock", "TextureBuffer", "GLSLShaderStorageBuffer"])
    }

    /// The element and the count of what a mesh shader gives out.
    pub(crate) fn mesh_output(self, db: &dyn Db) -> Option<Args> {
        let (name, args) = self.as_library(db)?;
        matches!(name, "OutputVertices" | "OutputIndices" | "OutputPrimitives").then_some(args)
    }

    /// What a `Ref` refers to.
    pub(crate) fn referent(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, &["Ref"])
    }

    /// The resource that a `DescriptorHandle` refers to.
    pub fn handle_target(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, &["DescriptorHandle"])
    }

    pub(crate) fn tuple_pack(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, &["Tuple"])
    }

    pub fn tuple_elements(self, db: &dyn Db) -> Option<Args> {
        self.tuple_pack(db).map(Self::pack_items)
    }
}
