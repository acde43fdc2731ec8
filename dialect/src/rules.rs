//! The rules in which dialects can differ.
//!
//! A rule states one fact about a language, in words that name no language. What only changes the level of a diagnostic
//! is no rule: the registry of diagnostics has a level for each dialect.

use crate::cost::{ArgumentConversion, CallCost, Cost, Rank};
use crate::{Scalar, Vocabulary};

pub struct Rules {
    pub preprocessor: PreprocessorRules,
    /// The words that the parser gives a meaning to.
    pub vocabulary: Vocabulary,
    pub grammar: GrammarRules,
    pub literals: LiteralRules,
    pub types: TypeRules,
    pub layout: LayoutRules,
    pub operators: OperatorRules,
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
    /// Whether `#version` and `#extension` choose the unit's [`Profile`](crate::Profile), and define its macros.
    pub has_profiles: bool,
}

/// Where `#include "path"` looks before it tries the search paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncludeSearch {
    /// Beside the file that holds the directive.
    CurrentFile,
    /// Beside each file on the include stack, innermost first.
    IncludeStack,
}

pub struct GrammarRules {
    /// The contextual keywords that are plain names unless a word, a string or a block follows them.
    pub weak_keywords: Option<fn(&str) -> bool>,
    /// Whether modifiers can follow the type, as in `float const x`.
    pub has_trailing_modifiers: bool,
    /// Whether the condition of an `if`, `while` or `switch` can declare a variable.
    pub has_condition_declarations: bool,
    pub has_unnamed_bit_fields: bool,
    /// Whether a static member can get its value outside its type, as in `int Type::count = 0;`.
    pub has_qualified_variables: bool,
    /// Whether the operand of `sizeof` can go without parentheses.
    pub has_prefix_sizeof: bool,
    /// Whether `int (x) = 1;` declares a local.
    pub has_parenthesized_locals: bool,
    /// Whether a comma in a subscript separates indices. Otherwise it is the operator.
    pub has_several_indices: bool,
    /// The only words that can be keywords, where that is not all of Slang's.
    pub keywords: Option<fn(&str) -> bool>,
    /// Whether [qualifiers](crate::Qualifier) say what a global is, and can stand alone or before an interface block.
    /// They take the place of the modifiers and attributes of other dialects, and of the rules about those.
    pub has_qualifiers: bool,
    /// Whether a statement can have a label.
    pub has_labels: bool,
    /// Whether the `;` after the definition of a struct is required.
    pub ends_types_with_semicolon: bool,
    /// Whether `(T)x` converts.
    pub has_casts: bool,
    /// Whether `T*` is a type and `&x` an address.
    pub has_pointers: bool,
    /// Whether a `:` can follow a declared name.
    pub has_semantics: bool,
    /// Whether any name can have parameters or arguments in angle brackets.
    pub has_generics: bool,
    /// The functions of the library that are called by writing just their name as a statement.
    pub statement_words: &'static [&'static str],
    /// Whether `float f()[2]` returns an array.
    pub has_array_suffix_on_functions: bool,
    /// Whether a bit-field's width can be any constant expression that does not start with a name.
    pub has_computed_bit_widths: bool,
}

pub type Spelling = fn(element: Scalar, lengths: &[u8]) -> String;

pub struct TypeRules {
    /// The scalar that a numeric type such as `half3` is made of, where that is not the library's.
    pub element_of: fn(name: &str) -> Option<Scalar>,
    /// Whether `class` is another word for `struct`.
    pub classes_are_values: bool,
    pub size_type: Scalar,
    /// Whether a `const` global that is not `static` is a shader parameter, even if it has an initialiser.
    pub const_globals_are_parameters: bool,
    /// The name of a scalar, a vector or a matrix with these lengths, where it is not Slang's.
    pub spelling: Option<Spelling>,
    /// The sets of letters that name the components of a vector.
    pub swizzle_sets: &'static [&'static str],
    /// Whether a swizzle can mix those sets, and a matrix has swizzles too.
    pub has_lax_swizzles: bool,
    /// Whether arrays, vectors and matrices have `.length()`.
    pub has_length_method: bool,
    /// Whether the type `float[2][3]` is two arrays of three, as the declarator `a[2][3]` is.
    pub array_lengths_nest_inwards: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LayoutRules {
    /// Whether `#pragma pack_matrix` sets the order of the matrices that are declared after it.
    pub has_matrix_order_pragma: bool,
    /// Whether a vector in one of Vulkan's buffers is only aligned as its components are.
    pub relaxes_vector_alignment: bool,
    /// Whether a matrix that is stored in one vector shares a `cbuffer`'s register as that vector would.
    pub packs_lone_vectors_of_matrices: bool,
    /// Whether a global shader record is packed as a constant buffer is, rather than as a push constant.
    pub packs_records_as_constants: bool,
    /// Whether a struct is padded to its alignment where everything is aligned as its scalars are.
    pub pads_structs: bool,
    /// Whether bit-fields share an integer only if their types have the same size.
    pub separates_bit_fields_by_size: bool,
    /// Whether `-fvk-t-shift` and its kin move only what states a `register`.
    pub shifts_only_registers: bool,
    /// Whether the buffer of the loose uniforms is bound where the first of them is declared, rather than first.
    pub binds_loose_uniforms_in_place: bool,
    /// Whether `SV_TargetN` keeps resources out of the register `uN`, with which it shares a slot in Direct3D 11.
    pub targets_reserve_registers: bool,
    /// Whether `register(space1)` puts a resource in that space, rather than only naming the space of a block.
    pub resources_follow_lone_spaces: bool,
    /// Whether `m[i]` is a column. The compiler calls that a row, so the two orders in memory swap their names.
    pub indexes_matrices_by_column: bool,
    /// Whether an image that states no format gets the one that its element type implies.
    pub elements_imply_formats: bool,
    /// Whether the packing and the offsets that a block states hold for WGSL, as they do for Vulkan.
    pub states_wgsl_layout: bool,
    /// Whether `register(c3)` places a loose uniform in its buffer.
    pub has_constant_registers: bool,
    /// Whether a global in a namespace is bound where it is declared, rather than after those outside.
    pub binds_namespaces_in_place: bool,
    /// Whether a resource inside a `cbuffer` is bound as a global before it would be, rather than in the buffer's range.
    pub binds_enclosed_resources_apart: bool,
    /// Whether a `tbuffer` is packed for Vulkan as the storage buffer that it is there.
    pub packs_texture_buffers_as_storage: bool,
    /// Whether `SV_TargetN` has the location `N` in Vulkan, rather than the next free one.
    pub locates_targets_by_index: bool,
    /// Whether what a hull shader hands to a domain shader takes Vulkan's locations in the order of its semantics.
    pub sorts_patch_varyings: bool,
    /// Whether a varying matrix takes a location for each row and no more, and just one if it has a single column.
    pub locates_matrices_by_row: bool,
    /// Whether `SV_Position` and the like are ordinary attributes where a vertex shader reads them.
    pub reads_positions_as_attributes: bool,
    /// Whether `sample` and `centroid` hold on `SV_Position` and `SV_Barycentrics` in Vulkan.
    pub interpolates_system_values: bool,
    /// Whether `SV_VertexID` and `SV_InstanceID` start at the draw's base in Vulkan, rather than at zero.
    pub ids_include_base: bool,
    /// Whether a specialised size of thread group is a built-in before SPIR-V 1.6, as `LocalSizeId` needs `maintenance4`.
    pub specializes_built_in_size: bool,
    /// Whether the layout view is that of Direct3D where no target is named, rather than Vulkan's.
    pub is_usually_for_direct3d: bool,
}

pub struct OperatorRules {
    /// Whether `&&`, `||` and `?:` on scalars skip the operand that they do not need.
    pub short_circuit: bool,
    /// Whether `a *= b` computes in the common type of both, rather than in that of `a`.
    pub updates_use_common_type: bool,
    /// Whether `a = b`, `a += b` and `++a` can be assigned to in turn.
    pub assignments_are_places: bool,
    /// Whether a shift uses only as many bits of its count as the shifted type can need.
    pub masks_shift_counts: bool,
    /// Whether `~` makes an `int` of a `bool`, rather than negating it.
    pub complement_promotes_bool: bool,
    /// Whether arithmetic on two values of one enum has the type of that enum.
    pub enum_arithmetic_keeps_type: bool,
    /// Whether `discard` ends the invocation in every version of SPIR-V, because another statement demotes it.
    pub discard_terminates: bool,
    /// Whether `*` is the product of linear algebra, `==` compares whole values, and `<`, `&&` and `!` take scalars.
    pub are_algebraic: bool,
    /// Whether just that product and that comparison hold, for the operands that they fit.
    pub prefer_algebra: bool,
}

/// The types of literals. A suffix is given in lower case.
pub struct LiteralRules {
    /// The types that an integer can have, given its suffix and whether it is decimal. The first that holds it wins.
    pub integer_types: fn(suffix: &str, is_decimal: bool) -> &'static [Scalar],
    pub float_type: fn(suffix: &str) -> Scalar,
    pub character_type: Scalar,
    /// Whether a string can be indexed, and passed to a template, as the array of its characters and a closing zero.
    pub strings_are_arrays: bool,
    /// Whether a number without a suffix keeps 64 bits of precision and takes the type of what it is used with.
    pub are_untyped: bool,
    /// Whether an integer that no type holds keeps its bits in the first, so that `0xFFFFFFFF` is -1.
    pub wraps_integers: bool,
    /// Whether a `float` literal that becomes a `double` keeps all its digits.
    pub widens_floats_exactly: bool,
    /// The suffixes that make a literal a value of one of the prelude's types, each with the name of that type.
    pub constructed_types: &'static [(&'static str, &'static str)],
}

pub struct ConversionRules {
    /// The cost of converting a value implicitly, or [`EXPLICIT`](crate::cost::EXPLICIT).
    pub scalar_cost: fn(from: Scalar, to: Scalar) -> Cost,
    /// The same for an integer literal, whose value is known.
    pub literal_cost: fn(value: i128, from: Scalar, to: Scalar) -> Cost,
    /// Whether a conversion whose cost is lossy deserves a warning.
    pub warns_of_loss: fn(from: Scalar, to: Scalar) -> bool,
    /// Whether any conversion can drop trailing components, or change between a vector and a matrix.
    pub truncates: bool,
    /// Whether lists, constructors and casts see arrays and structs as flat sequences of their scalars.
    pub flattens: bool,
    /// Whether a list or constructor must give exactly as many scalars as its type holds.
    pub needs_exact_count: bool,
    /// Whether a struct converts implicitly to another that holds the same scalars in the same order.
    pub converts_alike_structs: bool,
    /// Whether an `out` or `inout` argument can have any numeric type that converts both ways.
    pub converts_outputs: bool,
    /// Whether a resource that cannot be assigned can be an `inout` argument.
    pub copies_inout_resources: bool,
    /// Whether an enum counts as its underlying type where the library deduces a generic argument.
    pub deduces_enums_as_integers: bool,
    /// What a [`Profile`](crate::Profile) needs for an implicit conversion.
    pub requirement: Option<fn(from: Scalar, to: Scalar) -> &'static str>,
    /// Whether a scalar converts implicitly to a vector or matrix.
    pub splats: bool,
    /// Whether the label of a `case` can have any integer type, whatever converts implicitly.
    pub converts_case_labels: bool,
    /// Whether a constructor uses up its arguments' components in order, and a list has one item for each part.
    pub constructs_from_components: bool,
    /// Whether a callee's `out` and `inout` parameters are its own copies, so that an `out` one only converts outwards.
    pub copies_outputs: bool,
}

pub struct OverloadRules {
    /// Whether the first of two viable candidates is strictly better. If neither is, their declarations break the tie.
    pub is_better: fn(&CallCost, &CallCost) -> bool,
    /// An argument's share of [`CallCost::rank`].
    pub rank: Option<fn(ArgumentConversion) -> Rank>,
    /// Whether two of the user's functions that have the same rank make a call ambiguous, whatever their costs.
    pub equal_ranks_are_ambiguous: bool,
}

pub struct ScopingRules {
    /// The namespaces of the library that lie around file scope. Other dialects do not see their contents.
    pub prelude: &'static [&'static str],
    /// Those of them that a host adds, each with the function by which a module shows that it is written for that host.
    pub host_preludes: &'static [(&'static str, &'static str)],
    /// Whether a function of the prelude is chosen only where none of the shared library fits.
    pub prelude_is_fallback: bool,
    /// Whether code is shared through `import`, so that the editor may propose one.
    pub has_modules: bool,
    /// Whether the variable of a `for` loop stays in scope after the loop.
    pub loop_variable_outlives_loop: bool,
    /// Whether such a variable then hides others of its name, rather than being found only if there are none.
    pub outlived_variable_hides_others: bool,
    /// Whether a name means what is declared above its use, and what is declared below only if nothing else fits.
    pub follows_declaration_order: bool,
    /// Whether a function hides those of its name in bases and outer scopes, unless it cannot take the arguments.
    pub functions_hide_outer_overloads: bool,
    /// Whether a variable or function can share its name with a struct or enum in its scope, which it then hides.
    pub values_hide_types: bool,
    /// Whether a function can be declared, without its body, inside another.
    pub has_local_prototypes: bool,
    /// Whether `using` can name one member of a namespace or of a base, as in `using lights::Spot;`.
    pub has_using_declarations: bool,
    pub buffers_hold_namespaces: bool,
    /// Whether the code in a `cbuffer` sees the buffer's fields as the globals that they are elsewhere.
    pub buffers_have_no_scope: bool,
    /// Whether a struct's members can be named inside its declaration, and the struct itself too.
    pub structs_are_scopes: bool,
    /// Whether a global's initialiser is outside its scope, as in `float sign = sign(x);`.
    pub scope_starts_after_initializer: bool,
    /// Whether a `case` can stand in a plain block inside its `switch`.
    pub cases_can_be_in_blocks: bool,
    /// Whether `This` and `countof` mean the user's declarations, if there are any.
    pub built_in_words_can_be_declared: bool,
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
    /// The same for the sampler of a combined texture, in WGSL.
    pub samplers_bind_separately: bool,
    /// Whether a call of a mathematical function on constants is a constant.
    pub has_constant_calls: bool,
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
