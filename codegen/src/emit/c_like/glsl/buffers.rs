//! Resources and their bindings, buffers, and memory behind pointers.

use rustc_hash::FxHashMap;

use super::super::language::array_dimensions;
use super::super::printer::braced;
use super::{Expr, Form, Glsl, TargetLanguage, Writer};
use crate::ir::intrinsic::BufferOp;
use crate::ir::*;

/// What the one member of a block is called where the block has a name of its own.
const DATA: &str = "data";

#[derive(Default)]
pub(super) struct Buffers {
    /// A byte buffer as an array of another scalar than `uint`, or with `None` the counter of a structured buffer.
    views: FxHashMap<(GlobalId, Option<Scalar>), String>,
    /// The layout behind each type of pointer has a block of its own.
    references: FxHashMap<Type, String>,
    /// A combined texture as a shadow sampler if it is declared as a plain one, and the other way round.
    twins: FxHashMap<GlobalId, String>,
    /// For each content and layout, the stored type that it is declared with, if it needs one.
    pub stored: FxHashMap<(Type, MemoryLayout), Option<Type>>,
}

impl Writer<'_> {
    pub(super) fn declare_resource(&mut self, id: GlobalId, ty: Type, name: String) -> Result<Expr> {
        let resource =
            ty.without_arrays().as_resource().ok_or_else(|| self.malformed("a uniform outside any buffer"))?;
        let binding = self.binding(id)?;
        if matches!(ty.kind(), TypeKind::Array(_, None)) {
            self.require("GL_EXT_nonuniform_qualifier");
        }
        match *resource {
            Resource::Block { content, layout, .. } => self.declare_block(id, &name, content, layout, binding.slot)?,
            Resource::StructuredBuffer { element, layout, .. } => {
                self.declare_block(id, &name, Type::unsized_array(element), layout, binding.slot)?;
            }
            Resource::ByteBuffer { .. } => self.declare_words(id, &name, Scalar::U32)?,
            _ => {
                let mut layout = self.slot(binding.slot)?;
                layout.extend(binding.input_attachment.map(|index| format!("input_attachment_index = {index}")));
                let mut qualifiers = binding.qualifiers;
                if let Resource::Texture(texture) = resource
                    && resource.is_writable()
                {
                    layout.extend(self.image_format(texture));
                    if texture.access == Access::Write {
                        qualifiers |= MemoryQualifiers::WRITE_ONLY;
                    }
                }
                let qualifiers = memory_qualifiers(qualifiers);
                let declarator = Glsl::declarator(self, ty, &name)?;
                self.declare_global(
                    Some(id),
                    &format!("layout({}) {qualifiers}uniform {declarator};", layout.join(", ")),
                );
            }
        }
        Ok(Expr::atom(name, ty))
    }

    /// A combined texture compares in every access or in none, so for the other kind its binding is declared again.
    pub(super) fn with_comparison(&mut self, handle: &Expr, shadow: bool) -> Result<Expr> {
        let texture = self.texture(handle)?;
        if !texture.combined || texture.shadow == shadow {
            return Ok(handle.clone());
        }
        let (id, subscripts) = self.handle(handle)?;
        if !self.language.buffers.twins.contains_key(&id) {
            let name = self.global_name(&format!("{}_{}", self.name_of(id), if shadow { "shadow" } else { "plain" }));
            let ty = self.texture_type(&Texture { shadow, ..texture.clone() })?;
            let (_, dimensions) = array_dimensions(self.module.global(id)?.ty);
            let layout = self.slot(self.binding(id)?.slot)?.join(", ");
            self.declare_global(Some(id), &format!("layout({layout}) uniform {ty} {name}{dimensions};"));
            self.language.buffers.twins.insert(id, name);
        }
        Ok(Expr::atom(format!("{}{subscripts}", self.language.buffers.twins[&id]), handle.ty))
    }

    fn slot(&mut self, slot: Slot) -> Result<Vec<String>> {
        Ok(match slot {
            Slot::Indexed { set, index } | Slot::Heap { set, index } => {
                vec![format!("set = {set}"), format!("binding = {index}")]
            }
            Slot::PushConstant => vec!["push_constant".into()],
            Slot::ShaderRecord => vec!["shaderRecordEXT".into()],
            Slot::None => return Err(self.unsupported("a resource without a binding")),
        })
    }

    fn declare_words(&mut self, id: GlobalId, name: &str, word: Scalar) -> Result<()> {
        let layout = MemoryLayout::new(Packing::Std430, Major::Row);
        self.declare_block(id, name, Type::unsized_array(word.into()), layout, self.binding(id)?.slot)
    }

    /// A struct's fields are the block's members. Anything else is its one member, which takes the global's name
    /// unless there is an array of such blocks.
    fn declare_block(
        &mut self,
        id: GlobalId,
        name: &str,
        content: Type,
        layout: MemoryLayout,
        slot: Slot,
    ) -> Result<()> {
        let (element, dimensions) = array_dimensions(self.module.global(id)?.ty);
        let resource = element.as_resource();
        let is_uniform =
            matches!(resource, Some(Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. }));
        let storage = match resource {
            _ if slot == Slot::ShaderRecord => "buffer",
            _ if is_uniform => "uniform",
            Some(resource) if !resource.is_writable() => "readonly buffer",
            _ => &format!("{}buffer", memory_qualifiers(self.binding(id)?.qualifiers)),
        };
        let has_name = content.as_struct().is_some() || !dimensions.is_empty();
        let (content, layout) = self.declared_content(content, layout)?;
        let (mut qualifiers, members) = self.block_members(content, layout, if has_name { DATA } else { name })?;
        if storage == "uniform" && slot != Slot::PushConstant && qualifiers[0] == "std430" {
            self.require("GL_EXT_scalar_block_layout");
        }
        qualifiers.extend(self.slot(slot)?);
        let block = self.global_name(&format!("{name}_block"));
        let tail = if has_name { format!(" {name}{dimensions};") } else { ";".into() };
        self.declare_global(
            Some(id),
            &braced(&format!("layout({}) {storage} {block}", qualifiers.join(", ")), &members, &tail),
        );
        Ok(())
    }

    /// The place of what a block declared by [`Self::declare_block`] holds.
    fn held(&self, name: &str, id: GlobalId, subscripts: &str, ty: Type) -> Expr {
        match (ty.as_struct(), subscripts) {
            (Some(_), _) => Expr::atom(format!("{name}{subscripts}"), ty).with_form(Form::Scattered(id)),
            (None, "") => Expr::atom(name, ty),
            (None, _) => Expr::atom(format!("{name}{subscripts}.{DATA}"), ty),
        }
    }

    fn contents(&mut self, buffer: &Expr, ty: Type) -> Result<Expr> {
        let (id, subscripts) = self.handle(buffer)?;
        let name = self.global(id)?.text;
        Ok(self.held(&name, id, &subscripts, ty))
    }

    /// The place of what a block or a structured buffer holds.
    fn typed_contents(&mut self, buffer: &Expr, ty: Type) -> Result<Expr> {
        let Some(&(Resource::Block { layout, .. } | Resource::StructuredBuffer { layout, .. })) =
            buffer.ty.as_resource()
        else {
            return Err(self.malformed("the content of what is no buffer"));
        };
        let place = self.contents(buffer, ty)?;
        self.as_declared(place, layout)
    }

    /// A byte buffer as an array of `word`s, or with `None` the counter of a structured buffer.
    fn view(&mut self, buffer: &Expr, word: Option<Scalar>) -> Result<Expr> {
        let ty = word.map_or(Type::uint(), |word| Type::unsized_array(word.into()));
        if word == Some(Scalar::U32) {
            return self.contents(buffer, ty);
        }
        let (id, subscripts) = self.handle(buffer)?;
        if let Some(name) = self.language.buffers.views.get(&(id, word)) {
            return Ok(self.held(name, id, &subscripts, ty));
        }
        let role = word.map_or("counter".into(), |word| word.to_string());
        let name = self.global_name(&format!("{}_{role}", self.module.global(id)?.name));
        match word {
            Some(word) => self.declare_words(id, &name, word)?,
            None => {
                let slot = self.binding(id)?.companion.unwrap_or_default();
                self.declare_block(id, &name, ty, MemoryLayout::new(Packing::Std430, Major::Row), slot)?;
            }
        }
        self.language.buffers.views.insert((id, word), name.clone());
        Ok(self.held(&name, id, &subscripts, ty))
    }

    /// The place of the scalar at a byte address.
    pub(super) fn word_at(&mut self, buffer: &Expr, address: &Expr, word: Scalar) -> Result<Expr> {
        let index = self.word_index(address, word.bits() / 8)?;
        Ok(self.view(buffer, Some(word))?.subscript(index, word.into()))
    }

    /// The operations that lead into a buffer or through a pointer.
    pub(super) fn reach(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        let device = |pointer: &Expr| pointer.ty.as_pointer().filter(|it| it.space == AddressSpace::Device);
        match (op, args, args.first().and_then(device)) {
            (Op::Content, [block], _) => self.typed_contents(block, ty),
            (Op::Element, [buffer, index], _) => {
                let elements = self.typed_contents(buffer, Type::unsized_array(ty))?;
                self.operation(&Op::Index, &[elements, index.clone()], ty)
            }
            (Op::Deref, [pointer], Some(&Pointer { pointee, layout, .. })) => {
                let block = Expr::call(self.reference(pointer.ty, pointee, layout)?, args, ty);
                self.as_declared(block.member(DATA, ty), layout)
            }
            (Op::Offset, [pointer, count], Some(&Pointer { pointee, layout, .. })) => {
                let stride = self.number(Scalar::I64.into(), layout.stride(pointee).into())?;
                let count = self.convert(count, Scalar::I64)?;
                let bytes = self.binary(BinaryOp::Multiply, &count, &stride)?;
                let bytes = self.convert(&bytes, Scalar::U64)?;
                Ok(Expr { ty, ..self.binary(BinaryOp::Add, &Expr { ty: bytes.ty, ..pointer.clone() }, &bytes)? })
            }
            (Op::AddressOf, ..) => Err(self.unsupported("the address of a variable or of a part of one")),
            _ => Err(self.unsupported("a pointer to anything but device memory")),
        }
    }

    fn reference(&mut self, pointer: Type, pointee: Type, layout: MemoryLayout) -> Result<String> {
        if let Some(known) = self.language.buffers.references.get(&pointer) {
            return Ok(known.clone());
        }
        if pointee.fields().last().is_some_and(|last| matches!(last.ty.kind(), TypeKind::Array(_, None))) {
            return Err(self.unsupported("a pointer to a struct that ends in an unsized array"));
        }
        self.require("GL_EXT_buffer_reference");
        let (declared, layout) = self.declared_content(pointee, layout)?;
        let wrapper = Type::structure("Reference", vec![Field::new(DATA, declared)]);
        let (qualifiers, members) = self.block_members(wrapper, layout, DATA)?;
        let name = self.global_name(&format!("{pointee}Ref"));
        let alignment = MemoryLayout::NATURAL.footprint(pointee).alignment;
        let head = format!(
            "layout({}, buffer_reference, buffer_reference_align = {alignment}) {}buffer {name}",
            qualifiers.join(", "),
            memory_qualifiers(pointee.field_qualifiers())
        );
        self.declare_type(&braced(&head, &members, ";"));
        self.language.buffers.references.insert(pointer, name.clone());
        Ok(name)
    }

    pub(super) fn buffer(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let [buffer, rest @ ..] = args else { return Err(self.malformed(op.name())) };
        match (op, rest) {
            (BufferOp::Count, [_]) => self.template("uint($0.length())", rest, ty),
            (BufferOp::Count | BufferOp::ByteSize, []) => {
                let elements = self.contents(buffer, Type::unsized_array(ty))?;
                self.template(
                    if op == BufferOp::Count { "uint($0.length())" } else { "uint($0.length()) * 4u" },
                    &[elements],
                    ty,
                )
            }
            (BufferOp::ByteLoad | BufferOp::ByteStore, [address, stored @ ..]) => {
                let word = stored.first().map_or(ty, |value| value.ty).scalar().unwrap_or(Scalar::U32);
                let place = self.word_at(buffer, address, word)?;
                self.access(place, stored.first(), ty)
            }
            _ => self.counted_buffer(op, args, ty, |p, op, one| {
                let operands = [p.view(buffer, None)?, one.clone()];
                p.operation(&Op::Intrinsic(Intrinsic::Atomic(op)), &operands, one.ty)
            }),
        }
    }
}

/// Each word is followed by a space.
pub(super) fn memory_qualifiers(qualifiers: MemoryQualifiers) -> String {
    let words = [
        (MemoryQualifiers::COHERENT, "coherent "),
        (MemoryQualifiers::VOLATILE, "volatile "),
        (MemoryQualifiers::RESTRICT, "restrict "),
        (MemoryQualifiers::READ_ONLY, "readonly "),
        (MemoryQualifiers::WRITE_ONLY, "writeonly "),
    ];
    words.into_iter().filter_map(|(qualifier, word)| qualifiers.contains(qualifier).then_some(word)).collect()
}
