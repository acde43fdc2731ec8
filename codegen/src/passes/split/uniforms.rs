//! The globals that uniforms are split into: one for each resource, and one for each buffer of data.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::ir::*;

/// A part of a uniform that holds resources, apart from which element of its arrays is meant.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Site {
    pub global: GlobalId,
    pub path: FieldPath,
    pub ty: Type,
    /// If there are arrays on the way: the product of their lengths, unless one has none.
    pub count: Option<Option<u32>>,
}

impl Site {
    pub fn field(&self, index: u32) -> Option<Site> {
        let ty = self.ty.fields().get(index as usize)?.ty;
        Some(Site { path: [&self.path[..], &[index]].concat(), ty, ..*self })
    }

    pub fn element(&self) -> Site {
        let lengths = self.count.unwrap_or(Some(1)).zip(self.ty.part_count());
        let count = lengths.map(|(outer, length)| outer.saturating_mul(length));
        Site { ty: self.ty.element().unwrap_or(self.ty), count: Some(count), ..self.clone() }
    }
}

pub(super) struct Uniforms<'m> {
    pub module: &'m mut Module,
    /// The sites of the resources that are kept in variables. A site's index is its tag at run time.
    pub escaped: IndexSet<Site, FxBuildHasher>,
    /// The buffer for data that is in no block, and each uniform's field in it.
    loose: (GlobalId, Type, FxHashMap<GlobalId, u32>),
    leaves: IndexMap<Site, (GlobalId, Type), FxBuildHasher>,
    heaps: FxHashMap<(Type, u32), GlobalId>,
    /// The types of the textures that atomics change, which must have a format.
    atomic_textures: FxHashSet<Type>,
}

impl<'m> Uniforms<'m> {
    pub fn new(module: &'m mut Module) -> Uniforms<'m> {
        let (mut fields, mut indices) = (Vec::new(), FxHashMap::default());
        for (&id, global) in &module.globals {
            if let Storage::Uniform(uniform) = &global.storage
                && let Some(ty) = global.ty.without_resources()
            {
                indices.insert(id, fields.len() as u32);
                fields.push(Field {
                    major: uniform.major,
                    offset: uniform.offset,
                    ..Field::new(global.name.clone(), ty)
                });
            }
        }
        let ImplicitBuffer { binding, layout } = module.loose_uniforms.clone();
        let ty =
            Resource::Block { kind: BlockKind::Constant, content: Type::structure("GlobalParams", fields), layout }
                .into();
        let buffer = module.add_global(bound("globalParams".into(), ty, binding, Origin::NONE));

        let mut atomic_textures = FxHashSet::default();
        for function in module.functions.values() {
            let texels = function.find(|instruction| matches!(instruction.op, Op::Texel));
            let textures = texels.iter().filter_map(|&texel| function[texel].args.first());
            atomic_textures.extend(textures.map(|&texture| function[texture].ty));
        }
        let (escaped, leaves, heaps) = Default::default();
        Uniforms { module, escaped, loose: (buffer, ty, indices), leaves, heaps, atomic_textures }
    }

    /// The place of a uniform's ordinary data, if it has any.
    pub fn loose_data(&self, builder: &mut Builder, uniform: GlobalId) -> Option<Value> {
        let (buffer, ty, indices) = &self.loose;
        let (&index, buffer) = (indices.get(&uniform)?, builder.global(*buffer, *ty));
        let buffer = builder.load(buffer);
        let content = builder.content(buffer);
        Some(builder.field(content, index))
    }

    /// The bindless heap, seen as an array of one type of resource.
    pub fn heap(&mut self, resource: Type, by_kind: bool, origin: Origin) -> Site {
        // A mutable binding, the third, holds every kind but samplers and combined textures.
        let index = if by_kind { descriptor_type(resource) } else { descriptor_type(resource).min(2) };
        let global = *self.heaps.entry((resource, index)).or_insert_with(|| {
            let binding = Binding { slot: Slot::Heap { set: self.module.heap_set, index }, ..Binding::default() };
            self.module.add_global(bound("heap".into(), Type::unsized_array(resource), binding, origin))
        });
        Site { global, path: Vec::new(), ty: resource, count: Some(None) }
    }

    /// The global for the resource at a site, and its type. A block keeps only its ordinary data.
    pub fn leaf(&mut self, site: &Site) -> Result<(GlobalId, Type)> {
        if let Some(&known) = self.leaves.get(site) {
            return Ok(known);
        }
        let whole = self.module.global(site.global)?;
        let name = leaf_name(whole, &site.path);
        let Storage::Uniform(uniform) = &whole.storage else {
            return Err(Error::internal(whole.origin, "a uniform is not one"));
        };
        let mut binding =
            uniform.bindings.iter().rfind(|binding| binding.path == site.path).cloned().unwrap_or_default();
        binding.qualifiers = self.qualifiers(site.ty, binding.qualifiers);
        let resource = match site.ty.as_resource().cloned() {
            Some(Resource::Block { kind, content, layout }) => {
                Resource::Block { kind, content: content.without_resources().unwrap_or(content), layout }.into()
            }
            Some(Resource::Texture(texture)) => {
                let stated = Texture { format: binding.format.clone().or(texture.format.clone()), ..texture };
                Resource::Texture(if self.atomic_textures.contains(&site.ty) { for_atomics(stated) } else { stated })
                    .into()
            }
            Some(Resource::StructuredBuffer { element, .. }) if element.holds_resource() => {
                return Err(Error::unsupported(
                    whole.origin,
                    format!("the elements of `{name}` hold resources, which a buffer cannot"),
                ));
            }
            _ => site.ty,
        };
        let ty = site.count.map_or(resource, |count| Type::new(TypeKind::Array(resource, count)));
        let id = self.module.add_global(bound(name, ty, binding, whole.origin));
        self.leaves.insert(site.clone(), (id, ty));
        Ok((id, ty))
    }

    /// All that holds for a resource whose declaration has `stated`. Only writable memory can be qualified.
    fn qualifiers(&self, ty: Type, stated: MemoryQualifiers) -> MemoryQualifiers {
        let of_fields = match ty.as_resource() {
            Some(resource) if !resource.is_writable() => return MemoryQualifiers::empty(),
            Some(Resource::Block { content: data, .. } | Resource::StructuredBuffer { element: data, .. }) => {
                data.field_qualifiers()
            }
            _ => MemoryQualifiers::empty(),
        };
        stated | of_fields | self.module.qualified_handles.get(&ty).copied().unwrap_or_default()
    }

    /// The global that a mention has become, unless that is no descriptor of a known type.
    fn mentioned(&mut self, Mention { global, path }: Mention) -> Option<GlobalId> {
        let whole = self.module.globals.get(&global)?;
        if !matches!(whole.storage, Storage::Uniform(_)) {
            return Some(global);
        }
        // The last resource on the path is the one that is meant, or the block that holds the data.
        let (mut site, mut last) = (Site { global, path: Vec::new(), ty: whole.ty, count: None }, None);
        loop {
            site = match (site.ty.kind(), path.get(site.path.len())) {
                _ if !site.ty.holds_resource() => break,
                (TypeKind::Array(..), _) => site.element(),
                (TypeKind::Resource(Resource::Block { content, .. }), _) => {
                    Site { ty: *content, ..last.insert(site).clone() }
                }
                (TypeKind::Resource(_), _) => {
                    last = Some(site);
                    break;
                }
                (_, Some(&index)) => site.field(index)?,
                (_, None) => break,
            };
        }
        let id = last.map_or(Some(self.loose.0), |site| Some(self.leaf(&site).ok()?.0))?;
        let Storage::Uniform(uniform) = &self.module.globals.get(&id)?.storage else { return None };
        uniform.bindings.iter().all(|it| matches!(it.slot, Slot::Indexed { .. }) && !it.is_untyped).then_some(id)
    }

    /// Puts the new globals where the ones that they came from were, and into the entry points' mentions.
    pub fn finish(mut self) {
        for index in 0..self.module.entry_points.len() {
            let mentions = std::mem::take(&mut self.module.entry_points[index].mentions).into_iter();
            let split = mentions.filter_map(|it| self.mentioned(it)).map(|global| Mention { global, path: Vec::new() });
            self.module.entry_points[index].mentions = split.collect();
        }
        let position = |id: &GlobalId| self.module.globals.get_index_of(id);
        let mut order: FxHashMap<GlobalId, _> =
            self.module.globals.keys().map(|id| (*id, (position(id), Vec::new()))).collect();
        order.extend(self.leaves.iter().map(|(site, (id, _))| (*id, (position(&site.global), site.path.clone()))));
        order.insert(self.loose.0, (None, Vec::new()));
        self.module.globals.sort_by(|a, _, b, _| order.get(a).cmp(&order.get(b)));

        let mut wholes = FxHashMap::default();
        for (Site { global, path, .. }, (id, _)) in self.leaves {
            let whole = wholes.entry(global).or_insert_with(|| Arc::new(self.module.globals[&global].clone())).clone();
            self.module.parts.insert(id, UniformPart { whole_id: global, whole, path });
        }
    }
}

/// Its `VkDescriptorType`.
fn descriptor_type(resource: Type) -> u32 {
    let is_writable = resource.as_resource().is_some_and(Resource::is_writable);
    match resource.as_resource() {
        Some(Resource::Sampler { .. }) => 0,
        Some(Resource::Texture(Texture { combined: true, .. })) => 1,
        Some(Resource::Texture(Texture { shape: TextureShape::Buffer, .. })) => 4 + u32::from(is_writable),
        Some(Resource::Texture(_)) => 2 + u32::from(is_writable),
        Some(Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. }) => 6,
        _ => 7,
    }
}

fn bound(name: Name, ty: Type, binding: Binding, origin: Origin) -> Global {
    let bindings = vec![Binding { path: Vec::new(), ..binding }];
    Global { name, ty, storage: Storage::Uniform(Uniform { bindings, ..Uniform::default() }), origin }
}

fn leaf_name(whole: &Global, path: &[u32]) -> Name {
    whole.ty.fields_along(path).fold(whole.name.to_string(), |name, field| format!("{name}_{}", field.name)).into()
}

fn atomic_format(texture: &Texture) -> Name {
    match texture.element.scalar() {
        Some(Scalar::I32) => "r32i",
        Some(Scalar::I64) => "r64i",
        Some(Scalar::U64) => "r64ui",
        Some(Scalar::F32) => "r32f",
        _ => "r32ui",
    }
    .into()
}

/// Atomic operations need a format. Where that has one channel, they need the element to be a scalar too.
fn for_atomics(texture: Texture) -> Texture {
    let has_one_channel = texture.format.as_ref().is_some_and(|it| it.starts_with("r32") || it.starts_with("r64"));
    let element = texture.element.scalar().filter(|_| has_one_channel).map_or(texture.element, Type::from);
    let format = texture.format.clone().filter(|it| it != "unknown").unwrap_or_else(|| atomic_format(&texture));
    Texture { format: Some(format), element, ..texture }
}
