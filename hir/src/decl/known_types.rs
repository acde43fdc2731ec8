//! Known types as [`Ty`]s: building them, recognising them, and reading their arguments.

use crate::library::{self, KnownType};
use crate::ty::{Args, DeclRef, Scalar, Ty, TyKind, UNSIZED_LENGTH};
use crate::{Db, Name};

/// The places of the arguments of `Ptr<T, access, addressSpace, Layout>`.
const POINTER_ACCESS: usize = 1;
const POINTER_ADDRESS_SPACE: usize = 2;
const POINTER_LAYOUT: usize = 3;

impl Ty {
    /// The value of the library's `Access.ReadWrite`.
    pub(crate) const READ_WRITE_ACCESS: i128 = 0;
    const READ_ACCESS: i128 = 1;

    /// The struct that `decl` declares, in its built-in form if it has one.
    pub(crate) fn of_struct(db: &dyn Db, decl: DeclRef) -> Self {
        if !decl.def.is_library(db) || decl.def.parent(db).is_some() {
            return Self::new(TyKind::Struct(decl));
        }
        match (KnownType::of(db, decl.def), decl.args.as_slice()) {
            (Some(KnownType::Vector), &[element, count]) => Self::vector(element, count),
            (Some(KnownType::Matrix), &[element, rows, columns, order]) => {
                Self::new(TyKind::Matrix { element, rows, columns, order })
            }
            (Some(KnownType::Array), &[element, count]) => Self::array(element, Some(count)),
            _ => {
                let name = decl.def.name(db);
                let scalar = Scalar::ALL.into_iter().find(|scalar| name == scalar.name());
                Self::new(scalar.map_or(TyKind::Struct(decl), TyKind::Scalar))
            }
        }
    }

    /// A known type with these leading arguments, and the defaults of the rest.
    pub fn known(db: &dyn Db, known: KnownType, args: &[Ty]) -> Self {
        let Some(def) = known.def(db) else { return Self::error() };
        let mut args = Args::new(args);
        for index in args.len()..def.generics(db).params.len() {
            let default = def.generic_default(db, index).unwrap_or_else(Self::error);
            args = args.extended(&[default.substitute(args)]);
        }
        def.ty(db).substitute(args)
    }

    /// A pointer to device memory that is laid out by `layout`.
    pub(crate) fn pointer(db: &dyn Db, target: Self, is_read_only: bool, layout: Self) -> Self {
        let space = Self::known(db, KnownType::Ptr, &[target]).pointer_address_space(db).unwrap_or_default();
        let access = if is_read_only { Self::READ_ACCESS } else { Self::READ_WRITE_ACCESS };
        Self::known(db, KnownType::Ptr, &[target, Self::int_value(access), Self::int_value(space), layout])
    }

    pub fn tuple(db: &dyn Db, elements: &[Ty]) -> Self {
        Self::known(db, KnownType::Tuple, &[Self::pack(elements)])
    }

    /// The declaration that holds this type's members.
    pub fn decl(self, db: &dyn Db) -> Option<DeclRef> {
        let built_in =
            |name: Name, args: &[Ty]| Some(DeclRef { def: library::type_named(db, name)?, args: Args::new(args) });
        match self.kind() {
            TyKind::Struct(decl) | TyKind::Enum(decl) | TyKind::Interface(decl) => Some(decl),
            TyKind::Scalar(scalar) => built_in(Name::new(scalar.storage().name()), &[]),
            TyKind::Vector { element, count } => built_in(KnownType::Vector.into(), &[element, count]),
            TyKind::Matrix { element, rows, columns, order } => {
                built_in(KnownType::Matrix.into(), &[element, rows, columns, order])
            }
            TyKind::Array { element, count } => {
                built_in(KnownType::Array.into(), &[element, count.unwrap_or(Self::int_value(UNSIZED_LENGTH))])
            }
            _ => None,
        }
    }

    /// Which known struct this is, and its arguments.
    pub fn as_known(self, db: &dyn Db) -> Option<(KnownType, Args)> {
        let TyKind::Struct(DeclRef { def, args }) = self.kind() else { return None };
        Some((KnownType::of(db, def)?, args))
    }

    pub fn known_type(self, db: &dyn Db) -> Option<KnownType> {
        self.as_known(db).map(|(known, _)| known)
    }

    pub fn is_known(self, db: &dyn Db, known: KnownType) -> bool {
        self.arguments_of(db, known).is_some()
    }

    pub(crate) fn is_library_struct(self, db: &dyn Db) -> bool {
        matches!(self.kind(), TyKind::Struct(decl) if decl.def.is_library(db))
    }

    fn arguments_of(self, db: &dyn Db, known: KnownType) -> Option<Args> {
        let TyKind::Struct(DeclRef { def, args }) = self.kind() else { return None };
        known.is(db, def).then_some(args)
    }

    fn first_argument_of(self, db: &dyn Db, known: KnownType) -> Option<Self> {
        self.arguments_of(db, known)?.first().copied()
    }

    pub fn pointee(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, KnownType::Ptr)
    }

    /// The value of a pointer's `Access`, if it is known.
    pub(crate) fn pointer_access(self, db: &dyn Db) -> Option<i128> {
        self.arguments_of(db, KnownType::Ptr)?.get(POINTER_ACCESS)?.as_int()
    }

    /// The value of a pointer's `AddressSpace`, if it is known.
    pub fn pointer_address_space(self, db: &dyn Db) -> Option<i128> {
        self.arguments_of(db, KnownType::Ptr)?.get(POINTER_ADDRESS_SPACE)?.as_int()
    }

    pub(crate) fn pointer_layout(self, db: &dyn Db) -> Option<Self> {
        self.arguments_of(db, KnownType::Ptr)?.get(POINTER_LAYOUT).copied()
    }

    pub fn optional_value(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, KnownType::Optional)
    }

    /// What a `ConstantBuffer`, a `ParameterBlock` or a buffer like them holds.
    pub fn group_contents(self, db: &dyn Db) -> Option<Self> {
        use KnownType::{ConstantBuffer, GlslShaderStorageBuffer, ParameterBlock, TextureBuffer};
        let (known, args) = self.as_known(db)?;
        args.first()
            .copied()
            .filter(|_| matches!(known, ConstantBuffer | ParameterBlock | TextureBuffer | GlslShaderStorageBuffer))
    }

    /// The element and the count of what a mesh shader gives out.
    pub(crate) fn mesh_output(self, db: &dyn Db) -> Option<Args> {
        let (known, args) = self.as_known(db)?;
        matches!(known, KnownType::OutputVertices | KnownType::OutputIndices | KnownType::OutputPrimitives)
            .then_some(args)
    }

    /// What a `Ref` refers to.
    pub(crate) fn referent(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, KnownType::Ref)
    }

    /// The resource that a `DescriptorHandle` refers to.
    pub fn handle_target(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, KnownType::DescriptorHandle)
    }

    pub(crate) fn tuple_pack(self, db: &dyn Db) -> Option<Self> {
        self.first_argument_of(db, KnownType::Tuple)
    }

    pub fn tuple_elements(self, db: &dyn Db) -> Option<Args> {
        self.tuple_pack(db).map(Self::pack_items)
    }
}
