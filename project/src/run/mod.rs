//! Running a program on the CPU: what `run`, the image pane and the debugger have in common.
//!
//! A [`Launch`] holds nothing of the database, so a run delays no edit. Only [`Launch::locate`] needs it again, for a trap.

mod document;
mod entry;
mod png;
mod request;
mod spelling;
mod watch;

use std::path::Path;

use codegen::ir::{Resource, Stage, TextureShape};
use codegen::{Error, Target, ir, span_of};
pub use document::{Prepared, Subject, labelled_runnables};
pub use entry::{Runnable, runnables};
use hir::def::DefId;
use hir::diagnostic::Diagnostic;
use hir::{Db, Span};
use interpreter::{
    Draw, Geometry, Halt, Image, MAX_MEMORY_BYTES, Observer, Parameter, Resources, Settings, Shader, Trap, Uniform,
};
pub use png::{decode_png, encode_png, is_png};
pub use request::{Request, parse_extent};
pub use spelling::spell_type;
pub use watch::{Surroundings, Watch};

use crate::program::Program;
use crate::system::System;

/// That of a fragment shader's picture, unless another is asked for.
pub const DEFAULT_IMAGE_SIZE: [u32; 2] = [512, 512];

/// A compiled entry point with all that says how to run it.
pub struct Launch {
    pub shader: Shader,
    pub request: Request,
    /// The entry point's declaration.
    pub function: DefId,
    /// Where a trap in the library's own code is reported.
    entry: Span,
    geometry: Geometry,
}

/// Why what a request gives for a name cannot be used.
pub struct Refusal {
    pub name: String,
    pub message: String,
}

/// What a uniform is for, where its name says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It starts as the size of the picture.
    Resolution,
    /// In seconds.
    Time,
}

impl Launch {
    /// Selects the entry point that the program's options name, or else the only one that fits the request. With
    /// `markers`, a debugger can follow it.
    pub fn new(program: &mut Program<'_>, mut request: Request, markers: bool) -> Result<Self, Error> {
        program.require_unambiguous_files()?;
        let selection = entry::select(program, &request)?;
        let entry = hir::def::Origin::name_of(selection.main.entry.function.def).span(program.db);
        let mut compile = |with_vertices| {
            program.build.entries = selection.requests(program.db, with_vertices);
            compile(program, &request, markers, entry)
        };

        // A vertex shader that needs nothing is surely meant to go with its fragment shader.
        let wants_vertices =
            |(shader, _): &(Shader, _)| shader.makes_its_own_vertices() && shader.varyings().next().is_some();
        let (shader, constants) = match (request.vertices, selection.vertex) {
            (Some(_), _) => compile(true)?,
            (None, Some(_)) if let Some(both) = compile(true).ok().filter(wants_vertices) => {
                request.vertices = Some(3);
                both
            }
            (None, _) => compile(false)?,
        };
        request.values.retain(|(name, _)| !constants.contains(name));
        let geometry = match request.vertices {
            Some(count) => Geometry::Triangles { vertices: 0..count, instances: 0..request.instances.unwrap_or(1) },
            None if selection.main.is_for_host => Geometry::Canvas,
            None => Geometry::Screen,
        };
        Ok(Self { shader, request, function: selection.main.entry.function.def, entry, geometry })
    }

    pub fn is_compute(&self) -> bool {
        self.shader.stage() == Stage::Compute
    }

    /// Those asked for, or else enough to give each pixel a thread.
    pub fn groups(&self) -> [u32; 3] {
        let [width, height, _] = self.shader.group_size();
        let for_image = self.request.image.map(|[x, y]| [x.div_ceil(width), y.div_ceil(height), 1]);
        self.request.groups.or(for_image).unwrap_or([1; 3])
    }

    /// That of the picture, or else of the threads.
    pub fn extent(&self) -> [u32; 3] {
        let (groups, size) = (self.groups(), self.shader.group_size());
        match self.request.image.or((!self.is_compute()).then_some(DEFAULT_IMAGE_SIZE)) {
            Some([width, height]) => [width, height, 1],
            None => [0, 1, 2].map(|axis| groups[axis].saturating_mul(size[axis])),
        }
    }

    /// The first flat texture that a compute shader writes, which is its picture.
    pub fn written_texture(&self) -> Option<&Parameter> {
        let is_flat =
            |it: &Parameter| matches!(it.ty.as_resource(), Some(Resource::Texture(it)) if it.shape == TextureShape::D2);
        let mut written = self.shader.parameters().filter(|it| it.is_used && it.is_writable && is_flat(it));
        written.next().filter(|_| self.is_compute())
    }

    pub fn has_picture(&self) -> bool {
        !self.is_compute() || self.written_texture().is_some()
    }

    /// The resources as the request leaves them. An error names what is wrong with it.
    pub fn resources(&self, system: &dyn System) -> Result<Resources<'_>, String> {
        let (resources, refusals) = self.resources_that_fit(system);
        refusals.into_iter().next().map_or(Ok(resources), |refusal| Err(refusal.message))
    }

    /// Leaves out what does not fit the shader, as is usual while it is being edited.
    pub fn resources_that_fit(&self, system: &dyn System) -> (Resources<'_>, Vec<Refusal>) {
        let (extent, request) = (self.extent(), &self.request);
        let mut resources = Resources::new(&self.shader, extent);
        for uniform in self.shader.uniforms().iter().filter(|it| role_of(it) == Some(Role::Resolution)) {
            let numbers = [extent[0], extent[1], 1].map(|it| it.to_string());
            // A name that several blocks share, or a type that is too narrow, is left to the user.
            _ = resources.set(&uniform.name, &numbers[..uniform.ty.width() as usize].join(","));
        }

        let mut refusals = Vec::new();
        let mut note = |name: &String, outcome: Result<(), String>| {
            refusals.extend(outcome.err().map(|message| Refusal { name: name.clone(), message }));
        };
        request.sizes.iter().for_each(|(name, size)| note(name, resources.resize(name, *size)));
        request.inputs.iter().for_each(|(name, path)| note(name, self.load(&mut resources, name, path, system)));
        let of_resources = request.values.iter().filter(|(name, _)| !self.is_input(name));
        of_resources.for_each(|(name, text)| note(name, resources.set(name, text)));
        (resources, refusals)
    }

    fn load(&self, resources: &mut Resources<'_>, name: &str, path: &Path, system: &dyn System) -> Result<(), String> {
        let cannot_read = |reason: String| format!("cannot read '{}': {reason}", path.display());
        let bytes = system.read(path, MAX_MEMORY_BYTES as u64 + 1).map_err(|it| cannot_read(it.to_string()))?;
        if !is_png(path) {
            return resources.fill(name, bytes);
        }
        let mut image = decode_png(&bytes).map_err(cannot_read)?;
        if self.geometry == Geometry::Canvas {
            image.pixels = image.pixels.rchunks(image.width as usize).flatten().copied().collect();
        }
        resources.set_image(name, &image)
    }

    fn is_input(&self, name: &str) -> bool {
        match self.geometry {
            Geometry::Triangles { .. } => self.shader.attributes().any(|it| it.name == name),
            _ => self.shader.varyings().any(|it| it == name),
        }
    }

    /// Gives the picture, if there is one. A fragment shader shades only every `stride`th pixel along each axis.
    pub fn execute(
        &self,
        resources: &mut Resources<'_>,
        settings: &Settings,
        stride: u32,
        observer: &mut dyn Observer,
    ) -> Result<Option<Image>, Halt> {
        if self.is_compute() {
            resources.dispatch(self.groups(), settings, observer)?;
            return Ok(self.written_texture().map(|texture| resources.image(&texture.name)).transpose()?);
        }
        let [width, height, _] = self.extent();
        let inputs = self.request.values.iter().filter(|(name, _)| self.is_input(name)).cloned().collect();
        let draw = Draw { size: [width, height], stride, geometry: self.geometry.clone(), inputs };
        let picture = resources.draw(&draw, settings, observer)?;
        let mut image = picture.targets.into_iter().nth(picture.first_target);
        if self.geometry == Geometry::Canvas {
            image.iter_mut().flat_map(|image| &mut image.pixels).for_each(|[.., alpha]| *alpha = 1.0);
        }
        Ok(image)
    }

    /// `db` must be in the revision that the launch was made in.
    pub fn locate(&self, db: &dyn Db, trap: &Trap) -> Diagnostic {
        let diagnostic = Diagnostic::new(trap.code, span_of(db, trap.origin).unwrap_or(self.entry), &trap.message);
        match trap.related.as_ref().and_then(|(origin, note)| Some((span_of(db, *origin)?, note))) {
            Some((span, note)) => diagnostic.with_related(span, note),
            None => diagnostic,
        }
    }
}

/// Also gives the names of the specialisation constants that the request has set.
fn compile(
    program: &Program<'_>,
    request: &Request,
    markers: bool,
    entry: Span,
) -> Result<(Shader, Vec<String>), Error> {
    program.require_no_errors()?;
    let db = program.db;
    let mut module = program.for_target(Target::Spirv).executable(db, &program.build.entries, markers)?;
    let mut constants = Vec::new();
    for (name, text) in &request.values {
        if interpreter::specialize(&mut module, name, text).map_err(Error::Request)? {
            constants.push(name.clone());
        }
    }
    let refusal =
        |error: ir::Error| Diagnostic::new(error.code, span_of(db, error.origin).unwrap_or(entry), error.message);
    Ok((Shader::new(&module).map_err(|error| Error::Source(vec![refusal(error)]))?, constants))
}

/// By the names that shader sandboxes use, such as `iResolution` and `u_time`.
pub fn role_of(uniform: &Uniform) -> Option<Role> {
    let name = uniform.name.rsplit('.').next()?.replace('_', "").to_lowercase();
    let is = |wanted: &str| name.strip_suffix(wanted).is_some_and(|prefix| ["", "i", "u", "g"].contains(&prefix));
    match uniform.ty.width() {
        2 | 3 if is("resolution") => Some(Role::Resolution),
        1 if is("time") && uniform.ty.is_scalar() && uniform.ty.scalar()?.is_float() => Some(Role::Time),
        _ => None,
    }
}
