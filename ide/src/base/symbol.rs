//! Symbols: everything that a name can stand for.

use hir::def::{DefId, DefKind, Local, LocalId, Modifiers, Origin, Part, Site};
use hir::infer::infer;
use hir::ty::{DeclRef, Param, Ty};
use hir::{Db, File, Name, Span};
use syntax::{DirectiveSpan, TextRange};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// Its arguments may stop short of its own generic parameters.
    Decl(DeclRef),
    Local(LocalSymbol),
    GenericParam(Param),
    /// One from the settings, or one that is only tested for, has no definition.
    Macro {
        name: Name,
        definition: Option<DirectiveSpan>,
    },
    MacroParam {
        name: Name,
        at: Span,
    },
    Label {
        name: Name,
        at: Span,
    },
    /// What an `import` or `#include` names.
    File(File),
    /// What has no declaration: `this`, a swizzle, an element of a tuple, a register.
    Builtin {
        name: Name,
        ty: Option<Ty>,
    },
    Semantic(Name),
}

/// A local variable or a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LocalSymbol {
    pub def: DefId,
    pub part: Part,
    pub id: LocalId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Namespace,
    Struct,
    Interface,
    Enum,
    EnumCase,
    Extension,
    TypeAlias,
    GenericParam,
    Function,
    Method,
    Constructor,
    Operator,
    Property,
    Field,
    Global,
    Constant,
    Local,
    Parameter,
    Attribute,
    Macro,
    Label,
    Semantic,
    Keyword,
    Snippet,
    /// A word as it has been typed, which may be a new name.
    Text,
    File,
    Folder,
}

impl SymbolKind {
    pub(crate) fn of(db: &dyn Db, def: DefId) -> Self {
        match def.kind(db) {
            DefKind::Namespace | DefKind::Using | DefKind::Qualifiers => Self::Namespace,
            DefKind::Struct => Self::Struct,
            DefKind::Interface => Self::Interface,
            DefKind::Enum => Self::Enum,
            DefKind::EnumCase => Self::EnumCase,
            DefKind::Extension => Self::Extension,
            DefKind::TypeAlias => Self::TypeAlias,
            DefKind::AssociatedType | DefKind::GlobalTypeParam | DefKind::Constraint => Self::GenericParam,
            DefKind::Function if def.name(db).is_operator() => Self::Operator,
            DefKind::Function if def.container(db).is_none() => Self::Function,
            DefKind::Function | DefKind::Getter | DefKind::Setter | DefKind::RefAccessor => Self::Method,
            DefKind::Constructor => Self::Constructor,
            DefKind::Subscript => Self::Operator,
            DefKind::Property => Self::Property,
            DefKind::Variable if def.is_field(db) => Self::Field,
            DefKind::Variable if is_constant(def.modifiers(db)) => Self::Constant,
            DefKind::Variable => Self::Global,
            DefKind::Attribute => Self::Attribute,
            DefKind::StaticAssertion => Self::Keyword,
        }
    }
}

pub(crate) fn is_constant(modifiers: Modifiers) -> bool {
    modifiers.intersects(Modifiers::CONST | Modifiers::LET)
}

impl LocalSymbol {
    pub fn origin(self) -> Origin {
        Origin { def: self.def, part: self.part, site: Site::Local(self.id) }
    }

    /// `None` once an edit has removed it.
    pub fn data(self, db: &dyn Db) -> Option<&Local> {
        let locals = &self.def.store(db, self.part).locals;
        ((self.id.into_raw().into_u32() as usize) < locals.len()).then(|| &locals[self.id])
    }

    pub fn ty(self, db: &dyn Db) -> Option<Ty> {
        let item = self.def.item(db);
        match item.params.iter().position(|&param| self.part == Part::Header && param == self.id) {
            Some(_) if self.def.kind(db).is_accessor() => self.def.signature(db).params.last().map(|param| param.ty),
            Some(index) => self.def.signature(db).params.get(index).map(|param| param.ty),
            None => infer(db, self.def, self.part).local_types.get(self.id).copied(),
        }
    }
}

impl Symbol {
    pub fn of(db: &dyn Db, def: DefId) -> Self {
        Self::Decl(def.identity(db))
    }

    pub fn def(self) -> Option<DefId> {
        match self {
            Self::Decl(decl) => Some(decl.def),
            _ => None,
        }
    }

    pub fn name(self, db: &dyn Db) -> Name {
        match self {
            Self::Decl(decl) => decl.def.name(db),
            Self::Local(local) => local.data(db).map_or_else(Name::missing, |local| local.name),
            Self::GenericParam(param) => param.name(db),
            Self::File(file) => Name::new(&file.path(db).file_name().unwrap_or_default().to_string_lossy()),
            Self::Macro { name, .. }
            | Self::MacroParam { name, .. }
            | Self::Label { name, .. }
            | Self::Builtin { name, .. }
            | Self::Semantic(name) => name,
        }
    }

    pub fn kind(self, db: &dyn Db) -> SymbolKind {
        match self {
            Self::Decl(decl) => SymbolKind::of(db, decl.def),
            Self::Local(LocalSymbol { part: Part::Header, .. }) | Self::MacroParam { .. } => SymbolKind::Parameter,
            Self::Local(_) => SymbolKind::Local,
            Self::GenericParam(param) if param.is_value => SymbolKind::Constant,
            Self::GenericParam(_) => SymbolKind::GenericParam,
            Self::Macro { .. } => SymbolKind::Macro,
            Self::Label { .. } => SymbolKind::Label,
            Self::File(_) => SymbolKind::File,
            Self::Builtin { name, .. } if matches!(name.as_str(), "this" | "This" | "void") => SymbolKind::Keyword,
            Self::Builtin { ty: Some(_), .. } => SymbolKind::Field,
            Self::Builtin { ty: None, .. } | Self::Semantic(_) => SymbolKind::Semantic,
        }
    }

    /// Where the checker's data says that it is declared.
    pub fn origin(self, db: &dyn Db) -> Option<Origin> {
        match self {
            Self::Decl(decl) => Some(Origin::name_of(decl.def)),
            Self::Local(local) => Some(local.origin()),
            Self::GenericParam(param) if param.declaration(db).is_none() => Some(Origin::name_of(param.owner)),
            Self::GenericParam(param) => {
                Some(Origin::in_header(param.owner, Site::GenericParam(param.own_index(db) as u16)))
            }
            _ => None,
        }
    }

    /// Its name where it is declared. For a name that a macro supplies, that is the macro's call.
    pub fn span(self, db: &dyn Db) -> Option<Span> {
        match self {
            Self::Macro { definition, .. } => Span::in_directive(db, definition?),
            Self::MacroParam { at, .. } | Self::Label { at, .. } => Some(at),
            Self::File(file) => Some(Span { file, range: TextRange::default() }),
            _ => self.origin(db).map(|origin| origin.span(db)),
        }
    }

    /// The type that it is, that its value has or that calling it gives.
    pub fn ty(self, db: &dyn Db) -> Option<Ty> {
        let ty = match self {
            Self::Decl(decl) => {
                let (decl, env) = (decl.completed(db), hir::env::Env::of(db, decl.def));
                if takes_arguments(decl.def.kind(db)) { env.signature(db, decl).result } else { env.type_of(db, decl) }
            }
            Self::Local(local) => local.ty(db)?,
            Self::GenericParam(param) => param.value_type(db).unwrap_or_else(|| param.into()),
            Self::Builtin { ty, .. } => ty?,
            _ => return None,
        };
        (!ty.is_error()).then_some(ty)
    }

    pub fn is_library(self, db: &dyn Db) -> bool {
        self.origin(db).is_some_and(|origin| origin.def.is_library(db))
    }
}

pub(crate) fn takes_arguments(kind: DefKind) -> bool {
    matches!(kind, DefKind::Function | DefKind::Constructor | DefKind::Subscript | DefKind::Attribute)
}
