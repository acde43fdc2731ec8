//! Which entry points can be run, and which of them a run means.

use codegen::{EntryRequest, Error};
use hir::Db;
use hir::layout::{EntryPoint, Stage, host_entry_point};

use super::Request;
use crate::program::Program;

/// A compute or fragment shader, marked or not.
#[derive(Clone, Copy)]
pub struct Runnable {
    pub entry: EntryPoint,
    /// A host calls it for each pixel, as Shadertoy calls `mainImage`.
    pub is_for_host: bool,
}

pub(super) struct Selection {
    pub main: Runnable,
    /// The one that could draw for it.
    pub vertex: Option<EntryPoint>,
    /// As the options name entry points, which may be with generic arguments or a namespace.
    spellings: Vec<(EntryPoint, String)>,
}

impl Selection {
    pub fn requests(&self, db: &dyn Db, with_vertex: bool) -> Vec<EntryRequest> {
        let request = |entry: EntryPoint| EntryRequest {
            name: self
                .spellings
                .iter()
                .find(|it| it.0 == entry)
                .map_or_else(|| entry.name(db).to_string(), |it| it.1.clone()),
            stage: Some(entry.stage.name().to_owned()),
        };
        self.vertex.filter(|_| with_vertex).into_iter().chain([self.main.entry]).map(request).collect()
    }
}

fn candidates(program: &Program<'_>) -> Vec<Runnable> {
    let (mut entries, for_host) = (program.likely_entry_points(), host_entry_point(program.db, program.module));
    entries.extend(for_host.filter(|entry| !entries.contains(entry)));
    entries.into_iter().map(|entry| Runnable { entry, is_for_host: Some(entry) == for_host }).collect()
}

fn can_run(candidate: &Runnable) -> bool {
    matches!(candidate.entry.stage, Stage::Compute | Stage::Fragment)
}

pub fn runnables(program: &Program<'_>) -> Vec<Runnable> {
    candidates(program).into_iter().filter(can_run).collect()
}

pub(super) fn select(program: &mut Program<'_>, request: &Request) -> Result<Selection, Error> {
    let (db, module, all, wanted) = (program.db, program.module, candidates(program), program.build.entries.clone());
    // An entry point can be missing because of an error.
    let mut refuse = |message: String| {
        program.build.entries.clear();
        program.require_no_errors().err().unwrap_or(Error::Request(message))
    };
    let list = |some: &[Runnable]| some.iter().map(|it| it.entry.name(db).to_string()).collect::<Vec<_>>().join(", ");
    let mut named = Vec::new();
    for wanted in &wanted {
        let by_name = all.iter().find(|it| wanted.stage.is_none() && it.entry.name(db) == wanted.name.as_str());
        let found = by_name.map_or_else(|| wanted.find(db, module), |it| Ok(it.entry)).map_err(&mut refuse)?;
        named.push(
            all.iter().copied().find(|it| it.entry == found).unwrap_or(Runnable { entry: found, is_for_host: false }),
        );
    }

    let pool = if named.is_empty() { &all } else { &named };
    let of_stage = |some: &[Runnable], stage| Vec::from_iter(some.iter().copied().filter(|it| it.entry.stage == stage));
    let (compute, fragment) = (of_stage(pool, Stage::Compute), of_stage(pool, Stage::Fragment));
    let mut fitting = match (request.groups, request.image.is_some() || request.vertices.is_some()) {
        (Some(_), _) if !compute.is_empty() => compute,
        (_, true) if !fragment.is_empty() => fragment,
        _ => [compute, fragment].concat(),
    };
    // A `main` that calls `mainImage` is the whole shader.
    if fitting.iter().any(|it| !it.is_for_host) {
        fitting.retain(|it| !it.is_for_host);
    }
    let main = match fitting[..] {
        [only] => only,
        [] if pool.is_empty() => {
            return Err(refuse("there is no entry point; name one with '-entry' and '-stage'".into()));
        }
        [] => return Err(refuse(format!("only compute and fragment shaders can be run, and not {}", list(pool)))),
        _ => return Err(refuse(format!("choose an entry point with '-entry'; the choices are: {}", list(&fitting)))),
    };

    let vertices = Some(of_stage(&named, Stage::Vertex))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| of_stage(&all, Stage::Vertex));
    let spellings = named.iter().zip(wanted).map(|(found, wanted)| (found.entry, wanted.name)).collect();
    match (&vertices[..], main.entry.stage) {
        ([only], Stage::Fragment) => Ok(Selection { main, vertex: Some(only.entry), spellings }),
        _ if request.vertices.is_none() => Ok(Selection { main, vertex: None, spellings }),
        ([_, _, ..], Stage::Fragment) => {
            Err(refuse(format!("name one of these with '-entry' too: {}", list(&vertices))))
        }
        _ => Err(refuse("'--vertices' needs a vertex and a fragment shader in the file".into())),
    }
}
