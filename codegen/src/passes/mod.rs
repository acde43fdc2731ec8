//! Transformations of the IR, from what lowering gives to what a back end takes.

mod access;
mod adapt;
mod autodiff;
mod breaks;
mod calls;
mod dead_code;
mod entry_points;
mod initializers;
mod mentions;
mod non_uniform;
mod returns;
pub(crate) mod rewrite;
mod simplify;
mod split;
mod stages;
mod strings;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use entry_points::fields_with_leaves;

use crate::ir::{Module, Result, validate};

/// What the target needs done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// The target reaches a resource only by naming a global that holds nothing else, and takes
    /// only locals by reference.
    pub split_resources: bool,
    /// The target's vertex and instance indices start at the draw's base, not at zero.
    pub indices_include_base: bool,
    /// The target orders accesses to rasterizer-ordered resources only between two instructions that lock the pixel.
    pub explicit_interlock: bool,
    /// An entry point keeps its result and its parameters but for the uniform ones, and its stream stays an operand.
    pub keep_varyings: bool,
    /// Any function can read and write the stage's inputs and outputs.
    pub global_varyings: bool,
    /// A struct in a buffer can end in an array without a length.
    pub open_ended_structs: bool,
    /// The target loads and stores any numeric scalar or vector in a byte buffer.
    pub typed_byte_access: bool,
    /// An entry point keeps the inputs and resources that only dead code reads.
    pub keep_mentions: bool,
    /// A call can take two places in one variable by reference. Where it cannot, it is inlined.
    pub aliased_arguments: bool,
    /// A jump can leave several regions at once.
    pub nested_breaks: bool,
    /// Every uniform stays among the globals, also one that is unused or has been split.
    pub keep_uniforms: bool,
    /// A variable's marker can name any place, and not only a whole local or a parameter.
    pub marks_any_place: bool,
    /// Check the IR after every pass.
    pub validate: bool,
}

impl Options {
    pub const VULKAN: Options = Options {
        split_resources: true,
        indices_include_base: true,
        explicit_interlock: true,
        keep_varyings: false,
        global_varyings: true,
        open_ended_structs: true,
        typed_byte_access: false,
        keep_mentions: false,
        aliased_arguments: true,
        nested_breaks: false,
        keep_uniforms: false,
        marks_any_place: false,
        validate: cfg!(debug_assertions),
    };

    pub const INTERPRETER: Options = Options {
        indices_include_base: false,
        explicit_interlock: false,
        nested_breaks: true,
        keep_uniforms: true,
        marks_any_place: true,
        ..Options::VULKAN
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    /// Generates the derivatives that the program uses.
    Differentiate,
    /// Changes nothing, but refuses recursion, too deep a nest of calls, and functions without a body.
    Link,
    EntryPoints,
    Initializers,
    Simplify,
    Split,
    Breaks,
    DeadCode,
}

impl Pass {
    /// In the order they run.
    pub const ALL: [Pass; 8] = [
        Pass::Differentiate,
        Pass::Link,
        Pass::EntryPoints,
        Pass::Initializers,
        Pass::Simplify,
        Pass::Split,
        Pass::Breaks,
        Pass::DeadCode,
    ];

    /// What a user calls it.
    pub fn name(self) -> &'static str {
        match self {
            Pass::Differentiate => "differentiate",
            Pass::Link => "link",
            Pass::EntryPoints => "entry-points",
            Pass::Initializers => "initializers",
            Pass::Simplify => "simplify",
            Pass::Split => "split",
            Pass::Breaks => "breaks",
            Pass::DeadCode => "dead-code",
        }
    }

    pub fn from_name(name: &str) -> Option<Pass> {
        Pass::ALL.into_iter().find(|pass| pass.name() == name)
    }

    fn apply(self, module: &mut Module, options: &Options) -> Result<()> {
        match self {
            Pass::Differentiate => autodiff::run(module),
            Pass::Link => calls::check(module),
            Pass::EntryPoints => entry_points::legalize(module, options),
            Pass::Initializers => initializers::run(module),
            Pass::Simplify => {
                simplify::run(module, options)?;
                if options.keep_mentions {
                    mentions::note(module);
                }
                dead_code::remove_instructions(module);
                simplify::refuse_combined_values(module)
            }
            Pass::Split => {
                if !options.open_ended_structs {
                    split::storage_blocks(module)?;
                }
                split::varyings(module)?;
                split::per_vertex_inputs(module)?;
                if options.split_resources {
                    split::resources(module)?;
                    split::bind_counters(module);
                    split::combine_samplers(module);
                    non_uniform::propagate(module)?;
                }
                Ok(())
            }
            Pass::Breaks if options.nested_breaks => Ok(()),
            Pass::Breaks => breaks::run(module),
            Pass::DeadCode => {
                dead_code::remove_instructions(module);
                dead_code::remove_globals(module, options);
                Ok(())
            }
        }
    }
}

/// Runs every pass, and refuses what is then left that a stage lacks.
pub fn run(module: &mut Module, options: &Options) -> Result<()> {
    run_through(module, options, Pass::DeadCode)?;
    access::check(module)?;
    strings::check(module)?;
    stages::check(module)
}

/// Runs the passes up to and including `last`.
pub fn run_through(module: &mut Module, options: &Options, last: Pass) -> Result<()> {
    for pass in Pass::ALL {
        pass.apply(module, options)?;
        if options.validate {
            validate(module).map_err(|mut error| {
                error.message += &format!(" (after the pass `{}`)", pass.name());
                error
            })?;
        }
        if pass == last {
            break;
        }
    }
    Ok(())
}
