//! Types, interned for the life of the process.
//!
//! A [`Type`] is one pointer: it is `Copy`, compares by address, and means the same in every module.
//! Only distinct types take memory, so editing a function's body never adds any.

use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::{Cooperative, Major, MemoryLayout, MemoryQualifiers, Name, Resource, Scalar, Specialized};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Scalar(Scalar),
    /// Two to four components. [`Type::vector`] makes a vector of one a scalar.
    Vector(Scalar, u32),
    /// `rows` rows of `columns` components, each from one to four. Its parts are its rows, whatever
    /// its order in memory is.
    Matrix {
        scalar: Scalar,
        rows: u32,
        columns: u32,
    },
    /// An array without a length exists only in a buffer or as a global array of resources.
    Array(Type, Option<u32>),
    /// An array of plain data whose length the pipeline decides. It has no constant but zero, and in memory it can only end a block.
    SpecializedArray(Type, Specialized),
    Struct(Struct),
    /// An address that can be stored and computed with.
    Pointer(Pointer),
    /// A location that holds the given type. A place can be an operand or a parameter, but is never
    /// stored, returned or selected, so its address space follows from what it is a part of.
    Place(Type),
    Resource(Resource),
    /// The state of an inline ray traversal, with the flags of its type. It cannot be copied.
    RayQuery(u32),
    /// The record of a ray's hit or miss. It cannot be copied.
    HitObject,
    Cooperative(Cooperative),
    /// A class of the target's own library, by its name there. Only inline target code does more than copy it.
    Foreign(&'static str),
    /// Only ever a constant.
    String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub pointee: Type,
    pub space: AddressSpace,
    /// How the pointee lies in device memory.
    pub layout: MemoryLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AddressSpace {
    /// A 64-bit buffer device address.
    Device,
    GroupShared,
    /// A local or a static variable.
    Thread,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub name: Name,
    pub ty: Type,
    /// The order in memory of the matrices in this field, where the source states one.
    pub major: Option<Major>,
    /// The byte offset, where the source states one.
    pub offset: Option<u32>,
    /// For ordinary data. Those of a resource are in its [`Binding`](super::Binding).
    pub qualifiers: MemoryQualifiers,
}

impl Field {
    pub fn new(name: impl Into<Name>, ty: Type) -> Field {
        Field { name: name.into(), ty, major: None, offset: None, qualifiers: MemoryQualifiers::empty() }
    }
}

#[derive(Clone, Debug)]
pub struct Struct {
    pub name: Name,
    /// Stands for the fields of a struct that points to itself. See [`Type::declare_struct`].
    fingerprint: Option<u64>,
    fields: OnceLock<Vec<Field>>,
}

impl Struct {
    pub fn fields(&self) -> &[Field] {
        self.fields.get().map_or(&[], Vec::as_slice)
    }

    fn identity(&self) -> (&Name, Option<u64>, &[Field]) {
        (&self.name, self.fingerprint, if self.fingerprint.is_some() { &[] } else { self.fields() })
    }
}

impl PartialEq for Struct {
    fn eq(&self, other: &Struct) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Struct {}

impl Hash for Struct {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

#[derive(Clone, Copy)]
pub struct Type(&'static Interned);

struct Interned {
    kind: TypeKind,
    place: OnceLock<Type>,
    without_resources: OnceLock<Option<Type>>,
    nested_fields: OnceLock<u32>,
    has_specialized_length: OnceLock<bool>,
}

impl Interned {
    const fn new(kind: TypeKind) -> Interned {
        Interned {
            kind,
            place: OnceLock::new(),
            without_resources: OnceLock::new(),
            nested_fields: OnceLock::new(),
            has_specialized_length: OnceLock::new(),
        }
    }

    fn leak(kind: TypeKind) -> Type {
        Type(Box::leak(Box::new(Interned::new(kind))))
    }
}

static VOID: Interned = Interned::new(TypeKind::Void);

/// Scalars and vectors by component and width. They are asked for too often to take a lock.
static VECTORS: LazyLock<[[Type; 4]; 12]> = LazyLock::new(|| {
    Scalar::ALL.map(|scalar| {
        [1, 2, 3, 4]
            .map(|n| Interned::leak(if n == 1 { TypeKind::Scalar(scalar) } else { TypeKind::Vector(scalar, n) }))
    })
});

static OTHERS: LazyLock<RwLock<FxHashMap<&'static TypeKind, Type>>> = LazyLock::new(RwLock::default);

impl Type {
    pub fn new(kind: TypeKind) -> Type {
        match kind {
            TypeKind::Void => Type(&VOID),
            TypeKind::Scalar(scalar) => VECTORS[scalar as usize][0],
            TypeKind::Vector(scalar, n @ 1..=4) => VECTORS[scalar as usize][n as usize - 1],
            TypeKind::Place(held) => held.place(),
            kind => Type::intern(kind),
        }
    }

    fn intern(kind: TypeKind) -> Type {
        if let Some(&known) = OTHERS.read().unwrap_or_else(PoisonError::into_inner).get(&kind) {
            return known;
        }
        let mut others = OTHERS.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = others.get(&kind) {
            return known;
        }
        let ty = Interned::leak(kind);
        others.insert(ty.kind(), ty);
        ty
    }

    pub fn void() -> Type {
        Type(&VOID)
    }

    pub fn bool() -> Type {
        Scalar::Bool.into()
    }

    pub fn int() -> Type {
        Scalar::I32.into()
    }

    pub fn uint() -> Type {
        Scalar::U32.into()
    }

    pub fn float() -> Type {
        Scalar::F32.into()
    }

    pub fn vector(scalar: Scalar, components: u32) -> Type {
        Type::new(TypeKind::Vector(scalar, components))
    }

    pub fn matrix(scalar: Scalar, rows: u32, columns: u32) -> Type {
        Type::new(TypeKind::Matrix { scalar, rows, columns })
    }

    pub fn array(element: Type, length: u32) -> Type {
        Type::new(TypeKind::Array(element, Some(length)))
    }

    pub fn unsized_array(element: Type) -> Type {
        Type::new(TypeKind::Array(element, None))
    }

    pub fn pointer(pointee: Type, space: AddressSpace, layout: MemoryLayout) -> Type {
        Type::new(TypeKind::Pointer(Pointer { pointee, space, layout }))
    }

    /// Two structs with the same name and fields are the same type.
    pub fn structure(name: impl Into<Name>, fields: Vec<Field>) -> Type {
        Type::new(TypeKind::Struct(Struct { name: name.into(), fingerprint: None, fields: fields.into() }))
    }

    /// A struct that reaches itself through a pointer, to be completed by [`Type::define_struct`].
    /// The fingerprint is its identity, so it must change whenever anything it reaches does.
    pub fn declare_struct(name: impl Into<Name>, fingerprint: u64) -> Type {
        let fields = OnceLock::new();
        Type::new(TypeKind::Struct(Struct { name: name.into(), fingerprint: Some(fingerprint), fields }))
    }

    /// Gives a declared struct its fields. A later call changes nothing.
    pub fn define_struct(self, fields: Vec<Field>) {
        if let TypeKind::Struct(declared) = self.kind() {
            declared.fields.get_or_init(|| fields);
        }
    }

    /// The type of a place that holds this type.
    pub fn place(self) -> Type {
        *self.0.place.get_or_init(|| Interned::leak(TypeKind::Place(self)))
    }

    pub fn kind(self) -> &'static TypeKind {
        &self.0.kind
    }

    pub fn is_void(self) -> bool {
        self == Type::void()
    }

    pub fn is_place(self) -> bool {
        matches!(self.kind(), TypeKind::Place(_))
    }

    pub fn is_matrix(self) -> bool {
        matches!(self.kind(), TypeKind::Matrix { .. })
    }

    pub fn is_scalar(self) -> bool {
        matches!(self.kind(), TypeKind::Scalar(_))
    }

    /// What a place holds. Any other type is its own value.
    pub fn held(self) -> Type {
        match self.kind() {
            TypeKind::Place(held) => *held,
            _ => self,
        }
    }

    pub fn as_struct(self) -> Option<&'static Struct> {
        match self.kind() {
            TypeKind::Struct(definition) => Some(definition),
            _ => None,
        }
    }

    pub fn as_resource(self) -> Option<&'static Resource> {
        match self.kind() {
            TypeKind::Resource(resource) => Some(resource),
            _ => None,
        }
    }

    pub fn as_pointer(self) -> Option<&'static Pointer> {
        match self.kind() {
            TypeKind::Pointer(pointer) => Some(pointer),
            _ => None,
        }
    }

    /// A struct's fields, and none for any other type.
    pub fn fields(self) -> &'static [Field] {
        self.as_struct().map_or(&[], Struct::fields)
    }

    /// Whether this is a struct with nothing in it but other such structs, so that it has only one value.
    pub fn is_empty(self) -> bool {
        self.as_struct().is_some() && self.parts().all(Type::is_empty)
    }

    /// The component of a scalar, vector or matrix.
    pub fn scalar(self) -> Option<Scalar> {
        match *self.kind() {
            TypeKind::Scalar(scalar) | TypeKind::Vector(scalar, _) | TypeKind::Matrix { scalar, .. } => Some(scalar),
            _ => None,
        }
    }

    /// The same shape with another component. Types without components stay as they are.
    pub fn with_scalar(self, scalar: Scalar) -> Type {
        match *self.kind() {
            TypeKind::Scalar(_) => scalar.into(),
            TypeKind::Vector(_, n) => Type::vector(scalar, n),
            TypeKind::Matrix { rows, columns, .. } => Type::matrix(scalar, rows, columns),
            _ => self,
        }
    }

    /// How many components a vector has. Anything else counts as one.
    pub fn width(self) -> u32 {
        match *self.kind() {
            TypeKind::Vector(_, n) => n,
            _ => 1,
        }
    }

    /// What indexing gives: a vector's component, a matrix's row or an array's element.
    pub fn element(self) -> Option<Type> {
        match *self.kind() {
            TypeKind::Vector(scalar, _) => Some(scalar.into()),
            TypeKind::Matrix { scalar, columns, .. } => Some(Type::vector(scalar, columns)),
            TypeKind::Array(element, _) | TypeKind::SpecializedArray(element, _) => Some(element),
            _ => None,
        }
    }

    /// The type under any number of arrays.
    pub fn without_arrays(self) -> Type {
        match self.kind() {
            TypeKind::Array(element, _) => element.without_arrays(),
            _ => self,
        }
    }

    /// The fields that `path` leads through, which passes over arrays and into blocks.
    pub fn fields_along(self, path: &[u32]) -> impl Iterator<Item = &'static Field> {
        path.iter().scan(self, |ty, &index| {
            while let Some(Resource::Block { content, .. }) = ty.without_arrays().as_resource() {
                *ty = *content;
            }
            ty.without_arrays().fields().get(index as usize).inspect(|field| *ty = field.ty)
        })
    }

    /// How many components, rows, elements or fields there are, if this is a composite of known size.
    pub fn part_count(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Vector(_, n) | TypeKind::Matrix { rows: n, .. } => Some(*n),
            TypeKind::Array(_, length) => *length,
            TypeKind::Struct(definition) => Some(definition.fields().len() as u32),
            _ => None,
        }
    }

    /// The type of a component, row, element or field.
    pub fn part(self, index: u32) -> Option<Type> {
        self.element().or_else(|| self.fields().get(index as usize).map(|field| field.ty))
    }

    /// The types of all parts in order.
    pub fn parts(self) -> impl Iterator<Item = Type> {
        (0..self.part_count().unwrap_or(0)).filter_map(move |index| self.part(index))
    }

    /// Whether this type, or an element or field at any depth, passes the test.
    pub fn contains(self, test: &impl Fn(Type) -> bool) -> bool {
        test(self)
            || match self.kind() {
                TypeKind::Array(element, _) | TypeKind::SpecializedArray(element, _) | TypeKind::Place(element) => {
                    element.contains(test)
                }
                _ => self.fields().iter().any(|field| field.ty.contains(test)),
            }
    }

    /// Whether it is or holds an array whose length the pipeline decides.
    pub fn has_specialized_length(self) -> bool {
        let search = || self.contains(&|part| matches!(part.kind(), TypeKind::SpecializedArray(..)));
        *self.0.has_specialized_length.get_or_init(search)
    }

    /// The fields at any depth, which is what [`Type::contains`] may have to look at. An array counts once.
    pub fn nested_fields(self) -> u32 {
        *self.0.nested_fields.get_or_init(|| match self.element() {
            Some(element) => element.nested_fields(),
            None => self.parts().fold(0, |sum: u32, field| sum.saturating_add(field.nested_fields()).saturating_add(1)),
        })
    }

    /// What the qualifiers of its fields mean for all of a buffer: the care that any field at any depth asks for, and
    /// the restrictions that all its own fields share.
    pub fn field_qualifiers(self) -> MemoryQualifiers {
        let fields = self.without_arrays().fields();
        let any: MemoryQualifiers = fields.iter().map(|field| field.qualifiers | field.ty.field_qualifiers()).collect();
        let all = fields.iter().map(|field| field.qualifiers).reduce(|all, next| all & next);
        any & MemoryQualifiers::VISIBILITY | all.unwrap_or_default()
    }

    /// Whether a value is so many bytes and nothing else.
    pub fn is_plain_data(self) -> bool {
        use TypeKind::*;
        !self.contains(&|part| {
            matches!(
                part.kind(),
                Resource(_) | RayQuery(_) | HitObject | Cooperative(_) | Foreign(_) | String | Array(_, None)
            )
        })
    }

    pub fn holds_cooperative(self) -> bool {
        self.contains(&|part| matches!(part.kind(), TypeKind::Cooperative(_)))
    }

    /// Whether this is a resource, or has one as an element or field at any depth.
    pub fn holds_resource(self) -> bool {
        self.without_resources() != Some(self)
    }

    /// The ordinary data that is left when the resources are taken out, if any is.
    pub fn without_resources(self) -> Option<Type> {
        *self.0.without_resources.get_or_init(|| match self.kind() {
            // A stream is never bound: it only ever comes from an entry point's parameter.
            TypeKind::Resource(Resource::Stream { .. }) => Some(self),
            TypeKind::Resource(_) => None,
            TypeKind::Place(held) => held.without_resources().map(Type::place),
            TypeKind::Array(element, length) => Some(Type::new(TypeKind::Array(element.without_resources()?, *length))),
            TypeKind::Struct(definition) if self.parts().any(Type::holds_resource) => {
                let data = |field: &Field| Some(Field { ty: field.ty.without_resources()?, ..field.clone() });
                let fields: Vec<Field> = definition.fields().iter().filter_map(data).collect();
                (!fields.is_empty()).then(|| Type::structure(definition.name.clone(), fields))
            }
            _ => Some(self),
        })
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Type {
        VECTORS[scalar as usize][0]
    }
}

impl From<Resource> for Type {
    fn from(resource: Resource) -> Type {
        Type::new(TypeKind::Resource(resource))
    }
}

impl PartialEq for Type {
    fn eq(&self, other: &Type) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Type {}

impl Hash for Type {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl std::fmt::Debug for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// Types print as Slang spells them, and a place as `&T`.
impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.kind() {
            TypeKind::Void => f.write_str("void"),
            TypeKind::Scalar(scalar) => write!(f, "{scalar}"),
            TypeKind::Vector(scalar, n) => write!(f, "{scalar}{n}"),
            TypeKind::Matrix { scalar, rows, columns } => write!(f, "{scalar}{rows}x{columns}"),
            TypeKind::Array(element, Some(length)) => write!(f, "{element}[{length}]"),
            TypeKind::Array(element, None) => write!(f, "{element}[]"),
            TypeKind::SpecializedArray(element, _) => write!(f, "{element}[specialized]"),
            TypeKind::Struct(definition) => f.write_str(&definition.name),
            TypeKind::Pointer(Pointer { pointee, space: AddressSpace::Device, .. }) => write!(f, "{pointee}*"),
            TypeKind::Pointer(Pointer { pointee, space, .. }) => write!(f, "Ptr<{pointee}, {space:?}>"),
            TypeKind::Place(held) => write!(f, "&{held}"),
            TypeKind::Resource(resource) => write!(f, "{resource}"),
            TypeKind::RayQuery(flags) => write!(f, "RayQuery<{flags}>"),
            TypeKind::HitObject => f.write_str("HitObject"),
            TypeKind::Cooperative(cooperative) => write!(f, "{cooperative}"),
            TypeKind::Foreign(name) => f.write_str(name),
            TypeKind::String => f.write_str("String"),
        }
    }
}
