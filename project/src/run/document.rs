//! Running what an editor shows: a header through its includer, with what is assumed, and in the pass that a label names.

use codegen::ir::Stage;
use codegen::{EntryRequest, Error};
use hir::{Database, File};

use super::{Launch, Request, runnables};
use crate::assume::Assumptions;
use crate::program::{PassEntryPoint, Program};
use crate::workspace::Workspace;

pub struct Prepared {
    pub launch: Launch,
    /// What the code rests on, which the user should be shown.
    pub assumptions: Assumptions,
}

/// What of a document is compiled.
pub struct Subject<'a> {
    pub file: File,
    /// A function's name, or a label of [`labelled_runnables`].
    pub entry_point: Option<&'a str>,
    /// Further ones, as `-D` takes them.
    pub macros: &'a [String],
}

impl Prepared {
    pub fn new(
        db: &Database,
        workspace: &Workspace,
        Subject { file, entry_point, macros }: Subject<'_>,
        request: Request,
        markers: bool,
    ) -> Result<Self, Error> {
        let root = workspace.context(db, file).unit(db).file(db);
        let mut program = Program::new(db, workspace, workspace.explicit_module(db, root));
        let entry_point = entry_point.filter(|name| !name.is_empty());
        let in_pass = entry_point.and_then(|label| program.select_pass(label));
        program.define(macros).map_err(Error::Request)?;
        let assumptions = program.adopt_assumptions(workspace);
        let missing_values = program.missing_values(&assumptions);
        if !missing_values.is_empty() {
            return Err(Error::Source(missing_values));
        }

        if let Some(name) = entry_point {
            let configured = || program.build.entries.iter().find(|entry| entry.name == name).cloned();
            let entry = in_pass.or_else(configured).unwrap_or(EntryRequest { name: name.to_owned(), stage: None });
            // A vertex shader that the options name may draw for it.
            program.build.entries.retain(|it| it.stage.as_deref() == Some(Stage::Vertex.name()) && it.name != name);
            program.build.entries.push(entry);
        }
        Ok(Self { launch: Launch::new(&mut program, request, markers)?, assumptions })
    }
}

/// The compute and fragment shaders of all passes, marked or not.
pub fn labelled_runnables(program: &Program<'_>) -> Vec<PassEntryPoint> {
    let mut all = program.entry_points_of_passes();
    all.retain(|it| matches!(it.entry.stage, Stage::Compute | Stage::Fragment));
    for entry in runnables(program).into_iter().map(|it| it.entry) {
        let label = entry.name(program.db).to_string();
        if all.iter().all(|known| known.entry != entry && known.label != label) {
            all.push(PassEntryPoint { label, module: program.module, entry });
        }
    }
    all
}
