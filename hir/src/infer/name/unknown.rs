//! Unresolved names: their diagnostics, with spelling suggestions.

use diagnostics::{Code, codes};
use dialect::{NameKind, Standing};

use super::swizzle::swizzle_components;
use crate::decl::Visibility;
use crate::def::{DefId, DefKind, Expr, ExprId, Origin};
use crate::diagnostic::{DefDiagnostic, FixData};
use crate::infer::{InferenceContext, InferenceMode};
use crate::ty::{Ty, TyKind};
use crate::{Name, library, lookup};

impl InferenceContext<'_> {
    pub(super) fn unknown_name(&mut self, expr: ExprId, name: Name) {
        let db = self.db;
        // So may a base that depends on a template's arguments.
        let is_open = |scope: DefId| scope.kind(db) == DefKind::Struct && self.has_unknown_members(scope.ty(db));
        if self.is_dependent && self.def.ancestors(db).skip(1).any(is_open) {
            return;
        }
        let similar = if self.module.is_incomplete(db) {
            // The missing file has been reported, and may be what declares this.
            let Some(local) = self.misspelt_local(expr, name) else { return };
            Some(local)
        } else {
            self.counterpart(name)
                .or_else(|| self.suggestion(name, || self.declared_names().chain(self.built_in_names())))
        };
        self.unknown_with_suggestion(codes::UNDEFINED_NAME, expr, format!("`{name}` is not declared"), name, similar);
    }

    fn declared_names(&self) -> impl Iterator<Item = &'static str> {
        let locals = self.scopes.bindings().iter().map(|binding| binding.name);
        locals.chain(lookup::visible_names(self.db, self.def)).map(|name| name.as_str())
    }

    /// Those that the dialect has as its own.
    fn built_in_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        let rules = self.rules();
        let is_own = |name: &&str| (rules.library.standing)(NameKind::Global, name) == Standing::Own;
        let prelude = rules.scoping.prelude.iter().flat_map(|path| library::indexed_members(path));
        library::indexed_names().filter(is_own).chain(prelude).filter(|name| !name.starts_with('_'))
    }

    /// This dialect's name for a built-in of another, such as `vec3` for `float3`.
    fn counterpart(&self, name: Name) -> Option<Name> {
        if !self.makes_suggestions() {
            return None;
        }
        let is_built_in = |other: &String| {
            self.built_in_names().any(|known| known == other) && self.declared_names().all(|own| own != other)
        };
        dialect::counterparts(name.as_str()).into_iter().find(is_built_in).map(|other| Name::new(&other))
    }

    fn makes_suggestions(&self) -> bool {
        /// Beyond this many errors in one body, misspelling is not the problem.
        const MAX_SUGGESTIONS: usize = 8;
        self.mode != InferenceMode::Resolve && self.diagnostics.count() < MAX_SUGGESTIONS
    }

    /// The local that `name` is a slip for, if it differs in none of the ways that tell related names apart on purpose,
    /// such as `gColor`, `Color`, `colors` or `color2` beside `color`.
    fn misspelt_local(&self, expr: ExprId, name: Name) -> Option<Name> {
        let local = self.suggestion(name, || self.scopes.bindings().iter().map(|binding| binding.name.as_str()))?;
        let stem = |name: Name| {
            name.as_str().trim_end_matches(|it: char| it.is_ascii_digit() || "sXYZWAB_".contains(it)).to_lowercase()
        };
        let is_related = stem(name) == stem(local) || name.as_str().chars().next() != local.as_str().chars().next();

        let is_other_use = |(id, other): (ExprId, &Expr)| match *other {
            Expr::Name(other) => other == name && id != expr,
            Expr::Call { callee, .. } => callee == expr,
            _ => false,
        };
        (!is_related && !self.store.exprs.iter().any(is_other_use)).then_some(local)
    }

    /// Whether a base that could not be resolved may declare more.
    pub(crate) fn has_unknown_members(&self, ty: Ty) -> bool {
        ty.has_error() || self.env.supertypes(self.db, ty).iter().any(|supertype| supertype.ty.is_error())
    }

    pub(super) fn no_such_member(&mut self, expr: ExprId, ty: Ty, name: Name) {
        let db = self.db;
        if self.has_unknown_members(ty) {
            return;
        }
        let similar = self.suggestion(name, || {
            self.env.all_members(db, ty).into_iter().map(|member| member.decl.def.name(db).as_str())
        });
        let message = match ty.kind() {
            TyKind::Vector { count, .. } if swizzle_components(&self.rules().types, name).is_some() => {
                format!("`{}` has {} components, too few for `{name}`", self.show(ty), self.show(count))
            }
            _ => format!("`{}` has no member `{name}`", self.show(ty)),
        };
        self.unknown_with_suggestion(codes::UNDEFINED_MEMBER, expr, message, name, similar);
    }

    pub(super) fn inaccessible(&mut self, at: Origin, def: DefId) {
        let db = self.db;
        let limit = match def.visibility(db) {
            Visibility::Private => format!("private to `{}`", def.container(db).unwrap_or(def).qualified_name(db)),
            _ => format!("internal to the module `{}`", def.module(db).name(db)),
        };
        let diagnostic =
            DefDiagnostic::new(codes::INACCESSIBLE_DECLARATION, at, format!("`{}` is {limit}", def.name(db)));
        self.diagnostics.report(diagnostic.with_related(Origin::name_of(def), "declared here, without `public`"));
    }

    pub(super) fn unknown_with_suggestion(
        &mut self,
        code: Code,
        expr: ExprId,
        mut message: String,
        name: Name,
        similar: Option<Name>,
    ) {
        let is_invisible = |letter: &char| letter.is_whitespace() || ('\u{200b}'..='\u{200f}').contains(letter);
        let invisible = name.as_str().chars().find(is_invisible).map(u32::from);
        message.extend(invisible.map(|code| format!("; it holds the invisible character U+{code:04X}")));
        message.extend(similar.filter(|_| invisible.is_none()).map(|similar| format!("; did you mean `{similar}`?")));
        self.diagnostics.report(
            DefDiagnostic::new(code, self.focus(expr), message).with_fix(FixData::UnknownName { name, similar }),
        );
    }

    /// The name among `known` that `name` is most likely a misspelling of.
    fn suggestion<'a, Names: Iterator<Item = &'a str>>(
        &self,
        name: Name,
        known: impl FnOnce() -> Names,
    ) -> Option<Name> {
        if !self.makes_suggestions() {
            return None;
        }
        let (text, limit) = (name.as_str(), (name.as_str().len() / 3).min(2));
        let shares_an_end =
            |other: &str| other.bytes().next() == text.bytes().next() || other.bytes().last() == text.bytes().last();
        // An edit takes one letter away and brings in one at most, which rules out most names at little cost.
        let letters = |text: &str| text.bytes().fold(0_u64, |set, letter| set | 1 << (letter % 64));
        let own_letters = letters(text);
        let shares_letters = |other: &str| (own_letters ^ letters(other)).count_ones() as usize <= 2 * limit;
        let distance = |other: &str| match other.eq_ignore_ascii_case(text) {
            true => (other != text).then_some(0),
            false if other.len().abs_diff(text.len()) > limit || !shares_an_end(other) || !shares_letters(other) => {
                None
            }
            false => Some(strsim::osa_distance(text, other)).filter(|&distance| distance <= limit),
        };
        let near = known().filter_map(|other| Some((distance(other)?, other)));
        near.min_by_key(|&(distance, _)| distance).map(|(_, other)| Name::new(other))
    }
}
