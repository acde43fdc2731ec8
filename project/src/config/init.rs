//! Writing a first `slang-analyzer.toml` from what has to be assumed about a folder's shaders.
//!
//! A macro goes in the innermost folder that holds all the shaders which need it, so that it reaches few others. What
//! comes from the project's files is written as a quoted value or inside one line of comment, never as TOML.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use hir::{Database, Db};
use rayon::prelude::*;
use toml_edit::{Key, Value};

use super::edit::{macro_value, spell_path};
use super::project_file::FORMAT_VERSION;
use super::{PROJECT_FILE, ProjectConfig};
use crate::assume::{AssumedMacro, Assumptions, Reason, Solutions};
use crate::program::Program;
use crate::workspace::Workspace;

/// Creates the project file of `folder`, and returns what went into it. It never replaces or overrides one.
pub fn init(db: &Database, workspace: &Workspace, folder: &Path) -> Result<Assumptions, String> {
    let path = folder.join(PROJECT_FILE);
    let exists = |path: &Path| format!("{} already exists, and is left as it is", path.display());
    let governing = ProjectConfig::find(db, folder, "").files;
    if let Some(file) = governing.iter().find(|file| file.path(db).ends_with(PROJECT_FILE)) {
        return Err(exists(file.path(db)));
    }

    let mut shaders = workspace.shader_paths();
    shaders.retain(|shader| shader.starts_with(folder) && dialect::is_shader(shader));
    let solutions = Solutions::default();
    let needs_of = |db: &mut Database, shader: &PathBuf| {
        let root = workspace.context(db, db.file(shader)).module(db).file(db);
        let checked =
            Program::new(db, workspace, workspace.explicit_module(db, root)).check_assuming(workspace, &solutions);
        let home = root.path(db).parent().filter(|home| home.starts_with(folder)).unwrap_or(folder);
        (home.to_owned(), checked.map(|(_, assumptions)| assumptions).unwrap_or_default())
    };
    let needs: Vec<_> = shaders.par_iter().map_with(db.clone(), needs_of).collect();

    let mut all = Assumptions::default();
    needs.iter().for_each(|(_, assumptions)| all.merge(assumptions));
    match workspace.system().create(&path, render(folder, &all, &needs).as_bytes()) {
        Ok(()) => Ok(all),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(exists(&path)),
        Err(error) => Err(format!("cannot write {}: {error}", path.display())),
    }
}

/// `needs` has the folder of each shader, with what that shader needs.
fn render(root: &Path, all: &Assumptions, needs: &[(PathBuf, Assumptions)]) -> String {
    let mut lines = vec![
        "# The options of the shaders in this folder, for editors and for the command line.".to_owned(),
        format!("version = {FORMAT_VERSION}"),
    ];
    if !all.search_paths.is_empty() {
        lines.push("\nsearch-paths = [".to_owned());
        for (path, reason) in &all.search_paths {
            lines.push(format!("    {}, {}", Value::from(spell_path(path, root)), comment(reason, root)));
        }
        lines.push("]".to_owned());
    }

    for (folder, macros) in place_macros(all, needs) {
        lines.push(match spell_path(folder, root) {
            _ if folder == root => "\n[macros]".to_owned(),
            path => format!("\n[folders.{}.macros]", Key::new(path)),
        });
        for (name, assumed) in macros {
            lines.push(match assumed.value.known() {
                Some(value) => {
                    format!("{} = {} {}", Key::new(name), macro_value(value), comment(&assumed.reason, root))
                }
                None => format!("# {} = ? {}", Key::new(name), comment(&assumed.reason, root)),
            });
        }
    }
    lines.join("\n") + "\n"
}

/// Where shaders need different values, each folder gets that of its first shader.
fn place_macros<'a>(
    all: &'a Assumptions,
    needs: &'a [(PathBuf, Assumptions)],
) -> BTreeMap<&'a Path, BTreeMap<&'a str, &'a AssumedMacro>> {
    let mut placed: BTreeMap<&Path, BTreeMap<_, _>> = BTreeMap::new();
    for (name, merged) in &all.macros {
        let users = needs.iter().filter_map(|(folder, needs)| Some((folder.as_path(), needs.macros.get(name)?)));
        let values: BTreeSet<_> = users.clone().filter_map(|(_, assumed)| assumed.value.known()).collect();
        let around_all = users
            .clone()
            .map(|(folder, _)| folder)
            .reduce(|around, folder| around.ancestors().find(|above| folder.starts_with(above)).unwrap_or(around));
        let places = if values.len() > 1 { users.collect() } else { Vec::from_iter(around_all.map(|it| (it, merged))) };
        for (folder, assumed) in places {
            placed.entry(folder).or_default().entry(name.as_str()).or_insert(assumed);
        }
    }
    placed
}

fn comment(reason: &Reason, root: &Path) -> String {
    let place = reason.place.as_ref().map(|place| format!(": {}:{}", spell_path(&place.path, root), place.line + 1));
    format!("# {}{}", reason.text, place.unwrap_or_default()).replace(char::is_control, " ")
}
