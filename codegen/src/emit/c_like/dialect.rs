//! What a target language decides for itself. The defaults are C's.

use super::{Expr, Printer};
use crate::ir::*;
use crate::passes;

pub(super) trait Dialect: Default {
    /// The target's name in messages.
    const NAME: &'static str;

    /// What the passes must do before the module can be printed.
    const PASSES: passes::Options;

    /// Whether nothing at all can have this name.
    fn is_keyword(name: &str) -> bool;

    /// Whether a declaration of this name would clash with a built-in one, or hide it. A field can have it.
    fn is_builtin(name: &str) -> bool;

    /// Runs first, to look at the module as a whole and to reserve names.
    fn begin(p: &mut Printer<Self>) -> Result<()>;

    /// The lines that open the file. It runs last, when all that the code needs is known.
    fn header(p: &mut Printer<Self>) -> Result<Vec<String>>;

    /// How any type is spelled. For a struct that is [`Printer::struct_name`].
    fn type_name(p: &mut Printer<Self>, ty: Type) -> Result<String>;

    /// `name` with its type, as in the declaration of a variable.
    fn declarator(p: &mut Printer<Self>, ty: Type, name: &str) -> Result<String> {
        let (element, dimensions) = array_dimensions(ty);
        Ok(format!("{} {name}{dimensions}", Self::type_name(p, element)?))
    }

    /// The line that declares field `index` of the struct `owner`.
    fn field(p: &mut Printer<Self>, owner: Type, index: usize, name: &str) -> Result<String> {
        Ok(format!("{};", Self::declarator(p, owner.fields()[index].ty, name)?))
    }

    /// The lines before a function's body. `names` has one for each parameter, printed or not.
    fn signature(p: &mut Printer<Self>, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>>;

    /// Declares a global through [`Printer::declare_global`], and gives its place.
    fn global(p: &mut Printer<Self>, id: GlobalId, global: &Global, name: String) -> Result<Expr>;

    /// A finite number that is not negative, from its digits. Those of a float have a point or an exponent.
    fn number(p: &mut Printer<Self>, scalar: Scalar, digits: String) -> Result<Expr>;

    /// An operation that differs from what [`Printer::operation`] does by itself. It is asked first, for every
    /// operation that is not a call, an intrinsic or control flow. `ty` is the result's type, or what a place holds.
    fn operation(p: &mut Printer<Self>, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>>;

    fn intrinsic(p: &mut Printer<Self>, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr>;

    /// A composite with every part zero, where there is a shorter way than to list them.
    fn zero(_p: &mut Printer<Self>, _ty: Type) -> Result<Option<Expr>> {
        Ok(None)
    }

    /// What precedes an `If` or a `Loop` that has a hint.
    fn hint(_p: &mut Printer<Self>, _region: &Op) -> Option<&'static str> {
        None
    }
}

/// The type under all arrays, and their lengths as `[2][]`.
pub(super) fn array_dimensions(mut ty: Type) -> (Type, String) {
    let mut dimensions = String::new();
    while let TypeKind::Array(element, length) = *ty.kind() {
        dimensions += &length.map_or("[]".into(), |length| format!("[{length}]"));
        ty = element;
    }
    (ty, dimensions)
}

/// Whether a list of words, separated by white space, has this one.
pub(super) fn lists(words: &str, word: &str) -> bool {
    let is_boundary = |next: Option<char>| next.is_none_or(char::is_whitespace);
    words.match_indices(word).any(|(at, _)| {
        is_boundary(words[..at].chars().next_back()) && is_boundary(words[at + word.len()..].chars().next())
    })
}

/// `in`, `out` and `inout` as HLSL and GLSL spell them.
pub(super) fn copying_qualifier(mode: Mode) -> &'static str {
    match mode {
        Mode::In | Mode::ConstRef => "",
        Mode::Out => "out ",
        Mode::InOut | Mode::Ref => "inout ",
    }
}
