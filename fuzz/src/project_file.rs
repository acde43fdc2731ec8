//! Puts a build file, host code or a file of settings beside a shader that lacks options, and checks that shader.

use std::path::Path;
use std::sync::Arc;

use hir::{Database, Db};
use project::assume::Solutions;
use project::program::Program;
use project::system::MemorySystem;
use project::workspace::Workspace;

const SHADER: (&str, &str) = ("/w/main.slang", "#include \"lib/common.h\"\nstatic const int taps = TAPS + USE_FOG;");

pub fn read(path: &Path, bytes: &[u8]) {
    let system = MemorySystem::with_files(&[SHADER, ("/w/sdk/lib/common.h", "")]);
    system.add_file(path, bytes);
    let mut workspace = Workspace::new(Arc::new(system));
    workspace.folders.push("/w".into());
    workspace.loader.set_roots(&workspace.folders);

    let db = Database::new(workspace.loader.clone());
    let module = workspace.explicit_module(&db, db.file(Path::new(SHADER.0)));
    Program::new(&db, &workspace, module).check_assuming(&workspace, &Solutions::default()).ok();
}
