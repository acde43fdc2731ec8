//! Whole workspaces on an in-memory file system.

use std::collections::BTreeSet;

use super::*;
use crate::program::Program;
use crate::system::MemorySystem;

/// The workspace folder `/w`.
pub(crate) struct Fixture {
    pub system: Arc<MemorySystem>,
    pub workspace: Workspace,
    pub db: Database,
}

impl Fixture {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let system = Arc::new(MemorySystem::with_files(files));
        let mut workspace = Workspace::new(system.clone());
        workspace.folders = vec!["/w".into()];
        workspace.loader.set_roots(&workspace.folders);
        let db = Database::new(workspace.loader.clone());
        Self { system, workspace, db }
    }

    pub fn save(&mut self, path: &str, text: &str) {
        self.system.add_file(path, text);
        for stale in self.workspace.loader.refresh(&BTreeSet::from([path.into()])) {
            self.db.reload([stale.as_path()]);
        }
        self.workspace.clear_cache();
    }

    /// The messages for the program that the file belongs to.
    fn diagnostics(&self, path: &str) -> Vec<String> {
        let module = self.workspace.context(&self.db, self.db.file(Path::new(path))).module(&self.db);
        let diagnostics = Program::new(&self.db, &self.workspace, module).check().unwrap();
        diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect()
    }
}

#[test]
fn the_project_file_gives_macros_and_search_paths() {
    let fixture = Fixture::new(&[
        ("/w/slang-analyzer.toml", "version = 1\nmacros = ['COUNT=2']\nsearch-paths = ['../sdk']"),
        ("/w/main.slang", "import lights;\nstatic const int total = COUNT * lightCount;"),
        ("/sdk/lights.slang", "static const int lightCount = 3;"),
    ]);
    assert_eq!(fixture.diagnostics("/w/main.slang"), [""; 0]);
}

#[test]
fn a_header_is_analysed_in_its_includer() {
    let fixture = Fixture::new(&[
        ("/w/main.hlsl", "struct Light { float power; };\n#include \"shade.hlsli\""),
        ("/w/shade.hlsli", "float shade(Light light) { return light.power; }"),
    ]);
    assert_eq!(fixture.diagnostics("/w/shade.hlsli"), [""; 0]);
}

#[test]
fn a_file_that_appears_in_the_workspace_is_found() {
    let mut fixture = Fixture::new(&[("/w/main.slang", "import lights;"), ("/w/lib/other.slang", "")]);
    assert!(fixture.diagnostics("/w/main.slang")[0].contains("cannot find `lights.slang`"));
    fixture.save("/w/lib/lights.slang", "");
    assert_eq!(fixture.diagnostics("/w/main.slang"), [""; 0]);
}
