//! Type layout, for a type that is uniform or lies in a buffer.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::explicit::Decorated;
use super::record::{BitFields, Record};
use super::special::{named_packing, stated_packing};
use super::{
    Access, Api, BlockKind, Component, Footprint, Kind, Options, Packing, Resource, Shape, Slot, Special, TextureShape,
    TypeLayout, UNBOUNDED, Usage, Variable,
};
use crate::constant::with_default_values;
use crate::def::{DefId, DefKind, KnownAttribute};
use crate::library::KnownType;
use crate::ty::{Major, Scalar, Ty, TyKind};
use crate::{Db, Env, Name};

/// How deeply types may nest.
pub(crate) const MAX_DEPTH: usize = 128;
/// How many fields one type may have in all. Sharing lets a few lines declare billions.
pub(super) const MAX_PARTS: u64 = 1 << 20;

/// What a value of interface type holds before its payload: the ids of its type and of its conformance.
const INTERFACE_HEADER: u64 = 16;
const DEFAULT_INTERFACE_PAYLOAD: u32 = 16;

/// The layout of `ty` in a buffer that is packed so.
pub fn type_layout(db: &dyn Db, env: Env, ty: Ty, packing: Packing, options: &Options) -> Arc<TypeLayout> {
    let mut layouter = Layouter::new(db, env, options);
    layouter.layout(ty, layouter.rules(packing))
}

/// The rule for the content of a constant buffer, parameter block or structured buffer.
pub fn buffer_packing(db: &dyn Db, buffer: Ty, options: &Options) -> Packing {
    let stated = stated_packing(db, buffer).filter(|_| options.api.takes_stated_layout(options.rules));
    stated.unwrap_or_else(|| match Special::of(db, buffer) {
        Some(Special::Block(BlockKind::TextureBuffer, _)) => options.texture_buffer_packing(),
        Some(Special::Block(..)) => options.constant_buffer_packing(),
        _ => options.structured_buffer_packing(),
    })
}

/// The rule for what a pointer points to.
pub fn pointer_packing(db: &dyn Db, pointer: Ty, options: &Options) -> Packing {
    let stated = pointer.pointer_layout(db).and_then(|layout| named_packing(db, layout));
    stated.or(options.packing.filter(|&packing| packing == Packing::C)).unwrap_or(Packing::Scalar)
}

/// What the surroundings of a type decide about its layout.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    pub packing: Packing,
    /// For matrices whose type states no order.
    pub major: Major,
    /// A `bool` is one byte even where the packing has a wider one, as `sizeof` measures it.
    pub byte_bools: bool,
    /// A resource is bytes of ordinary data, as on the CPU and in Metal's argument buffers.
    pub plain_handles: bool,
    /// Resources are counted by register class where a `-fvk-*-shift` flag names theirs.
    pub shifted: bool,
    /// A buffer's counter, or a texture's sampler, is bound by itself, and so is no part of the resource's usage.
    pub separate_counter: bool,
    /// A sampler has the register class of the texture that it is combined with.
    pub combined_sampler: bool,
}

pub(super) struct Layouter<'a> {
    pub db: &'a dyn Db,
    pub env: Env,
    pub options: &'a Options,
    /// With the number of parts.
    known: FxHashMap<(Ty, Rules), (Arc<TypeLayout>, u64)>,
    enclosing: Vec<Ty>,
    parts: u64,
    pub exceeded_limits: bool,
    pub met_unknown: bool,
}

impl<'a> Layouter<'a> {
    pub fn new(db: &'a dyn Db, env: Env, options: &'a Options) -> Self {
        let (known, enclosing) = Default::default();
        Self { db, env, options, known, enclosing, parts: 0, exceeded_limits: false, met_unknown: false }
    }

    pub fn rules(&self, packing: Packing) -> Rules {
        Rules {
            packing,
            major: self.options.major(),
            byte_bools: false,
            plain_handles: self.options.api.has_plain_handles(),
            shifted: true,
            separate_counter: false,
            combined_sampler: false,
        }
    }

    pub fn layout(&mut self, ty: Ty, rules: Rules) -> Arc<TypeLayout> {
        if self.enclosing.is_empty() {
            self.parts = 0;
        }
        if let Some((layout, parts)) = self.known.get(&(ty, rules)) {
            self.parts = self.parts.saturating_add(*parts);
            self.exceeded_limits |= self.parts > MAX_PARTS;
            return layout.clone();
        }
        self.exceeded_limits |= self.enclosing.len() >= MAX_DEPTH || self.parts > MAX_PARTS;
        if self.exceeded_limits || self.enclosing.contains(&ty) {
            return Arc::new(self.unknown(ty));
        }
        let before = self.parts;
        self.parts += 1;
        self.enclosing.push(ty);
        let layout = Arc::new(self.compute(ty, rules));
        self.enclosing.pop();
        self.known.insert((ty, rules), (layout.clone(), self.parts - before));
        layout
    }

    fn unknown(&mut self, ty: Ty) -> TypeLayout {
        self.met_unknown = true;
        value(ty, Usage::default())
    }

    fn compute(&mut self, ty: Ty, rules: Rules) -> TypeLayout {
        match ty.kind() {
            TyKind::Void => value(ty, Usage::default()),
            TyKind::Scalar(_) | TyKind::Vector { .. } | TyKind::Matrix { .. } => {
                numeric(ty, rules).map_or_else(|| self.unknown(ty), |footprint| data(ty, footprint))
            }
            TyKind::Enum(decl) => self.compute(decl.def.underlying_type(self.db), rules),
            TyKind::Array { element, count } => self.array(ty, element, count, rules),
            TyKind::Interface(decl) => self.interface(ty, decl.def),
            TyKind::Associated(decl) if decl.def.kind(self.db) == DefKind::GlobalTypeParam => {
                value(ty, Usage::of(Kind::Generic, 1))
            }
            TyKind::Struct(_) | TyKind::Differential(_) => match Special::of(self.db, ty) {
                Some(special) => self.special(ty, special, rules),
                None => self.structure(ty, rules),
            },
            _ => self.unknown(ty),
        }
    }

    fn special(&mut self, ty: Ty, special: Special, rules: Rules) -> TypeLayout {
        match special {
            Special::Resource(resource) => self.resource(ty, resource, rules),
            Special::Block(kind, content) => self.block(ty, kind, content, None, rules),
            // Direct3D's constant buffers cannot hold a pointer.
            Special::Pointer(_) if self.options.api == Api::Direct3D && rules.packing.has_registers() => {
                value(ty, Usage::default())
            }
            Special::Pointer(_) => data(ty, Footprint::POINTER),
            Special::Handle(resource) if rules.plain_handles || self.options.api == Api::Metal => {
                (*self.layout(resource, rules)).clone()
            }
            Special::Handle(_) => self.compute(Ty::vector(Ty::uint(), Ty::int_value(2)), rules),
            Special::Atomic(inner) => (*self.layout(inner, rules)).clone(),
            Special::Optional(inner) if matches!(Special::of(self.db, inner), Some(Special::Pointer(_))) => {
                (*self.layout(inner, rules)).clone()
            }
            Special::Optional(inner) => {
                let mut record = Record::new(rules.packing);
                for (position, part) in [inner, Ty::bool()].into_iter().enumerate() {
                    record.push(Variable::new(Name::missing(), None, position, self.layout(part, rules)));
                }
                record.finish(ty)
            }
            Special::Patch { .. } | Special::Stream(_) | Special::MeshOutput { .. } => {
                Record::new(rules.packing).finish(ty)
            }
        }
    }

    fn interface(&mut self, ty: Ty, interface: DefId) -> TypeLayout {
        let payload = Decorated::of(self.db, interface).number(KnownAttribute::AnyValueSize, 0);
        let mut usage =
            Usage::of(Kind::Uniform, INTERFACE_HEADER + u64::from(payload.unwrap_or(DEFAULT_INTERFACE_PAYLOAD)));
        usage.add(Kind::InterfaceType, 1);
        usage.add(Kind::InterfaceObject, 1);
        value(ty, usage)
    }

    fn structure(&mut self, ty: Ty, rules: Rules) -> TypeLayout {
        let db = self.db;
        let mut fields: Vec<Variable> = Vec::new();
        let mut bits = BitFields::default();
        for (position, field) in self.env.fields(db, ty).iter().enumerate() {
            let def = field.decl.map(|decl| decl.def);
            let own = Rules { major: field.matrix_order(db, self.env).unwrap_or(rules.major), ..rules };
            let mut variable = Variable::new(field.name, def, position, self.layout(field.ty, own));
            match def.and_then(|def| def.bit_width(db)) {
                Some(width) => {
                    if def.is_some_and(|def| def.starts_bit_field_unit(db)) {
                        bits.close();
                    }
                    bits.add(width, variable, &mut fields);
                }
                None => {
                    bits.close();
                    if def.is_none() && position == 0 && !ty.is_known(db, KnownType::Tuple) {
                        variable.name = Name::new("$base");
                    }
                    fields.push(variable);
                }
            }
        }
        let mut record = Record::new(rules.packing);
        record.extend(db, self.options.api, fields);
        record.finish(ty)
    }

    fn array(&mut self, ty: Ty, element: Ty, count: Option<Ty>, rules: Rules) -> TypeLayout {
        self.met_unknown |= count.and_then(Ty::as_int).is_none();
        let mut element = self.layout(element, rules);
        // Vulkan lays data out for the default values of specialisation constants.
        let count = count.map(|count| if element.size() == 0 { count } else { with_default_values(self.db, count) });
        let count = count.and_then(|count| count.as_int()?.try_into().ok());
        let (footprint, stride) = rules.packing.sequence(element.footprint(), count.unwrap_or(0));
        let mut usage = Usage::of(Kind::Uniform, footprint.size);
        // One Vulkan binding holds a whole array, where every element needs a register of its own.
        let has_descriptors = self.options.api.has_descriptors();
        let is_per_element = |kind: Kind| kind != Kind::Uniform && !(has_descriptors && kind.is_in_space());
        let is_record = matches!(element.shape, Shape::Struct(_));
        for (kind, each) in element.usage.iter().filter(|&(kind, _)| kind != Kind::Uniform) {
            let total = match count {
                _ if !is_per_element(kind) => each,
                Some(count) => each.saturating_mul(count),
                None if is_record && kind.is_in_space() => 0,
                None => UNBOUNDED,
            };
            usage.add(kind, total);
        }
        if is_record && !self.exceeded_limits && element.usage.iter().any(|(kind, _)| is_per_element(kind)) {
            let mut spaces = 0;
            element = transpose(&element, &mut |slot, is_leaf| match count {
                _ if !is_per_element(slot.kind) => {}
                Some(count) => slot.index = Slot::new(slot.kind, count.saturating_mul(slot.index.into())).index,
                None if is_leaf => {
                    (slot.index, slot.space) = (0, spaces);
                    spaces += 1;
                }
                None => slot.index = 0,
            });
            usage.add(Kind::Space, spaces.into());
        }
        let alignment = if stride == 0 { 1 } else { footprint.alignment };
        TypeLayout { ty, usage, alignment, shape: Shape::Array { element, count, stride } }
    }

    fn resource(&mut self, ty: Ty, resource: Resource, rules: Rules) -> TypeLayout {
        let element = resource.buffer_element().map(|element| {
            let packing = buffer_packing(self.db, ty, self.options);
            (self.layout(element, self.rules(packing)), packing)
        });
        let shape = Shape::Resource(element);
        if rules.plain_handles {
            let size = Footprint::POINTER.size * self.handle_words(resource);
            let mut handle = TypeLayout { shape, ..data(ty, Footprint { size, ..Footprint::POINTER }) };
            // As in slangc, a counter in an argument buffer also takes a slot, and so moves the buffers after it.
            handle.usage.add(Kind::ConstantBuffer, (self.options.api == Api::Metal && resource.has_counter()).into());
            return handle;
        }
        let class = match resource {
            Resource::Sampler if !rules.combined_sampler => Kind::Sampler,
            _ if resource.access() == Access::Read => Kind::ShaderResource,
            _ => Kind::UnorderedAccess,
        };
        let api = self.options.api;
        let mut usage = match (api, resource) {
            (_, Resource::Dynamic) => Usage::of(Kind::Descriptor, 1),
            (Api::Vulkan, _) if resource.is_combined() => Usage::of(Kind::Descriptor, 1),
            (Api::Vulkan | Api::Wgsl, _) => Usage::of(
                self.binding_kind(class, rules),
                1 + u64::from((resource.has_counter() || resource.is_combined()) && !rules.separate_counter),
            ),
            (Api::Metal, Resource::Sampler) => Usage::of(Kind::Sampler, 1),
            (Api::Metal, Resource::Texture(_) | Resource::SubpassInput(_)) => Usage::of(Kind::ShaderResource, 1),
            (Api::Metal, _) => Usage::of(Kind::ConstantBuffer, if resource.has_counter() { 3 } else { 1 }),
            _ => Usage::of(class, 1),
        };
        usage.add(Kind::Sampler, (resource.is_combined() && !api.has_descriptors()).into());
        usage.add(Kind::InputAttachment, matches!(resource, Resource::SubpassInput(_)).into());
        TypeLayout { ty, usage, alignment: 1, shape }
    }

    /// How many pointers or counts make up a resource that is a plain value.
    fn handle_words(&self, resource: Resource) -> u64 {
        match (self.options.api, resource) {
            (Api::Metal, _) => 1 + u64::from(resource.is_combined() || resource.has_counter()),
            (_, Resource::StructuredBuffer(..)) if resource.has_counter() => 4,
            (_, Resource::StructuredBuffer(..) | Resource::ByteAddressBuffer(_)) => 2,
            // A block that is just an unsized array is passed as a structured buffer.
            (_, Resource::StorageBuffer(block)) if let [only] = self.env.fields(self.db, block) => {
                1 + u64::from(matches!(only.ty.kind(), TyKind::Array { count: None, .. }))
            }
            (Api::Cpu, Resource::Texture(texture)) if texture.is_combined && texture.shape != TextureShape::Buffer => 2,
            _ => 1,
        }
    }

    /// What a resource of this Direct3D register class takes.
    pub fn binding_kind(&self, class: Kind, rules: Rules) -> Kind {
        let keeps_class = !self.options.api.has_descriptors() || rules.shifted && self.options.is_shifted(class);
        if keeps_class { class } else { Kind::Descriptor }
    }

    /// `buffer_kind` is what the buffer takes if that is not a binding: a push constant range or a shader record.
    pub fn block(
        &mut self,
        ty: Ty,
        kind: BlockKind,
        content: Ty,
        buffer_kind: Option<Kind>,
        outer: Rules,
    ) -> TypeLayout {
        let api = self.options.api;
        let is_parameter_block = kind == BlockKind::ParameterBlock;
        let may_own_space =
            is_parameter_block && (api.has_descriptors() || api == Api::Direct3D && self.options.register_spaces);
        // Plain data is only made a block by `[vk::push_constant]` and the like, whatever the target makes of that.
        let is_pushed = buffer_kind.is_some() || !matches!(Special::of(self.db, ty), Some(Special::Block(..)));
        let packing = match stated_packing(self.db, ty) {
            None if is_pushed => self.options.unbound_buffer_packing(buffer_kind),
            _ => buffer_packing(self.db, ty, self.options),
        };
        let plain_handles = outer.plain_handles || is_parameter_block && api == Api::Metal;
        let rules = Rules { plain_handles, shifted: outer.shifted && !may_own_space, ..self.rules(packing) };
        let content = self.layout(content, rules);

        let mut own = Usage::default();
        if outer.plain_handles {
            own.add(Kind::Uniform, Footprint::POINTER.size);
        } else if content.size() != 0 || api == Api::Metal {
            let class = if kind == BlockKind::TextureBuffer { Kind::ShaderResource } else { Kind::ConstantBuffer };
            own.add(buffer_kind.unwrap_or_else(|| self.binding_kind(class, rules)), 1);
        }
        let is_enclosed = |kind: Kind| kind.is_in_space() || kind == Kind::Generic;
        let owns_space = may_own_space && own.iter().chain(content.usage.iter()).any(|(kind, _)| is_enclosed(kind));
        own.add(Kind::Space, owns_space.into());

        let mut usage = Usage::default();
        for (kind, count) in own.iter().chain(content.usage.iter().filter(|&(kind, _)| kind != Kind::Uniform)) {
            if !(owns_space && is_enclosed(kind)) {
                usage.add(kind, count);
            }
        }
        let after_own = |(kind, _)| Slot::new(kind, if kind == Kind::Uniform { 0 } else { own.get(kind) });
        let slots = content.usage.iter().map(after_own).collect();
        let content = Box::new(Variable { slots, ..Variable::new(Name::missing(), None, 0, content) });
        let container = own.iter().map(|(kind, _)| Slot::new(kind, 0)).collect();
        let alignment = if outer.plain_handles { Footprint::POINTER.alignment } else { 1 };
        TypeLayout { ty, usage, alignment, shape: Shape::Block { container, content, packing } }
    }
}

pub(super) fn value(ty: Ty, usage: Usage) -> TypeLayout {
    TypeLayout { ty, usage, alignment: 1, shape: Shape::Value }
}

fn data(ty: Ty, Footprint { size, alignment }: Footprint) -> TypeLayout {
    TypeLayout { ty, usage: Usage::of(Kind::Uniform, size), alignment, shape: Shape::Value }
}

/// A scalar, vector or matrix, if its dimensions are known.
fn numeric(ty: Ty, rules: Rules) -> Option<Footprint> {
    let scalar = ty.element().as_scalar()?;
    let component = match scalar {
        Scalar::Bool if rules.byte_bools => Component::Bytes(1),
        Scalar::Bool => Component::Bool,
        Scalar::Half => Component::Half,
        _ => Component::Bytes(scalar.bits() / 8),
    };
    let dimension = |count: Ty| u16::try_from(count.as_int()?).ok().map(u32::from);
    let vector = |count| rules.packing.vector(component, count);
    let major = ty.matrix_order().unwrap_or(rules.major);
    Some(match ty.kind() {
        TyKind::Vector { count, .. } => vector(dimension(count)?),
        TyKind::Matrix { rows, columns, .. }
            if rules.packing.packs_as_vector(dimension(rows)?, dimension(columns)?, major) =>
        {
            vector(dimension(rows)? * dimension(columns)?)
        }
        TyKind::Matrix { rows, columns, .. } => {
            let (count, length) = match major {
                Major::Row => (rows, columns),
                Major::Column => (columns, rows),
            };
            rules.packing.sequence(vector(dimension(length)?), dimension(count)?.into()).0
        }
        _ => vector(1),
    })
}

/// A struct as the element of an array, which becomes one array for each field. `adjust` moves each slot of each
/// field, and is told whether the field is a leaf rather than a struct.
pub(super) fn transpose(layout: &Arc<TypeLayout>, adjust: &mut impl FnMut(&mut Slot, bool)) -> Arc<TypeLayout> {
    let Shape::Struct(fields) = &layout.shape else { return layout.clone() };
    let mut fields = fields.clone();
    for field in &mut fields {
        let is_leaf = !matches!(field.layout.shape, Shape::Struct(_));
        field.slots.iter_mut().for_each(|slot| adjust(slot, is_leaf));
        if field.slots.iter().any(|slot| slot.kind != Kind::Uniform) {
            field.layout = transpose(&field.layout, adjust);
        }
    }
    Arc::new(TypeLayout { shape: Shape::Struct(fields), usage: layout.usage.clone(), ..**layout })
}
