//! The quick fix that adds a stub for each requirement that a type lacks.

use hir::Db;
use hir::decl::Visibility;
use hir::def::{DefId, DefKind, KnownAttribute};
use hir::diagnostic::FixData;
use hir::env::Env;
use hir::ty::{DeclRef, Ty};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange, TextSize};

use crate::Edit;
use crate::base::source::SourceView;
use crate::present::signature::generic_parameter;
use crate::rewrite::Proposal;
use crate::rewrite::text::{indentation, line_break};

/// What the checker says that a type or extension lacks.
pub(crate) fn missing(db: &dyn Db, owner: DefId) -> Vec<DeclRef> {
    let lists = hir::def_diagnostics(db, owner).iter().filter_map(|diagnostic| match &diagnostic.fix {
        Some(FixData::Implement(_, missing)) => Some(missing),
        _ => None,
    });
    lists.flatten().copied().collect()
}

/// A definition with a gap for the programmer to fill. Its lines end in `\n` and are indented with tabs.
pub(crate) struct Stub {
    pub before: String,
    pub after: String,
}

impl Stub {
    pub fn new(db: &dyn Db, owner: DefId, requirement: DeclRef) -> Self {
        let (def, env, decl) = (requirement.def, Env::of(db, owner), requirement.completed(db));
        let (name, kind) = (def.name(db), def.kind(db));
        let attributes = [KnownAttribute::Mutating, KnownAttribute::Differentiable]
            .into_iter()
            .filter(|&attribute| def.has_attribute(db, attribute));
        let mut head: String = attributes.map(|attribute| format!("[{}] ", attribute.name())).collect();
        let subject = owner.ty(db).decl(db).map_or(owner, |ty| ty.def);
        if !owner.module(db).is_legacy(db) && def.visibility(db).min(subject.visibility(db)) == Visibility::Public {
            head.push_str("public ");
        }
        if def.is_static(db) && matches!(kind, DefKind::Function | DefKind::Variable) {
            head.push_str("static ");
        }
        let signature = || env.signature(db, decl);
        let params = || {
            signature()
                .params
                .iter()
                .map(|it| it.display(db, Default::default()).to_string())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let generics: Vec<_> =
            (0..def.item(db).generics.len()).map(|index| generic_parameter(db, def, index)).collect();
        let generics = if generics.is_empty() { String::new() } else { format!("<{}>", generics.join(", ")) };
        let (before, after) = match kind {
            DefKind::AssociatedType => (format!("typealias {name} = "), ";".to_owned()),
            DefKind::Variable => (format!("const {} {name} = ", env.type_of(db, decl).display(db)), ";".to_owned()),
            DefKind::Property => {
                (format!("property {} {name}\n{{\n\tget {{ ", env.type_of(db, decl).display(db)), accessors(db, def))
            }
            DefKind::Subscript => (
                format!("__subscript{generics}({}) -> {}\n{{\n\tget {{ ", params(), signature().result.display(db)),
                accessors(db, def),
            ),
            _ => {
                let result = if kind == DefKind::Constructor {
                    String::new()
                } else {
                    format!("{} ", signature().result.display(db))
                };
                let throws =
                    signature().throws.map(|error: Ty| format!(" throws {}", error.display(db))).unwrap_or_default();
                (format!("{result}{name}{generics}({}){throws}\n{{\n\t", params()), "\n}".to_owned())
            }
        };
        Self { before: head + &before, after }
    }
}

/// What follows the gap in the getter of a property or subscript.
fn accessors(db: &dyn Db, storage: DefId) -> String {
    let others = storage.children(db).iter().filter(|accessor| accessor.kind(db) != DefKind::Getter);
    format!("}}{}\n}}", others.map(|accessor| format!("\n\t{} {{ }}", accessor.name(db))).collect::<String>())
}

/// Puts the stubs at the end of the owner's braces.
pub(super) fn implement(db: &dyn Db, owner: DefId, missing: &[DeclRef]) -> Option<Proposal> {
    let source = SourceView::new(db, owner.inclusion(db));
    let (decl, line_break) = (owner.syntax(db)?, line_break(source));
    let members = decl.members()?;
    let closing = ast::own_tokens(members.syntax())
        .find(|it| it.kind() == K::RBrace && source.is_written_here(it.text_range()))?;
    let end = source.range_of_token(&closing).start();
    let (outer, _) = indentation(source, source.range_of(decl.syntax()).start());
    let first_member = members.decls().next().map(|first| indentation(source, source.range_of(first.syntax()).start()));
    let step =
        first_member.and_then(|(inner, _)| inner.strip_prefix(outer)).filter(|step| !step.is_empty()).unwrap_or("    ");
    let mut text = String::new();
    for (index, &requirement) in missing.iter().enumerate() {
        let Stub { before, after } = Stub::new(db, owner, requirement);
        if index > 0 || first_member.is_some() {
            text.push_str(line_break);
        }
        for line in (before + &after).lines().filter(|line| !line.trim().is_empty()) {
            text.push_str(&format!("{line_break}{outer}{step}{}", line.replace('\t', step)));
        }
    }
    let start = TextSize::of(source.text(TextRange::up_to(end)).trim_end());
    let title = match missing {
        [only] => format!("Implement `{}`", only.def.name(db)),
        _ => format!("Implement the {} missing requirements", missing.len()),
    };
    Some((
        title,
        vec![Edit { span: source.span(TextRange::new(start, end)), text: format!("{text}{line_break}{outer}") }],
    ))
}
