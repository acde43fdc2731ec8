//! Module headers: the `module`, `implementing`, `import` and `__include` declarations of an inclusion.

use syntax::{SyntaxKind, SyntaxNode, TextRange};

use super::search::{self, Found};
use super::{Span, parse};
use crate::{Db, File, Inclusion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferenceKind {
    Module,
    Implementing,
    Import,
    ExportedImport,
    Include,
}

impl ReferenceKind {
    pub fn is_import(self) -> bool {
        matches!(self, Self::Import | Self::ExportedImport)
    }
}

/// A declaration that names a module or a part of one.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    pub kind: ReferenceKind,
    /// With `/` between the segments. Empty for `module;`, and while the name is being typed.
    pub path: String,
    /// The file in which it is written, where the search starts.
    pub from: File,
}

/// Without positions, so that it stays equal under most edits.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub references: Vec<Reference>,
    pub has_declarations: bool,
    /// Whether it says `public module`.
    pub is_public: bool,
    /// The names in each `[require]` of its `module` declaration.
    pub required: Vec<Vec<String>>,
}

impl Header {
    /// The first `module` or `implementing`.
    pub fn membership(&self) -> Option<&Reference> {
        self.references.iter().find(|it| matches!(it.kind, ReferenceKind::Module | ReferenceKind::Implementing))
    }
}

/// A module's or part's name in the text, and the file that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModuleLink {
    pub kind: ReferenceKind,
    /// In the inclusion's file.
    pub range: TextRange,
    pub target: Option<File>,
}

impl Inclusion {
    /// Its `module`, `implementing`, `import` and `__include` declarations, in order.
    pub fn module_links(self, db: &dyn Db) -> Vec<ModuleLink> {
        let parse = parse(db, self);
        let links = declarations(&parse.syntax()).into_iter().zip(targets(db, self)).map(|((kind, path), found)| {
            let target = match kind {
                ReferenceKind::Module | ReferenceKind::Implementing => Some(self.module(db).file(db)),
                _ => found.clone().and_then(Result::ok),
            };
            ModuleLink { kind, range: parse.file_range(path.text_range()), target }
        });
        links.collect()
    }
}

#[salsa::tracked]
pub(crate) fn header(db: &dyn Db, inclusion: Inclusion) -> Header {
    let parse = inclusion.declarations_tree(db);
    let root = parse.syntax();
    let references = declarations(&root).into_iter().map(|(kind, path)| Reference {
        kind,
        path: path_text(&path),
        from: parse.origin(path.text_range()).file.into(),
    });
    let module = root.children().find(|node| node.kind() == SyntaxKind::ModuleDecl);
    Header {
        references: references.collect(),
        has_declarations: root.first_child().is_some(),
        is_public: module.as_ref().is_some_and(|module| has_modifier(module, &["public"])),
        required: module.as_ref().map(required_capabilities).unwrap_or_default(),
    }
}

fn required_capabilities(module: &SyntaxNode) -> Vec<Vec<String>> {
    let attributes = module.descendants().filter(|node| node.kind() == SyntaxKind::Attribute);
    let names = attributes.filter_map(|attribute| {
        let tokens = attribute.descendants_with_tokens().filter_map(|child| child.into_token());
        let mut names = tokens.filter(|token| token.kind() == SyntaxKind::Ident).map(|token| token.text().to_owned());
        (names.next()? == "require").then(|| names.collect())
    });
    names.collect()
}

/// Where the name of each of the header's references is written.
pub(crate) fn reference_spans(db: &dyn Db, inclusion: Inclusion) -> Vec<Span> {
    let parse = parse(db, inclusion);
    declarations(&parse.syntax()).iter().map(|(_, path)| parse.origin(path.text_range()).into()).collect()
}

/// The module that slangc loads for everybody, which is the standard library here.
const CORE_MODULE: &str = "core";

/// For each of the header's references, the file that it brings in, if it is meant to bring one.
#[salsa::tracked]
pub(crate) fn targets(db: &dyn Db, inclusion: Inclusion) -> Vec<Option<Found>> {
    let config = inclusion.module(db).config(db);
    let target = |reference: &Reference| {
        let is_import = reference.kind.is_import();
        if !(is_import || reference.kind == ReferenceKind::Include) || reference.path.is_empty() {
            return None;
        }
        // The dialect's prelude is all that the built-in module declares.
        let is_built_in = is_import && reference.path == dialect::GLSL_MODULE;
        if is_built_in && inclusion.module(db).dialect(db).rules().scoping.prelude_is_fallback {
            return None;
        }
        let loaded = config.options(db).loaded_modules.iter().find(|(name, _)| is_import && *name == reference.path);
        let found = search::find_module(db, config, reference.from, &reference.path).map(|file| {
            let alias = config.options(db).module_aliases.iter().find(|&&(alias, _)| is_import && alias == file);
            alias.map_or(file, |&(_, first)| first)
        });
        match (found.or_else(|message| loaded.map(|(_, file)| *file).ok_or(message)), reference.path.as_str()) {
            (Err(_), CORE_MODULE) if is_import => None,
            (Err(_), _) if is_built_in => {
                Some(Err("`import glsl;` has to be in the primary file of a Slang module".to_owned()))
            }
            (found, _) => Some(found),
        }
    };
    header(db, inclusion).references.iter().map(target).collect()
}

/// The header's references that several files of the workspace match, by index, each with its message.
#[salsa::tracked]
pub(crate) fn ambiguous_references(db: &dyn Db, inclusion: Inclusion) -> Vec<(usize, String)> {
    let config = inclusion.module(db).config(db);
    let references = header(db, inclusion).references.iter().zip(targets(db, inclusion)).enumerate();
    let found = references.filter(|(_, (_, target))| matches!(target, Some(Ok(_))));
    found
        .filter_map(|(index, (it, _))| {
            Some((index, search::resolve_module(db, config, it.from, &it.path).ok()?.ambiguity?))
        })
        .collect()
}

/// Whether any declaration outside a body says `public`, `internal` or `private`.
#[salsa::tracked(returns(copy))]
pub(super) fn uses_visibility(db: &dyn Db, inclusion: Inclusion) -> bool {
    let mut lists = vec![inclusion.declarations_tree(db).syntax()];
    while let Some(list) = lists.pop() {
        for declaration in list.children() {
            if has_modifier(&declaration, &["public", "internal", "private"]) {
                return true;
            }
            lists.extend(declaration.children().filter(|part| part.kind() == SyntaxKind::MemberList));
        }
    }
    false
}

/// The declarations that name modules, each as its path, or as itself where it has none.
fn declarations(list: &SyntaxNode) -> Vec<(ReferenceKind, SyntaxNode)> {
    let mut found = Vec::new();
    for node in list.children() {
        let child = |kind| node.children().find(|child| child.kind() == kind);
        match node.kind() {
            SyntaxKind::NamespaceDecl | SyntaxKind::GroupDecl => {
                found.extend(child(SyntaxKind::MemberList).iter().flat_map(declarations));
            }
            SyntaxKind::ModuleDecl | SyntaxKind::ImportDecl => {
                let kind = match words(&node).next().as_ref().map(|keyword| keyword.text()) {
                    Some("module") => ReferenceKind::Module,
                    Some("implementing") => ReferenceKind::Implementing,
                    Some("__include") => ReferenceKind::Include,
                    _ if has_modifier(&node, &["__exported"]) => ReferenceKind::ExportedImport,
                    _ => ReferenceKind::Import,
                };
                found.push((kind, child(SyntaxKind::ModulePath).unwrap_or(node)));
            }
            _ => {}
        }
    }
    found
}

/// The node's own tokens, trivia aside.
fn words(node: &SyntaxNode) -> impl Iterator<Item = syntax::SyntaxToken> + use<> {
    node.children_with_tokens().filter_map(|child| child.into_token()).filter(|token| !token.kind().is_trivia())
}

fn has_modifier(declaration: &SyntaxNode, wanted: &[&str]) -> bool {
    let list = declaration.first_child().filter(|child| child.kind() == SyntaxKind::ModifierList);
    list.iter()
        .flat_map(SyntaxNode::children)
        .filter_map(|modifier| modifier.first_token())
        .any(|word| wanted.contains(&word.text()))
}

fn path_text(path: &SyntaxNode) -> String {
    let segments = words(path).filter(|_| path.kind() == SyntaxKind::ModulePath).map(|token| match token.kind() {
        SyntaxKind::StringLiteral => syntax::literal::string_value(token.text()),
        SyntaxKind::Dot => "/".to_owned(),
        _ => token.text().to_owned(),
    });
    segments.collect()
}
