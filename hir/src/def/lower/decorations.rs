//! Lowers modifiers, attributes and semantics.

use dialect::{NameKind, Qualifier, Standing, WordKind};
use rowan::TextRange;
use syntax::SyntaxKind::*;
use syntax::ast::{self, AstChildren, AstNode};

use super::{Lowering, name_of, range_of};
use crate::Name;
use crate::def::{Annotation, Attribute, AttributeForm, AttributeId, Decorations, KnownAttribute, Modifiers};

const PROFILES: [&str; 6] = ["vs", "hs", "ds", "gs", "ps", "cs"];

impl Lowering<'_> {
    pub(super) fn decorations(&mut self, list: Option<ast::ModifierList>) -> Decorations {
        let mut decorations = Decorations::default();
        let Some(list) = list else { return decorations };
        // A second list can follow the type.
        let lists = list.syntax().siblings(rowan::Direction::Next).filter_map(ast::ModifierList::cast);
        for modifier in lists.flat_map(|list| list.modifiers()) {
            let Some(word) = ast::own_tokens(modifier.syntax()).next() else { continue };
            if word.text() == "layout" {
                let qualifiers = modifier.arg_list().into_iter().flat_map(|list| list.args());
                decorations.attributes.extend(qualifiers.map(|qualifier| self.layout_qualifier(&qualifier)));
            } else if [WordKind::ModifierWithArguments, WordKind::OpaqueModifier]
                .iter()
                .any(|&kind| self.rules.vocabulary.is(word.text(), kind))
            {
                let args = self.args(modifier.arg_list());
                let attribute = Attribute::new(Name::new(word.text()), args, AttributeForm::Modifier);
                decorations.attributes.push(self.add_attribute(attribute, range_of(&modifier)));
            } else if let Some(qualifier) =
                Qualifier::from_word(word.text()).filter(|_| self.rules.grammar.has_qualifiers)
            {
                decorations.modifiers |= self.implied_modifiers(qualifier);
                decorations.qualifiers = [&decorations.qualifiers[..], &[qualifier]].concat().into();
            } else {
                let flags = Modifiers::from_word(word.text());
                decorations.repeated |= decorations.modifiers & flags;
                decorations.modifiers |= flags;
            }
        }
        decorations.modifiers.set(Modifiers::TEMPLATE, ast::has_keyword(list.syntax(), "template"));
        self.attributes(list.attribute_lists(), &mut decorations);
        decorations
    }

    pub(super) fn attributes(&mut self, lists: AstChildren<ast::AttributeList>, decorations: &mut Decorations) {
        for attribute in lists.flat_map(|list| list.attributes()) {
            let path: Vec<_> = attribute.path().map(|segment| name_of(Some(segment)).as_str()).collect();
            let args = self.args(attribute.arg_list());
            let name = self.attribute_name(&path.join("_"));
            let mut lowered = Attribute::new(name, args, AttributeForm::Bracketed);
            if (self.rules.library.standing)(NameKind::Attribute, name.as_str()) == Standing::Absent {
                lowered.known = None;
            }
            decorations.attributes.push(self.add_attribute(lowered, range_of(&attribute)));
        }
    }

    /// The library's spelling of an attribute, where the dialect lets it be written in any case.
    fn attribute_name(&self, written: &str) -> Name {
        let library = &self.rules.library;
        if !library.attributes_ignore_case || KnownAttribute::from_bracketed(written).is_some() {
            return Name::new(written);
        }
        let mut known = KnownAttribute::ALL.iter().flat_map(|known| known.library_names()).copied();
        let is_own = |name| (library.standing)(NameKind::Attribute, name) == Standing::Own;
        Name::new(known.find(|name| name.eq_ignore_ascii_case(written) && is_own(name)).unwrap_or(written))
    }

    /// `binding = 1` or `std430`
    fn layout_qualifier(&mut self, qualifier: &ast::Expr) -> AttributeId {
        let mut operands = qualifier.operands();
        let name = name_of(operands.next().map_or_else(|| qualifier.name(), |key| key.name()));
        let ignores_case =
            self.rules.grammar.has_qualifiers && KnownAttribute::from_layout_qualifier(name.as_str()).is_none();
        let name = if ignores_case { Name::new(&name.as_str().to_ascii_lowercase()) } else { name };
        let args = operands.map(|value| self.expr(&value)).collect();
        self.add_attribute(Attribute::new(name, args, AttributeForm::LayoutQualifier), range_of(qualifier))
    }

    pub(super) fn annotations(&mut self, nodes: AstChildren<ast::Annotation>) -> Vec<Annotation> {
        let lower = |node: ast::Annotation| match node.width() {
            Some(width) => Some(Annotation::BitWidth(self.expr(&width))),
            None => annotation(&node),
        };
        nodes.filter_map(lower).collect()
    }

    pub(super) fn add_attribute(&mut self, attribute: Attribute, range: TextRange) -> AttributeId {
        self.map.attributes.push(range);
        self.store.attributes.alloc(attribute)
    }
}

/// The modifiers of `list` that have no arguments.
pub(super) fn modifiers(list: Option<ast::ModifierList>) -> Modifiers {
    let words = list.iter().flat_map(ast::ModifierList::modifiers).filter_map(|it| ast::own_tokens(it.syntax()).next());
    words.map(|word| Modifiers::from_word(word.text())).collect()
}

fn annotation(node: &ast::Annotation) -> Option<Annotation> {
    let token = ast::own_tokens(node.syntax()).nth(1)?;
    let Some(list) = node.arg_list() else { return Some(Annotation::Semantic(Name::new(token.text()))) };
    let words = list.syntax().descendants().filter_map(ast::Name::cast).map(|name| name_of(Some(name)));
    let mut words = words.collect::<Vec<_>>().into_iter();
    Some(match token.text() {
        "register" => {
            // A shader profile may come first: `register(ps_5_0, t1)`.
            let mut words = words.peekable();
            let profile = words.next_if(|word| word.as_str().contains('_') || PROFILES.contains(&word.as_str()));
            Annotation::Register { profile, register: with_offset(words.next()?, &list), space: words.next() }
        }
        "packoffset" => Annotation::PackOffset { register: words.next()?, component: words.next() },
        access @ ("read" | "write") => Annotation::PayloadAccess { write: access == "write", stages: words.collect() },
        other => Annotation::Semantic(Name::new(other)),
    })
}

/// `t2[3]` is another way to write `t5`.
fn with_offset(register: Name, list: &ast::ArgList) -> Name {
    let shifted = || {
        let offset = list.args().find(|arg| arg.kind() == IndexExpr)?.arg_list()?.args().next()?;
        let offset = syntax::literal::integer_value(offset.token().filter(|it| it.kind() == IntLiteral)?.text()).0;
        let (class, index) = register.as_str().split_at_checked(1)?;
        let index = if index.is_empty() { 0 } else { index.parse::<u64>().ok()? };
        Some(Name::new(&format!("{class}{}", index.saturating_add(offset))))
    };
    shifted().unwrap_or(register)
}
