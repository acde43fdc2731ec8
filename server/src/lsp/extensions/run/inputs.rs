//! What a user can give a shader, described for the controls of a pane.

use codegen::ir::Scalar;
use dialect::Dialect;
use interpreter::{Inspector, ParameterKind, Resources};
use project::run::{Launch, Refusal, Role, role_of, spell_type};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// An array of resources can have thousands.
const MAX_LISTED_RESOURCES: usize = 32;

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Inputs {
    stage: String,
    /// `None` for a shader without a picture.
    image: Option<[u32; 2]>,
    /// `None` for a fragment shader.
    groups: Option<[u32; 3]>,
    uniforms: Vec<Uniform>,
    /// Those that are only read.
    textures: Vec<String>,
    buffers: Vec<String>,
    /// For each name in the request that does not fit the shader, the reason.
    ignored: Map<String, Value>,
}

#[derive(Clone, Deserialize, Serialize)]
struct Uniform {
    name: String,
    #[serde(rename = "type")]
    ty: String,
    /// `float`, `integer` or `bool`.
    kind: String,
    /// `time` or `resolution`.
    role: Option<String>,
    /// Each component, as text.
    value: Vec<String>,
}

impl Inputs {
    /// `resources` are as they are before the run.
    pub fn new(launch: &Launch, resources: &Resources<'_>, refusals: Vec<Refusal>, dialect: Dialect) -> Self {
        let (shader, inspector, [width, height, _]) = (&launch.shader, Inspector::new(resources), launch.extent());
        let describe = |uniform: &interpreter::Uniform| {
            let kind = match uniform.ty.scalar()? {
                Scalar::Bool => "bool",
                scalar if scalar.is_float() => "float",
                _ => "integer",
            };
            let role = role_of(uniform).map(|role| if role == Role::Time { "time" } else { "resolution" }.to_owned());
            let value = inspector.numbers(&inspector.uniform(uniform)).ok()?.texts().collect();
            let ty = spell_type(dialect, uniform.ty);
            Some(Uniform { name: uniform.name.clone(), ty, kind: kind.to_owned(), role, value })
        };
        let names = |kind| {
            let used = shader.parameters().filter(|it| it.kind == kind && it.is_used);
            let given = used.filter(|it| kind == ParameterKind::Buffer || !it.is_writable);
            given.take(MAX_LISTED_RESOURCES).map(|it| it.name.clone()).collect()
        };
        Self {
            stage: shader.stage().name().to_owned(),
            image: launch.has_picture().then_some([width, height]),
            groups: launch.is_compute().then(|| launch.groups()),
            uniforms: shader.uniforms().iter().filter_map(describe).collect(),
            textures: names(ParameterKind::Texture),
            buffers: names(ParameterKind::Buffer),
            ignored: refusals.into_iter().map(|refusal| (refusal.name, refusal.message.into())).collect(),
        }
    }
}
