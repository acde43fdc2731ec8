//! Predefined macros: those of the dialect and of the options. A project can have hundreds, so its units share them.

use std::sync::Arc;

use dialect::Dialect;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::directives::directive_tokens;
use super::macros::Body;
use super::{FileId, Macro};
use crate::{Lexed, TextRange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PredefinedMacros(pub(super) Arc<FxHashMap<SmolStr, Arc<Macro>>>);

impl PredefinedMacros {
    /// The dialect's own macros, then the user's. Each of `macros` is a name, with a parameter list if it has one, and
    /// a replacement.
    pub fn new(dialect: Dialect, macros: &[(String, String)]) -> Self {
        let rules = &dialect.rules().preprocessor;
        let given = macros.iter().map(|(name, value)| match value.as_str() {
            "" => (name.as_str(), rules.default_replacement),
            value => (name.as_str(), value),
        });
        let written = rules.predefined_macros.iter().copied().chain(given);
        let mut computed = vec![Macro::builtin("__LINE__", Body::Line), Macro::builtin("__FILE__", Body::File)];
        if rules.has_clang_extensions {
            let pragma = Macro { parameters: Some(vec!["text".into()]), ..Macro::builtin("_Pragma", Body::Pragma) };
            computed.extend([Macro::builtin("__COUNTER__", Body::Counter), pragma]);
        }
        let all = computed.into_iter().chain(written.filter_map(|(name, value)| define(name, value)));
        Self(Arc::new(all.map(|definition| (definition.name.clone(), Arc::new(definition))).collect()))
    }
}

pub(super) fn define(name: &str, value: &str) -> Option<Macro> {
    let lexed = Lexed::new(format!("# {name} {value}").replace(['\r', '\n'], " "));
    // The file does not matter, since expansion gives each token the place of the call.
    let tokens: Vec<_> = directive_tokens(&lexed, FileId(0), 0).collect();
    Macro::parse(None, TextRange::default(), &tokens, &mut Vec::new())
}
