//! Slang with as much of GLSL as slangc lets it have. The meaning of everything else stays Slang's.

use crate::rules::*;
use crate::{Qualifier, Vocabulary, WordKind, glsl};

/// The module that slangc has built in.
pub const GLSL_MODULE: &str = "glsl";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GlslSupport {
    #[default]
    None,
    /// `import glsl;` gives GLSL's names, and its `*` and `==`.
    Library,
    /// `-allow-glsl` or a `#version` line gives its declarations too.
    Declarations,
}

pub(crate) fn rules_for(support: GlslSupport) -> &'static Rules {
    match support {
        GlslSupport::None => &super::RULES,
        GlslSupport::Library => &LIBRARY,
        GlslSupport::Declarations => &DECLARATIONS,
    }
}

const LIBRARY: Rules = Rules {
    scoping: ScopingRules { prelude: &["__glsl"], prelude_is_fallback: true, ..super::RULES.scoping },
    operators: OperatorRules { prefer_algebra: true, ..super::RULES.operators },
    types: TypeRules { has_length_method: true, ..super::RULES.types },
    grammar: GrammarRules { statement_words: glsl::RULES.grammar.statement_words, ..super::RULES.grammar },
    ..super::RULES
};

const DECLARATIONS: Rules = Rules {
    vocabulary: Vocabulary(classify),
    grammar: GrammarRules { has_qualifiers: true, ..LIBRARY.grammar },
    ..LIBRARY
};

fn classify(word: &str) -> Option<WordKind> {
    super::words::classify(word).or_else(|| Qualifier::from_word(word).map(|_| WordKind::Modifier))
}
