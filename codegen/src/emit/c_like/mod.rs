//! The targets whose code is C-like text: one [`Printer`], and a small [`TargetLanguage`] for each.
//!
//! The printer takes a module that the passes have legalised. It decides which values fold into expressions
//! ([`schedule`]), prints statements ([`statement`], [`control_flow`]) and operators ([`operation`]), and declares each type, global and
//! helper when it is first needed, which puts declarations in dependency order.
//!
//! Everything below the statement level works on typed text, an [`Expr`], so a language composes what it lacks from
//! what it has: by rows, by components, or through a [template](Printer::template). Making an expression may emit
//! statements before the current one. Values of a type without data, such as an empty struct, are never printed.

mod atomic;
mod c;
mod choice;
mod control_flow;
mod cpp;
mod expand;
mod expr;
mod glsl;
mod hlsl;
mod interface;
mod language;
mod literal;
mod memory;
mod metal;
mod names;
mod operation;
mod printer;
mod reload;
mod sampling;
mod schedule;
mod statement;
mod stored;
mod template;
mod texture;
mod varyings;
mod wgsl;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use cpp::words::is_reserved as is_reserved_in_cpp;
use expr::{Expr, Form, Precedence};
use language::TargetLanguage;
pub(crate) use literal::quoted;
use printer::Printer;

use crate::ir::{Error, Listing, Module, Origin, Result};
use crate::{Target, passes};

/// Makes a linked module legal for `target`, and prints it.
pub fn emit(module: &mut Module, target: Target) -> Result<Listing> {
    match target {
        Target::Hlsl => print(module, hlsl::Hlsl::default()),
        Target::Glsl => print(module, glsl::Glsl::default()),
        Target::Wgsl => print(module, wgsl::Wgsl::default()),
        Target::Metal => print(module, metal::Metal::default()),
        Target::Cuda => print(module, cpp::Cuda::default()),
        Target::Cpp => print(module, cpp::Cpu::default()),
        Target::HostCpp => print(module, cpp::Cpu::for_caller(cpp::Caller::Application)),
        Target::Torch => print(module, cpp::Cpu::for_caller(cpp::Caller::Python)),
        Target::C => print(module, c::C::default()),
        Target::Ir | Target::Spirv | Target::SpirvAsm | Target::CppStructs | Target::RustStructs => {
            Err(Error::internal(Origin::NONE, format!("`{target}` is not source code")))
        }
    }
}

fn print<L: TargetLanguage>(module: &mut Module, language: L) -> Result<Listing> {
    passes::run(module, &L::PASSES)?;
    if !L::HAS_PRIVATE_ATOMICS {
        atomic::require_shared_memory(module)?;
    }
    L::legalize(module)?;
    for function in module.functions.values_mut() {
        let function = Arc::make_mut(function);
        choice::restore_choices(function);
        reload::reload_variables(function);
    }
    Printer::print(module, language)
}
