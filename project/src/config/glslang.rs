//! glslang's `--target-env`.

use dialect::ClientApi;

use super::dxc;

const FLAG: &str = "--target-env";

/// Attaches the flag's value, or gives the `-profile` that means the same.
pub(super) fn translate(flag: &str, rest: &mut dyn Iterator<Item = String>) -> Result<Option<Vec<String>>, String> {
    if flag == FLAG {
        let name = rest.next().ok_or_else(|| format!("'{FLAG}' needs a value"))?;
        return Ok(Some(vec![format!("{FLAG}={name}")]));
    }
    let minor = environment_name(flag).and_then(|name| name.strip_prefix("spirv1."));
    Ok(minor.map(|minor| vec!["-profile".to_owned(), format!("spirv_1_{minor}")]))
}

/// The value of a flag such as `--target-env=vulkan1.2`.
pub(super) fn environment_name(flag: &str) -> Option<&str> {
    flag.strip_prefix(FLAG)?.strip_prefix('=')
}

/// The API of an environment, and the profile that names its newest SPIR-V.
pub(super) fn environment(name: &str) -> Result<(ClientApi, &'static str), String> {
    match name {
        "opengl" | "opengl4.5" => Ok((ClientApi::OpenGl, "spirv_1_0")),
        "vulkan" => Ok((ClientApi::Vulkan, "spirv_1_0")),
        _ if let Ok(profile) = dxc::environment_profile(name) => Ok((ClientApi::Vulkan, profile)),
        _ => Err(format!("'{FLAG}' takes vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6, not '{name}'")),
    }
}
