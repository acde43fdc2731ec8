//! The rules in which dialects can differ.
//!
//! A rule states one fact about a language, in words that name no language. What only changes the level of a diagnostic
//! is no rule: the registry of diagnostics has a level for each dialect.

use crate::cost::{CallCost, Cost};
use crate::{Scalar, Vocabulary};

pub struct Rules {
    pub preprocessor: PreprocessorRules,
    /// The words that the parser gives a meaning to.
    pub vocabulary: Vocabulary,
    pub literals: LiteralRules,
    pub conversions: ConversionRules,
    pub overloads: OverloadRules,
    pub scoping: ScopingRules,
    pub members: MemberRules,
    pub library: LibraryRules,
    pub templates: TemplateRules,
    pub restrictions: RestrictionRules,
}

pub struct PreprocessorRules {
    /// Names and replacements, besides `__LINE__` and `__FILE__`.
    pub predefined_macros: &'static [(&'static str, &'static str)],
    /// The names for which `__has_feature` is true.
    pub features: &'static [&'static str],
    /// The replacement of a macro that an option such as `-DNAME` defines without one.
    pub default_replacement: &'static str,
    /// Whether `#if` computes as in C++: in 64 bits, with unsigned values, `true` and short circuits.
    pub has_cpp_conditions: bool,
    /// Whether there are `__COUNTER__`, `_Pragma`, `__has_include`, `, ##__VA_ARGS__` and `#pragma push_macro`.
    pub has_clang_extensions: bool,
    /// Whether a macro can be defined again with the same replacement, and a file be included inside itself.
    pub allows_repetition: bool,
    pub include_search: IncludeSearch,
    /// Whether Unity's pragmas name entry points and variants, as `#pragma kernel` and `#pragma multi_compile` do.
    pub has_program_pragmas: bool,
    /// Whether `..` in a linked folder leads to the parent of the link's target, rather than to that of the link.
    pub resolves_links_before_parent: bool,
}

/// Where `#include "path"` looks before it tries the search paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncludeSearch {
    /// Beside the file that holds the directive.
    CurrentFile,
    /// Beside each file on the include stack, innermost first.
    IncludeStack,
}

/// The types of literals. A suffix is given in lower case.
pub struct LiteralRules {
    /// The types that an integer can have, given its suffix and whether it is decimal. The first that holds it wins.
    pub integer_types: fn(suffix: &str, is_decimal: bool) -> &'static [Scalar],
    pub float_type: fn(suffix: &str) -> Scalar,
    pub character_type: Scalar,
}

pub struct ConversionRules {
    /// The cost of converting a value implicitly.
    pub scalar_cost: fn(from: Scalar, to: Scalar) -> Cost,
    /// The same for an integer literal, whose value is known.
    pub literal_cost: fn(value: i128, from: Scalar, to: Scalar) -> Cost,
    /// Whether a cast can shorten a vector, or take the first component of a vector or matrix.
    pub casts_truncate: bool,
    /// Whether a value that is assigned or returned drops the components that a cast would.
    pub assignments_truncate: bool,
}

pub struct OverloadRules {
    /// Whether the first of two viable candidates is strictly better. If neither is, their declarations break the tie.
    pub is_better: fn(&CallCost, &CallCost) -> bool,
}

pub struct ScopingRules {
    /// The namespaces of the library that lie around file scope. Other dialects do not see their contents.
    pub prelude: &'static [&'static str],
    /// Whether code is shared through `import`, so that the editor may propose one.
    pub has_modules: bool,
    /// Whether the variable of a `for` loop stays in scope after the loop.
    pub loop_variable_outlives_loop: bool,
    /// Whether the cases of a plain `enum` are visible beside it.
    pub enums_are_unscoped: bool,
    /// Whether a type alias can share its name with another declaration in its scope.
    pub aliases_can_be_redeclared: bool,
}

pub struct TemplateRules {
    /// Whether `template` declares code that is checked once for each set of arguments.
    pub are_available: bool,
    /// Whether a call also finds the functions in the namespaces of its arguments' types.
    pub has_argument_dependent_lookup: bool,
}

pub struct MemberRules {
    /// Whether an operator, `[]` included, can be a method of its first operand.
    pub has_operator_methods: bool,
    /// Whether a cast calls a method such as `operator float()`.
    pub has_conversion_operators: bool,
    /// Whether a method can be declared in its type and defined outside it, as `Type::method`.
    pub has_out_of_line_methods: bool,
    /// Whether a method can change its fields without `[mutating]`.
    pub methods_mutate_by_default: bool,
}

/// All dialects share one library, and each sees its own part of it.
pub struct LibraryRules {
    pub standing: fn(NameKind, name: &str) -> Standing,
    /// Whether `[Unroll]` and `[UNROLL]` mean `[unroll]`.
    pub attributes_ignore_case: bool,
    /// Whether the counter of a buffer takes the lowest free Vulkan binding, rather than the one after the buffer's.
    pub counters_bind_separately: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    /// A type, function, constant or namespace at the library's top level.
    Global,
    /// A member of one of the library's types.
    Member,
    /// With `_` for `::`.
    Attribute,
    Keyword,
}

/// What a built-in name is to a dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Own,
    /// It is another dialect's and still works, but loses to the user's overloads, and the editor does not propose it.
    Borrowed,
    /// It is not declared.
    Absent,
}

pub struct RestrictionRules {
    /// Whether validation looks for any restriction, so that a dialect without them pays nothing.
    pub are_checked: bool,
    /// Whether the restrictions of Vulkan apply, in place of those of Direct3D.
    pub targets_vulkan: bool,
    /// Whether `&&`, `||` and `?:` refuse vectors and matrices as conditions.
    pub needs_scalar_conditions: bool,
    /// Whether two lists in angle brackets must end in `> >`, rather than in `>>`.
    pub needs_spaced_angle_brackets: bool,
    /// Whether a number can end in this suffix, which is given in lower case.
    pub is_literal_suffix: fn(suffix: &str, is_float: bool) -> bool,
}
