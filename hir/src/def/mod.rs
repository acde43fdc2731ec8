//! Definitions: declarations and bodies as plain data, without positions and with no name resolved.
//!
//! This is the invalidation barrier: an [`Item`] stays equal under any edit outside its own header, and a [`Body`]
//! under any edit outside itself. An [`Origin`] leads back to the text.

mod docs;
mod expression_store;
mod item;
mod known_attribute;
mod lower;
mod order;
mod outline;
mod owner;
mod source_map;
mod strings;
#[cfg(test)]
mod tests;

use dialect::Dialect;
pub use docs::{docs_between, docs_of};
pub use expression_store::*;
pub use item::*;
pub use known_attribute::KnownAttribute;
pub(crate) use lower::WORK_GROUP_AXES;
pub(crate) use lower::keep_bodies;
pub use order::all_declarations;

use crate::{Db, Inclusion, Module, Name};

/// A declaration, identified by its name and parent and never by its offset.
// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct DefId {
    #[returns(copy)]
    pub inclusion: Inclusion,
    /// That of the inclusion, repeated here because few things are asked for more often.
    #[returns(copy)]
    pub module: Module,
    /// `None` at file scope. A type declared inside a body has that function as its parent.
    #[returns(copy)]
    pub parent: Option<DefId>,
    #[returns(copy)]
    pub kind: DefKind,
    #[returns(copy)]
    pub name: Name,
    /// How many earlier siblings have the same kind and name.
    #[returns(copy)]
    pub disambiguator: u32,
    /// Set for an instance of a template: a copy of that declaration which has arguments instead of parameters.
    #[returns(copy)]
    pub instantiation_id: Option<InstantiationId>,
}

/// Stands for the arguments of an instance, which only the layers above can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InstantiationId(pub(crate) salsa::Id);

/// A declaration that an edit has removed answers with empty values.
impl DefId {
    pub fn item(self, db: &dyn Db) -> &Item {
        lower::item(db, self)
    }

    pub fn body(self, db: &dyn Db) -> &Body {
        lower::body(db, self)
    }

    pub fn store(self, db: &dyn Db, part: Part) -> &ExpressionStore {
        match part {
            Part::Header => &self.item(db).store,
            Part::Body => &self.body(db).store,
        }
    }

    /// Its members, accessors or cases, or the declarations in its body other than variables, in source order.
    pub fn children(self, db: &dyn Db) -> &[DefId] {
        outline::children(db, self)
    }

    pub fn dialect(self, db: &dyn Db) -> Dialect {
        self.module(db).dialect(db)
    }

    pub fn is_library(self, db: &dyn Db) -> bool {
        self.module(db).is_library(db)
    }

    /// This declaration, then those around it.
    pub fn ancestors(self, db: &dyn Db) -> impl Iterator<Item = DefId> {
        std::iter::successors(Some(self), move |def| def.parent(db))
    }

    pub(crate) fn with_instantiation(self, db: &dyn Db, parent: Option<Self>, id: Option<InstantiationId>) -> Self {
        Self::new(
            db,
            self.inclusion(db),
            self.module(db),
            parent,
            self.kind(db),
            self.name(db),
            self.disambiguator(db),
            id,
        )
    }

    /// The template or partial specialisation of which this is an instance, and any other declaration itself.
    pub fn uninstantiated(self, db: &dyn Db) -> Self {
        self.instantiation_id(db).map_or(self, |_| self.with_instantiation(db, self.parent(db), None))
    }

    /// The declaration as it is written, of which this is a copy if it lies in an instance.
    pub fn pattern(self, db: &dyn Db) -> Self {
        if !self.is_in_instance(db) {
            return self;
        }
        self.with_instantiation(db, self.parent(db).map(|parent| parent.pattern(db)), None)
    }

    /// Whether it is, or lies in, an instance of a template.
    pub fn is_in_instance(self, db: &dyn Db) -> bool {
        self.ancestors(db).any(|scope| scope.instantiation_id(db).is_some())
    }

    pub fn modifiers(self, db: &dyn Db) -> Modifiers {
        self.item(db).decorations.modifiers
    }

    /// Those on the declaration itself, not on its parameters.
    pub fn attributes(self, db: &dyn Db) -> impl Iterator<Item = &Attribute> {
        let item = self.item(db);
        item.decorations.attributes.iter().map(|&id| &item.store.attributes[id])
    }

    pub fn attribute(self, db: &dyn Db, known: KnownAttribute) -> Option<&Attribute> {
        self.attributes(db).find(|attribute| attribute.is(known))
    }

    /// The attributes of its locals and statements, which a target may have to refuse.
    pub fn attributes_in_body(self, db: &dyn Db) -> impl Iterator<Item = &Attribute> {
        self.body(db).store.attributes.values()
    }

    pub fn has_attribute(self, db: &dyn Db, known: KnownAttribute) -> bool {
        self.attribute(db, known).is_some()
    }

    pub fn has_any_attribute(self, db: &dyn Db, known: &[KnownAttribute]) -> bool {
        self.attributes(db).any(|attribute| attribute.is_any(known))
    }
}

impl Inclusion {
    /// The declarations at file scope, in source order.
    pub fn items(self, db: &dyn Db) -> &[DefId] {
        outline::file_items(db, self)
    }

    /// Those that have this name. In the library, the others are not parsed for it.
    pub(crate) fn items_named(self, db: &dyn Db, name: Name) -> impl Iterator<Item = DefId> {
        outline::outline_with(db, self, name).defs().iter().copied().filter(move |def| def.name(db) == name)
    }

    /// How many of the [`Self::items`] start before an offset of [`Self::declarations_tree`].
    fn items_before(self, db: &dyn Db, offset: syntax::TextSize) -> usize {
        outline::file_outline(db, self).count_before(offset)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DefKind {
    /// One block of a namespace; `namespace a.b {}` is two, nested.
    Namespace,
    /// `using namespace a;`, with the target in [`Item::ty`].
    Using,
    /// Also `class`, and the nameless struct that holds the members of a `cbuffer`.
    Struct,
    Interface,
    Enum,
    EnumCase,
    Extension,
    TypeAlias,
    AssociatedType,
    /// `type_param T : IFoo;`
    GlobalTypeParam,
    /// `__constraint A == B;` in an interface, held in [`Item::constraints`].
    Constraint,
    /// `_Static_assert(...)` outside a body, held in [`Item::ty`].
    StaticAssertion,
    /// Qualifiers that declare no name. What they apply to, a type or variables, is in [`Item::bases`].
    Qualifiers,
    Function,
    Constructor,
    Subscript,
    Property,
    Getter,
    Setter,
    RefAccessor,
    /// A global, a field or a static member. A `cbuffer` is a transparent one, of type `ConstantBuffer<its struct>`.
    Variable,
    /// `attribute_syntax [name(params)]`
    Attribute,
}

impl DefKind {
    pub fn is_type(self) -> bool {
        use DefKind::*;
        matches!(self, Struct | Interface | Enum | TypeAlias | AssociatedType | GlobalTypeParam)
    }

    pub fn has_members(self) -> bool {
        matches!(self, Self::Struct | Self::Interface | Self::Enum | Self::Extension)
    }

    pub fn is_accessor(self) -> bool {
        matches!(self, Self::Getter | Self::Setter | Self::RefAccessor)
    }

    /// Whether its body, if it has one, is a block of statements.
    pub fn is_callable(self) -> bool {
        matches!(self, Self::Function | Self::Constructor) || self.is_accessor()
    }
}

/// Which of a declaration's two [`ExpressionStore`]s an id belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// [`Item::store`]
    Header,
    /// [`Body::store`]
    Body,
}

/// A piece of a declaration's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub def: DefId,
    pub part: Part,
    pub site: Site,
}

impl Origin {
    pub fn name_of(def: DefId) -> Self {
        Self::in_header(def, Site::Name)
    }

    pub fn in_header(def: DefId, site: Site) -> Self {
        Self { def, part: Part::Header, site }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    /// The whole declaration.
    Whole,
    /// The declaration's name, or its keyword where it has none.
    Name,
    Expr(ExprId),
    /// The token that stands for an expression: the member's name, the operator, a call's opening parenthesis.
    Focus(ExprId),
    Stmt(StmtId),
    /// The name of a local or parameter.
    Local(LocalId),
    /// The name of the declaration's own generic parameter with this index.
    GenericParam(u16),
    Attribute(AttributeId),
}
