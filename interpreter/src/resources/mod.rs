//! A shader's buffers, textures and samplers: what they hold before a run and after it.
//!
//! Each has a default, so that any shader runs with nothing given. A buffer holds zeros and grows as it is written. A
//! texture that is written starts black, and any other shows a chequerboard.

mod interface;
mod memory;
mod sample;
mod texture;
mod values;

pub(crate) use interface::{Interface, choices, matching};
pub use interface::{Parameter, ParameterKind, Uniform};
pub(crate) use memory::{Location, Log, Memory, Written};
pub(crate) use sample::Lookup;
pub use sample::Sampler;
pub use texture::{Image, TextureSize};
pub(crate) use texture::{Texel, Texture, axis_count, channel_type};
pub(crate) use values::{parse_scalar, parse_scalars};

use crate::position::Position;
use crate::translate::POINTER_OFFSET_BITS;
use crate::{MAX_MEMORY_BYTES, Shader};

/// A buffer that is given nothing can grow to this many elements for each thread, and at least to the next.
const ELEMENTS_PER_THREAD: u64 = 64;
const MIN_ELEMENT_LIMIT: u64 = 1 << 16;

pub struct Resources<'s> {
    pub(crate) shader: &'s Shader,
    /// One for each parameter of the shader's interface.
    list: Vec<Resource>,
    /// The bytes of them all.
    allocated: usize,
}

#[derive(Default)]
pub(crate) struct Resource {
    /// What lies after them, up to the limit, is zero.
    bytes: Vec<u8>,
    /// The size that the shader is told.
    pub length: u32,
    /// The size that it may use.
    pub limit: u32,
    pub is_writable: bool,
    pub is_given: bool,
    pub texture: Option<Texture>,
    pub sampler: Sampler,
}

impl<'s> Resources<'s> {
    /// `extent` is that of the threads or pixels. A buffer starts with an element for each, and a written texture with a texel.
    pub fn new(shader: &'s Shader, extent: [u32; 3]) -> Self {
        let threads = extent.iter().fold(1, |count: u64, &side| count.saturating_mul(side.into()));
        let default = |parameter: &Parameter| {
            let mut resource = Resource { is_writable: parameter.is_writable, ..Resource::default() };
            if let Some(texture) = parameter.texture {
                resource.set_texture(Texture::with_default_size(texture, extent));
            } else if let Some(contents) = parameter.contents {
                let size = |elements: u64| size_with(shader, contents, elements).min(MAX_MEMORY_BYTES as u64) as u32;
                resource.length = size(threads);
                resource.limit = size(threads.saturating_mul(ELEMENTS_PER_THREAD).max(MIN_ELEMENT_LIMIT));
                resource.bytes.clone_from(&parameter.initial);
            }
            resource
        };
        let list: Vec<_> = shader.interface.parameters.iter().map(default).collect();
        let mut resources = Self { shader, allocated: list.iter().map(|it| it.bytes.len()).sum(), list };
        for (target, parameter) in (1u64..).zip(&shader.interface.parameters) {
            if let Some(pointer) = parameter.pointer {
                // A constant buffer too large for memory traps when it is read.
                _ = resources.store(pointer, target << POINTER_OFFSET_BITS);
            }
        }
        resources
    }

    pub(crate) fn get(&self, index: u32) -> Option<&Resource> {
        self.list.get(index as usize)
    }

    /// Whether the caller has given the parameter any data.
    pub fn is_given(&self, parameter: &Parameter) -> bool {
        self.list[parameter.index as usize].is_given
    }

    /// Whether it has been given data or written to.
    pub(crate) fn has_data(&self, parameter: &Parameter) -> bool {
        !self.list[parameter.index as usize].bytes.is_empty()
    }

    /// Gives a buffer its bytes in the target's layout. A texture must have its size first, and takes 32 bits a channel.
    pub fn fill(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        let parameter = self.find_whole(name)?;
        let (resource, given) = (&mut self.list[parameter.index as usize], bytes.len() as u64);
        match (parameter.contents, &mut resource.texture) {
            (_, Some(texture)) => texture.fit(given, resource.is_given),
            (Some(contents), _) => require_fit(self.shader, contents, given),
            _ => Err("it is a sampler".to_owned()),
        }
        .map_err(|reason| format!("'{}' cannot take {given} bytes: {reason}", parameter.name))?;
        self.replace(parameter, bytes)
    }

    /// Makes it all zeros. The size of a buffer is its number of elements.
    pub fn resize(&mut self, name: &str, size: TextureSize) -> Result<(), String> {
        let (parameter, _) = self.find_resource(name)?;
        let in_context = |reason: String| format!("'{}' cannot have that size: {reason}", parameter.name);
        let bytes = match (parameter.texture, parameter.contents) {
            (Some(ty), _) => {
                let texture = Texture::new(ty, size).map_err(in_context)?;
                self.list[parameter.index as usize].texture = Some(texture);
                texture.byte_count()
            }
            (_, Some(contents)) if self.shader.sizes.tail(contents).is_some() => size_with(
                self.shader,
                contents,
                size.extent.iter().map(|&side| u64::from(side)).fold(1, u64::saturating_mul),
            ),
            _ => return Err(in_context("its type fixes its size".to_owned())),
        };
        self.require_room(parameter, bytes)?;
        self.replace(parameter, vec![0; bytes as usize])
    }

    /// Gives a texture a picture, with all its smaller levels unless it is written to.
    pub fn set_image(&mut self, name: &str, image: &Image) -> Result<(), String> {
        let parameter = self.shader.interface.find(name)?;
        let ty = parameter.texture.ok_or_else(|| format!("'{}' is not a texture", parameter.name))?;
        let texture = Texture::for_image(ty, image)
            .map_err(|reason| format!("'{}' cannot take this picture: {reason}", parameter.name))?;
        self.require_room(parameter, texture.byte_count())?;
        self.list[parameter.index as usize].texture = Some(texture);
        self.replace(parameter, texture.encode(image))
    }

    fn require_room(&self, parameter: &Parameter, bytes: u64) -> Result<(), String> {
        let others = self.allocated - self.list[parameter.index as usize].bytes.len();
        if bytes > MAX_MEMORY_BYTES.saturating_sub(others) as u64 {
            return Err(format!(
                "'{}' would take the shader's memory past {} MiB",
                parameter.name,
                MAX_MEMORY_BYTES >> 20
            ));
        }
        Ok(())
    }

    fn replace(&mut self, parameter: &Parameter, bytes: Vec<u8>) -> Result<(), String> {
        self.require_room(parameter, bytes.len() as u64)?;
        let resource = &mut self.list[parameter.index as usize];
        self.allocated = self.allocated - resource.bytes.len() + bytes.len();
        (resource.length, resource.limit) = (bytes.len() as u32, bytes.len() as u32);
        (resource.bytes, resource.is_given) = (bytes, true);
        Ok(())
    }

    /// The bytes that [`Self::fill`] would take.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, String> {
        let parameter = self.find_whole(name)?;
        if parameter.kind == ParameterKind::Sampler {
            return Err(format!("'{}' is a sampler, which has no bytes", parameter.name));
        }
        let mut bytes = self.list[parameter.index as usize].bytes.clone();
        bytes.resize(self.size_in_use(parameter) as usize, 0);
        Ok(bytes)
    }

    /// Up to the end of the last element that was given, announced or written.
    pub(crate) fn size_in_use(&self, parameter: &Parameter) -> u32 {
        let resource = &self.list[parameter.index as usize];
        let (written, sizes) = (resource.bytes.len() as u32, &self.shader.sizes);
        match parameter.contents.and_then(|contents| sizes.tail(contents)) {
            Some(tail) if written > resource.length.max(tail.offset) => {
                tail.offset + (written - tail.offset).next_multiple_of(sizes.stride(tail).max(1))
            }
            _ => resource.length,
        }
    }

    /// The first level of a texture, with its layers or slices one below the other.
    pub fn image(&self, name: &str) -> Result<Image, String> {
        let parameter = self.shader.interface.find(name)?;
        let resource = &self.list[parameter.index as usize];
        let texture = resource.texture.ok_or_else(|| format!("'{}' is not a texture", parameter.name))?;
        Ok(texture.decode(resource))
    }
}

impl Resource {
    fn set_texture(&mut self, texture: Texture) {
        self.length = texture.byte_count() as u32;
        (self.limit, self.texture) = (self.length, Some(texture));
    }
}

/// The bytes of a buffer whose last array, if it has no length, has so many elements.
fn size_with(shader: &Shader, contents: Position, elements: u64) -> u64 {
    match shader.sizes.tail(contents) {
        Some(tail) => elements.saturating_mul(shader.sizes.stride(tail).into()).saturating_add(tail.offset.into()),
        None => shader.sizes.byte_count(contents),
    }
}

fn require_fit(shader: &Shader, contents: Position, given: u64) -> Result<(), String> {
    let sizes = &shader.sizes;
    match sizes.tail(contents).map(|tail| (u64::from(tail.offset), u64::from(sizes.stride(tail).max(1)))) {
        Some((0, stride)) if !given.is_multiple_of(stride) => Err(format!("its elements have {stride} bytes each")),
        Some((start, stride)) if given < start || !(given - start).is_multiple_of(stride) => {
            Err(format!("it has {start} bytes, and then elements of {stride} bytes each"))
        }
        None if given < sizes.end_of_data(contents) => Err(format!("it has {} bytes", sizes.byte_count(contents))),
        _ => Ok(()),
    }
}
