//! Values as text: `1, 0.5, 2` for a uniform or the elements of a buffer, and `nearest, clamp` for a sampler.

use codegen::ir::{Scalar, TypeKind};

use super::{Location, Parameter, ParameterKind, Resources, Sampler, TextureSize, choices, matching};
use crate::limits::MAX_SCALARS;
use crate::machine::{from_float, truncate};
use crate::position::{Position, selector};

/// Brackets may group the numbers, and mean nothing.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || ",()[]{}".contains(letter)).filter(|word| !word.is_empty())
}

pub(crate) fn parse_scalar(word: &str, scalar: Scalar) -> Result<u64, String> {
    let word = word.trim();
    let integer =
        || word.strip_prefix("0x").map_or_else(|| word.parse::<i128>(), |hex| i128::from_str_radix(hex, 16)).ok();
    let least = if scalar.is_signed() { -1i128 << (scalar.bits() - 1) } else { 0 };
    let bits = match scalar {
        Scalar::Bool => [["false", "0"], ["true", "1"]].iter().position(|it| it.contains(&word)).map(|it| it as u64),
        _ if scalar.is_float() => word.parse().ok().map(|value| from_float(value, scalar)),
        _ => integer()
            .filter(|it| (least..least + (1 << scalar.bits())).contains(it))
            .map(|it| truncate(it as u64, scalar)),
    };
    bits.ok_or_else(|| format!("'{word}' is not a value of type '{scalar}'"))
}

/// A number for each of `scalars`, or one for them all.
pub(crate) fn parse_scalars(text: &str, scalars: &[Scalar]) -> Result<Vec<u64>, String> {
    let words: Vec<_> = words(text).collect();
    if words.len() != 1 && words.len() != scalars.len() {
        return Err(format!("it takes {} numbers, not {}", scalars.len(), words.len()));
    }
    scalars.iter().zip(words.iter().cycle()).map(|(&scalar, word)| parse_scalar(word, scalar)).collect()
}

fn is_open_ended(position: Position) -> bool {
    matches!(position.ty.kind(), TypeKind::Array(_, None))
}

impl<'s> Resources<'s> {
    /// `name` is that of a buffer, a sampler, or any part of a block, such as `scene.lights[2].color`.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let interface = &self.shader.interface;
        let outcome = match (self.find_data(name)?, interface.find(name)) {
            (_, Ok(parameter)) if parameter.kind == ParameterKind::Buffer => self.set_elements(parameter, text),
            (Some((resource, position)), _) if is_open_ended(position) => self.set_tail(resource, position, text),
            (Some((resource, position)), _) => self.write(resource, position, text),
            (None, Ok(parameter)) => {
                Sampler::parse(words(text)).map(|sampler| self.list[parameter.index as usize].sampler = sampler)
            }
            (None, Err(_)) => {
                let others =
                    self.shader.parameters().filter(|it| it.kind != ParameterKind::Uniforms).map(|it| &it.name);
                let names = interface.uniforms.iter().map(|uniform| &uniform.name).chain(others);
                return Err(format!("there is no uniform '{name}'; {}", choices(names)));
            }
        };
        outcome.map_err(|reason| format!("cannot set '{name}': {reason}"))
    }

    /// A resource by its own name, or a buffer by that of the array which it ends in, with that array's offset.
    pub(super) fn find_resource(&self, name: &str) -> Result<(&'s Parameter, u32), String> {
        let interface = &self.shader.interface;
        interface.find(name).map(|parameter| (parameter, 0)).or_else(|unknown| {
            let (resource, array) = self.find_data(name)?.filter(|&(_, it)| is_open_ended(it)).ok_or(unknown)?;
            Ok((&interface.parameters[resource as usize], array.offset))
        })
    }

    /// As [`Self::find_resource`], where the name must stand for all the bytes.
    pub(super) fn find_whole(&self, name: &str) -> Result<&'s Parameter, String> {
        match self.find_resource(name)? {
            (parameter, 0) => Ok(parameter),
            (parameter, _) => Err(format!("'{name}' is only a part of '{}', whose bytes go together", parameter.name)),
        }
    }

    pub(crate) fn find_data(&self, name: &str) -> Result<Option<(u32, Position)>, String> {
        let interface = &self.shader.interface;
        let blocks = || self.shader.parameters().filter_map(|parameter| Some((parameter, parameter.contents?)));
        let from_root = blocks().find_map(|(block, contents)| {
            let path = if block.name.is_empty() { &format!(".{name}") } else { name.strip_prefix(&block.name)? };
            Some((block.index, self.follow(contents, path)?))
        });
        // The fields of a `cbuffer` are known without its name.
        let in_blocks = || {
            blocks().filter_map(|(block, contents)| Some((block.index, self.follow(contents, &format!(".{name}"))?)))
        };
        if let Some(found) = from_root.or_else(|| in_blocks().next().filter(|_| in_blocks().count() == 1)) {
            return Ok(Some(found));
        }
        match matching(interface.uniforms.iter(), |uniform| &uniform.name, name)[..] {
            [] => Ok(None),
            [only] => Ok(Some((only.block, only.position))),
            ref several => Err(format!("'{name}' is ambiguous; {}", choices(several.iter().map(|it| &it.name)))),
        }
    }

    /// The part that a path such as `.lights[2].color` leads to.
    fn follow(&self, mut position: Position, mut path: &str) -> Option<Position> {
        let sizes = &self.shader.sizes;
        while !path.is_empty() {
            let (step, rest) = path.split_at(path.match_indices(['.', '[']).nth(1).map_or(path.len(), |(at, _)| at));
            let count = sizes.part_count(position.ty);
            let index = match step.strip_prefix('[').and_then(|index| index.strip_suffix(']')) {
                Some(index) => {
                    position.ty.element().and(index.parse().ok()).filter(|&it| count.is_none_or(|count| it < count))
                }
                None if position.ty.as_struct().is_none() && position.ty.width() == 1 => None,
                None => (0..count?).find(|&index| selector(position.ty, index) == step),
            };
            (position, path) = (sizes.part(position, index?)?, rest);
        }
        Some(position)
    }

    fn write(&mut self, resource: u32, position: Position, text: &str) -> Result<(), String> {
        if self.shader.sizes.scalar_count(position.ty) > MAX_SCALARS {
            return Err(format!("it has more than {MAX_SCALARS} numbers"));
        }
        let places = self.shader.sizes.scalars(position);
        let values = parse_scalars(text, &Vec::from_iter(places.iter().map(|&(scalar, _)| scalar)))?;
        places.into_iter().zip(values).try_for_each(|(place, bits)| self.write_scalar(resource, place, bits))
    }

    fn write_scalar(&mut self, resource: u32, (scalar, address): (Scalar, u32), bits: u64) -> Result<(), String> {
        let location = Location { resource, address, size: scalar.bits() / 8 };
        let fits = address.saturating_add(location.size) <= self.list[resource as usize].limit;
        fits.then(|| self.store(location, bits).ok()).flatten().ok_or_else(|| "it lies outside its buffer".to_owned())
    }

    /// The buffer gets as many elements as the numbers fill.
    fn set_elements(&mut self, parameter: &Parameter, text: &str) -> Result<(), String> {
        self.set_from(parameter, self.contents_of(parameter).ok_or("it holds no numbers")?, text)
    }

    /// `contents` reaches to the end of the buffer.
    fn set_from(&mut self, parameter: &Parameter, contents: Position, text: &str) -> Result<(), String> {
        let sizes = &self.shader.sizes;
        let Some((tail, first)) = sizes.tail(contents).and_then(|tail| Some((tail, sizes.part(tail, 0)?))) else {
            return self.write(parameter.index, contents, text);
        };
        let (head, each) = (sizes.scalar_count(contents.ty) as usize, sizes.scalar_count(first.ty).max(1) as usize);
        let given = words(text).count();
        let count = given.checked_sub(head).filter(|rest| rest.is_multiple_of(each)).map(|rest| (rest / each) as u32);
        let count = count.ok_or_else(|| format!("each of its elements takes {each} numbers, and {given} are given"))?;
        self.resize(&parameter.name, TextureSize { extent: [count, 1, 1], levels: 1, channels: 0 })?;

        let elements = (0..count).filter_map(|index| sizes.part(tail, index)).flat_map(|it| sizes.scalars(it));
        let mut places = sizes.scalars(contents).into_iter().chain(elements).zip(words(text));
        places.try_for_each(|(place, word)| self.write_scalar(parameter.index, place, parse_scalar(word, place.0)?))
    }

    /// The same for just the array that a buffer ends in. The members before it keep their values.
    fn set_tail(&mut self, resource: u32, tail: Position, text: &str) -> Result<(), String> {
        let bytes = &self.list[resource as usize].bytes;
        let head = bytes[..bytes.len().min(tail.offset as usize)].to_vec();
        self.set_from(&self.shader.interface.parameters[resource as usize], tail, text)?;
        self.list[resource as usize].bytes.iter_mut().zip(head).for_each(|(byte, kept)| *byte = kept);
        Ok(())
    }

    /// A texture is an array of texels.
    pub(crate) fn contents_of(&self, parameter: &Parameter) -> Option<Position> {
        use codegen::ir::{MemoryLayout, Type};
        let texels =
            |texture: super::Texture| Type::unsized_array(Type::vector(texture.channel, texture.size.channels));
        let texture = self.list[parameter.index as usize].texture;
        parameter.contents.or(texture.map(|it| Position::in_bytes(texels(it), MemoryLayout::NATURAL)))
    }
}
