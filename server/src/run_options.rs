//! How a client asks for a run in JSON: what `slang/run` and the debug adapter's `launch` have in common.

use std::path::Path;

use interpreter::Settings;
use project::run::{Request, parse_extent};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Each is a flag of `slang-analyzer run`.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RunOptions {
    pub macros: Vec<String>,
    groups: Option<Value>,
    image: Option<Value>,
    vertices: Option<u32>,
    instances: Option<u32>,
    values: Map<String, Value>,
    inputs: Map<String, Value>,
    sizes: Map<String, Value>,
    wave_size: Option<u32>,
    max_steps: Option<u64>,
    stop_at_nan: bool,
    sanitizer: Option<bool>,
}

impl RunOptions {
    /// A relative path starts at `folder`.
    pub fn request(&self, folder: &Path) -> Result<Request, String> {
        let mut request = Request {
            groups: extent("groups", self.groups.as_ref())?,
            image: extent("image", self.image.as_ref())?,
            vertices: self.vertices,
            instances: self.instances,
            sizes: Vec::new(),
            inputs: self.inputs.iter().map(|(name, path)| (name.clone(), folder.join(text(path)))).collect(),
            values: self.values.iter().map(|(name, value)| (name.clone(), text(value))).collect(),
        };
        for (name, size) in &self.sizes {
            request.set_size(name, &text(size)).map_err(|reason| format!("the size of '{name}': {reason}"))?;
        }
        Ok(request)
    }

    pub fn settings(&self) -> Settings {
        let default = Settings::default();
        Settings {
            wave_size: self.wave_size.unwrap_or(default.wave_size),
            max_steps: self.max_steps.unwrap_or(default.max_steps),
            sanitize: self.sanitizer.unwrap_or(default.sanitize),
            stop_at_nan: self.stop_at_nan,
            ..default
        }
    }
}

fn extent<const AXES: usize>(key: &str, value: Option<&Value>) -> Result<Option<[u32; AXES]>, String> {
    value.map(|value| parse_extent(&text(value))).transpose().map_err(|reason| format!("'{key}': {reason}"))
}

/// As the command line would have it.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
