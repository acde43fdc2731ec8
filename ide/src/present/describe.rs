//! Symbol descriptions: the declaration as a line of code, and its documentation.

use hir::constant::{Value, constant_value};
use hir::def::{Annotation, Decorations, DefId, DefKind, KnownAttribute, Modifiers, Part, Root, docs_between, docs_of};
use hir::ty::{DeclRef, Scalar, Ty};
use hir::{Db, Inclusion, Name};
use syntax::{DirectiveSpan, SyntaxKind, TextRange};

use super::docs;
use super::markup::Markup;
use super::signature::{Label, MAX_VALUE_LENGTH, generic_parameter, shortened, written};
use crate::Position;
use crate::base::directive::directive_span;
use crate::base::identity::ties;
use crate::base::source::{SourceView, text_of};
use crate::base::symbol::{LocalSymbol, Symbol, is_constant, takes_arguments};
use crate::base::words;

/// How much of a macro's definition or expansion is shown.
pub(crate) const MAX_MACRO_LENGTH: usize = 2000;

/// The declaration and the documentation of `symbol`, as it is seen from `position`.
pub(crate) fn describe(db: &dyn Db, symbol: Symbol, position: Position) -> Markup {
    let mut markup = Markup::default();
    markup.code(declaration(db, symbol, position));
    if let Some(text) = documentation(db, symbol, position.inclusion) {
        markup.prose(&docs::render(&text));
    }
    markup
}

fn declaration(db: &dyn Db, symbol: Symbol, position: Position) -> String {
    match symbol {
        Symbol::Decl(decl) => item(db, decl),
        Symbol::Local(local) => local_variable(db, local).unwrap_or_default(),
        Symbol::GenericParam(param) if param.declaration(db).is_none() => format!("This : {}", param.owner.name(db)),
        Symbol::GenericParam(param) => generic_parameter(db, param.owner, param.own_index(db)),
        Symbol::Macro { name, definition } => macro_definition(db, name, definition, position),
        Symbol::MacroParam { name, .. } | Symbol::Builtin { name, ty: None } => name.to_string(),
        Symbol::Label { name, .. } => format!("{name}:"),
        Symbol::File(_) => {
            let source = SourceView::at(db, position);
            let path = source.links().find(|(range, _)| range.contains_inclusive(position.offset));
            let keyword = if source.directive_at(position.offset).is_some() { "#include" } else { "module" };
            format!("{keyword} {}", path.map_or("", |(range, _)| source.text(range)))
        }
        Symbol::Builtin { name, ty: Some(ty) } if name == "This" => format!("This = {}", ty.display(db)),
        Symbol::Builtin { name, ty: Some(ty) } if ty == Ty::void() => name.to_string(),
        Symbol::Builtin { name, ty: Some(ty) } => format!("{} {name}", SourceView::at(db, position).show(ty)),
        Symbol::Semantic(name) => match words::system_value(name.as_str()) {
            Some((_, ty, _)) if !ty.is_empty() => format!("{ty} : {name}"),
            _ => format!(": {name}"),
        },
    }
}

fn item(db: &dyn Db, decl: DeclRef) -> String {
    let (def, kind) = (decl.def, decl.def.kind(db));
    if def.home_dialect(db).rules().grammar.has_qualifiers && !takes_arguments(kind) {
        return super::qualified::declaration(db, decl, value(db, def));
    }
    let decorations = &def.item(db).decorations;
    let prefix = format!(
        "{}{}",
        if def.has_attribute(db, KnownAttribute::Mutating) { "[mutating] " } else { "" },
        modifiers(decorations)
    );
    match kind {
        DefKind::Attribute if def.item(db).params.is_empty() => format!("[{}]", attribute_name(def.name(db))),
        DefKind::Attribute => format!("[{}]", attribute_label(db, def).wrapped()),
        _ if takes_arguments(kind) => prefix + &Label::of_callable(db, decl).wrapped(),
        DefKind::Variable if decorations.modifiers.contains(Modifiers::TRANSPARENT) => {
            format!("cbuffer {}{}", def.name(db), annotations(decorations))
        }
        DefKind::Property => {
            let accessors: String = def.children(db).iter().map(|it| format!("{}; ", it.name(db))).collect();
            let accessors = if accessors.is_empty() { "get; " } else { &accessors };
            format!("{prefix}property {} {{ {accessors}}}", decl.display(db))
        }
        _ => {
            let value = value(db, def).map(|value| format!(" = {value}")).unwrap_or_default();
            let declared = super::signature::as_written(db, def, decl.display(db), def.ty(db), def.item(db).ty);
            let width = def.bit_width(db).map(|bits| format!(" : {bits}")).unwrap_or_default();
            format!("{prefix}{declared}{width}{}{value}", annotations(decorations))
        }
    }
}

pub(crate) fn attribute_label(db: &dyn Db, attribute: DefId) -> Label {
    let parameters = attribute.signature(db).params.iter().map(|param| match param.ty.is_error() {
        true => param.name.to_string(),
        false => param.display(db, attribute.home_dialect(db)).to_string(),
    });
    Label::new(format!("{}(", attribute_name(attribute.name(db))), parameters, ")")
}

/// The usual spelling of an attribute whose declared name has `_` for `::`.
pub(crate) fn attribute_name(declared: Name) -> String {
    match declared.as_str().split_once('_') {
        Some((namespace @ ("vk" | "spv" | "gl"), rest)) => format!("{namespace}::{rest}"),
        _ => declared.to_string(),
    }
}

/// What a constant or enum case evaluates to, or else how it is initialised.
fn value(db: &dyn Db, def: DefId) -> Option<String> {
    if !(def.kind(db) == DefKind::EnumCase || is_constant(def.modifiers(db))) {
        return None;
    }
    let evaluated =
        constant_value(db, def).map(|value| spell_value(db, &value, def.ty(db).element(), MAX_VALUE_LENGTH));
    evaluated.map(|text| shortened(&text, MAX_VALUE_LENGTH)).or_else(|| match def.body(db).root? {
        Root::Initializer(value) => Some(written(db, def, Part::Body, value)),
        Root::Block(_) => None,
    })
}

/// Leaves out the parts that start after `room` bytes. Values share their parts, so there can be billions.
fn spell_value(db: &dyn Db, value: &Value, ty: Ty, room: usize) -> String {
    match value {
        Value::Int(value) if ty == Ty::bool() => (*value != 0).to_string(),
        Value::Int(value) if *value > 255 && ty.as_scalar().is_some_and(|it| !it.is_signed_integer()) => {
            format!("{value} /* {value:#x} */")
        }
        Value::Int(value) => value.to_string(),
        Value::Float(value) if ty.as_scalar() == Some(Scalar::Double) => format!("{:?}", value.get()),
        Value::Float(value) => format!("{:?}", value.get() as f32),
        Value::String(text) => format!("{text:?}"),
        Value::Symbolic(value) => value.display(db).to_string(),
        Value::Composite(parts) => {
            let mut text = "{".to_owned();
            for (index, part) in parts.iter().enumerate() {
                text.push_str(if index == 0 { " " } else { ", " });
                let Some(room) = room.checked_sub(text.len()) else { break };
                text.push_str(&spell_value(db, part, ty, room));
            }
            text + " }"
        }
    }
}

fn local_variable(db: &dyn Db, local: LocalSymbol) -> Option<String> {
    let data = local.data(db)?;
    let as_written = || data.ty.map_or_else(|| "var".to_owned(), |ty| written(db, local.def, local.part, ty));
    let ty = local
        .ty(db)
        .filter(|ty| !ty.has_error())
        .map_or_else(as_written, |ty| ty.display_in(db, local.def.dialect(db)).to_string());
    let shows_value = local.part == Part::Header || data.decorations.modifiers.contains(Modifiers::CONST);
    let value =
        data.init.filter(|_| shows_value).map(|value| format!(" = {}", written(db, local.def, local.part, value)));
    let (prefix, suffix) = (modifiers(&data.decorations), annotations(&data.decorations));
    Some(format!("{prefix}{ty} {}{suffix}{}", data.name, value.unwrap_or_default()))
}

/// The modifiers that matter to a reader, each with a space after it.
fn modifiers(decorations: &Decorations) -> String {
    let inout = Modifiers::IN | Modifiers::OUT;
    let shown = [
        (Modifiers::EXTERN, "extern "),
        (Modifiers::EXPORT, "export "),
        (Modifiers::STATIC, "static "),
        (Modifiers::CONST, "const "),
        (Modifiers::UNIFORM, "uniform "),
        (Modifiers::GROUPSHARED, "groupshared "),
        (Modifiers::NO_INTERPOLATION, "nointerpolation "),
        (Modifiers::ROW_MAJOR, "row_major "),
        (Modifiers::COLUMN_MAJOR, "column_major "),
        (Modifiers::NO_DIFF, "no_diff "),
        (Modifiers::OUT, if decorations.modifiers.contains(inout) { "inout " } else { "out " }),
    ];
    shown.into_iter().filter(|(flag, _)| decorations.modifiers.contains(*flag)).map(|(_, word)| word).collect()
}

fn annotations(decorations: &Decorations) -> String {
    let spell = |annotation: &Annotation| match annotation {
        Annotation::Semantic(name) => Some(format!(" : {name}")),
        Annotation::Register { register, space: None, .. } => Some(format!(" : register({register})")),
        Annotation::Register { register, space: Some(space), .. } => Some(format!(" : register({register}, {space})")),
        Annotation::BitWidth(_) | Annotation::PackOffset { .. } | Annotation::PayloadAccess { .. } => None,
    };
    decorations.annotations.iter().filter_map(spell).collect()
}

fn macro_definition(db: &dyn Db, name: Name, definition: Option<DirectiveSpan>, position: Position) -> String {
    if let Some(span) = definition.and_then(|place| directive_span(db, place)) {
        return shortened(&text_of(db, span).replace('\r', ""), MAX_MACRO_LENGTH);
    }
    match SourceView::at(db, position).inclusion.macro_at(db, position.offset, name.as_str()) {
        Some(unknown) if name == unknown.replacement().as_str() => format!("#define {name} /* unknown */"),
        Some(predefined) => format!("#define {} {} // predefined", predefined.signature(), predefined.replacement()),
        None => format!("{name} // not defined"),
    }
}

/// The comment on a symbol, as it is written. `reader` is an inclusion that sees the symbol.
pub(crate) fn documentation(db: &dyn Db, symbol: Symbol, reader: Inclusion) -> Option<String> {
    match symbol {
        Symbol::Decl(decl) => {
            let inherited = || ties(db, decl.def).into_iter().find_map(|it| it.docs(db));
            let (text, conditions) = (decl.def.docs(db).or_else(inherited)?, decl.def.availability(db));
            Some(if conditions.is_empty() { text } else { format!("{text}\n\n{}", conditions.join(" ")) })
        }
        Symbol::Local(local) => {
            let in_function = local.def.docs(db).filter(|_| local.part == Part::Header);
            in_function.and_then(|comment| docs::of_parameter(&comment, symbol.name(db).as_str())).or_else(|| {
                let name = SourceView::new(db, local.def.inclusion(db)).covering(local.origin().tree_range(db))?;
                docs_of(&name.ancestors().find(|it| matches!(it.kind(), SyntaxKind::Param | SyntaxKind::DeclStmt))?)
            })
        }
        Symbol::Macro { definition: Some(place), .. } => {
            let span = directive_span(db, place)?;
            let source = SourceView::new(db, reader.module(db).inclusion_of(db, span.file)?);
            let line = TextRange::at(source.parse.tree_offset(span.range.start()), span.range.len());
            let token = source.covering(line)?.into_token()?;
            docs_between(&token, &token)
        }
        Symbol::File(file) => Some(format!("`{}`", file.path(db).display())),
        Symbol::Semantic(name) => words::system_value(name.as_str()).map(|(.., meaning)| (*meaning).to_owned()),
        Symbol::Builtin { name, ty: None } => words::register_meaning(name.as_str()),
        _ => None,
    }
}
