//! Target programs: a linked module for one target and one set of options.

mod options;
mod output;

use std::sync::Arc;

use hir::{Db, Module};

pub use options::{Conformance, Options, Target};
pub use output::{Code, Error, Mapping, Output, Statistics};

// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct TargetProgram {
    #[returns(copy)]
    pub module: Module,
    #[returns(copy)]
    pub target: Target,
    pub options: Options,
}

/// A function to compile as an entry point, as `-entry` and `-stage` give it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntryRequest {
    pub name: String,
    pub stage: Option<String>,
}

impl TargetProgram {
    /// Compiles these entry points into one output, or without any the whole program.
    pub fn compile(self, db: &dyn Db, _entries: &[EntryRequest]) -> Result<Arc<Output>, Error> {
        Err(Error::Request(format!("there is no back end for the target '{}'", self.target(db))))
    }
}
