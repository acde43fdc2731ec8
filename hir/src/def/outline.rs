//! Outlines: the declarations that a file or another declaration holds, each with its syntax node.
//!
//! A declaration is lowered from its own green node alone. Green nodes have no positions and compare by content, so an
//! edit stops at [`source`] for every declaration that it did not touch.
//!
//! During typing in a body, outlines come from the file's draft and do not change. Their offsets, and the nodes around
//! that body, are then out of date: [`present_outline`] and [`present_source`] have the current ones.

use rowan::{TextRange, TextSize};
use rustc_hash::FxHashMap;
use salsa::plumbing::AsId;
use syntax::SyntaxKind::*;
use syntax::ast::{self, AstNode};
use syntax::{Green, SyntaxNode};

use super::lower::{WORK_GROUP_AXES, layout_qualifier, modifier_named, name_of};
use super::{DefId, DefKind, owner};
use crate::source::{parse, stdlib};
use crate::{Db, Inclusion, Name};

/// The syntax of one declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DeclSyntax {
    pub node: Green,
    pub role: Role,
    /// The part of the node that is being typed in.
    pub edited: Option<TextRange>,
}

/// Which of the declarations that one node makes is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The node's only one, or the one with this index: `b` in `int a, b;` or in `namespace a.b {}`.
    Nth(usize),
    /// The type that it declares in passing: in `struct {} a;`, or that of a `cbuffer`.
    InlineType,
    /// The namespace with this index in `a::b::f`.
    Namespace(usize),
    /// What an HLSL declaration is wrapped in: the extension of `Type::f`, or the subscript of `operator[]`.
    Wrapper,
}

impl DeclSyntax {
    /// A tree of its own, in which offsets count from the declaration's start.
    pub fn decl(&self) -> Option<ast::Decl> {
        ast::Decl::cast(self.node.root())
    }

    pub fn declarator_range(&self) -> Option<TextRange> {
        let Role::Nth(index) = self.role else { return None };
        Some(self.decl()?.declarators().nth(index)?.syntax().text_range())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub source: DeclSyntax,
    /// From the start of the file or the enclosing declaration.
    pub offset: TextSize,
}

impl Entry {
    pub fn range(&self) -> TextRange {
        TextRange::at(self.offset, self.source.node.text_len())
    }
}

/// Declarations in source order.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Outline {
    defs: Vec<DefId>,
    entries: Vec<Entry>,
    indices: FxHashMap<DefId, usize>,
}

impl Outline {
    pub fn defs(&self) -> &[DefId] {
        &self.defs
    }

    pub fn entry(&self, def: DefId) -> Option<&Entry> {
        self.entries.get(*self.indices.get(&def)?)
    }

    pub fn count_before(&self, offset: TextSize) -> usize {
        self.entries.partition_point(|entry| entry.offset < offset)
    }

    /// The declarations whose text includes `offset`. There are several only if they share a node.
    pub fn at(&self, offset: TextSize) -> impl Iterator<Item = (DefId, &Entry)> {
        let first = self.entries.partition_point(|entry| entry.range().end() <= offset);
        self.defs.iter().copied().zip(&self.entries).skip(first).take_while(move |(_, entry)| entry.offset <= offset)
    }
}

#[salsa::tracked]
pub(super) fn file_outline(db: &dyn Db, inclusion: Inclusion) -> Outline {
    let edited = inclusion.kept_tree(db).map(|kept| kept.edited);
    Collector::of_file(db, inclusion, inclusion.declarations_tree(db).syntax(), edited)
}

/// An outline that has all the declarations of `name` at file scope. Its offsets may count from anywhere.
pub(super) fn outline_with(db: &dyn Db, inclusion: Inclusion, name: Name) -> &Outline {
    let excerpt = inclusion.module(db).is_library(db).then(|| excerpt_outline(db, inclusion, name).as_ref());
    excerpt.flatten().unwrap_or_else(|| file_outline(db, inclusion))
}

#[salsa::tracked]
fn excerpt_outline(db: &dyn Db, inclusion: Inclusion, name: Name) -> Option<Outline> {
    let text = stdlib::excerpt(db, inclusion.file(db), name)?;
    Some(Collector::of_file(db, inclusion, syntax::parse_plain(text, inclusion.module(db).dialect(db)).root(), None))
}

#[salsa::tracked]
pub(super) fn inner_outline(db: &dyn Db, def: DefId) -> Outline {
    Collector::of_declaration(db, def, source(db, def).as_ref())
}

/// The outline of a declaration, or with `None` of the file, as the text stands now.
pub(super) fn present_outline(db: &dyn Db, inclusion: Inclusion, parent: Option<DefId>) -> &Outline {
    match parent {
        None if inclusion.kept_tree(db).is_some() => present_file_outline(db, inclusion),
        None => file_outline(db, inclusion),
        Some(parent) if is_edited(db, parent) => present_inner_outline(db, parent),
        Some(parent) => inner_outline(db, parent),
    }
}

#[salsa::tracked]
fn present_file_outline(db: &dyn Db, inclusion: Inclusion) -> Outline {
    Collector::of_file(db, inclusion, parse(db, inclusion).syntax(), None)
}

#[salsa::tracked]
fn present_inner_outline(db: &dyn Db, def: DefId) -> Outline {
    Collector::of_declaration(db, def, present_source(db, def))
}

/// As [`source`], but never a draft's. It depends on a keystroke only where that can change it.
pub(super) fn present_source(db: &dyn Db, def: DefId) -> Option<&DeclSyntax> {
    let source = source(db, def).as_ref()?;
    if source.edited.is_none() {
        return Some(source);
    }
    Some(&present_outline(db, def.inclusion(db), def.parent(db)).entry(def.uninstantiated(db))?.source)
}

/// Whether the body that is being typed in is that of `def`, or of one of its members.
pub(super) fn is_edited(db: &dyn Db, def: DefId) -> bool {
    source(db, def).as_ref().is_some_and(|source| source.edited.is_some())
}

/// The outline that lists `def`.
pub(super) fn outer_outline(db: &dyn Db, def: DefId) -> &Outline {
    match def.parent(db) {
        Some(parent) => inner_outline(db, parent),
        None => outline_with(db, def.inclusion(db), def.name(db)),
    }
}

/// `None` for a declaration that is gone.
#[salsa::tracked]
pub(super) fn source(db: &dyn Db, def: DefId) -> Option<DeclSyntax> {
    outer_outline(db, def).entry(def.uninstantiated(db)).map(|entry| entry.source.clone())
}

#[salsa::tracked]
pub(super) fn file_items(db: &dyn Db, inclusion: Inclusion) -> Vec<DefId> {
    file_outline(db, inclusion).defs.clone()
}

#[salsa::tracked]
pub(super) fn children(db: &dyn Db, def: DefId) -> Vec<DefId> {
    inner_outline(db, def).defs.clone()
}

/// The struct or enum that `decl` defines where its type stands.
pub(super) fn inline_type(decl: &ast::Decl) -> Option<ast::Decl> {
    let mut ty = decl.ty()?;
    while matches!(ty.kind(), ModifiedType | PointerType) {
        ty = ty.operands().next()?;
    }
    ast::Decl::cast(ty.syntax().clone()).filter(|inner| inner.members().is_some())
}

impl DefId {
    /// The name of the interface block or `cbuffer` whose members this struct holds.
    pub fn block_name(self, db: &dyn Db) -> Option<Name> {
        block_name(db, self)
    }
}

#[salsa::tracked(returns(copy))]
fn block_name(db: &dyn Db, def: DefId) -> Option<Name> {
    let decl = source(db, def).as_ref()?.decl().filter(|decl| decl.kind() == BufferDecl)?;
    Some(name_of(decl.name()))
}

/// The name of the variable that a `cbuffer` is: the one after its braces, if it has one there.
pub(super) fn buffer_name(decl: &ast::Decl) -> Option<ast::Name> {
    decl.declarators().next().map_or_else(|| decl.name(), |declarator| declarator.name())
}

struct Collector<'db> {
    db: &'db dyn Db,
    inclusion: Inclusion,
    parent: Option<DefId>,
    edited: Option<TextRange>,
    seen: FxHashMap<(DefKind, Name), u32>,
    outline: Outline,
}

impl<'db> Collector<'db> {
    fn of_file(db: &'db dyn Db, inclusion: Inclusion, root: SyntaxNode, edited: Option<TextRange>) -> Outline {
        let (seen, outline) = Default::default();
        let mut collector = Self { db, inclusion, parent: None, edited, seen, outline };
        collector.list(ast::DeclList::cast(root));
        collector.finish()
    }

    fn of_declaration(db: &'db dyn Db, def: DefId, source: Option<&DeclSyntax>) -> Outline {
        let edited = source.and_then(|source| source.edited);
        let (seen, outline) = Default::default();
        let mut collector = Self { db, inclusion: def.inclusion(db), parent: Some(def), edited, seen, outline };
        if let Some(source) = source
            && let Some(decl) = source.decl()
        {
            collector.contents(&decl, source.role);
        }
        collector.finish()
    }

    fn finish(self) -> Outline {
        let Self { db, inclusion, parent, outline, .. } = self;
        let sizes = outline.entries.iter().map(|entry| usize::from(entry.range().len()));
        let place = (inclusion, parent.map(|parent| parent.as_id()));
        if !outline.defs.is_empty() && !inclusion.module(db).is_library(db) {
            db.garbage().note_analysed(place, sizes.clone());
        }
        if inclusion.file(db).is_in_editor(db) {
            db.garbage().note_declarations(place, outline.defs.iter().map(AsId::as_id).zip(sizes));
        }
        outline
    }

    fn list(&mut self, list: Option<ast::DeclList>) {
        for decl in list.iter().flat_map(ast::DeclList::decls) {
            self.declaration(&decl);
        }
    }

    fn contents(&mut self, decl: &ast::Decl, role: Role) {
        match (decl.kind(), role) {
            (_, Role::Namespace(index)) => self.qualified(decl, index + 1),
            (_, Role::Wrapper) if decl.qualifier().is_some() => self.unqualified(decl),
            (_, Role::Wrapper) => self.add(decl, Role::Nth(0), DefKind::Getter, Name::new("get")),
            (BufferDecl, Role::Nth(_)) => {}
            (BufferDecl, Role::InlineType) => self.list(decl.members()),
            (_, Role::InlineType) => self.list(inline_type(decl).and_then(|inner| inner.members())),
            (NamespaceDecl, Role::Nth(index)) => match decl.names().nth(index + 1) {
                Some(name) => self.add(decl, Role::Nth(index + 1), DefKind::Namespace, name_of(Some(name))),
                None => self.list(decl.members()),
            },
            (VariableDecl, Role::Nth(index)) => {
                decl.declarators().nth(index).iter().for_each(|declarator| self.local_items(declarator.syntax()));
            }
            _ => match decl.body() {
                Some(body) => self.local_items(body.syntax()),
                None => self.list(decl.members()),
            },
        }
    }

    /// Whatever the statements under `node` declare other than variables.
    fn local_items(&mut self, node: &SyntaxNode) {
        if !ast::may_declare_items(node) {
            return;
        }
        let mut walk = node.preorder();
        while let Some(event) = walk.next() {
            let rowan::WalkEvent::Enter(node) = event else { continue };
            match ast::Decl::cast(node.clone()) {
                Some(decl) if decl.kind() == VariableDecl => self.inline_type(&decl),
                Some(decl) => {
                    if node.parent().is_some_and(|parent| parent.kind() == DeclStmt) {
                        self.declaration(&decl);
                    }
                    walk.skip_subtree();
                }
                None => {}
            }
        }
    }

    fn inline_type(&mut self, decl: &ast::Decl) {
        if let Some(inner) = inline_type(decl) {
            let kind = if inner.kind() == EnumDecl { DefKind::Enum } else { DefKind::Struct };
            self.add(decl, Role::InlineType, kind, name_of(inner.name()));
        }
    }

    fn declaration(&mut self, decl: &ast::Decl) {
        let keyword = || decl.keyword().map(|token| token.text().to_owned());
        let kind = match decl.kind() {
            GroupDecl => return self.list(decl.members()),
            StructDecl if decl.qualifier().is_some() => return self.qualified(decl, 0),
            VariableDecl if decl.qualifier().is_some() && decl.declarators().count() == 1 => {
                return self.qualified(decl, 0);
            }
            VariableDecl | PropertyDecl | TypedefDecl => return self.declarators(decl),
            GlobalGenericDecl if decl.name().is_none() => return self.declarators(decl),
            ConstructorDecl => return self.add(decl, Role::Nth(0), DefKind::Constructor, Name::constructor()),
            SubscriptDecl => return self.add(decl, Role::Nth(0), DefKind::Subscript, Name::subscript()),
            AccessorDecl => {
                let name = Name::new(&keyword().unwrap_or_default());
                let kind = match name.as_str() {
                    "get" => DefKind::Getter,
                    "set" => DefKind::Setter,
                    _ => DefKind::RefAccessor,
                };
                return self.add(decl, Role::Nth(0), kind, name);
            }
            BufferDecl => {
                self.add(decl, Role::InlineType, DefKind::Struct, Name::missing());
                let is_type = ["buffer_reference", "buffer_type"].iter().any(|it| layout_qualifier(decl, it).is_some());
                if is_type {
                    self.add(decl, Role::Nth(0), DefKind::TypeAlias, name_of(decl.name()));
                }
                if !is_type || decl.declarators().next().is_some() {
                    self.add(decl, Role::Nth(0), DefKind::Variable, name_of(buffer_name(decl)));
                }
                return;
            }
            QualifierDecl => return self.qualifiers(decl),
            FunctionDecl if modifier_named(decl, "subroutine").is_some_and(|it| it.arg_list().is_none()) => {
                DefKind::TypeAlias
            }
            FunctionDecl => return self.function(decl),
            FunctionExtensionDecl => DefKind::Function,
            NamespaceDecl => DefKind::Namespace,
            UsingDecl => DefKind::Using,
            StructDecl => DefKind::Struct,
            InterfaceDecl => DefKind::Interface,
            EnumDecl => DefKind::Enum,
            EnumCase => DefKind::EnumCase,
            ExtensionDecl => DefKind::Extension,
            TypeAliasDecl => DefKind::TypeAlias,
            AssociatedTypeDecl => DefKind::AssociatedType,
            GlobalGenericDecl => DefKind::GlobalTypeParam,
            ConstraintDecl => DefKind::Constraint,
            StaticAssertDecl => DefKind::StaticAssertion,
            AttributeSyntaxDecl => DefKind::Attribute,
            _ => return,
        };
        self.add(decl, Role::Nth(0), kind, name_of(decl.name()));
    }

    fn function(&mut self, decl: &ast::Decl) {
        self.inline_type(decl);
        let name = name_of(decl.name());
        match decl.qualifier() {
            Some(_) => self.qualified(decl, 0),
            None if name == "operator[]" => self.add(decl, Role::Wrapper, DefKind::Subscript, Name::subscript()),
            None => self.add(decl, Role::Nth(0), DefKind::Function, name),
        }
    }

    /// `layout(local_size_x_id = 1) in;` also declares the specialisation constant that it names.
    fn qualifiers(&mut self, decl: &ast::Decl) {
        self.add(decl, Role::Nth(0), DefKind::Qualifiers, Name::missing());
        for (index, axis) in WORK_GROUP_AXES.iter().enumerate() {
            if layout_qualifier(decl, axis.id_qualifier).is_some() {
                self.add(decl, Role::Nth(index), DefKind::Variable, Name::new(axis.constant));
            }
        }
    }

    /// Adds what the segment of its owner with this index makes of a declaration such as `a::Type::f`.
    fn qualified(&mut self, decl: &ast::Decl, index: usize) {
        let segments: Vec<_> = owner::segments(decl).into_iter().map(name_of).collect();
        let Some(&name) = segments.get(index) else { return self.unqualified(decl) };
        // The extension names the whole owner, which a type that is called like its namespace would hide.
        let is_hidden = segments[1..].contains(&segments[0]);
        if decl.kind() == StructDecl || !is_hidden && owner::is_namespace(self.db, self.inclusion, self.parent, name) {
            self.add(decl, Role::Namespace(index), DefKind::Namespace, name);
        } else {
            self.add(decl, Role::Wrapper, DefKind::Extension, Name::missing());
        }
    }

    fn unqualified(&mut self, decl: &ast::Decl) {
        let (kind, name) = match decl.kind() {
            StructDecl => (DefKind::Struct, decl.name()),
            VariableDecl => (DefKind::Variable, decl.declarators().next().and_then(|it| it.name())),
            _ => (DefKind::Function, decl.name()),
        };
        self.add(decl, Role::Nth(0), kind, name_of(name));
    }

    fn declarators(&mut self, decl: &ast::Decl) {
        self.inline_type(decl);
        let kind = match decl.kind() {
            PropertyDecl => DefKind::Property,
            TypedefDecl => DefKind::TypeAlias,
            _ => DefKind::Variable,
        };
        let mut declarators = decl.declarators().enumerate().peekable();
        if declarators.peek().is_none() {
            // A type that has no name after it yet can still be hovered and completed.
            self.add(decl, Role::Nth(0), kind, Name::missing());
        }
        for (index, declarator) in declarators {
            self.add(decl, Role::Nth(index), kind, name_of(declarator.name()));
        }
    }

    fn add(&mut self, decl: &ast::Decl, role: Role, kind: DefKind, name: Name) {
        let seen = self.seen.entry((kind, name)).or_default();
        let def =
            DefId::new(self.db, self.inclusion, self.inclusion.module(self.db), self.parent, kind, name, *seen, None);
        *seen += 1;
        let range = decl.syntax().text_range();
        let edited = self.edited.and_then(|edited| edited.intersect(range)).filter(|part| !part.is_empty());
        let source =
            DeclSyntax { node: Green::of(decl.syntax()), role, edited: edited.map(|part| part - range.start()) };
        self.outline.indices.insert(def, self.outline.defs.len());
        self.outline.defs.push(def);
        self.outline.entries.push(Entry { source, offset: range.start() });
    }
}
