//! `slang-analyzer init`: writes a first project file from the evidence in a folder.

use std::sync::Arc;

use hir::Database;
use hir::source::normalize;
use project::config::{self, PROJECT_FILE};
use project::system::OsSystem;
use project::workspace::Workspace;

use super::report::count;
use super::{Arguments, Failure, Outcome, print};
use crate::threads;

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let spelling = match arguments.as_slice() {
        [] => ".",
        [folder] if !folder.starts_with('-') => folder,
        _ => return Err("'init' takes one folder, or none for the current one".into()),
    };
    let folder = std::path::absolute(spelling).ok().filter(|folder| folder.is_dir());
    let folder = normalize(&folder.ok_or_else(|| format!("'{spelling}' is not a folder"))?);

    let mut workspace = Workspace::new(Arc::new(OsSystem));
    workspace.folders = vec![folder.clone()];
    workspace.loader.set_roots(&workspace.folders);
    threads::start_parallel_pool(threads::Cores::All);
    let db = std::mem::ManuallyDrop::new(Database::immutable(workspace.loader.clone()));
    let written = config::init(&db, &workspace, &folder)?;

    let (macros, paths) = (count(written.macros.len(), "macro"), count(written.search_paths.len(), "search path"));
    let mut summary = format!("Wrote {PROJECT_FILE} with {macros} and {paths}.");
    if let unknown @ 1.. = written.unknown_values().count() {
        summary += &format!(" Fill in {} marked with `?`.", count(unknown, "value"));
    }
    print((summary + "\n").as_bytes())
}
