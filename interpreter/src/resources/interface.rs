//! The parameters of a shader, under the names that its source gives them.
//!
//! The passes have split each resource off into a global of its own. Each element of an array is a parameter here, and a
//! handle is the index of its parameter.

use codegen::ir::intrinsic::BufferOp;
use codegen::ir::{
    self, BlockKind, Constant, Error, Global, GlobalId, Intrinsic, MemoryLayout, Module, Op, Resource, Storage, Type,
    TypeKind,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Location;
use crate::limits::{MAX_MEMORY_BYTES, MAX_PARAMETERS, MAX_SCALARS, UNSIZED_RESOURCES, resource_count};
use crate::position::{Position, Sizes, selector};
use crate::translate::flatten;

/// The buffers that the passes make for the uniforms in no block. The source knows only their fields.
const IMPLICIT_BLOCKS: [&str; 2] = ["globalParams", "entryPointParams"];

/// The struct of the global ones among them.
const LOOSE_UNIFORMS: &str = "GlobalParams";

/// Bounds the list of uniforms. Those beyond it can still be set by name.
const MAX_LISTED_UNIFORMS: usize = 1024;
const MAX_LISTED_ELEMENTS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    /// A constant buffer or a parameter block.
    Uniforms,
    /// A structured, typed, byte or storage buffer, a buffer's counter, or what a pointer points to.
    Buffer,
    Texture,
    Sampler,
    /// The constants of a `static const`, or a specialisation constant.
    Table,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    /// Such as `scene.lights[2]`. It is empty for the uniforms that are in no block.
    pub name: String,
    pub kind: ParameterKind,
    /// As the IR prints it.
    pub ty: Type,
    pub is_writable: bool,
    pub is_used: bool,
    pub(crate) index: u32,
    pub(crate) contents: Option<Position>,
    pub(crate) texture: Option<&'static ir::Texture>,
    pub(crate) initial: Vec<u8>,
    /// The parameter that holds its counter.
    pub(crate) counter: Option<u32>,
    /// The uniform pointer that points to it.
    pub(crate) pointer: Option<Location>,
}

impl Parameter {
    fn initialize(&mut self, sizes: &Sizes, position: Position, constant: &Constant) {
        let (end, mut values) = (sizes.end_of_data(position) as usize, Vec::new());
        if end > MAX_MEMORY_BYTES {
            return;
        }
        flatten(sizes, position.ty, constant, &mut values);
        self.initial.resize(self.initial.len().max(end), 0);
        for ((scalar, offset), bits) in sizes.scalars(position).into_iter().zip(values) {
            let size = scalar.bits() as usize / 8;
            self.initial[offset as usize..][..size].copy_from_slice(&bits.to_le_bytes()[..size]);
        }
    }
}

/// A scalar, vector or matrix in a constant buffer.
#[derive(Clone, Debug)]
pub struct Uniform {
    pub name: String,
    pub ty: Type,
    pub(crate) block: u32,
    pub(crate) position: Position,
}

#[derive(Debug, Default)]
pub(crate) struct Interface {
    pub parameters: Vec<Parameter>,
    pub uniforms: Vec<Uniform>,
    first_parameters: FxHashMap<GlobalId, u32>,
}

impl Interface {
    pub fn new(module: &Module, sizes: &Sizes) -> ir::Result<Self> {
        let used: FxHashSet<GlobalId> = module.functions.values().flat_map(|function| function.globals()).collect();
        let uniforms = || module.globals.iter().filter(|(_, global)| matches!(global.storage, Storage::Uniform(_)));
        let mut interface = Self::default();
        for (id, global) in uniforms().filter(|(id, _)| used.contains(id)) {
            let name =
                module.parts.get(id).map_or_else(|| name_of(global), |part| name_of_part(&part.whole, &part.path));
            interface.first_parameters.insert(*id, interface.parameters.len() as u32);
            interface.add_resources(name, global, global.ty, None)?;
        }

        // Data can be given for what the code does not use, as a host would bind it.
        let known: FxHashSet<String> = interface.parameters.iter().map(|it| it.name.clone()).collect();
        for (_, global) in uniforms().filter(|(id, _)| !used.contains(id) && !module.parts.contains_key(*id)) {
            interface.add_resources(name_of(global), global, global.ty, Some(&known))?;
        }

        interface.initialize_loose_uniforms(module, sizes);
        let uses_counters = uses_counters(module);
        for index in 0..interface.parameters.len() {
            let block = interface.parameters[index].clone();
            if let Some(contents) = block.contents.filter(|_| block.kind == ParameterKind::Uniforms) {
                interface.add_uniforms(sizes, &block, block.name.clone(), contents);
            }
            if block.is_used && has_counter(block.ty) && uses_counters {
                let (name, contents) = (format!("{}.counter", block.name), natural(Type::uint()));
                interface.parameters[index].counter =
                    Some(interface.add_memory(name, ParameterKind::Buffer, contents).index);
            }
        }
        Ok(interface)
    }

    fn initialize_loose_uniforms(&mut self, module: &Module, sizes: &Sizes) {
        let initialized = module.globals.values().filter_map(|global| match &global.storage {
            Storage::Uniform(uniform) => Some((&global.name, uniform.initial.as_ref()?)),
            _ => None,
        });
        let initialized: FxHashMap<_, _> = initialized.collect();
        let is_loose = |it: &&mut Parameter| matches!(it.ty.as_resource(), Some(Resource::Block { content, .. }) if content.to_string() == LOOSE_UNIFORMS);
        let Some((block, contents)) =
            self.parameters.iter_mut().find(is_loose).and_then(|it| it.contents.map(|all| (it, all)))
        else {
            return;
        };
        for (field, position) in contents.ty.fields().iter().zip(sizes.parts(contents)) {
            if let Some(value) = initialized.get(&field.name).filter(|_| sizes.scalar_count(field.ty) <= MAX_SCALARS) {
                block.initialize(sizes, position, value);
            }
        }
    }

    /// `known` is there for a global that the code does not use, and has the names that are parameters already.
    fn add_resources(
        &mut self,
        name: String,
        global: &Global,
        ty: Type,
        known: Option<&FxHashSet<String>>,
    ) -> ir::Result<()> {
        if self.parameters.len() > MAX_PARAMETERS {
            let message = format!("a shader with more than {MAX_PARAMETERS} resources cannot be run");
            return Err(Error::unsupported(global.origin, message));
        }
        match ty.kind() {
            _ if !ty.holds_resource() => {}
            TypeKind::Array(element, length) => {
                // No handle leads into an array that is not used.
                let most = if known.is_some() { UNSIZED_RESOURCES } else { u32::MAX };
                for index in 0..resource_count(*length).min(most) {
                    self.add_resources(format!("{name}[{index}]"), global, *element, known)?;
                }
            }
            TypeKind::Resource(resource) => {
                if known.is_none_or(|known| !known.contains(&name)) {
                    self.add_resource(name.clone(), ty, resource).is_used = known.is_none();
                }
                if let (Resource::Block { content, .. }, Some(_)) = (resource, known) {
                    self.add_resources(name, global, *content, known)?;
                }
            }
            _ => {
                for field in ty.fields() {
                    self.add_resources(joined(&name, &field.name), global, field.ty, known)?;
                }
            }
        }
        Ok(())
    }

    fn add_resource(&mut self, name: String, ty: Type, resource: &'static Resource) -> &mut Parameter {
        let (kind, contents, texture) = match resource {
            Resource::Block { kind, content, layout } => {
                let data = content.without_resources().unwrap_or_else(Type::void);
                let kind = if *kind == BlockKind::Storage { ParameterKind::Buffer } else { ParameterKind::Uniforms };
                (kind, Some(Position::in_bytes(data, *layout)), None)
            }
            Resource::StructuredBuffer { element, layout, .. } => {
                (ParameterKind::Buffer, Some(Position::in_bytes(Type::unsized_array(*element), *layout)), None)
            }
            Resource::ByteBuffer { .. } => {
                (ParameterKind::Buffer, Some(natural(Type::unsized_array(Type::uint()))), None)
            }
            Resource::Texture(texture) if texture.shape == ir::TextureShape::Buffer => {
                (ParameterKind::Buffer, None, Some(texture))
            }
            Resource::Texture(texture) => (ParameterKind::Texture, None, Some(texture)),
            _ => (ParameterKind::Sampler, None, None),
        };
        let parameter = self.add_memory(name, kind, natural(ty));
        (parameter.contents, parameter.texture, parameter.is_writable) = (contents, texture, resource.is_writable());
        parameter
    }

    fn add_memory(&mut self, name: String, kind: ParameterKind, contents: Position) -> &mut Parameter {
        let index = self.parameters.len();
        self.parameters.push(Parameter {
            name,
            kind,
            ty: contents.ty,
            is_writable: kind == ParameterKind::Buffer,
            is_used: true,
            index: index as u32,
            contents: Some(contents),
            texture: None,
            initial: Vec::new(),
            counter: None,
            pointer: None,
        });
        &mut self.parameters[index]
    }

    /// Lists the numbers in a block, and gives each pointer there a buffer to point to.
    fn add_uniforms(&mut self, sizes: &Sizes, block: &Parameter, name: String, position: Position) {
        match position.ty.kind() {
            _ if self.uniforms.len() >= MAX_LISTED_UNIFORMS || self.parameters.len() > MAX_PARAMETERS => {}
            TypeKind::Pointer(pointer) => {
                let contents = Position::in_bytes(Type::unsized_array(pointer.pointee), pointer.layout);
                let location = Location { resource: block.index, address: position.offset, size: 8 };
                self.add_memory(name, ParameterKind::Buffer, contents).pointer = Some(location);
            }
            _ if position.ty.scalar().is_some() => {
                self.uniforms.push(Uniform { name, ty: position.ty, block: block.index, position });
            }
            _ => {
                let most = if position.ty.element().is_some() { MAX_LISTED_ELEMENTS } else { u32::MAX };
                for (index, part) in (0..most).zip(sizes.parts(position)) {
                    let name = format!("{name}{}", selector(position.ty, index));
                    self.add_uniforms(sizes, block, name.trim_start_matches('.').to_owned(), part);
                }
            }
        }
    }

    /// Gives the index of a read-only resource that holds the constant.
    pub fn add_table(&mut self, sizes: &Sizes, ty: Type, constant: &Constant) -> u32 {
        let table = self.add_memory(String::new(), ParameterKind::Table, natural(ty));
        table.initialize(sizes, natural(ty), constant);
        table.index
    }

    pub fn first_parameter(&self, global: GlobalId) -> Option<u32> {
        self.first_parameters.get(&global).copied()
    }

    /// By its whole name, or by an end of it that no other has.
    pub fn find(&self, name: &str) -> Result<&Parameter, String> {
        let named = || self.parameters.iter().filter(|it| it.kind != ParameterKind::Table && !it.name.is_empty());
        match matching(named(), |parameter| &parameter.name, name)[..] {
            [only] => Ok(only),
            [] => {
                Err(format!("there is no buffer, texture or sampler '{name}'; {}", choices(named().map(|it| &it.name))))
            }
            ref several => Err(format!("'{name}' is ambiguous; {}", choices(several.iter().map(|it| &it.name)))),
        }
    }
}

/// The first item that is called `name`, or else all whose name ends so.
pub(crate) fn matching<T>(items: impl Iterator<Item = T>, name_of: impl Fn(&T) -> &str, name: &str) -> Vec<T> {
    let is_end = |whole: &str| whole.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    let mut found: Vec<T> = items.filter(|item| is_end(name_of(item))).collect();
    match found.iter().position(|item| name_of(item) == name) {
        Some(exact) => vec![found.swap_remove(exact)],
        None => found,
    }
}

pub(crate) fn choices(names: impl Iterator<Item = impl AsRef<str>>) -> String {
    /// Keeps the message short.
    const MOST: usize = 20;
    // The first element stands for an array.
    let is_first = |name: &str| name.split('[').skip(1).all(|index| index.starts_with("0]"));
    let mut names: Vec<_> =
        names.filter(|it| is_first(it.as_ref())).map(|it| it.as_ref().to_owned()).take(MOST + 1).collect();
    names.iter_mut().skip(MOST).for_each(|last| "...".clone_into(last));
    if names.is_empty() { "the shader has none".to_owned() } else { format!("the choices are: {}", names.join(", ")) }
}

fn natural(ty: Type) -> Position {
    Position::in_bytes(ty, MemoryLayout::NATURAL)
}

fn joined(whole: &str, field: &str) -> String {
    if whole.is_empty() { field.to_owned() } else { format!("{whole}.{field}") }
}

fn name_of(global: &Global) -> String {
    if IMPLICIT_BLOCKS.contains(&global.name.as_str()) { String::new() } else { global.name.to_string() }
}

fn name_of_part(whole: &Global, path: &[u32]) -> String {
    whole.ty.fields_along(path).fold(name_of(whole), |name, field| joined(&name, &field.name))
}

fn has_counter(ty: Type) -> bool {
    matches!(ty.as_resource(), Some(buffer @ Resource::StructuredBuffer { .. }) if buffer.is_writable())
}

fn uses_counters(module: &Module) -> bool {
    use BufferOp::{Append, Consume, DecrementCounter, IncrementCounter};
    let counts = &mut |it: &ir::Instruction| {
        matches!(it.op, Op::Intrinsic(Intrinsic::Buffer(IncrementCounter | DecrementCounter | Append | Consume)))
    };
    module.functions.values().any(|function| function.any(&function.body, counts))
}
