//! `slang/run`: runs an entry point as it is in the editor, and answers with its picture, its output and its inputs.
//!
//! It is compiled on a snapshot and runs without one, so an edit ends the run and does not wait for it.

mod execute;
mod inputs;

use std::sync::Arc;

use codegen::Error;
use interpreter::{Halt, Invocation, Settings};
use project::run::{DEFAULT_IMAGE_SIZE, Launch, Prepared, Subject};
use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::{self, Result};
use tower_lsp_server::ls_types::request::Request;

use self::execute::{Outcome, execute};
use self::inputs::Inputs;
use super::pixel::ShaderName;
use super::preview::LocatedDiagnostic;
use crate::lsp::Snapshot;
use crate::lsp::assumptions::Assumption;
use crate::lsp::router::Progress;
use crate::run_options::RunOptions;

pub(super) enum Run {}

impl Request for Run {
    type Params = Params;
    type Result = Answer;
    const METHOD: &str = "slang/run";
}

#[derive(Deserialize, Serialize)]
pub(super) struct Params {
    #[serde(flatten)]
    shader: ShaderName,
    /// A coarse picture will do, if the whole would take long.
    #[serde(default)]
    draft: bool,
    #[serde(flatten)]
    options: RunOptions,
}

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Answer {
    /// The errors that prevent the run, or the trap that has ended it.
    diagnostics: Vec<LocatedDiagnostic>,
    trapped: Option<Trapped>,
    picture: Option<EncodedPicture>,
    output: String,
    /// `None` if the shader does not compile.
    inputs: Option<Inputs>,
    assumptions: Vec<Assumption>,
}

/// As the debug adapter's `launch` takes it.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
enum Trapped {
    Thread([u32; 3]),
    Pixel([u32; 2]),
}

#[derive(Clone, Deserialize, Serialize)]
struct EncodedPicture {
    /// In Base64.
    png: String,
    /// Before the stride.
    size: [u32; 2],
    stride: u32,
}

pub(super) fn run(state: &Snapshot, params: Params) -> Result<Progress> {
    let (db, workspace, file) = (&state.db, &state.workspace, state.file(&params.shader.text_document.uri)?);
    let folder = workspace.base_folder(file.path(db).parent().unwrap_or(file.path(db)));
    let request = params.options.request(folder).map_err(jsonrpc::Error::invalid_params)?;
    let subject = Subject { file, entry_point: params.shader.entry_point.as_deref(), macros: &params.options.macros };
    let Prepared { mut launch, assumptions } = match Prepared::new(db, workspace, subject, request, false) {
        Ok(prepared) => prepared,
        Err(Error::Request(message)) => return Err(jsonrpc::Error::invalid_params(message)),
        Err(Error::Source(errors)) => {
            return Progress::done(Answer {
                diagnostics: LocatedDiagnostic::list(state, &errors),
                ..Answer::default()
            });
        }
    };
    launch.request.image = match launch.request.groups {
        _ if !launch.has_picture() => None,
        Some(_) => launch.request.image,
        None => launch.request.image.or(Some(DEFAULT_IMAGE_SIZE)),
    };

    let (loader, dialect) = (workspace.loader.clone(), launch.function.dialect(db));
    Ok(Progress::Detached(Box::new(move |is_cancelled| {
        let (resources, refusals) = launch.resources_that_fit(loader.system());
        let inputs = Inputs::new(&launch, &resources, refusals, dialect);
        let outcome =
            execute(&launch, resources, &Settings { is_cancelled, ..params.options.settings() }, params.draft);
        Arc::new(move |state, _| {
            let answer = conclude(state, &launch, &params.shader, &outcome)?;
            Progress::done(Answer { inputs: Some(inputs.clone()), assumptions: state.describe(&assumptions), ..answer })
        })
    })))
}

fn conclude(state: &Snapshot, launch: &Launch, shader: &ShaderName, outcome: &Outcome) -> Result<Answer> {
    let mut answer = Answer { output: outcome.output.clone(), ..Answer::default() };
    match &outcome.picture {
        Ok(None) => {}
        Ok(Some((picture, encoded))) => {
            state.caches().pictures.keep(shader, picture.clone());
            answer.picture = Some(encoded.clone());
        }
        Err(Halt::Trap(trap)) => {
            answer.diagnostics = LocatedDiagnostic::list(state, &[launch.locate(state.db(), trap)]);
            answer.trapped = match trap.invocation {
                Invocation::Thread(thread) => Some(Trapped::Thread(thread)),
                Invocation::Pixel(pixel) => Some(Trapped::Pixel(pixel)),
                Invocation::Vertex(_) => None,
            };
        }
        Err(Halt::Request(message)) => return Err(jsonrpc::Error::invalid_params(message.clone())),
        Err(Halt::Cancelled) => return Err(jsonrpc::Error::request_cancelled()),
    }
    Ok(answer)
}
