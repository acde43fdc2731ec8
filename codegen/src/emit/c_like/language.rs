//! What a target language decides for itself. The defaults are C's.

use super::stored::Memory;
use super::{Expr, Printer};
use crate::ir::*;
use crate::passes;

pub(super) trait TargetLanguage: Sized {
    /// The target's name in messages.
    const NAME: &'static str;

    /// What the passes must do before the module can be printed.
    const PASSES: passes::Options;

    /// WGSL's statements differ most from C's: it has `loop` in place of `do`, and no case falls through.
    const IS_WGSL: bool = false;

    /// Whether arithmetic takes a scalar on one side and a vector on the other.
    const MIXES_SCALARS: bool = true;

    /// Whether a variable in the header of a `for` may still be in scope after it, as older HLSL has it.
    const COUNTER_OUTLIVES_LOOP: bool = false;

    /// Whether an atomic operation can be applied to a variable that no other thread sees.
    const HAS_PRIVATE_ATOMICS: bool = true;

    /// Whether a variable can be declared `precise`.
    const HAS_PRECISE: bool = false;

    /// Whether `float(x)` converts, where C only has `(float)x`.
    const HAS_FUNCTIONAL_CASTS: bool = true;

    /// The member that takes a subscript, where vectors and arrays are structs without operators.
    const ELEMENTS: Option<&'static str> = None;

    /// Whether nothing at all can have this name.
    fn is_keyword(name: &str) -> bool;

    /// Whether a declaration of this name would clash with a built-in one, or hide it. A field can have it.
    fn is_builtin(name: &str) -> bool;

    /// Rewrites the IR after the passes, for rules that only this language has.
    fn legalize(_module: &mut Module) -> Result<()> {
        Ok(())
    }

    /// Runs first, to look at the module as a whole and to reserve names.
    fn begin(p: &mut Printer<Self>) -> Result<()>;

    /// The lines that open the file. It runs last, when all that the code needs is known.
    fn header(p: &mut Printer<Self>) -> Result<Vec<String>>;

    /// The lines before the globals and those after the functions, for a target that has both inside a struct.
    fn enclosure(_p: &mut Printer<Self>) -> Result<Option<[String; 2]>> {
        Ok(None)
    }

    /// The declarations that follow all functions.
    fn footer(_p: &mut Printer<Self>) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// How any type is spelled. For a struct that is [`Printer::struct_name`].
    fn type_name(p: &mut Printer<Self>, ty: Type) -> Result<String>;

    /// `name` with its type, as in the declaration of a variable.
    fn declarator(p: &mut Printer<Self>, ty: Type, name: &str) -> Result<String> {
        let (element, dimensions) = array_dimensions(ty);
        Ok(format!("{} {name}{dimensions}", Self::type_name(p, element)?))
    }

    /// The start of a local's declaration, up to its initial value.
    fn local(p: &mut Printer<Self>, ty: Type, name: &str, _is_mutable: bool) -> Result<String> {
        Self::declarator(p, ty, name)
    }

    /// What precedes the name in the definition of a struct.
    fn struct_keyword(_p: &Printer<Self>, _ty: Type) -> &'static str {
        "struct"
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

    /// A value as one of a list of arguments.
    fn argument(value: &Expr) -> Expr {
        value.clone()
    }

    /// A place as the argument for a parameter that is not `in`, or `None` if that needs a copy.
    fn reference(place: &Expr) -> Option<Expr> {
        Some(place.clone())
    }

    /// The [stored type](super::stored) of a scalar or vector, or of a matrix whose rows lie one after another. `None`
    /// leaves a scalar or vector as it is, and makes a matrix an array.
    fn stored(ty: Type, _memory: Memory) -> Option<Type> {
        Some(ty)
    }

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
    !word.is_empty()
        && words.match_indices(word).any(|(at, _)| {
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
