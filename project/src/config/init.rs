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
    let governing = ProjectConfig::find(db, folder, "");
    if let Some(file) = governing.files.iter().find(|file| file.path(db).ends_with(PROJECT_FILE)) {
        return Err(exists(file.path(db)));
    }
    if let Some(above) = governing.file_above(db, folder) {
        return Err(format!("a project file here would hide {}; run `init` in that file's folder", above.display()));
    }

    let mut shaders = workspace.shader_paths();
    shaders.retain(|shader| shader.starts_with(folder) && dialect::is_shader(shader));
    let solutions = Solutions::default();
    let needs_of = |db: &mut Database, shader: &PathBuf| {
        let root = workspace.context(db, db.file(shader)).module(db).file(db);
        let module = workspace.explicit_module(db, root);
        let checked = Program::new(db, workspace, module).check_assuming(workspace, &solutions);
        let home = root.path(db).parent().filter(|home| home.starts_with(folder)).unwrap_or(folder);
        Needs { module, folder: home.to_owned(), assumed: checked.map(|(_, assumed)| assumed).unwrap_or_default() }
    };
    let needs: Vec<_> = shaders.par_iter().map_with(db.clone(), needs_of).collect();

    let mut all = Assumptions::default();
    needs.iter().for_each(|it| all.merge(&it.assumed));
    match workspace.system().create(&path, render(db, folder, &all, &needs).as_bytes()) {
        Ok(()) => Ok(all),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(exists(&path)),
        Err(error) => Err(format!("cannot write {}: {error}", path.display())),
    }
}

/// What one shader needs.
struct Needs {
    module: hir::Module,
    folder: PathBuf,
    assumed: Assumptions,
}

impl Needs {
    /// Whether defining `name` as `value` would break the shader, or change what it means.
    fn conflicts(&self, db: &Database, name: &str, value: &str) -> bool {
        if let Some(assumed) = self.assumed.macros.get(name) {
            return assumed.value.known().is_some_and(|own| own != value);
        }
        let root = self.module.primary_unit(db).root(db);
        let mut declarations = self.module.inclusions(db).iter().flat_map(|&it| hir::all_declarations(db, it));
        root.macro_at(db, u32::MAX.into(), name).is_some_and(|it| it.definition.is_some())
            || declarations.any(|def| def.name(db) == name)
    }
}

fn render(db: &Database, root: &Path, all: &Assumptions, needs: &[Needs]) -> String {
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
                    let line =
                        format!("{} = {} {}", Key::new(name), macro_value(value), comment(&assumed.reason, root));
                    match needs.iter().find(|it| it.folder.starts_with(folder) && it.conflicts(db, name, value)) {
                        Some(rival) => {
                            let rival = spell_path(rival.module.file(db).path(db), root).replace(char::is_control, " ");
                            format!("# {line}; left out, because {rival} needs it otherwise")
                        }
                        None => line,
                    }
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
    needs: &'a [Needs],
) -> BTreeMap<&'a Path, BTreeMap<&'a str, &'a AssumedMacro>> {
    let mut placed: BTreeMap<&Path, BTreeMap<_, _>> = BTreeMap::new();
    for (name, merged) in &all.macros {
        let users = needs.iter().filter_map(|it| Some((it.folder.as_path(), it.assumed.macros.get(name)?)));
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
