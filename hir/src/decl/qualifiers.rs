//! Qualifiers in force: a declaration's own, those of its block, and the defaults that lone qualifiers set.

use dialect::Qualifier;

use crate::constant::{Value, header_constant};
use crate::def::{Attribute, AttributeForm, DefId, DefKind, Expr, KnownAttribute, Modifiers};
use crate::library::KnownType;
use crate::ty::TyKind;
use crate::{Db, Module};

const DATA_LAYOUTS: [&str; 5] = ["std140", "std430", "scalar", "shared", "packed"];
const MATRIX_ORDERS: [&str; 2] = ["row_major", "column_major"];

impl DefId {
    pub fn qualifiers(self, db: &dyn Db) -> &[Qualifier] {
        &self.item(db).decorations.qualifiers
    }

    pub fn has_qualifier(self, db: &dyn Db, qualifier: Qualifier) -> bool {
        self.qualifiers(db).contains(&qualifier)
    }

    /// What stands in its `layout(...)`s.
    pub fn layout_qualifiers(self, db: &dyn Db) -> impl Iterator<Item = &Attribute> {
        self.attributes(db).filter(|attribute| attribute.form == AttributeForm::LayoutQualifier)
    }

    /// The last of its layout qualifiers that has one of these names, which overrides those before it.
    pub fn layout_qualifier<'db>(self, db: &'db dyn Db, names: &[&str]) -> Option<&'db Attribute> {
        self.layout_qualifiers(db).filter(|attribute| names.contains(&attribute.name.as_str())).last()
    }

    /// The `1` of `layout(name = 1)`.
    pub fn layout_number(self, db: &dyn Db, name: &str) -> Option<u32> {
        match header_constant(db, self, *self.layout_qualifier(db, &[name])?.args.first()?)? {
            Value::Int(number) => number.try_into().ok(),
            _ => None,
        }
    }

    /// The struct of its members, if this is the variable or the reference type of an interface block.
    pub fn block_members(self, db: &dyn Db) -> Option<DefId> {
        let exprs = &self.item(db).store.exprs;
        exprs.values().find_map(|expr| match *expr {
            Expr::InterfaceBlock(members) if let Expr::Declared(members) = exprs[members] => Some(members),
            _ => None,
        })
    }

    /// The variable or reference type of the interface block that this is a member of.
    pub fn enclosing_block(self, db: &dyn Db) -> Option<DefId> {
        block_of(db, self.parent(db).filter(|parent| parent.name(db).is_missing())?)
    }

    /// Whether this is a block of inputs or outputs in which a member states its own location.
    pub(crate) fn has_located_members(self, db: &dyn Db) -> bool {
        let members = self.block_members(db).map_or(&[][..], |members| members.children(db));
        members.iter().any(|member| member.layout_qualifier(db, &["location"]).is_some())
    }

    /// Whether it is `invariant`, by itself, by a later `invariant name;` in `module`, or by a pragma there.
    pub fn is_invariant(self, db: &dyn Db, module: Module) -> bool {
        module.profile(db).has_invariant_outputs && self.modifiers(db).contains(Modifiers::OUT)
            || self.requalifications(db, module).chain([self]).any(|def| def.has_qualifier(db, Qualifier::Invariant))
    }

    /// With those that a later `precise name;` in `module` adds.
    pub fn modifiers_in(self, db: &dyn Db, module: Module) -> Modifiers {
        self.requalifications(db, module).chain([self]).map(|def| def.modifiers(db)).collect()
    }

    fn requalifications(self, db: &dyn Db, module: Module) -> impl Iterator<Item = DefId> {
        let names_it = move |def: &DefId| def.item(db).store.exprs.values().any(|it| *it == Expr::Name(self.name(db)));
        module.lone_qualifiers(db).iter().copied().filter(move |def| !def.item(db).bases.is_empty()).filter(names_it)
    }

    /// The rules by which this block is laid out, where it or a default above it names them.
    pub(crate) fn data_layout(self, db: &dyn Db) -> Option<KnownType> {
        match self.block_layout(db, &DATA_LAYOUTS)? {
            "std140" => Some(KnownType::Std140DataLayout),
            "std430" => Some(KnownType::Std430DataLayout),
            "scalar" => Some(KnownType::ScalarDataLayout),
            _ => None,
        }
    }

    /// Whether this member of a block has `layout(row_major)` in force.
    pub fn is_row_major(self, db: &dyn Db) -> bool {
        let own = self.layout_qualifier(db, &MATRIX_ORDERS).map(|order| order.name.as_str());
        own.or_else(|| self.enclosing_block(db)?.block_layout(db, &MATRIX_ORDERS)) == Some(MATRIX_ORDERS[0])
    }

    /// Whether this member of a block is a struct, or an array of them, whose matrices take its `layout(row_major)`.
    pub fn orders_nested_matrices(self, db: &dyn Db) -> bool {
        self.dialect(db).rules().layout.indexes_matrices_by_column
            && self.is_row_major(db)
            && matches!(self.ty(db).innermost().kind(), TyKind::Struct(decl) if !decl.def.is_library(db))
    }

    /// Which of these layout qualifiers holds for a block: its own, or that of a `layout(...) uniform;` above it.
    fn block_layout(self, db: &dyn Db, choices: &[&str]) -> Option<&'static str> {
        let storage = [Qualifier::Uniform, Qualifier::Buffer].into_iter().find(|&it| self.has_qualifier(db, it))?;
        // Push constants and shader records take a default order of matrices, but no default packing.
        let is_unbound = self.has_any_attribute(db, &[KnownAttribute::PushConstant, KnownAttribute::ShaderRecord]);
        let takes_defaults = !is_unbound || choices == MATRIX_ORDERS;
        let defaults =
            self.module(db).defaults_for(db, storage).filter(|&it| takes_defaults && self.is_declared_below(db, it));
        let stated = defaults.chain([self]).filter_map(|def| def.layout_qualifier(db, choices));
        Some(stated.last()?.name.as_str())
    }
}

impl Module {
    /// Its global declarations of qualifiers alone, in source order.
    pub fn lone_qualifiers(self, db: &dyn Db) -> &[DefId] {
        lone_qualifiers(db, self)
    }

    /// Those like `layout(...) in;`, for this storage.
    pub fn defaults_for(self, db: &dyn Db, storage: Qualifier) -> impl Iterator<Item = DefId> {
        let is_default = move |def: &DefId| def.has_qualifier(db, storage) && def.item(db).bases.is_empty();
        self.lone_qualifiers(db).iter().copied().filter(is_default)
    }

    /// The one of these names that a `layout(...) in;` or `layout(...) out;` states.
    pub fn stage_word(self, db: &dyn Db, direction: Qualifier, choices: &[&str]) -> Option<&'static str> {
        Some(self.defaults_for(db, direction).find_map(|def| def.layout_qualifier(db, choices))?.name.as_str())
    }

    /// The `3` of `layout(vertices = 3) out;` and the like.
    pub fn stage_number(self, db: &dyn Db, direction: Qualifier, name: &str) -> Option<u32> {
        self.defaults_for(db, direction).find_map(|def| def.layout_number(db, name))
    }
}

#[salsa::tracked(returns(deref))]
fn lone_qualifiers(db: &dyn Db, module: Module) -> Vec<DefId> {
    let items = if module.dialect(db).rules().grammar.has_qualifiers { module.items(db) } else { &[] };
    items.iter().copied().filter(|def| def.kind(db) == DefKind::Qualifiers).collect()
}

/// A block's variable follows its struct in the outline.
#[salsa::tracked(returns(copy))]
fn block_of(db: &dyn Db, members: DefId) -> Option<DefId> {
    let next = members.inclusion(db).items(db).iter().skip_while(|&&def| def != members).nth(1)?;
    Some(*next).filter(|block| block.block_members(db) == Some(members))
}
