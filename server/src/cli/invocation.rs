//! The arguments that the analysing commands share, and the database that they describe.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anstream::ColorChoice;
use hir::diagnostic::Diagnostic;
use hir::source::{FileStatus, normalize};
use hir::{Database, Db, File, Module};
use project::config::{BuildOptions, Layer, ProjectConfig, project_diagnostics, slangc, suggest};
use project::files;
use project::system::OsSystem;
use project::workspace::Workspace;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::embed::Style;
use super::outputs::{CodeFile, Outputs};
use super::report::{Format, Reporter};
use super::{Arguments, Failure};
use crate::threads;

/// Whose habits a call follows.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Own,
    /// No project file is read, and HLSL means what it does in slangc unless DXC's flags are given.
    Slangc,
}

pub struct Invocation {
    /// Freeing it would take a good part of the time that filling it took.
    pub db: ManuallyDrop<Database>,
    pub workspace: Workspace,
    pub manner: Manner,
    pub outputs: Outputs,
    pub files: Vec<File>,
    pub folders: Vec<PathBuf>,
    format: Format,
}

impl Invocation {
    pub fn new(manner: Manner, mut arguments: Arguments) -> Result<Self, Failure> {
        let here = std::env::current_dir().map_err(|error| format!("cannot tell the current folder: {error}"))?;
        let mut workspace = Workspace::new(Arc::new(OsSystem));
        workspace.command_line = Layer::new(&here);
        workspace.ignores_projects = manner == Manner::Slangc;
        let is_dxc_flag = |flag: &String| flag.starts_with("-T") || flag == "-HV" || flag == "-spirv";
        let follows_slangc = manner == Manner::Slangc && !arguments.as_slice().iter().any(is_dxc_flag);
        let (mut outputs, mut format) = (Outputs::default(), Format::Text);
        let (mut inputs, mut refused) = (Vec::new(), Vec::new());
        while let Some(argument) = arguments.next() {
            let (flag, attached) = match argument.split_once('=') {
                Some((flag @ ("--format" | "--variant"), value)) => (flag, Some(value.to_owned())),
                _ if let Some(file) = argument.strip_prefix("-Fo") => {
                    ("-o", (!file.is_empty()).then(|| file.to_owned()))
                }
                _ if argument == "-Fi" => ("-o", None),
                _ => (argument.as_str(), None),
            };
            let names_entry_point = arguments.as_slice().first().is_some_and(|next| is_function_name(next));
            let value = || attached.or_else(|| arguments.next()).ok_or_else(|| format!("'{flag}' needs a value"));
            match flag {
                "--format" => format = Format::from_name(&value()?)?,
                "--variant" => workspace.settings.variant = value()?,
                "-o" => {
                    let entries = workspace.command_line.flags.iter().filter(|flag| *flag == "-entry").count();
                    outputs.code.push(CodeFile { path: value()?.into(), entry: entries.checked_sub(1) });
                }
                "-depfile" => outputs.dependencies = Some(value()?.into()),
                "-source-embed-style" => outputs.embedding = Style::from_name(&value()?)?,
                "-source-embed-name" => outputs.embedded_name = Some(value()?),
                "-source-embed-language" => match value()?.as_str() {
                    "c" | "C" | "cpp" | "c++" | "C++" | "cxx" => {}
                    other => return Err(format!("code can be embedded in C and C++, not in '{other}'").into()),
                },
                "-diagnostic-color" => color_choice(&value()?)?.write_global(),
                "-v" | "-version" => eprint!("{}", super::VERSION),
                "-specialize" if !workspace.command_line.has("-entry") => {
                    return Err("'-specialize' needs an '-entry' before it".into());
                }
                "-reflection-json" => outputs.reflection = Some(value()?.into()),
                "-E" if names_entry_point => workspace.command_line.take(argument, &mut arguments)?,
                "-E" | "-P" | "-output-preprocessor" => outputs.preprocess_only = true,
                "-no-codegen" | "-skip-codegen" => outputs.no_codegen = true,
                "--" => inputs.extend(arguments.by_ref()),
                "-" => return Err("reading from standard input ('-') is not supported; name a file".into()),
                _ if let Some(values) = slangc::refused_flag(flag) => {
                    // `-Xdxc...` takes all up to `-X.`.
                    match flag.ends_with("...") {
                        true => arguments.by_ref().take_while(|word| word != "-X.").for_each(drop),
                        false => arguments.by_ref().take(values).for_each(drop),
                    }
                    refused.push(argument);
                }
                _ if flag.starts_with('-') => workspace.command_line.take(argument, &mut arguments)?,
                _ => inputs.push(argument),
            }
        }
        if !refused.is_empty() {
            return Err(slangc::refusal(&refused).into());
        }
        if inputs.is_empty() {
            return Err("no input is named; see `slang-analyzer --help`".into());
        }
        let db = ManuallyDrop::new(Database::immutable(workspace.loader.clone()));
        let mut invocation = Self { db, workspace, manner, outputs, files: Vec::new(), folders: Vec::new(), format };
        for input in &inputs {
            invocation.add_input(input, &normalize(&here.join(input)))?;
        }
        if follows_slangc && let Some(&file) = invocation.files.first() {
            read_as_slangc(&invocation.db, &mut invocation.workspace.command_line, file);
        }
        invocation.workspace.loader.set_roots(&invocation.workspace.folders);
        threads::start_parallel_pool(if invocation.folders.is_empty() {
            threads::Cores::Some
        } else {
            threads::Cores::All
        });
        Ok(invocation)
    }

    pub fn reporter(&self, stream: impl anstream::stream::RawStream + 'static) -> Reporter<'_> {
        Reporter::new(&self.db, self.format, &self.workspace.command_line.base, stream)
    }

    /// The programs among the inputs. A header in a folder counts as one only if nothing includes it.
    pub fn modules(&self) -> Result<Vec<Module>, Failure> {
        let (db, workspace) = (&*self.db, &self.workspace);
        self.files.iter().for_each(|&file| workspace.preload(db, file));
        let mut modules: Vec<_> = self.files.iter().map(|&file| workspace.module(db, file)).collect();
        for folder in &self.folders {
            let mut paths = files::list(workspace.system(), folder).sources;
            paths.retain(|path| dialect::is_shader(path));
            if paths.is_empty() {
                return Err(format!("there are no shaders in '{}'", folder.display()).into());
            }
            paths.retain(|path| !workspace.is_excluded(db, path));
            let module = |db: &mut Database, path: &PathBuf| {
                readable(db, path, &path.to_string_lossy()).map(|file| workspace.context(db, file).module(db))
            };
            modules.extend(paths.par_iter().map_with(db.clone(), module).collect::<Result<Vec<_>, _>>()?);
        }
        let mut seen = FxHashSet::default();
        modules.retain(|&module| seen.insert(module));
        Ok(modules)
    }

    /// The mistakes in the project files that govern `modules`.
    pub fn project_diagnostics(&self, modules: &[Module]) -> Result<Vec<Diagnostic>, Failure> {
        let db = &*self.db;
        let folder_options: Vec<_> =
            modules.iter().map(|module| self.workspace.options_for(db, module.file(db))).collect();
        let wanted = &self.workspace.settings.variant;
        let variants: std::collections::BTreeSet<_> =
            folder_options.iter().flat_map(|options| &options.project.variants).collect();
        if !wanted.is_empty() && !variants.contains(wanted) {
            let choices = suggest(wanted, variants.into_iter().map(String::as_str));
            return Err(format!("no project file has the variant '{wanted}'; {choices}").into());
        }
        let mut seen = FxHashSet::default();
        let files = folder_options.iter().flat_map(|options| &options.project.files).filter(|&&file| seen.insert(file));
        Ok(files.flat_map(|&file| project_diagnostics(db, file)).collect())
    }

    /// The workspace is made of the inputs' projects, and of the folders that have none. So a lone file without a
    /// project finds exactly what `slangc` would.
    fn add_input(&mut self, spelling: &str, path: &Path) -> Result<(), Failure> {
        let is_folder = path.is_dir();
        if is_folder {
            self.folders.push(path.to_owned());
        } else {
            self.files.push(readable(&self.db, path, spelling)?);
        }
        if self.workspace.ignores_projects {
            return Ok(());
        }
        let folder = if is_folder { path } else { path.parent().unwrap_or(path) };
        let project = ProjectConfig::find(&*self.db, folder, "");
        let root = project.files.first().and_then(|file| file.path(&*self.db).parent()).or(is_folder.then_some(path));
        if let Some(root) = root.filter(|root| !self.workspace.folders.iter().any(|known| known == root)) {
            self.workspace.folders.push(root.to_owned());
        }
        Ok(())
    }
}

fn read_as_slangc(db: &Database, command_line: &mut Layer, file: File) {
    let mut build = BuildOptions::default();
    build.apply(command_line);
    let language = build.language.unwrap_or_else(|| build.source.dialect_of(db, file));
    if language.as_slangc_reads_it() != language {
        command_line.push("-lang", language.as_slangc_reads_it().name());
    }
}

fn color_choice(name: &str) -> Result<ColorChoice, String> {
    match name {
        "always" => Ok(ColorChoice::Always),
        "never" => Ok(ColorChoice::Never),
        "auto" => Ok(ColorChoice::Auto),
        _ => Err(format!("'-diagnostic-color' takes always, never or auto, not '{name}'")),
    }
}

/// Tells DXC's `-E NAME` from slangc's `-E` before a file.
fn is_function_name(word: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && !Path::new(word).is_file()
}

fn readable(db: &Database, path: &Path, spelling: &str) -> Result<File, Failure> {
    let file = db.file(path);
    let reason = match file.status(db) {
        FileStatus::Present => return Ok(file),
        FileStatus::Refused(reason) => reason.clone(),
        FileStatus::Missing => {
            let siblings = db.folder(path.parent().unwrap_or(path)).entries(db).iter().map(String::as_str);
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let mut shaders: Vec<_> = siblings.filter(|name| dialect::is_shader(Path::new(name))).collect();
            shaders.sort_by_key(|shader| strsim::damerau_levenshtein(&name, shader));
            shaders.truncate(5);
            let beside =
                if shaders.is_empty() { String::new() } else { format!("; that folder has {}", shaders.join(", ")) };
            format!("{}{beside}", files::ReadError::Missing)
        }
    };
    Err(format!("cannot read '{spelling}': {reason}").into())
}
