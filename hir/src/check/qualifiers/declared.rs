//! Declarations, parameters and locals, each seen as qualifiers with a name and a type.

use dialect::{LayoutKind, LayoutQualifier, Qualifier, QualifierClass};

use super::Validator;
use crate::constant::{Value, header_constant};
use crate::def::{
    Attribute, AttributeForm, Decorations, DefId, DefKind, Expr, ExprId, ExpressionStore, Modifiers, Origin, Part, Site,
};
use crate::infer::infer;
use crate::ty::Ty;
use crate::{Db, Module, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// `layout(triangles) in;`
    Default,
    /// `precision highp float;`
    DefaultPrecision,
    /// `layout(binding = 0) uniform atomic_uint;`
    TypeAlone,
    /// `invariant gl_Position;`
    Amendment,
    Global,
    Block,
    /// Of a block.
    Member,
    /// Of a struct.
    Field,
    Parameter,
    Local,
    /// Of a function.
    Result,
}

impl Role {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Default => "a declaration of defaults",
            Self::DefaultPrecision => "a `precision` statement",
            Self::TypeAlone => "a type alone",
            Self::Amendment => "a variable that is already declared",
            Self::Global => "a global variable",
            Self::Block => "a block",
            Self::Member => "a member of a block",
            Self::Field => "a field of a struct",
            Self::Parameter => "a parameter",
            Self::Local => "a local variable",
            Self::Result => "the result of a function",
        }
    }

    /// Whether it gives a type to something.
    pub fn is_typed(self) -> bool {
        !matches!(self, Self::Default | Self::DefaultPrecision | Self::TypeAlone | Self::Amendment)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Declared<'db> {
    db: &'db dyn Db,
    pub role: Role,
    /// A block has that of its instance, if it has one.
    pub name: Name,
    /// Without an implicit length.
    pub ty: Ty,
    pub written_type: Option<ExprId>,
    pub decorations: &'db Decorations,
    /// A member has its block's. `attribute` and `varying` count as `in` and `out`.
    pub storage: Option<Qualifier>,
    pub has_value: bool,
    pub at: Origin,
}

impl<'db> Declared<'db> {
    /// `def` itself, unless it is a struct.
    pub fn of(db: &'db dyn Db, def: DefId) -> Option<Self> {
        let (item, block) = (def.item(db), def.enclosing_block(db));
        let written_type = item.ty.or(item.bases.first().copied());
        let role = match def.kind(db) {
            DefKind::Qualifiers => lone_role(db, def),
            DefKind::Function => Role::Result,
            _ if def.block_members(db).is_some() => Role::Block,
            DefKind::Variable if def.name(db).is_missing() => return None,
            DefKind::Variable if block.is_some() => Role::Member,
            DefKind::Variable if def.parent(db).is_some() => Role::Field,
            DefKind::Variable => Role::Global,
            _ => return None,
        };
        let ty = match role {
            Role::Result => def.signature(db).result,
            _ if role.is_typed() => def.ty(db),
            _ => written_type.and_then(|it| infer(db, def, Part::Header).types.get(it).copied()).unwrap_or(Ty::error()),
        };

        let block_name = item.store.exprs.iter().find(|(_, expr)| matches!(expr, Expr::InterfaceBlock(_)));
        Some(Self {
            db,
            role,
            name: def.name(db),
            ty,
            written_type,
            decorations: &item.decorations,
            storage: storage(&block.unwrap_or(def).item(db).decorations),
            has_value: item.has_body && role != Role::Result && role.is_typed(),
            at: Origin::in_header(def, block_name.map_or(Site::Name, |(id, _)| Site::Focus(id))),
        })
    }

    /// `def` itself, its parameters and its locals.
    pub fn all_in(db: &'db dyn Db, def: DefId) -> Vec<Self> {
        let mut all = Vec::from_iter(Self::of(db, def));
        if def.kind(db) != DefKind::Function {
            return all;
        }
        let parts = [(Part::Header, Role::Parameter), (Part::Body, Role::Local)];
        for (part, role) in parts.into_iter().take(1 + usize::from(def.item(db).has_body)) {
            let locals = def.store(db, part).locals.iter();
            all.extend(locals.filter(|(_, it)| role == Role::Parameter || !it.name.is_missing()).map(|(id, local)| {
                Self {
                    db,
                    role,
                    name: local.name,
                    ty: infer(db, def, part).local_types.get(id).copied().unwrap_or(Ty::error()),
                    written_type: local.ty,
                    decorations: &local.decorations,
                    storage: storage(&local.decorations),
                    has_value: local.init.is_some(),
                    at: Origin { def, part, site: Site::Local(id) },
                }
            }));
        }
        all
    }

    pub fn def(&self) -> DefId {
        self.at.def
    }

    pub fn store(&self) -> &'db ExpressionStore {
        self.def().store(self.db, self.at.part)
    }

    pub fn has(&self, qualifier: Qualifier) -> bool {
        self.decorations.qualifiers.contains(&qualifier)
    }

    pub fn of_class(&self, class: QualifierClass) -> impl Iterator<Item = Qualifier> + use<'db> {
        self.decorations.qualifiers.iter().copied().filter(move |qualifier| qualifier.class() == class)
    }

    pub fn is_stored(&self, storage: Qualifier) -> bool {
        self.storage == Some(storage)
    }

    /// Whether it is a variable or block that one stage passes to another.
    pub fn is_varying(&self) -> bool {
        self.is_top_level() && matches!(self.storage, Some(Qualifier::In | Qualifier::Out))
    }

    pub fn is_top_level(&self) -> bool {
        matches!(self.role, Role::Global | Role::Block)
    }

    /// Whether it declares one of the library's variables or blocks again.
    pub fn is_built_in(&self) -> bool {
        super::built_ins::has_reserved_prefix(self.block_name().unwrap_or(self.name))
    }

    pub fn has_inline_spirv(&self) -> bool {
        self.attributes().any(|(it, _)| it.form == AttributeForm::Modifier && it.name.as_str().starts_with("spirv_"))
    }

    pub fn is_in_heap(&self) -> bool {
        let mut blocks = self.def().ancestors(self.db).filter_map(|it| it.enclosing_block(self.db));
        self.has(Qualifier::Heap) || blocks.any(|block| block.has_qualifier(self.db, Qualifier::Heap))
    }

    /// Whether it is a block whose name is that of a type.
    pub fn declares_type(&self) -> bool {
        self.has_layout("buffer_reference") || self.has_layout("buffer_type")
    }

    pub fn block_name(&self) -> Option<Name> {
        self.def().block_members(self.db)?.block_name(self.db)
    }

    /// Those of a block.
    pub fn members(&self) -> impl Iterator<Item = Self> + use<'db> {
        let db = self.db;
        let members = self.def().block_members(db).map_or(&[][..], |members| members.children(db));
        members.iter().filter_map(move |&member| Self::of(db, member))
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&'db Attribute, Origin)> + use<'db> {
        let (store, at) = (self.store(), self.at);
        self.decorations
            .attributes
            .iter()
            .map(move |&id| (&store.attributes[id], Origin { site: Site::Attribute(id), ..at }))
    }

    /// Its layout qualifiers that exist.
    pub fn layouts(&self) -> impl Iterator<Item = Layout<'db>> + use<'db> {
        let written = self.attributes().filter(|(it, _)| it.form == AttributeForm::LayoutQualifier);
        written.filter_map(|(written, at)| {
            Some(Layout { known: LayoutQualifier::named(written.name.as_str())?, written, at })
        })
    }

    /// The last of that name, which overrides those before it.
    pub fn layout(&self, name: &str) -> Option<Layout<'db>> {
        self.layouts().filter(|layout| layout.known.name == name).last()
    }

    pub fn has_layout(&self, name: &str) -> bool {
        self.layout(name).is_some()
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.layout(name)?.value(self.db)?.try_into().ok()
    }

    pub fn image_format(&self) -> Option<Layout<'db>> {
        self.layouts()
            .filter(|layout| matches!(layout.known.kind, LayoutKind::Format(_) | LayoutKind::TexelSize))
            .last()
    }
}

/// A layout qualifier on a declaration.
#[derive(Clone, Copy)]
pub(super) struct Layout<'db> {
    pub known: &'static LayoutQualifier,
    pub written: &'db Attribute,
    pub at: Origin,
}

impl Layout<'_> {
    pub fn value(&self, db: &dyn Db) -> Option<i128> {
        let value = self.written.args.first().filter(|_| self.at.part == Part::Header)?;
        if let Value::Int(value) = header_constant(db, self.at.def, *value)? { Some(value) } else { None }
    }
}

impl<'db> Validator<'db> {
    /// The declarations with a storage or a layout that stand above this one at file scope.
    pub(super) fn above(&self) -> impl Iterator<Item = Declared<'db>> + use<'db> {
        let (db, def) = (self.db, self.def);
        let own = def.enclosing_block(db).unwrap_or(def);
        let all = qualified_items(db, self.module);
        let above = all.iter().position(|&it| it == own).map_or(&[][..], |position| &all[..position]);
        above.iter().filter_map(move |&it| Declared::of(db, it))
    }
}

#[salsa::tracked(returns(deref))]
pub(super) fn qualified_items(db: &dyn Db, module: Module) -> Vec<DefId> {
    let is_qualified = |def: &DefId| {
        let has_storage = storage(&def.item(db).decorations).is_some_and(|storage| storage != Qualifier::Const);
        has_storage || def.layout_qualifiers(db).next().is_some()
    };
    module.items(db).iter().copied().filter(is_qualified).collect()
}

fn storage(decorations: &Decorations) -> Option<Qualifier> {
    Some(match *decorations.qualifiers.iter().find(|it| it.class() == QualifierClass::Storage)? {
        Qualifier::Attribute | Qualifier::Varying if decorations.modifiers.contains(Modifiers::IN) => Qualifier::In,
        Qualifier::Varying => Qualifier::Out,
        other => other,
    })
}

fn lone_role(db: &dyn Db, def: DefId) -> Role {
    let Some(operand) = def.item(db).bases.first() else { return Role::Default };
    let is_precision = matches!(def.qualifiers(db), [only] if only.class() == QualifierClass::Precision);
    let inference = infer(db, def, Part::Header);
    match inference.types.get(*operand).map(|ty| ty.is_error() || inference.denotes_type.contains(operand)) {
        Some(true) | None if is_precision => Role::DefaultPrecision,
        Some(true) => Role::TypeAlone,
        None if def.qualifiers(db).is_empty() => Role::TypeAlone,
        _ => Role::Amendment,
    }
}
