//! From the arguments of `launch` to a compiled shader, and the invocation of it that is followed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use codegen::{Error, ir};
use hir::Database;
use interpreter::{Invocation, Settings};
use project::config::settings::assignments;
use project::config::{Layer, ProjectConfig};
use project::run::{DEFAULT_IMAGE_SIZE, Launch, Prepared, Request, Subject};
use project::system::OsSystem;
use project::workspace::Workspace;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

use super::sources::{Numbering, Sources, Statement};
use super::{Answer, parse};
use crate::run_options::RunOptions;
use crate::threads;

/// More would bury the first, which is the likeliest cause.
const MAX_LISTED_ERRORS: usize = 5;

/// Those that [`RunOptions`] does not have.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Arguments {
    program: String,
    entry_point: String,
    thread: Option<Vec<u32>>,
    pixel: Option<[u32; 2]>,
    stop_on_entry: bool,
    no_debug: bool,
    flags: Vec<String>,
    cwd: PathBuf,
    workspace_folders: Vec<PathBuf>,
    settings: Value,
    /// Unsaved texts, by path.
    sources: BTreeMap<String, String>,
}

pub struct Debuggee {
    pub sources: Sources,
    pub launch: Launch,
    /// Its focus is `None` for a run without debugging.
    pub settings: Settings,
    pub stops_on_entry: bool,
    pub statements: FxHashMap<ir::Origin, Statement>,
    /// What the user should know before it runs.
    pub notes: String,
}

impl Debuggee {
    pub fn new(arguments: &Value, numbering: Numbering) -> Answer<Self> {
        let (options, arguments): (RunOptions, Arguments) = (parse(arguments)?, parse(arguments)?);
        if arguments.program.is_empty() {
            return Err("'program' must name the shader's file".to_owned());
        }
        let (workspace, sources) = open(&arguments, numbering)?;
        let (db, file) = (&sources.db, sources.file(&arguments.program));
        if file.text(db).is_none() {
            return Err(format!("cannot read '{}'", file.path(db).display()));
        }

        let asked = options.request(&sources.folder)?;
        let subject = Subject { file, entry_point: Some(&arguments.entry_point), macros: &options.macros };
        let Prepared { mut launch, assumptions } =
            Prepared::new(db, &workspace, subject, hinted(&asked, &arguments), !arguments.no_debug)
                .map_err(|error| explain(&sources, error))?;
        (launch.request.groups, launch.request.image) = (asked.groups, asked.image);
        let focus = Some(make_room(&mut launch, &arguments)?).filter(|_| !arguments.no_debug);

        let macros = assumptions.macros.iter().map(|(name, it)| format!("{name}={}", it.value.known().unwrap_or("")));
        let folders = assumptions.search_paths.keys().map(|path| format!("the search path {}", path.display()));
        let notes = macros.chain(folders).map(|assumed| format!("Assuming {assumed}.\n")).collect();
        let statements = launch.shader.statements().filter_map(|at| Some((at, sources.statement(at)?))).collect();
        let settings = Settings { focus, ..options.settings() };
        Ok(Self { sources, launch, settings, stops_on_entry: arguments.stop_on_entry, statements, notes })
    }
}

fn open(arguments: &Arguments, numbering: Numbering) -> Answer<(Workspace, Sources)> {
    let folder = std::path::absolute(Path::new(".").join(&arguments.cwd))
        .map_err(|error| format!("cannot tell the current folder: {error}"))?;
    let mut workspace = Workspace::new(Arc::new(OsSystem));
    let mut sources = Sources::new(Database::new(workspace.loader.clone()), numbering, hir::source::normalize(&folder));
    arguments.sources.iter().for_each(|(name, text)| sources.set_text(name, text));
    assignments(&arguments.settings).iter().try_for_each(|it| workspace.settings.assign(it))?;

    workspace.command_line = Layer::new(&sources.folder);
    let mut flags = arguments.flags.iter().cloned();
    while let Some(flag) = flags.next() {
        match flag.as_str() {
            "--variant" => workspace.settings.variant = flags.next().ok_or("'--variant' needs a value")?,
            _ => workspace.command_line.take(flag, &mut flags)?,
        }
    }

    // Without the editor's folders, the workspace is the file's project, as on the command line.
    workspace.folders = arguments.workspace_folders.iter().map(|folder| sources.path(folder)).collect();
    if let (true, Some(folder)) = (workspace.folders.is_empty(), sources.path(&arguments.program).parent()) {
        let project = ProjectConfig::find(&sources.db, folder, "");
        workspace
            .folders
            .extend(project.files.first().and_then(|it| it.path(&sources.db).parent()).map(Path::to_owned));
    }
    workspace.loader.set_roots(&workspace.folders);
    threads::start_parallel_pool(threads::Cores::Some);
    Ok((workspace, sources))
}

/// In a file with both kinds of shader, a thread means the compute shader and a pixel the fragment shader.
fn hinted(asked: &Request, arguments: &Arguments) -> Request {
    let groups = asked.groups.or(arguments.thread.as_ref().map(|_| [1; 3]));
    Request { groups, image: asked.image.or(arguments.pixel.map(|_| DEFAULT_IMAGE_SIZE)), ..asked.clone() }
}

/// Gives the invocation to follow. Unless their size is asked for, the dispatch or the picture grows to contain it.
fn make_room(launch: &mut Launch, arguments: &Arguments) -> Answer<Invocation> {
    let wanted = match (&arguments.thread, arguments.pixel) {
        (Some(_), Some(_)) => return Err("give either 'thread' or 'pixel'".to_owned()),
        (Some(thread), _) if thread.len() > 3 => return Err("'thread' has at most three numbers".to_owned()),
        (Some(_), _) if !launch.is_compute() => {
            return Err(format!("'{}' is a fragment shader; give a 'pixel', not a 'thread'", launch.shader.name()));
        }
        (Some(thread), _) => [0, 1, 2].map(|axis| thread.get(axis).copied().unwrap_or(0)),
        (_, Some([x, y])) => [x, y, 0],
        _ if launch.is_compute() => [0; 3],
        _ => launch.extent().map(|side| side / 2),
    };
    let (group_size, is_drawn) = (launch.shader.group_size(), !launch.is_compute() || arguments.pixel.is_some());
    if launch.request.image.is_none() && launch.request.groups.filter(|_| launch.is_compute()).is_none() {
        if is_drawn {
            launch.request.image = Some([0, 1].map(|it| DEFAULT_IMAGE_SIZE[it].max(wanted[it].saturating_add(1))));
        } else {
            launch.request.groups = Some([0, 1, 2].map(|it| (wanted[it] / group_size[it]).saturating_add(1)));
        }
    }

    let (invocation, [width, height, depth]) = match launch.is_compute() {
        true => (Invocation::Thread(wanted), [0, 1, 2].map(|it| launch.groups()[it].saturating_mul(group_size[it]))),
        false => (Invocation::Pixel([wanted[0], wanted[1]]), launch.extent()),
    };
    match wanted[0] < width && wanted[1] < height && wanted[2] < depth {
        true => Ok(invocation),
        false if launch.is_compute() => Err(format!("{invocation} is outside the {width}x{height}x{depth} threads")),
        false => Err(format!("{invocation} is outside the picture of {width}x{height}")),
    }
}

fn explain(sources: &Sources, error: Error) -> String {
    match error {
        Error::Request(message) => message.replace("with '-entry';", "with 'entryPoint';"),
        Error::Source(errors) => {
            let listed: String = errors.iter().take(MAX_LISTED_ERRORS).map(|it| sources.describe(it)).collect();
            let rest = errors.len().saturating_sub(MAX_LISTED_ERRORS);
            let rest = if rest > 0 { format!("and {rest} more") } else { String::new() };
            format!("The shader cannot be run:\n{listed}{rest}").trim_end().to_owned()
        }
    }
}
