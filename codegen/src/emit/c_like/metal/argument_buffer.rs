//! A parameter block that holds resources, which Metal binds as one buffer with the resources among its data.
//!
//! The passes have split each resource off as a global. Here such a global becomes a path into the buffer again.

use rustc_hash::FxHashMap;

use super::{Expr, Form, Memory, Writer, held_by};
use crate::ir::*;

/// Stands for each array index in the text of a path.
const HOLE: &str = "#";

#[derive(Default)]
pub(super) struct Arguments {
    /// The name of each buffer, by its uniform and its path in that.
    buffers: FxHashMap<(GlobalId, FieldPath), String>,
    known: FxHashMap<GlobalId, Argument>,
}

/// What a global is in an argument buffer.
#[derive(Clone)]
pub(super) struct Argument {
    /// The pointer to the buffer.
    pub buffer: Expr,
    pub slot: Slot,
    /// With the type that it has in the buffer.
    path: Expr,
    /// Of the arrays on the way, outermost first.
    lengths: Vec<Option<u32>>,
}

impl Arguments {
    pub fn has(&self, id: GlobalId) -> bool {
        self.known.contains_key(&id)
    }

    pub fn get(&self, id: GlobalId) -> Option<&Argument> {
        self.known.get(&id)
    }

    /// What a block holds, its resources included.
    pub fn content_of(&self, id: GlobalId) -> Option<(Type, Memory)> {
        held_by(self.known.get(&id)?.path.ty)
    }
}

impl Writer<'_> {
    /// The place of a global, if it lies in an argument buffer.
    pub(super) fn declare_argument(&mut self, id: GlobalId, ty: Type) -> Result<Option<Expr>> {
        let Some(part) = self.module.parts.get(&id) else { return Ok(None) };
        let Some((block, depth)) = outermost_buffer(part) else { return Ok(None) };
        let (outside, inside) = part.path.split_at(depth);
        let Storage::Uniform(uniform) = &part.whole.storage else { return Err(self.malformed(&part.whole.name)) };
        let slot = uniform.bindings.iter().find(|binding| binding.path == outside).map_or(Slot::None, |it| it.slot);
        let block = self.as_held(block, part.whole_id, &mut outside.to_vec());
        let buffer = Expr::atom(self.buffer_name(id, part, outside, block)?, block);

        let (mut path, mut lengths, mut fields) = (buffer.clone(), Vec::new(), inside.iter().peekable());
        loop {
            path = match *path.ty.kind() {
                TypeKind::Array(element, length) => {
                    lengths.push(length);
                    path.subscript(HOLE, element)
                }
                TypeKind::Resource(Resource::Block { content, layout, .. })
                    if fields.peek().is_some() || content.without_resources().is_none() =>
                {
                    path.pointee(self.stored_type(content, Memory::new(layout))?)
                }
                // Where the path has ended, this is a resource and its companion.
                TypeKind::Struct(_) => self.part(&path, fields.next().copied().unwrap_or(0))?,
                _ => break,
            };
        }
        let count = lengths.iter().try_fold(1_u32, |count, &length| count.checked_mul(length?));
        if ty.element().is_some() && (lengths.is_empty() || ty.part_count() != count) {
            return Err(self.unsupported("an array of parameter blocks that hold resources"));
        }
        let place = Expr { ty, ..path.clone() };
        self.language.arguments.known.insert(id, Argument { buffer, slot, path, lengths });
        Ok(Some(place))
    }

    /// Declares the member that points to a buffer, if this is its first use.
    fn buffer_name(&mut self, user: GlobalId, part: &UniformPart, path: &[u32], block: Type) -> Result<String> {
        let key = (part.whole_id, path.to_vec());
        if let Some(known) = self.language.arguments.buffers.get(&key) {
            return Ok(known.clone());
        }
        // The global for the block's ordinary data has taken its name.
        let data = self.module.globals.keys().find(|&&id| self.is_part(id, part.whole_id, path));
        let name = data.map(|&id| self.name_of(id)).unwrap_or_else(|| self.global_name(&part.whole.name));
        let pointer = self.type_name(block)?;
        self.declare_global(Some(user), &format!("{pointer} {name};"));
        self.language.arguments.buffers.insert(key, name.clone());
        Ok(name)
    }

    fn is_part(&self, id: GlobalId, whole: GlobalId, path: &[u32]) -> bool {
        self.module.parts.get(&id).is_some_and(|part| part.whole_id == whole && part.path == path)
    }

    /// `ty`, which is at `path` in the uniform `whole`, as an argument buffer holds it.
    fn as_held(&self, ty: Type, whole: GlobalId, path: &mut FieldPath) -> Type {
        let pair = |name: &str, own: Field, other: Field| Type::structure(name, vec![own, other]);
        match ty.kind() {
            _ if !ty.holds_resource() => ty,
            TypeKind::Array(element, length) => {
                Type::new(TypeKind::Array(self.as_held(*element, whole, path), *length))
            }
            TypeKind::Struct(definition) => {
                let field = |(index, field): (u32, &Field)| {
                    path.push(index);
                    let ty = self.as_held(field.ty, whole, path);
                    path.pop();
                    Field { ty, ..field.clone() }
                };
                Type::structure(definition.name.clone(), (0..).zip(ty.fields()).map(field).collect())
            }
            &TypeKind::Resource(Resource::Block { kind, content, layout }) => {
                Resource::Block { kind, content: self.as_held(content, whole, path), layout }.into()
            }
            TypeKind::Resource(Resource::Texture(texture)) => {
                let shadow = self.language.depth_textures.iter().any(|&id| self.is_part(id, whole, path));
                let own = Resource::Texture(Texture { shadow, ..texture.clone() }).into();
                let sampler = Field::new("state", Resource::Sampler { comparison: false }.into());
                if texture.combined { pair("CombinedTexture", Field::new("texture", own), sampler) } else { own }
            }
            TypeKind::Resource(Resource::StructuredBuffer { access: Access::Append | Access::Consume, .. }) => {
                pair("CountedBuffer", Field::new("elements", ty), Field::new("counter", counter_type()))
            }
            _ => ty,
        }
    }

    /// An element of a global array, whose one index the passes have made of those of all arrays on the way.
    pub(super) fn argument_at(&mut self, id: GlobalId, index: &Expr, ty: Type) -> Result<Expr> {
        let argument = self.language.arguments.get(id).cloned().ok_or_else(|| self.malformed("an argument"))?;
        let (mut outer, mut indices) = (index.clone(), Vec::new());
        for length in argument.lengths.iter().skip(1).rev() {
            let length = length.ok_or_else(|| self.unsupported("an array of arrays that have no length"))?;
            if let Some(known) = outer.as_int().filter(|_| length != 0) {
                indices.push(self.int(known % i64::from(length))?);
                outer = self.int(known / i64::from(length))?;
                continue;
            }
            let (whole, length) = (self.stable(&outer)?, self.number(outer.ty, length.into())?);
            indices.push(self.binary(BinaryOp::Remainder, &whole, &length)?);
            outer = self.binary(BinaryOp::Divide, &whole, &length)?;
        }
        indices.push(outer);
        let text = indices.iter().rev().fold(argument.path.text, |text, index| text.replacen(HOLE, &index.text, 1));
        Ok(Expr::new(text, ty, argument.path.precedence).with_form(Form::Handle(id, format!("[{index}]"))))
    }

    /// The sampler of a combined texture, or the pointer to a buffer's counter.
    pub(super) fn metal_companion(&self, resource: &Expr) -> Result<Expr> {
        if !self.language.arguments.has(self.handle(resource)?.0) {
            return self.companion(resource);
        }
        let role = if self.texture(resource).is_ok() { "state" } else { "counter" };
        let pair = resource.text.trim_end_matches(char::is_alphabetic);
        Ok(Expr::atom(format!("{pair}{role}"), Type::void()))
    }
}

/// The buffer that holds the counter of another.
pub(super) fn counter_type() -> Type {
    Resource::StructuredBuffer { element: Type::uint(), access: Access::ReadWrite, layout: MemoryLayout::NATURAL }
        .into()
}

/// The first parameter block with resources on the way to a part, and how many fields lead to it.
fn outermost_buffer(part: &UniformPart) -> Option<(Type, usize)> {
    let (mut ty, mut depth) = (part.whole.ty.without_arrays(), 0);
    loop {
        let inner = match ty.as_resource() {
            Some(Resource::Block { kind: BlockKind::Parameter, content, .. }) if content.holds_resource() => {
                return Some((ty, depth));
            }
            Some(Resource::Block { content, .. }) => *content,
            _ => {
                depth += 1;
                ty.part(*part.path.get(depth - 1)?)?
            }
        };
        ty = inner.without_arrays();
    }
}
