//! Runs in the interpreter each test shader that the software driver runs as SPIR-V, and expects the same results.

use std::path::Path;
use std::sync::Arc;

use end_to_end::job::{Format, Outcome};
use end_to_end::{AssertionKind, ShaderCase};
use hir::Database;
use interpreter::{Draw, Geometry, Resources, Settings, TextureSize};
use project::config::Layer;
use project::program::Program;
use project::run::{Launch, Request};
use project::system::OsSystem;
use project::workspace::Workspace;

/// The cases that need what the interpreter lacks, with the words of its refusal.
const REFUSED: &[(&str, &str)] = &[("library/spirv_only.slang", "inline SPIR-V cannot be run")];

#[test]
fn the_test_shaders_give_what_the_driver_gives() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let filter = std::env::var("SHADER").unwrap_or_default();
    let mut cases: Vec<_> =
        ["tests/shaders", "examples"].iter().flat_map(|it| ShaderCase::all(&repository.join(it))).collect();
    cases.retain(|case| {
        let is_refused = case.refused_by.iter().any(|it| it == "spirv")
            || case.assertions(AssertionKind::Refuses, "spirv").count() > 0;
        case.is_executed() && case.is_for("spirv") && !is_refused && case.path.to_string_lossy().contains(&filter)
    });
    assert!(!cases.is_empty());

    let failure = |case: &ShaderCase| {
        let refusal = REFUSED.iter().find(|(name, _)| case.path.ends_with(name));
        let problem = match (run(case), refusal) {
            (Ok(()), None) => return None,
            (Err(error), Some((_, words))) if error.contains(words) => return None,
            (outcome, _) => outcome.err().unwrap_or_else(|| "it is no longer refused".to_owned()),
        };
        Some(format!("{}: {problem}", case.path.strip_prefix(repository).unwrap().display()))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} of {} shaders failed:\n\n{}", failures.len(), cases.len(), failures.join("\n\n"));
}

fn launch(case: &ShaderCase) -> Result<Launch, String> {
    let mut workspace = Workspace::new(Arc::new(OsSystem));
    workspace.command_line = Layer::new(case.path.parent().unwrap());
    let mut flags = case.flags.iter().cloned();
    while let Some(flag) = flags.next() {
        workspace.command_line.take(flag, &mut flags)?;
    }
    let db = Database::new(workspace.loader.clone());
    let mut program = Program::new(&db, &workspace, workspace.explicit_module(&db, hir::Db::file(&db, &case.path)));
    let request = Request { vertices: case.picture.as_ref().map(|it| it.draw.vertices), ..Request::default() };
    Launch::new(&mut program, request, false).map_err(|error| match error {
        codegen::Error::Request(message) => message,
        codegen::Error::Source(errors) => errors.into_iter().map(|error| error.message).collect(),
    })
}

fn give(case: &ShaderCase, resources: &mut Resources<'_>) -> Result<(), String> {
    for resource in &case.resources {
        let (name, mut bytes) = (&resource.name, Vec::from_iter(resource.words.iter().flat_map(|it| it.to_le_bytes())));
        if let Some(sampler) = resource.sampler {
            let (filter, edge) = (
                if sampler.is_linear { "linear" } else { "nearest" },
                if sampler.repeats { "repeat" } else { "clamp" },
            );
            resources.set(name, &format!("{filter} {edge} less"))?;
        }
        if let Some(image) = resource.image {
            let channels = match image.format {
                Format::Rgba32Float | Format::Rgba32Uint => 4,
                Format::Rg32Float => 2,
                _ => 1,
            };
            resources.resize(name, TextureSize { extent: image.size, levels: image.levels, channels })?;
            bytes.resize(resources.bytes(name)?.len(), 0);
        }
        if resource.image.is_some() || resource.sampler.is_none() {
            // A case may leave out the padding at the end.
            let padded = |words: usize| [&bytes[..], &vec![0; 4 * words]].concat();
            if !(0..64).any(|words| resources.fill(name, padded(words)).is_ok()) {
                resources.fill(name, bytes)?;
            }
        }
    }
    Ok(())
}

fn run(case: &ShaderCase) -> Result<(), String> {
    let launch = launch(case)?;
    let mut resources = Resources::new(&launch.shader, [1; 3]);
    give(case, &mut resources)?;

    // The driver's waves have eight lanes.
    let settings = Settings { wave_size: 8, ..Settings::default() };
    let describe = |halt| format!("{halt:?}");
    if let Some(picture) = &case.picture {
        let it = &picture.draw;
        let geometry = Geometry::Triangles {
            vertices: it.first_vertex..it.first_vertex + it.vertices,
            instances: it.first_instance..it.first_instance + it.instances,
        };
        let attribute = |(name, location, width): (&str, u32, u32)| {
            let vertices = it.attributes[location as usize].chunks(4).skip(it.first_vertex as usize);
            let numbers =
                vertices.flat_map(|words| &words[..width as usize]).map(|&bits| format!("{} ", f32::from_bits(bits)));
            (name.to_owned(), numbers.collect())
        };
        let inputs = launch.shader.attributes().map(|it| attribute((it.name, it.location, it.ty.width()))).collect();
        let drawn = resources
            .draw(&Draw { size: it.size, stride: 1, geometry, inputs }, &settings, &mut ())
            .map_err(describe)?;
        let words = |values: &[f32]| values.iter().map(|value| value.to_bits()).collect();
        let targets = drawn.targets.iter().map(|target| words(target.pixels.as_flattened())).collect();
        picture.compare(&Outcome { descriptors: Vec::new(), targets, depth: words(&drawn.depth) })?;
    } else {
        resources.dispatch([1; 3], &settings, &mut ()).map_err(describe)?;
    }
    for resource in case.resources.iter().filter(|it| it.image.is_some() || it.sampler.is_none()) {
        let words: Vec<_> =
            resources.bytes(&resource.name)?.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
        resource.compare(&words)?;
    }
    Ok(())
}
