//! Signature labels: a callable on one line, with the range of each parameter.

use hir::typed::Derivative;
use std::fmt::Display;
use std::ops::Range;

use hir::Db;
use hir::decl::Signature;
use hir::def::{DefId, ExprId, GenericParamKind, Origin, Part, Site};
use hir::env::Env;
use hir::ty::{DeclRef, Ty};

use crate::base::source::text_of;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// Byte ranges of `text`.
    pub parameters: Vec<Range<usize>>,
}

impl Label {
    /// `opening`, the parameters with commas between them, and `closing`.
    pub(crate) fn new(opening: String, parameters: impl IntoIterator<Item = impl Display>, closing: &str) -> Self {
        let mut label = Self { text: opening, parameters: Vec::new() };
        for parameter in parameters {
            if !label.parameters.is_empty() {
                label.text.push_str(", ");
            }
            let start = label.text.len();
            label.text.push_str(&parameter.to_string());
            label.parameters.push(start..label.text.len());
        }
        label.text.push_str(closing);
        label
    }

    pub(crate) fn of_callable(db: &dyn Db, decl: DeclRef) -> Self {
        let (signature, item) = (signature_of(db, decl), decl.def.item(db));
        let parameters = signature.params.iter().zip(&item.params).map(|(param, &id)| {
            let local = &item.store.locals[id];
            let text = as_written(db, decl.def, param.display(db, decl.def.home_dialect(db)), param.ty, local.ty);
            text + &default(db, decl.def, local.init)
        });
        let throws = signature.throws.map(|error| format!(" throws {}", error.display(db))).unwrap_or_default();
        Self::new(
            as_written(db, decl.def, decl.display_head(db), signature.result, item.ty) + "(",
            parameters,
            &format!("){throws}"),
        )
    }

    /// The derivative of `decl` in these modes, as a call inside `within` sees it.
    pub(crate) fn of_derivative(db: &dyn Db, within: DefId, decl: DeclRef, modes: &[Derivative]) -> Self {
        let (env, mut signature, mut name) =
            (Env::of(db, within), signature_of(db, decl), decl.def.name(db).to_string());
        for &mode in modes {
            (signature, name) = (env.derivative_signature(db, &signature, mode), format!("{}({name})", mode.keyword()));
        }
        let parameters = signature.params.iter().map(|param| param.display(db, within.dialect(db)));
        Self::new(format!("{} {name}(", signature.result.display(db)), parameters, ")")
    }

    /// `Name<...>`, over the declaration's own generic parameters.
    pub(crate) fn of_generic(db: &dyn Db, def: DefId) -> Self {
        let parameters = (0..def.item(db).generics.len()).map(|index| generic_parameter(db, def, index));
        Self::new(format!("{}<", def.name(db)), parameters, ">")
    }

    /// With one parameter to a line if the line would be too long for a hover.
    pub(crate) fn wrapped(self) -> String {
        const WIDTH: usize = 100;
        let (Some(first), Some(last)) = (self.parameters.first(), self.parameters.last()) else { return self.text };
        if self.text.len() <= WIDTH {
            return self.text;
        }
        let parameters: Vec<_> = self.parameters.iter().map(|range| &self.text[range.clone()]).collect();
        format!("{}\n    {}{}", &self.text[..first.start], parameters.join(",\n    "), &self.text[last.end..])
    }
}

/// `text` with `ty` as it is written, where that is a dependent name such as `T::Item` and so has no other spelling.
pub(crate) fn as_written(db: &dyn Db, def: DefId, text: impl Display, ty: Ty, source: Option<ExprId>) -> String {
    match source.filter(|_| ty.is_error() && def.is_in_template(db)) {
        Some(source) => text.to_string().replacen(
            &ty.display_in(db, def.home_dialect(db)).to_string(),
            &written(db, def, Part::Header, source),
            1,
        ),
        None => text.to_string(),
    }
}

pub(crate) fn signature_of(db: &dyn Db, decl: DeclRef) -> Signature {
    Env::of(db, decl.def).signature(db, decl.completed(db))
}

/// One of the declaration's own generic parameters, with its bounds and default.
pub(crate) fn generic_parameter(db: &dyn Db, def: DefId, index: usize) -> String {
    let Some((declared, &param)) = def.item(db).generics.get(index).zip(def.generics(db).own().get(index)) else {
        return String::new();
    };
    if def.is_template(db) {
        let kind =
            param.value_type(db).map_or_else(|| declared.kind.keyword().to_owned(), |ty| ty.display(db).to_string());
        return format!("{kind} {}{}", declared.name, default(db, def, declared.default));
    }
    let conformances = def.predicates(db).iter().filter_map(|predicate| predicate.bound_on(param.into()));
    let bounds: Vec<_> =
        param.value_type(db).into_iter().chain(conformances).map(|it| it.display(db).to_string()).collect();
    format!(
        "{}{}{}{}{}{}",
        if declared.kind == GenericParamKind::Type { "" } else { "let " },
        if declared.is_pack { "each " } else { "" },
        declared.name,
        if bounds.is_empty() { "" } else { " : " },
        bounds.join(" & "),
        default(db, def, declared.default),
    )
}

fn default(db: &dyn Db, def: DefId, value: Option<ExprId>) -> String {
    value.map(|value| format!(" = {}", written(db, def, Part::Header, value))).unwrap_or_default()
}

/// An expression as it is written, on one line and cut short if it is long.
pub(crate) fn written(db: &dyn Db, def: DefId, part: Part, expr: ExprId) -> String {
    let text = text_of(db, Origin { def, part, site: Site::Expr(expr) }.span(db));
    shortened(&text.split_whitespace().take(MAX_VALUE_LENGTH).collect::<Vec<_>>().join(" "), MAX_VALUE_LENGTH)
}

pub(crate) const MAX_VALUE_LENGTH: usize = 120;

pub(crate) fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
