//! Items: the header of a declaration, which is everything but its body, initialiser and members.

use bitflags::bitflags;
use dialect::Qualifier;

use super::{AttributeId, ExprId, ExpressionStore, LocalId};
use crate::Name;

/// One shape serves every [`DefKind`](super::DefKind); what a kind cannot have is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    pub decorations: Decorations,
    /// From `<...>`, or from a leading `__generic<...>` or `template<...>`. An instance of a template has none.
    pub generics: Vec<GenericParam>,
    /// What a specialisation of a template has in `<>` after its name.
    pub specialized_args: Option<Box<[ExprId]>>,
    /// `where` clauses, and the `: IFoo` of generic parameters with the parameter's name as their subject.
    pub constraints: Vec<Constraint>,
    /// The type of a variable or property, the result of a function or subscript, or the target of an alias,
    /// extension, `using` or `struct A : I = B;`. Declarators are folded in: for `int a[2]` it is `int[2]`.
    pub ty: Option<ExprId>,
    /// What follows the colon of a type, extension, enum or associated type.
    pub bases: Vec<ExprId>,
    pub params: Vec<LocalId>,
    pub throws: Option<ExprId>,
    /// A callable has a block, a variable or enum case an initialiser, a type its braces.
    pub has_body: bool,
    /// An attribute follows the word `struct`.
    pub has_late_attribute: bool,
    pub store: ExpressionStore,
}

impl Item {
    pub fn is_template(&self) -> bool {
        !self.generics.is_empty() && self.decorations.modifiers.contains(Modifiers::TEMPLATE)
    }
}

/// Everything that qualifies a declaration, local or parameter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decorations {
    pub modifiers: Modifiers,
    /// Those that are written more than once.
    pub repeated: Modifiers,
    /// Bracketed attributes, and modifiers that take arguments: each qualifier of a `layout(...)`,
    /// and the likes of `__implicit_conversion(50)`.
    pub attributes: Vec<AttributeId>,
    pub annotations: Vec<Annotation>,
    /// In the order in which they are written. Those that mean what a modifier does set that modifier too.
    pub qualifiers: Box<[Qualifier]>,
}

/// What follows a colon after a declarator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    /// `SV_Target1`, as written.
    Semantic(Name),
    /// `register(t3, space1)`, as written.
    Register {
        /// The `ps_5_0` of `register(ps_5_0, t3)`.
        profile: Option<Name>,
        register: Name,
        space: Option<Name>,
    },
    /// `packoffset(c1.y)`, as written.
    PackOffset {
        register: Name,
        component: Option<Name>,
    },
    BitWidth(ExprId),
    /// `read(caller, miss)` or `write(...)` on a field of a ray payload.
    PayloadAccess {
        write: bool,
        stages: Vec<Name>,
    },
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u64 {
        const PUBLIC = 1;
        const INTERNAL = 1 << 1;
        const PRIVATE = 1 << 2;
        const STATIC = 1 << 3;
        const CONST = 1 << 4;
        const UNIFORM = 1 << 5;
        const EXTERN = 1 << 6;
        const EXPORT = 1 << 7;
        const INLINE = 1 << 8;
        const OVERRIDE = 1 << 9;
        const GROUPSHARED = 1 << 10;
        const IN = 1 << 11;
        /// `inout` sets both this and `IN`.
        const OUT = 1 << 12;
        const REF = 1 << 13;
        const CONST_REF = 1 << 14;
        const CONSTEXPR = 1 << 15;
        const NO_DIFF = 1 << 16;
        const ROW_MAJOR = 1 << 17;
        const COLUMN_MAJOR = 1 << 18;
        const PRECISE = 1 << 19;
        const VOLATILE = 1 << 20;
        const GLOBALLY_COHERENT = 1 << 21;
        const NO_INTERPOLATION = 1 << 22;
        const NO_PERSPECTIVE = 1 << 23;
        const LINEAR = 1 << 24;
        const CENTROID = 1 << 25;
        const SAMPLE = 1 << 26;
        const PER_VERTEX = 1 << 27;
        const POINT = 1 << 28;
        const LINE = 1 << 29;
        const TRIANGLE = 1 << 30;
        const LINE_ADJ = 1 << 31;
        const TRIANGLE_ADJ = 1 << 32;
        const VERTICES = 1 << 33;
        const INDICES = 1 << 34;
        const PRIMITIVES = 1 << 35;
        const PAYLOAD = 1 << 36;
        const PREFIX = 1 << 37;
        const POSTFIX = 1 << 38;
        const DYN = 1 << 39;
        const READ_ONLY = 1 << 40;
        const WRITE_ONLY = 1 << 41;
        /// Declared with `let`, which cannot be assigned but, unlike `const`, is never a compile-time promise.
        const LET = 1 << 42;
        /// A variable whose members are visible beside it: a `cbuffer` or `tbuffer`. Its struct has this too.
        const TRANSPARENT = 1 << 43;
        /// Declared as `class`, or as `enum class`.
        const CLASS = 1 << 44;
        /// Declared with `template`: a template, a specialisation, or an instance of either.
        const TEMPLATE = 1 << 45;
        const UNORM = 1 << 46;
        const SNORM = 1 << 47;
        const DYNAMIC_UNIFORM = 1 << 48;
        /// `__global`: one variable for the whole program on the CPU, not one for each invocation.
        const GLOBAL = 1 << 49;
        /// `__extern_cpp`: keeps its name in C++ output.
        const EXTERN_CPP = 1 << 50;
        const RESTRICT = 1 << 51;
        /// Its value can differ between lanes where it chooses a resource.
        const NON_UNIFORM = 1 << 52;
    }
}

impl Modifiers {
    const WORDS: [(&str, Self); 51] = [
        ("public", Self::PUBLIC),
        ("internal", Self::INTERNAL),
        ("private", Self::PRIVATE),
        ("static", Self::STATIC),
        ("const", Self::CONST),
        ("uniform", Self::UNIFORM),
        ("extern", Self::EXTERN),
        ("export", Self::EXPORT),
        ("inline", Self::INLINE),
        ("override", Self::OVERRIDE),
        ("groupshared", Self::GROUPSHARED),
        ("in", Self::IN),
        ("out", Self::OUT),
        ("inout", Self::IN.union(Self::OUT)),
        ("__ref", Self::REF),
        ("__constref", Self::CONST_REF),
        ("constexpr", Self::CONSTEXPR),
        ("no_diff", Self::NO_DIFF),
        ("row_major", Self::ROW_MAJOR),
        ("column_major", Self::COLUMN_MAJOR),
        ("precise", Self::PRECISE),
        ("volatile", Self::VOLATILE),
        ("linear", Self::LINEAR),
        ("centroid", Self::CENTROID),
        ("sample", Self::SAMPLE),
        ("point", Self::POINT),
        ("line", Self::LINE),
        ("triangle", Self::TRIANGLE),
        ("vertices", Self::VERTICES),
        ("indices", Self::INDICES),
        ("primitives", Self::PRIMITIVES),
        ("payload", Self::PAYLOAD),
        ("dyn", Self::DYN),
        ("unorm", Self::UNORM),
        ("snorm", Self::SNORM),
        ("dynamic_uniform", Self::DYNAMIC_UNIFORM),
        ("restrict", Self::RESTRICT),
        ("globallycoherent", Self::GLOBALLY_COHERENT),
        ("coherent", Self::GLOBALLY_COHERENT),
        ("reordercoherent", Self::GLOBALLY_COHERENT),
        ("nointerpolation", Self::NO_INTERPOLATION),
        ("noperspective", Self::NO_PERSPECTIVE),
        ("pervertex", Self::PER_VERTEX),
        ("lineadj", Self::LINE_ADJ),
        ("triangleadj", Self::TRIANGLE_ADJ),
        ("__prefix", Self::PREFIX),
        ("__postfix", Self::POSTFIX),
        ("readonly", Self::READ_ONLY),
        ("writeonly", Self::WRITE_ONLY),
        ("__global", Self::GLOBAL),
        ("__extern_cpp", Self::EXTERN_CPP),
    ];

    /// Empty for a modifier that has no effect, such as `highp`.
    pub fn from_word(word: &str) -> Self {
        Self::WORDS.iter().find(|(spelling, _)| *spelling == word).map_or(Self::empty(), |(_, modifiers)| *modifiers)
    }

    /// How the first of these is spelled.
    pub fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, modifiers)| self.intersects(*modifiers)).map_or("", |(spelling, _)| spelling)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenericParam {
    pub name: Name,
    pub kind: GenericParamKind,
    /// Declared with `each`.
    pub is_pack: bool,
    pub default: Option<ExprId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenericParamKind {
    Type,
    /// `let N : int` or `int N`.
    Value {
        ty: Option<ExprId>,
    },
    /// `template<typename> class C`
    Template,
}

impl GenericParamKind {
    /// What declares a parameter of a template that is no value.
    pub fn keyword(self) -> &'static str {
        if self == Self::Template { "template<...> class" } else { "typename" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub subject: ExprId,
    pub relation: Relation,
    /// Declared with `optional`.
    pub is_optional: bool,
    /// Written after the parameter's name, not in a `where` clause.
    pub is_inline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `T : IFoo`; a list gives one constraint for each.
    Conforms(ExprId),
    /// `T == int`, `N == 2`, `countof(T) == 2`
    Equals(ExprId),
    /// `To(From)`, whose subject is `To`.
    ConvertsFrom { from: ExprId, implicitly: bool },
    /// `nonempty(T)`
    NonEmpty,
    /// `__hasDiffTypeInfo(T)`
    HasDerivative,
}
