//! The registry: every diagnostic, in one file per topic. docs/contributing.md shows how to add one.

mod assembly;
mod attributes;
mod calls;
mod capabilities;
mod code_generation;
mod declarations;
mod differentiation;
mod dynamic;
mod entry_points;
mod execution;
mod expressions;
mod flow;
mod generics;
mod interfaces;
mod layout;
mod lexer;
mod macros;
mod memory;
mod modules;
mod names;
mod packs;
mod parser;
mod preprocessor;
mod profiles;
mod project;
mod qualifiers;
mod restrictions;
mod statements;
mod strictness;
mod templates;
mod types;
mod variables;

pub use self::assembly::*;
pub use self::attributes::*;
pub use self::calls::*;
pub use self::capabilities::*;
pub use self::code_generation::*;
pub use self::declarations::*;
pub use self::differentiation::*;
pub use self::dynamic::*;
pub use self::entry_points::*;
pub use self::execution::*;
pub use self::expressions::*;
pub use self::flow::*;
pub use self::generics::*;
pub use self::interfaces::*;
pub use self::layout::*;
pub use self::lexer::*;
pub use self::macros::*;
pub use self::memory::*;
pub use self::modules::*;
pub use self::names::*;
pub use self::packs::*;
pub use self::parser::*;
pub use self::preprocessor::*;
pub use self::profiles::*;
pub use self::project::*;
pub use self::qualifiers::*;
pub use self::restrictions::*;
pub use self::statements::*;
pub use self::strictness::*;
pub use self::templates::*;
pub use self::types::*;
pub use self::variables::*;
use crate::Code;

/// A section of the list in docs/diagnostics.md.
pub struct Topic {
    pub title: &'static str,
    pub codes: &'static [Code],
}

pub static TOPICS: &[Topic] = &[
    Topic { title: "Characters and literals", codes: lexer::CODES },
    Topic { title: "Preprocessor directives", codes: preprocessor::CODES },
    Topic { title: "Macros", codes: macros::CODES },
    Topic { title: "Syntax", codes: parser::CODES },
    Topic { title: "Modules and visibility", codes: modules::CODES },
    Topic { title: "Names", codes: names::CODES },
    Topic { title: "Expressions and conversions", codes: expressions::CODES },
    Topic { title: "Calls", codes: calls::CODES },
    Topic { title: "Statements and error handling", codes: statements::CODES },
    Topic { title: "Control flow", codes: flow::CODES },
    Topic { title: "Types", codes: types::CODES },
    Topic { title: "Generics", codes: generics::CODES },
    Topic { title: "Variadic generics", codes: packs::CODES },
    Topic { title: "Templates", codes: templates::CODES },
    Topic { title: "Interfaces, inheritance and extensions", codes: interfaces::CODES },
    Topic { title: "Dynamic dispatch", codes: dynamic::CODES },
    Topic { title: "Declarations", codes: declarations::CODES },
    Topic { title: "Variables and parameters", codes: variables::CODES },
    Topic { title: "Constancy and memory qualifiers", codes: memory::CODES },
    Topic { title: "Attributes", codes: attributes::CODES },
    Topic { title: "Inline SPIR-V", codes: assembly::CODES },
    Topic { title: "Entry points", codes: entry_points::CODES },
    Topic { title: "Restrictions of HLSL", codes: restrictions::CODES },
    Topic { title: "Versions and extensions of GLSL", codes: profiles::CODES },
    Topic { title: "Qualifiers and interfaces of GLSL", codes: qualifiers::CODES },
    Topic { title: "Restrictions of GLSL", codes: strictness::CODES },
    Topic { title: "Capabilities", codes: capabilities::CODES },
    Topic { title: "Automatic differentiation", codes: differentiation::CODES },
    Topic { title: "Layout", codes: layout::CODES },
    Topic { title: "Code generation", codes: code_generation::CODES },
    Topic { title: "Running a shader", codes: execution::CODES },
    Topic { title: "Projects and editors", codes: project::CODES },
];

pub fn all() -> impl Iterator<Item = Code> {
    TOPICS.iter().flat_map(|topic| topic.codes).copied()
}
