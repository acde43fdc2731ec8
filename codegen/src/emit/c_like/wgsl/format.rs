//! The texel formats of storage textures.

use super::super::language::lists;
use super::super::texture::texel_scalar;
use super::Writer;
use crate::ir::*;

/// Those of the core language and of the extension `texture_formats_tier1`.
pub(super) const FORMATS: &str = "
    bgra8unorm rg11b10ufloat rgb10a2uint rgb10a2unorm
    r8unorm r8snorm r8uint r8sint r16unorm r16snorm r16uint r16sint r16float r32uint r32sint r32float
    rg8unorm rg8snorm rg8uint rg8sint rg16unorm rg16snorm rg16uint rg16sint rg16float rg32uint rg32sint rg32float
    rgba8unorm rgba8snorm rgba8uint rgba8sint rgba16unorm rgba16snorm rgba16uint rgba16sint rgba16float
    rgba32uint rgba32sint rgba32float
";

impl Writer<'_> {
    pub(super) fn texel_format(&self, texture: &Texture) -> Result<String> {
        let stated = texture.format.as_deref().filter(|&format| format != "unknown");
        let format = stated.map_or_else(|| inferred_format(texture), stated_format);
        let channel = match &format {
            format if format.ends_with("uint") => Scalar::U32,
            format if format.ends_with("sint") => Scalar::I32,
            _ => Scalar::F32,
        };
        if lists(FORMATS, &format) && channel == texel_scalar(texture) {
            Ok(format)
        } else {
            Err(self.unsupported(format_args!("a `{texture}` with the format `{}`", stated.unwrap_or(&format))))
        }
    }
}

/// A storage texture must have a format, so without a `[format]` it is the widest that holds the element.
fn inferred_format(texture: &Texture) -> String {
    let channels = ["r", "rg", "rgba", "rgba"][texture.element.width() as usize - 1];
    match texture.element.scalar() {
        Some(Scalar::F16) => "rgba16float".into(),
        Some(scalar) if scalar.is_signed() => format!("{channels}32sint"),
        Some(scalar) if scalar.is_unsigned() => format!("{channels}32uint"),
        _ => format!("{channels}32float"),
    }
}

/// WGSL's name for a format that is spelled as in GLSL.
fn stated_format(format: &str) -> String {
    let format = match format {
        "r11f_g11f_b10f" | "r11g11b10f" => return "rg11b10ufloat".into(),
        other => other.replace("rgb10_a2", "rgb10a2"),
    };
    let kinds = [("_snorm", "snorm"), ("ui", "uint"), ("i", "sint"), ("f", "float"), ("", "unorm")];
    kinds
        .into_iter()
        .find_map(|(suffix, kind)| Some(format!("{}{kind}", format.strip_suffix(suffix)?)))
        .unwrap_or(format)
}
