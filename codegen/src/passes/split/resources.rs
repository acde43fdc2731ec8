//! Resource legalisation: afterwards every resource is loaded straight from a global of its own,
//! or from a one-dimensional global array, by the instruction before the one that uses it.
//!
//! A value or place that holds resources is followed symbolically, as a path from its uniform. The
//! ordinary data on that path lies in the nearest block, or in one buffer for all loose uniforms.
//! What simplification could not trace to a uniform is handled in [`super::dynamic`].

use std::sync::Arc;

use super::dynamic::{Choice, as_data};
use super::uniforms::{Site, Uniforms};
use crate::ir::intrinsic::{TextureAccess, TextureFlags};
use crate::ir::*;
use crate::passes::rewrite::{Copier, Rewrite};

pub(in crate::passes) fn resources(module: &mut Module) -> Result<()> {
    for global in module.globals.values_mut().filter(|global| !matches!(global.storage, Storage::Uniform(_))) {
        global.ty = as_data(global.ty);
    }
    let affected = module.functions.iter().filter(|(_, function)| is_affected(module, function));
    let mut pending: Vec<_> = affected.map(|(&id, function)| (id, function.clone())).collect();
    let mut uniforms = Uniforms::new(module);
    // A function that chooses a resource at run time must know of all that any function lets escape.
    loop {
        let (escaped, mut choosers, mut unassigned) = (uniforms.escaped.len(), Vec::new(), None);
        for (id, function) in pending {
            let mut pass = Resources::new(&mut uniforms, &function);
            pass.body()?;
            let Resources { copier, chooses, first_unassigned, .. } = pass;
            let rewritten = copier.builder.finish();
            uniforms.module.functions.insert(id, Arc::new(rewritten));
            unassigned = unassigned.or(first_unassigned);
            if chooses {
                choosers.push((id, function));
            }
        }
        if choosers.is_empty() || uniforms.escaped.len() == escaped {
            uniforms.finish();
            return unassigned.map_or(Ok(()), Err);
        }
        pending = choosers;
    }
}

/// Whether it has a resource or names a uniform. Most functions only compute.
fn is_affected(module: &Module, function: &Function) -> bool {
    let is_uniform = |id: &GlobalId| module.globals.get(id).is_none_or(|it| matches!(it.storage, Storage::Uniform(_)));
    let is_special = |it: &Instruction| it.ty.holds_resource() || matches!(&it.op, Op::Global(id) if is_uniform(id));
    function.result.holds_resource() || function.instructions.iter().any(is_special)
}

/// A part of a uniform that holds resources, or the value loaded from it.
#[derive(Clone)]
pub(super) struct Path {
    pub site: Site,
    /// The indices of the arrays on the way, flattened into one.
    pub index: Option<Value>,
    /// The place of the part's ordinary data.
    pub data: Option<Value>,
    /// For a texture of the heap that stands for a combined one: the index in the heap of samplers.
    pub sampler: Option<Value>,
}

/// What an old value has become.
#[derive(Clone)]
pub(super) enum Meaning {
    Plain(Value),
    Path(Box<Path>),
    Choice(Choice),
}

pub(super) struct Resources<'a, 'm> {
    pub uniforms: &'a mut Uniforms<'m>,
    pub copier: Copier<'a>,
    /// Whether the function uses a resource that is only known at run time.
    pub chooses: bool,
    /// The error for a resource that nothing is known to be assigned to.
    pub first_unassigned: Option<Error>,
    meanings: Vec<Option<Meaning>>,
}

/// Whether the operation needs the resources among its operands themselves.
fn uses_resources(op: &Op) -> bool {
    matches!(op, Op::Content | Op::Element | Op::Texel | Op::Intrinsic(_) | Op::SpirvAsm(_) | Op::TargetCode(_))
}

impl<'a, 'm> Resources<'a, 'm> {
    fn new(uniforms: &'a mut Uniforms<'m>, source: &'a Function) -> Self {
        let parameters =
            source.parameters.iter().map(|parameter| Parameter { ty: as_data(parameter.ty), ..parameter.clone() });
        let copier = Copier::with_builder(source, Builder::like(source, parameters.collect(), as_data(source.result)));
        Resources {
            uniforms,
            copier,
            chooses: false,
            first_unassigned: None,
            meanings: vec![None; source.instructions.len()],
        }
    }

    fn meaning(&mut self, old: Value) -> Result<Meaning> {
        if let Some(known) = &self.meanings[old.index()] {
            return Ok(known.clone());
        }
        let (Instruction { op, ty, .. }, builder) = (&self.copier.source[old], &mut self.copier.builder);
        Ok(match op {
            Op::Global(id) if matches!(self.uniforms.module.global(*id)?.storage, Storage::Uniform(_)) => {
                let site = Site { global: *id, path: Vec::new(), ty: ty.held(), count: None };
                match self.uniforms.loose_data(builder, *id) {
                    Some(data) if !ty.holds_resource() => Meaning::Plain(data),
                    data => Meaning::Path(Box::new(Path { site, index: None, data, sampler: None })),
                }
            }
            Op::Parameter(_) => Meaning::Plain(old),
            op => Meaning::Plain(builder.emit(op.clone(), &[], as_data(*ty))),
        })
    }

    /// Rewrites an instruction whose operands have these meanings.
    pub fn apply(&mut self, old: Value, args: &[Meaning]) -> Result<Meaning> {
        let Instruction { op, ty, origin, .. } = &self.copier.source[old];
        if let Some(chosen) = args.iter().position(|arg| matches!(arg, Meaning::Choice(_))) {
            return self.apply_to_each(old, args, chosen);
        }
        let path = match (op, args) {
            (Op::Load | Op::NonUniform, [Meaning::Path(path)]) => {
                let mut path = Path::clone(path);
                if *op == Op::NonUniform {
                    for index in path.index.iter_mut().chain(&mut path.sampler) {
                        *index = self.copier.builder.emit(Op::NonUniform, &[*index], self.copier.builder.ty(*index));
                    }
                }
                path
            }
            (Op::Field(index) | Op::Extract(index), [Meaning::Path(path)]) => self.part(path, *index),
            (Op::Index | Op::ExtractAt, [Meaning::Path(path), Meaning::Plain(index)]) => self.element(path, *index),
            (Op::Content, [Meaning::Path(path)]) => self.content(path)?,
            (Op::FromHeap, [Meaning::Path(path)]) => {
                Path { site: Site { ty: *ty, ..path.site.clone() }, ..Path::clone(path) }
            }
            (Op::FromHeap | Op::FromHeapOfKind, [Meaning::Plain(index)]) => {
                let site = self.uniforms.heap(*ty, *op == Op::FromHeapOfKind, *origin);
                Path { site, index: Some(*index), data: None, sampler: None }
            }
            (Op::FromHeap, [Meaning::Plain(index), Meaning::Plain(sampler)])
                if let Some(Resource::Texture(combined)) = ty.as_resource() =>
            {
                let texture = Resource::Texture(Texture { combined: false, ..combined.clone() });
                let site = self.uniforms.heap(texture.into(), false, *origin);
                Path { site, index: Some(*index), data: None, sampler: Some(*sampler) }
            }
            _ => {
                let operand = |arg: &Meaning| match arg {
                    Meaning::Path(path) if uses_resources(op) && path.site.ty.as_resource().is_some() => {
                        self.handle(path)
                    }
                    other => self.data(other),
                };
                let mut operands = args.iter().map(operand).collect::<Result<Operands>>()?;
                if let Some(sampler) = self.heap_sampler(op, args)? {
                    operands.insert(1, sampler);
                }
                let ty = if uses_resources(op) { *ty } else { as_data(*ty) };
                return Ok(Meaning::Plain(self.copy_for_element(old, operands, ty)));
            }
        };
        Ok(match path.data {
            Some(data) if !ty.holds_resource() && ty.is_place() => Meaning::Plain(data),
            Some(data) if !ty.holds_resource() => Meaning::Plain(self.copier.builder.load(data)),
            _ => Meaning::Path(Box::new(path)),
        })
    }

    /// Copies an instruction. A load or store of an image whose element has become a scalar moves just that channel.
    fn copy_for_element(&mut self, old: Value, mut args: Operands, ty: Type) -> Value {
        let (source, builder) = (self.copier.source, &mut self.copier.builder);
        let Op::Intrinsic(Intrinsic::Texture(op)) = source[old].op else {
            return self.copier.copy_with(old, &args, ty);
        };
        let element = |handle: Type| match handle.as_resource() {
            Some(Resource::Texture(texture)) => texture.element,
            _ => ty,
        };
        let channel = element(builder.ty(args[0]));
        if channel == element(source[source[old].args[0]].ty) {
            return self.copier.copy_with(old, &args, ty);
        }
        if let (intrinsic::TextureAccess::Store, Some(stored)) = (op.access, args.last_mut()) {
            *stored = builder.fold_extract(*stored, 0);
            return self.copier.copy_with(old, &args, ty);
        }
        let red = builder.intrinsic(Intrinsic::Texture(op), &args, channel);
        let [green, blue, alpha] = [0.0, 0.0, 1.0].map(|absent| builder.number(channel, absent));
        builder.construct(ty, &[red, green, blue, alpha][..ty.width().min(4) as usize])
    }

    /// A field or an element.
    pub fn part(&mut self, whole: &Path, index: u32) -> Path {
        let fields = whole.site.ty.fields();
        let Some(site) = whole.site.field(index) else {
            let index = self.copier.builder.uint(index);
            return self.element(whole, index);
        };
        let has_data = |field: &Field| field.ty.without_resources().is_some();
        let position = fields[..index as usize].iter().filter(|field| has_data(field)).count() as u32;
        let data = whole
            .data
            .filter(|_| site.ty.without_resources().is_some())
            .map(|data| self.copier.builder.field(data, position));
        Path { site, index: whole.index, data, sampler: None }
    }

    fn element(&mut self, whole: &Path, index: Value) -> Path {
        let (builder, length) = (&mut self.copier.builder, whole.site.ty.part_count());
        let data = whole.data.map(|data| builder.index(data, index));
        let flattened = whole.index.map_or(index, |outer| {
            let (outer, index) = (builder.fold_convert(outer, Scalar::U32), builder.fold_convert(index, Scalar::U32));
            let length = builder.uint(length.unwrap_or(1));
            let first = builder.fold_binary(BinaryOp::Multiply, outer, length);
            builder.fold_binary(BinaryOp::Add, first, index)
        });
        Path { site: whole.site.element(), index: Some(flattened), data, sampler: None }
    }

    fn content(&mut self, block: &Path) -> Result<Path> {
        let Some(&Resource::Block { content, .. }) = block.site.ty.as_resource() else { return Ok(block.clone()) };
        let buffer = content.without_resources().map(|_| self.handle(block)).transpose()?;
        let data = buffer.map(|buffer| self.copier.builder.content(buffer));
        Ok(Path { site: Site { ty: content, ..block.site.clone() }, index: block.index, data, sampler: None })
    }

    /// The sampler that an access to a combined texture of the heap has to be given, if it samples.
    fn heap_sampler(&mut self, op: &Op, args: &[Meaning]) -> Result<Option<Value>> {
        let sampler_of = |arg: &Meaning| if let Meaning::Path(path) = arg { path.sampler } else { None };
        let (Some(index), origin) = (args.iter().find_map(sampler_of), self.copier.builder.origin) else {
            return Ok(None);
        };
        match op {
            Op::Intrinsic(Intrinsic::Texture(op)) if op.access != TextureAccess::Load => {
                let sampler = Resource::Sampler { comparison: op.flags.contains(TextureFlags::COMPARE) };
                let site = self.uniforms.heap(sampler.into(), false, origin);
                self.handle(&Path { site, index: Some(index), data: None, sampler: None }).map(Some)
            }
            Op::Intrinsic(_) => Ok(None),
            _ => Err(Error::unsupported(origin, "inline code cannot take a combined texture from the descriptor heap")),
        }
    }

    /// Loads the resource at the end of a path.
    fn handle(&mut self, path: &Path) -> Result<Value> {
        let ((id, ty), builder) = (self.uniforms.leaf(&path.site)?, &mut self.copier.builder);
        let whole = builder.global(id, ty);
        let place = path.index.map_or(whole, |index| builder.index(whole, index));
        Ok(builder.load(place))
    }
}

impl<'a> Rewrite<'a> for Resources<'a, '_> {
    fn copier(&mut self) -> &mut Copier<'a> {
        &mut self.copier
    }

    fn operand(&mut self, old: Value) -> Result<Value> {
        let meaning = self.meaning(old)?;
        self.data(&meaning)
    }

    fn instruction(&mut self, old: Value) -> Result<()> {
        let instruction = &self.copier.source[old];
        if let (Op::Store, Some(&place)) = (&instruction.op, instruction.args.first())
            && let Op::Global(id) = self.copier.source[self.copier.source.root(place)].op
            && let Global { name, storage: Storage::Uniform(_), .. } = self.uniforms.module.global(id)?
        {
            return Err(Error::unsupported(
                instruction.origin,
                format!("the shader parameter `{name}` cannot be written"),
            ));
        }
        let mut args = smallvec::SmallVec::<[Meaning; 4]>::new();
        for &arg in &instruction.args {
            let (ty, meaning) = (self.copier.source[arg].ty, self.meaning(arg)?);
            let is_needed = uses_resources(&instruction.op) && ty.as_resource().is_some() && ty.holds_resource();
            args.push(if is_needed { self.resolve(meaning, ty) } else { meaning });
        }
        self.meanings[old.index()] = Some(self.apply(old, &args)?);
        Ok(())
    }
}
