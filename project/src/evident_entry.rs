//! The entry point of a file that marks none, for a compile that names none.
//!
//! Such a file is compiled as a library. That is no use to someone who has written a shader, and no driver takes it.

use codegen::EntryRequest;
use hir::layout::{EntryPoint, Stage, find_entry_point, host_entry_point, unmarked_entry_points};

use crate::program::Program;

impl Program<'_> {
    /// Selects `main` or the only function that looks like an entry point, unless the program has one already. An
    /// error says what to pass.
    pub fn select_evident_entry_point(&mut self) -> Result<(), String> {
        let (db, module) = (self.db, self.module);
        let is_decided = !self.requested_entries().is_empty() || self.build.codegen.embed_downstream_ir;
        if is_decided || !self.entry_points().is_empty() {
            return Ok(());
        }
        let unmarked = unmarked_entry_points(db, module);
        let main = find_entry_point(db, module, "main", Some(Stage::Compute)).ok().map(|it| it.function.def);
        let main = main.filter(|def| def.module(db) == module);
        let evident = match (&unmarked[..], main) {
            (_, Some(main)) => *unmarked.iter().find(|it| it.function.def == main).ok_or_else(|| self.lacks_stage())?,
            ([only], None) => *only,
            ([], None) if let Some(entry) = host_entry_point(db, module) => {
                return Err(format!("there is no `main`; a shader with only `{}` is for `run`", entry.name(db)));
            }
            ([], None) => return Ok(()),
            (several, None) => {
                let flags = |it: &EntryPoint| format!("'-entry {} -stage {}'", it.name(db), it.stage.name());
                let choices: Vec<_> = several.iter().map(flags).collect();
                return Err(format!("no entry point is marked; choose one with {}", choices.join(" or ")));
            }
        };
        self.build.entries.push(EntryRequest::of(db, evident));
        Ok(())
    }

    fn lacks_stage(&self) -> String {
        let in_source = match self.module.dialect(self.db).rules().preprocessor.has_profiles {
            true => "name the file as in 'a.frag.glsl', or write `#pragma shader_stage(fragment)`",
            false => "or write `[shader(\"fragment\")]` before it",
        };
        format!("the stage of `main` is not known; pass one as in '-stage fragment', {in_source}")
    }
}
