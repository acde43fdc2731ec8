//! Contextual keywords: the words that the parser gives a meaning to. None of them is reserved.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// A modifier of declarations, such as `static`.
    Modifier,
    /// A modifier that can also stand inside a type, as in `Texture2D<unorm float>` or `x : inout int`.
    TypeModifier,
    /// A modifier that can have arguments in parentheses, such as `layout`.
    ModifierWithArguments,
    /// An operator that is written like a call, such as `sizeof`.
    Operator,
    /// Such an operator that can also stand where a type does, as those on packs can.
    PackOperator,
    /// The name of a scalar, vector or matrix type, such as `uint`, `float3` or `half4x4`.
    NumericType,
    /// A type that takes arguments in angle brackets, in a dialect that has no generics otherwise.
    GenericType,
    /// A modifier whose arguments in parentheses are not read.
    OpaqueModifier,
    /// A type whose arguments in parentheses are not read.
    OpaqueType,
}

#[derive(Clone, Copy)]
pub struct Vocabulary(pub(crate) fn(&str) -> Option<WordKind>);

impl Vocabulary {
    pub fn kind_of(self, word: &str) -> Option<WordKind> {
        self.0(word)
    }

    pub fn is(self, word: &str, kind: WordKind) -> bool {
        self.0(word) == Some(kind)
    }

    /// Whether `word` can be a modifier that takes no arguments.
    pub fn is_plain_modifier(self, word: &str) -> bool {
        matches!(self.0(word), Some(WordKind::Modifier | WordKind::TypeModifier))
    }

    /// Whether `word`, followed by parentheses, is an operator and not a call.
    pub fn is_operator(self, word: &str) -> bool {
        matches!(self.0(word), Some(WordKind::Operator | WordKind::PackOperator))
    }
}

/// The `half` of `half3` or `half4x4`.
pub(crate) fn without_dimensions(word: &str) -> &str {
    let length = match word.as_bytes() {
        [scalar @ .., b'1'..=b'4', b'x', b'1'..=b'4'] | [scalar @ .., b'1'..=b'4'] => scalar.len(),
        scalar => scalar.len(),
    };
    &word[..length]
}
