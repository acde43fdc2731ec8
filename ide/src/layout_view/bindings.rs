//! Binding tables: resources by set or register space, constants, and the inputs and outputs of each stage.

use std::collections::BTreeMap;

use hir::Span;
use hir::def::Modifiers;
use hir::layout::{
    Api, BlockKind, EntryPointLayout, Footprint, Kind, Leaf, ProgramLayout, Resource, Shape, Slot, Special, TypeLayout,
    Variable,
};

use super::{Binding, Context, Label, Table, byte_map, counted};

/// More than any API can bind. Nested structs of resources can declare a million.
const MAX_ROWS: usize = 10_000;

/// Tables come in this order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Space(u32),
    PushConstants,
    ShaderRecords,
    SpecializationConstants,
    /// With the position of the entry point, and the title.
    Interface(usize, bool, String),
}

/// Rows are sorted by their class, such as that of a register, and then by their index.
type Order = (u8, u32);

struct Tables<'a> {
    context: Context<'a>,
    groups: BTreeMap<Group, Vec<(Order, Binding)>>,
    rows: usize,
}

/// Those of what the application binds, and those of the stages' interfaces.
pub(super) fn tables(context: Context<'_>, program: &ProgramLayout, notes: &mut Vec<String>) -> [Vec<Table>; 2] {
    let mut tables = Tables { context, groups: BTreeMap::new(), rows: 0 };
    if let Some((slot, _)) = program.uniform_buffer {
        tables.add_implicit_buffer(slot, byte_map::GLOBALS.to_owned(), &program.parameters);
    }
    for global in &program.parameters {
        for leaf in global.leaves() {
            match leaf.varying {
                Some(varying) => tables.add_varying(Group::interface(0, "", varying.is_output), global, &leaf, None),
                None => tables.add_resource(global, &leaf, None),
            }
        }
    }
    for (position, entry) in program.entry_points.iter().enumerate() {
        tables.add_entry_point(position, entry);
    }
    if tables.rows > MAX_ROWS {
        notes.push(format!("Only {MAX_ROWS} of the {} bindings are shown.", tables.rows));
    }

    let table = |(group, mut rows): (Group, Vec<(Order, Binding)>)| {
        rows.sort_by_key(|&(order, _)| order);
        let (title, slot_heading) = group.headings(context.options.api);
        Table { title, slot_heading, bindings: rows.into_iter().map(|(_, row)| row).collect() }
    };
    let (interfaces, bound): (Vec<_>, Vec<_>) =
        tables.groups.into_iter().partition(|(group, _)| matches!(group, Group::Interface(..)));
    [bound, interfaces].map(|groups| groups.into_iter().map(table).collect())
}

impl Group {
    /// `entry` is empty for the inputs and outputs that are globals.
    fn interface(position: usize, entry: &str, is_output: bool) -> Self {
        let direction = if is_output { "Outputs" } else { "Inputs" };
        let title = if entry.is_empty() { direction.to_owned() } else { format!("{direction} of {entry}") };
        Self::Interface(position, is_output, title)
    }

    fn of(slot: Slot) -> Option<Self> {
        match slot.kind {
            Kind::PushConstant => Some(Self::PushConstants),
            Kind::ShaderRecord => Some(Self::ShaderRecords),
            Kind::SpecializationConstant => Some(Self::SpecializationConstants),
            kind => kind.is_in_space().then_some(Self::Space(slot.space)),
        }
    }

    fn headings(self, api: Api) -> (String, &'static str) {
        match (self, api) {
            (Self::Space(set), Api::Vulkan) => (format!("Set {set}"), "Binding"),
            (Self::Space(group), Api::Wgsl) => (format!("Group {group}"), "Binding"),
            (Self::Space(0), Api::Metal) => ("Arguments".to_owned(), "Index"),
            (Self::Space(space), _) => (format!("Space {space}"), "Register"),
            (Self::PushConstants, _) => ("Push constants".to_owned(), ""),
            (Self::ShaderRecords, _) => ("Shader records".to_owned(), ""),
            (Self::SpecializationConstants, _) => ("Specialisation constants".to_owned(), "Id"),
            (Self::Interface(.., title), Api::Direct3D) => (title, "Semantic"),
            (Self::Interface(.., title), _) => (title, "Location"),
        }
    }
}

impl Tables<'_> {
    fn add(&mut self, group: Group, order: Order, slot: String, label: Label) {
        self.rows += 1;
        if self.rows <= MAX_ROWS {
            self.groups.entry(group).or_default().push((order, Binding { slot, label }));
        }
    }

    fn add_at(&mut self, slot: Slot, count: Option<u64>, label: Label) {
        let Some(group) = Group::of(slot) else { return };
        let api = self.context.options.api;
        let class = [Kind::ConstantBuffer, Kind::ShaderResource, Kind::UnorderedAccess, Kind::Sampler];
        let class = (0..).zip(class).find(|&(_, kind)| kind == slot.kind && !api.has_descriptors());
        self.add(group, (class.map_or(0, |(rank, _)| rank), slot.index), spell_slot(slot, count, api), label);
    }

    fn add_implicit_buffer(&mut self, slot: Slot, name: String, uniforms: &[Variable]) {
        let remark = counted(byte_map::end_of(uniforms), "byte");
        self.add_at(slot, Some(1), Label { name, ty: String::new(), remark, at: None });
    }

    fn add_entry_point(&mut self, position: usize, layout: &EntryPointLayout) {
        let Context { db, env, .. } = self.context;
        let name = layout.entry.name(db).as_str();
        if let Some((slot, _)) = layout.uniform_buffer {
            self.add_implicit_buffer(slot, byte_map::uniforms_of(name), &layout.parameters);
        }

        let declared = layout.entry.parameters(db, env);
        let parameters = layout.parameters.iter().enumerate().map(|(index, parameter)| (Some(index), parameter));
        for (index, variable) in parameters.chain(layout.result.iter().map(|result| (None, result))) {
            let at = match index.and_then(|index| declared.get(index)) {
                Some(parameter) => Some(parameter.origin.span(db)),
                None => self.context.place_of(Some(layout.entry.function.def)),
            };
            for leaf in index.map(|index| layout.resources(index)).unwrap_or_default() {
                self.add_resource(variable, &leaf, at);
            }
            for direction in [Kind::VaryingInput, Kind::VaryingOutput] {
                for leaf in layout.varyings(index, direction) {
                    let group = Group::interface(position, name, direction == Kind::VaryingOutput);
                    self.add_varying(group, variable, &leaf, at);
                }
            }
        }
    }

    /// `at` is the place of a parameter, which has no declaration of its own.
    fn add_resource(&mut self, variable: &Variable, leaf: &Leaf, at: Option<Span>) {
        let Path { name, count, layout } = Path::to(variable, leaf);
        let context = self.context;
        let (at, ty) = (context.place_of(leaf.def).or(at), self.type_of(leaf));
        let mut remarks = Vec::from_iter(size_of_content(context, layout));
        let attachments = leaf.slots.iter().filter(|slot| slot.kind == Kind::InputAttachment);
        remarks.extend(attachments.map(|slot| format!("input attachment {}", slot.index)));

        let is_texture = matches!(Special::of(context.db, leaf.ty), Some(Special::Resource(Resource::Texture(_))));
        let companion = if is_texture { "its sampler" } else { "its counter" };
        let remarks = std::iter::once(remarks.join(", ")).chain(std::iter::repeat(companion.to_owned()));
        for (&slot, remark) in leaf.slots.iter().filter(|slot| slot.kind != Kind::InputAttachment).zip(remarks) {
            self.add_at(slot, count, Label { name: name.clone(), ty: ty.clone(), remark, at });
        }
    }

    fn add_varying(&mut self, group: Group, variable: &Variable, leaf: &Leaf, at: Option<Span>) {
        let semantic = leaf.varying.and_then(|varying| varying.semantic).map_or_else(String::new, |semantic| {
            if semantic.index == 0 { semantic.name.to_string() } else { format!("{}{}", semantic.name, semantic.index) }
        });
        let location = leaf.slots.first().map(|slot| slot.index);
        let (order, slot, remark) = match location {
            _ if self.context.options.api == Api::Direct3D => ((0, 0), semantic, String::new()),
            Some(location) => ((0, location), location.to_string(), semantic),
            None if semantic.is_empty() => return,
            None => ((1, 0), String::new(), semantic),
        };
        let name = Some(Path::to(variable, leaf).name).filter(|name| !name.is_empty());
        let (name, ty) = (name.unwrap_or_else(|| "(result)".to_owned()), self.context.spell(leaf.ty));
        self.add(group, order, slot, Label { name, ty, remark, at: self.context.place_of(leaf.def).or(at) });
    }

    /// A block that declares its members in place has no type that the user wrote.
    fn type_of(&self, leaf: &Leaf) -> String {
        let db = self.context.db;
        let (content, kind) = match Special::of(db, leaf.ty) {
            Some(Special::Block(BlockKind::TextureBuffer, content)) => (content, "texture buffer"),
            Some(Special::Block(_, content)) if !leaf.slots.iter().any(|slot| slot.kind.is_in_space()) => {
                (content, "block")
            }
            Some(Special::Block(_, content)) => (content, "constant buffer"),
            Some(Special::Resource(Resource::StorageBuffer(content))) => (content, "storage buffer"),
            _ => return self.context.spell(leaf.ty),
        };
        let is_in_place = content.decl(db).is_some_and(|decl| decl.def.name(db).is_missing())
            || leaf.def.is_some_and(|def| def.modifiers(db).contains(Modifiers::TRANSPARENT));
        if is_in_place { kind.to_owned() } else { self.context.spell(leaf.ty) }
    }
}

/// The way from a variable to one of its leaves.
struct Path<'a> {
    /// Such as `materials[4].albedo`.
    name: String,
    /// How many of the leaf there are, unless an array is unsized.
    count: Option<u64>,
    layout: &'a TypeLayout,
}

impl<'a> Path<'a> {
    fn to(variable: &'a Variable, leaf: &Leaf) -> Self {
        let mut path = Self { name: variable.name.to_string(), count: Some(1), layout: &variable.layout };
        let mut steps = leaf.path.iter().peekable();
        loop {
            path.layout = match &path.layout.shape {
                Shape::Array { element, count, .. } => {
                    path.name += &count.map_or_else(|| "[]".to_owned(), |count| format!("[{count}]"));
                    path.count = path.count.zip(*count).map(|(outer, inner)| outer.saturating_mul(inner));
                    element
                }
                Shape::Block { content, .. } if steps.peek().is_some() || path.layout.ty != leaf.ty => &content.layout,
                Shape::Struct(fields) => {
                    let step = steps.next().and_then(|&step| fields.iter().find(|field| field.position == step));
                    let Some(field) = step else { return path };
                    // Only a field with a declaration has a name that the user wrote.
                    if field.def.is_some() {
                        path.name += if path.name.is_empty() { "" } else { "." };
                        path.name += field.name.as_str();
                    }
                    &field.layout
                }
                _ => return path,
            };
        }
    }
}

/// What the application has to allocate for a buffer.
fn size_of_content(context: Context<'_>, buffer: &TypeLayout) -> Option<String> {
    let is_block = matches!(Special::of(context.db, buffer.ty), Some(Special::Resource(Resource::StorageBuffer(_))));
    match &buffer.shape {
        Shape::Block { content, .. } => Some(counted(content.layout.size(), "byte")),
        Shape::Resource(Some(_)) if is_block => None,
        Shape::Resource(Some((element, packing))) => {
            let (_, stride) = packing.sequence(Footprint { size: element.size(), alignment: element.alignment }, 1);
            Some(format!("stride {stride}"))
        }
        _ => None,
    }
}

/// One descriptor holds a whole array, but each element takes a register.
fn spell_slot(Slot { kind, index, .. }: Slot, count: Option<u64>, api: Api) -> String {
    let range = |prefix: &str| match count {
        Some(0 | 1) => format!("{prefix}{index}"),
        Some(count) => format!("{prefix}{index}-{prefix}{}", u64::from(index).saturating_add(count - 1)),
        None => format!("{prefix}{index}..."),
    };
    match (kind, api) {
        (Kind::PushConstant | Kind::ShaderRecord, _) => String::new(),
        (Kind::ConstantBuffer, Api::Metal) => format!("buffer({})", range("")),
        (Kind::ShaderResource, Api::Metal) => format!("texture({})", range("")),
        (Kind::Sampler, Api::Metal) => format!("sampler({})", range("")),
        (_, Api::Direct3D) if let Some(letter) = kind.register_letter() => range(&letter.to_string()),
        _ => index.to_string(),
    }
}
