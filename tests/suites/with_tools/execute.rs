//! Runs compiled code on a case's resources, bound where the compiler's reflection says, and compares the results.

use std::path::{Path, PathBuf};

use end_to_end::job::{Descriptor, DescriptorKind, Job, View};
use end_to_end::{Resource, ShaderCase, tools};
use serde_json::Value;

use crate::trial::EntryPoint;

/// SPIR-V, with the reflection of the code that it was made from.
pub struct Module {
    pub path: PathBuf,
    pub reflection: Reflection,
}

pub struct Reflection(Value);

impl Reflection {
    pub fn parse(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map(Self).map_err(|error| format!("the reflection is not JSON: {error}"))
    }

    pub fn entry_points(&self) -> Vec<EntryPoint> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let entries = self.0["entryPoints"].as_array().into_iter().flatten();
        entries.map(|entry| EntryPoint { name: text(&entry["name"]), stage: text(&entry["stage"]) }).collect()
    }

    /// Generated text may have added a number to a name that the target reserves.
    fn parameter(&self, name: &str) -> Option<&Value> {
        let named = |name: &str| self.0["parameters"].as_array()?.iter().find(|it| it["name"] == name);
        named(name).or_else(|| (0..10).find_map(|number| named(&format!("{name}_{number}"))))
    }
}

/// Draws the case's picture with `modules`, or runs one workgroup of the only one.
pub fn on_vulkan(case: &ShaderCase, modules: &[Module]) -> Result<(), String> {
    let paths = modules.iter().map(|module| module.path.clone()).collect();
    let mut job =
        Job { modules: paths, descriptors: Vec::new(), draw: case.picture.as_ref().map(|it| it.draw.clone()) };
    let mut positions = Vec::new();
    for resource in &case.resources {
        positions.push(job.descriptors.len());
        job.descriptors.extend(descriptors(resource, modules).map_err(|error| format!("`{}` {error}", resource.name))?);
    }

    let outcome = tools::run_on_vulkan(&job)?;
    for (resource, position) in case.resources.iter().zip(positions) {
        resource.compare(&outcome.descriptors[position])?;
    }
    case.picture.as_ref().map_or(Ok(()), |picture| picture.compare(&outcome))
}

/// The resource's own descriptor, and then its sampler's where the target keeps the two apart.
fn descriptors(resource: &Resource, modules: &[Module]) -> Result<Vec<Descriptor>, &'static str> {
    let find = |name: &str| modules.iter().find_map(|module| module.reflection.parameter(name));
    let binding_of = |parameter: &Value| parameter["binding"]["index"].as_u64().map(|index| index as u32);
    let parameter = find(&resource.name).ok_or("is not a parameter of the shader")?;
    let (ty, binding) = (&parameter["type"], binding_of(parameter).ok_or("has no binding")?);

    // WGSL has the sampler at the next binding, and HLSL as a parameter of its own.
    let sampler_binding = match parameter["binding"]["count"].as_u64() {
        Some(2) => Some(binding + 1),
        _ => find(&format!("{}_sampler", resource.name)).and_then(binding_of),
    };
    let kind = match (resource.image, resource.sampler) {
        (None, None) if ty["kind"] == "constantBuffer" => DescriptorKind::UniformBuffer,
        (None, None) => DescriptorKind::StorageBuffer,
        (None, Some(sampler)) => DescriptorKind::Sampler(sampler),
        (Some(image), Some(sampler)) if sampler_binding.is_none() => {
            DescriptorKind::CombinedImageSampler(image, view(ty)?, sampler)
        }
        (Some(image), _) if ty["access"].is_string() => DescriptorKind::StorageImage(image, view(ty)?),
        (Some(image), _) => DescriptorKind::SampledImage(image, view(ty)?),
    };
    let sampler = resource.sampler.zip(sampler_binding).map(|(sampler, binding)| Descriptor {
        binding,
        kind: DescriptorKind::Sampler(sampler),
        words: Vec::new(),
    });
    Ok([Descriptor { binding, kind, words: resource.words.clone() }].into_iter().chain(sampler).collect())
}

fn view(ty: &Value) -> Result<View, &'static str> {
    Ok(match (ty["baseShape"].as_str().unwrap_or_default(), ty["array"] == true) {
        ("texture1D", false) => View::D1,
        ("texture1D", true) => View::D1Array,
        ("texture2D", false) => View::D2,
        ("texture2D", true) => View::D2Array,
        ("texture3D", _) => View::D3,
        ("textureCube", false) => View::Cube,
        ("textureCube", true) => View::CubeArray,
        _ => return Err("is not a texture"),
    })
}

/// Builds generated C++, and runs one workgroup of it if the case has buffers.
pub fn on_cpu(case: &ShaderCase, source: &Path, entry_point: &str, reflection: &Reflection) -> Result<(), String> {
    if case.resources.iter().any(|resource| resource.image.is_some() || resource.sampler.is_some()) {
        return Err("the host for C++ has no textures; leave `cpp` out with `only`".to_owned());
    }
    let mut buffers: Vec<_> = case.resources.iter().collect();
    buffers.sort_by_key(|buffer| reflection.parameter(&buffer.name).and_then(|it| it["binding"]["offset"].as_u64()));
    let results = tools::run_cpp(source, entry_point, &buffers.iter().map(|it| &it.words[..]).collect::<Vec<_>>())?;
    buffers.iter().zip(results).try_for_each(|(buffer, words)| buffer.compare(&words))
}
