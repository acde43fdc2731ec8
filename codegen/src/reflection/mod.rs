//! A program's layout as JSON, in the schema of slangc's `-reflection-json`.
//!
//! It equals slangc's except where that contradicts the code: an offset is the one that the shader reads, and a struct
//! or an array is `used` if any part of it is.

mod names;
mod strings;

use hir::def::{DefId, DefKind, Expr, KnownAttribute, Modifiers};
use hir::layout::{
    Access, Api, BlockKind, EntryPointLayout, Extent, Kind, Options, ProgramLayout, Resource, Shape, Slot, Special,
    Stage, TextureShape, TypeLayout, UNBOUNDED, Usage, Variable,
};
use hir::ty::{Ty, TyKind};
use hir::{Db, Module, Value};
use names::{access_name, bare_name, implied_format, kind_name, scalar_name};
use serde_json::{Map, Value as Json, json};

type Object = Map<String, Json>;

/// The kind of a patch and of a mesh shader's output, whose parts the schema leaves out.
const UNDESCRIBED: &str = "None";
const MESH_OUTPUTS: Modifiers = Modifiers::VERTICES.union(Modifiers::INDICES).union(Modifiers::PRIMITIVES);

/// `uses` has an item for each entry point whose code has been generated, with the bindings that it uses if those are to
/// be told.
pub fn to_json(
    db: &dyn Db,
    module: Module,
    program: &ProgramLayout,
    options: &Options,
    uses: &[Option<Vec<Slot>>],
) -> String {
    let writer = Writer { db, stage: None };
    let mut root = Object::new();
    root.set("parameters", writer.variables(&program.parameters, &[]));
    let entry_points = program.entry_points.iter().enumerate().map(|(index, entry)| {
        let mut object = entry_point(db, entry);
        let bindings = |used: &Option<Vec<Slot>>| -> Json {
            program.parameters.iter().map(|it| writer.use_of(it, used.as_deref())).collect()
        };
        object.set_some("bindings", uses.get(index).map(bindings));
        object
    });
    if !program.entry_points.is_empty() {
        root.set("entryPoints", entry_points.collect::<Json>());
    }
    root.set_some("hashedStrings", Some(strings::hashed(db, module)).filter(|strings| !strings.is_empty()));
    let mut uniforms = program.parameters.iter().chain(program.entry_points.iter().flat_map(|entry| &entry.parameters));
    let has_heap = options.api != Api::Direct3D || options.descriptor_heaps || uniforms.any(|it| holds_handle(db, it));
    root.set_some("bindlessSpaceIndex", program.bindless_space.filter(|_| has_heap));
    format!("{:#}\n", Json::Object(root))
}

/// The layout of a handle is that of its indices, so only the declarations tell.
fn holds_handle(db: &dyn Db, variable: &Variable) -> bool {
    let mut is_handle = |ty| matches!(Special::of(db, ty), Some(Special::Handle(_)));
    let mut layout = &variable.layout;
    while let Shape::Array { element, .. } | Shape::Resource(Some((element, _))) = &layout.shape {
        layout = element;
    }
    variable.def.is_some_and(|def| def.ty(db).contains(&mut is_handle))
        || match &layout.shape {
            Shape::Struct(fields) => fields.iter().any(|field| holds_handle(db, field)),
            Shape::Block { content, .. } => holds_handle(db, content),
            _ => false,
        }
}

fn entry_point(db: &dyn Db, layout: &EntryPointLayout) -> Object {
    let (entry, stage) = (layout.entry, layout.entry.stage);
    let writer = Writer { db, stage: Some(stage) };
    let mut object = Object::new();
    object.set("name", entry.name(db).as_str());
    object.set_some("stage", (!stage.is_ray_tracing()).then(|| stage.name()));
    if !layout.parameters.is_empty() {
        object.set("parameters", writer.variables(&layout.parameters, &[]));
    }
    object.set_some("result", layout.result.as_ref().map(|result| writer.variable(result, &[])));
    let mut inputs = (0..layout.parameters.len()).flat_map(|index| layout.varyings(Some(index), Kind::VaryingInput));
    let is_per_sample = inputs.any(|leaf| {
        leaf.varying.is_some_and(|it| {
            it.modifiers.contains(Modifiers::SAMPLE)
                || it.semantic.is_some_and(|it| it.is("SV_SampleIndex") || it.is("SV_VulkanSamplePosition"))
        })
    });
    object.set_flag("usesAnySampleRateInput", stage == Stage::Fragment && is_per_sample);
    if stage == Stage::Compute {
        let extents = entry.execution(db).thread_group_size.unwrap_or([Extent::Fixed(1); 3]);
        let size = extents.map(|extent| if let Extent::Fixed(count) = extent { count } else { 0 });
        object.set("threadGroupSize", size.as_slice());
    }
    object.set_some("userAttribs", user_attributes(db, entry.function.def));
    object
}

struct Writer<'db> {
    db: &'db dyn Db,
    stage: Option<Stage>,
}

impl Writer<'_> {
    fn variables(&self, variables: &[Variable], shift: &[Slot]) -> Json {
        variables.iter().map(|variable| self.variable(variable, shift)).collect()
    }

    /// A global as an entry point's `bindings` list it.
    fn use_of(&self, parameter: &Variable, used: Option<&[Slot]>) -> Object {
        let described = |&slot: &Slot| {
            let is_within = |it: &Slot| {
                let is_alike = it.kind == slot.kind || (it.kind == Kind::Descriptor && slot.kind.is_in_space());
                let position = match slot.kind {
                    Kind::Space => it.kind.is_in_space().then_some(it.space),
                    _ => (is_alike && it.space == slot.space).then_some(it.index),
                };
                let step = position.and_then(|position| position.checked_sub(slot.index));
                step.is_some_and(|step| u64::from(step) < parameter.layout.usage.get(slot.kind))
            };
            let mut binding = binding(slot, &parameter.layout);
            let is_tracked = slot.kind.is_in_space()
                || matches!(
                    slot.kind,
                    Kind::SpecializationConstant | Kind::Space | Kind::VaryingInput | Kind::VaryingOutput
                );
            let is_used = used.filter(|_| is_tracked).map(|used| used.iter().any(is_within));
            binding.set_some("used", is_used.map(u8::from));
            binding
        };
        let mut object = Object::new();
        object.set("name", parameter.name.as_str());
        object.set_bindings(parameter.slots.iter().map(described).collect());
        object.set_some("format", format(self.db, parameter));
        object
    }

    /// `shift` is where the content of a block starts, for the fields of that content.
    fn variable(&self, variable: &Variable, shift: &[Slot]) -> Json {
        let mut object = Object::new();
        object.set_some("name", Some(variable.name.as_str()).filter(|name| !name.is_empty()));
        object.set_some("userAttribs", variable.def.and_then(|def| user_attributes(self.db, def)));
        let is_varying =
            variable.slots.iter().any(|slot| matches!(slot.kind, Kind::VaryingInput | Kind::VaryingOutput));
        object.set_some("stage", self.stage.filter(|_| is_varying).map(Stage::name));
        let shifted = |slot: &Slot| {
            let by = shift.iter().find(|start| start.kind == slot.kind).map_or(0, |start| start.index);
            // The schema has the second source of blending as a space.
            let space = variable.varying.and_then(|varying| varying.blend_index).unwrap_or(slot.space);
            binding(Slot { index: slot.index.saturating_add(by), space, ..*slot }, &variable.layout)
        };
        object.set_bindings(variable.slots.iter().map(shifted).collect());
        let is_texture =
            variable.layout.ty.contains(&mut |part| part.is_known(self.db, hir::library::KnownType::Texture));
        object.set_some(
            if is_texture { "samplerBinding" } else { "counterBinding" },
            variable.counter.map(|slot| json!({ "index": slot.index, "space": slot.space })),
        );
        if let Some(semantic) = variable.varying.and_then(|varying| varying.semantic) {
            object.set("semanticName", semantic.name.as_str().to_ascii_uppercase());
            object.set_some("semanticIndex", Some(semantic.index).filter(|&index| index != 0));
        }
        object.set_some("format", format(self.db, variable));
        let mut ty = self.layout(&variable.layout, &[]);
        if variable.varying.is_some_and(|it| variable.def.is_none() && it.modifiers.intersects(MESH_OUTPUTS)) {
            ty = json!({ "kind": UNDESCRIBED, "sizes": ty["sizes"] });
        }
        object.set("type", ty);
        object.into()
    }

    fn layout(&self, layout: &TypeLayout, shift: &[Slot]) -> Json {
        let mut object = self.outline(layout.ty);
        match &layout.shape {
            Shape::Value | Shape::Resource(None) => {}
            Shape::Resource(Some((element, _))) => {
                let is_storage =
                    matches!(Special::of(self.db, layout.ty), Some(Special::Resource(Resource::StorageBuffer(_))));
                object.set(if is_storage { "elementType" } else { "resultType" }, self.layout(element, &[]));
            }
            Shape::Array { .. } if object["kind"] == UNDESCRIBED => {}
            Shape::Array { element, .. } if matches!(Special::of(self.db, layout.ty), Some(Special::Stream(_))) => {
                object.set("elementType", self.layout(element, &[]));
                object.set("containerVarLayout", Object::new());
                object.set("elementVarLayout", json!({ "type": { "kind": UNDESCRIBED, "sizes": [] } }));
            }
            Shape::Array { element, count, stride } => {
                object.set("kind", "array");
                object.set("elementCount", count.unwrap_or(0));
                object.set("elementType", self.layout(element, &[]));
                object.set_some("uniformStride", Some(*stride).filter(|&stride| stride != 0));
            }
            Shape::Struct(fields) => object.set("fields", self.variables(fields, shift)),
            Shape::Block { container, content, .. } => {
                // A push constant is a buffer whatever its type.
                if !matches!(Special::of(self.db, layout.ty), Some(Special::Block(..))) {
                    object = Object::from_iter([("kind".into(), "constantBuffer".into())]);
                }
                object.set("elementType", self.layout(&content.layout, &content.slots));
                let one = |&slot: &Slot| {
                    let usage = if slot.kind == Kind::Uniform { layout.usage.clone() } else { Usage::of(slot.kind, 1) };
                    binding(slot, &TypeLayout { usage, shape: Shape::Value, ..*layout })
                };
                let mut buffer = Object::new();
                buffer.set_bindings(container.iter().map(one).collect());
                object.set("containerVarLayout", buffer);
                object.set("elementVarLayout", self.variable(content, &[]));
            }
        }
        let size = |(kind, count)| {
            let mut size = Object::new();
            size.set("kind", kind_name(kind));
            size.set("value", amount(count));
            size.set_some("alignment", (kind == Kind::Uniform).then_some(layout.alignment));
            Json::from(size)
        };
        object.set("sizes", layout.usage.iter().map(size).collect::<Json>());
        object.into()
    }

    /// What follows from a type without its layout.
    fn outline(&self, ty: Ty) -> Object {
        let db = self.db;
        let number = |count: Ty| count.as_int().and_then(|count| u64::try_from(count).ok());
        let named = |kind: &str| match ty.decl(db).map(|decl| decl.def.name(db).as_str()) {
            Some("") => json!({ "kind": kind }),
            name => json!({ "kind": kind, "name": name }),
        };
        let outline = match (ty.kind(), Special::of(db, ty)) {
            (TyKind::Scalar(scalar), _) => json!({ "kind": "scalar", "scalarType": scalar_name(scalar) }),
            (TyKind::Void, _) => json!({ "kind": "scalar", "scalarType": "void" }),
            (TyKind::Vector { element, count }, _) => {
                json!({ "kind": "vector", "elementCount": number(count), "elementType": self.outline(element) })
            }
            (TyKind::Matrix { element, rows, columns, .. }, _) => json!({
                "kind": "matrix", "rowCount": number(rows), "columnCount": number(columns),
                "elementType": self.outline(element),
            }),
            (TyKind::Enum(decl), _) => return self.outline(decl.def.underlying_type(db)),
            (TyKind::Interface(_), _) => named("Interface"),
            (TyKind::Associated(decl), _) => {
                json!({ "kind": "GenericTypeParameter", "name": decl.def.name(db).as_str() })
            }
            (_, Some(Special::Resource(resource))) => return self.resource(resource),
            (_, Some(Special::Block(BlockKind::ConstantBuffer, _))) => json!({ "kind": "constantBuffer" }),
            (_, Some(Special::Block(BlockKind::TextureBuffer, _))) => json!({ "kind": "textureBuffer" }),
            (_, Some(Special::Block(BlockKind::ParameterBlock, _))) => json!({ "kind": "parameterBlock" }),
            (_, Some(Special::Pointer(pointee))) => {
                json!({ "kind": "pointer", "valueType": bare_name(db, pointee) })
            }
            (_, Some(Special::Stream(_))) => json!({ "kind": "outputStream" }),
            (_, Some(Special::Patch { .. } | Special::MeshOutput { .. })) => json!({ "kind": UNDESCRIBED }),
            (TyKind::Array { .. }, _) => json!({ "kind": "array" }),
            _ => named("struct"),
        };
        if let Json::Object(object) = outline { object } else { Object::new() }
    }

    fn resource(&self, resource: Resource) -> Object {
        let (kind, shape, element) = match resource {
            Resource::Sampler => ("samplerState", None, None),
            Resource::StorageBuffer(_) => ("shaderStorageBuffer", None, None),
            Resource::Dynamic => ("DynamicResource", None, None),
            Resource::StructuredBuffer(..) => ("resource", Some("structuredBuffer"), None),
            Resource::ByteAddressBuffer(_) => ("resource", Some("byteAddressBuffer"), None),
            Resource::AccelerationStructure => ("resource", Some("accelerationStructure"), None),
            Resource::SubpassInput(element) => ("resource", Some("subpassInput"), Some(element)),
            Resource::Texture(texture) => {
                let shape = match texture.shape {
                    TextureShape::D1 => "texture1D",
                    TextureShape::D2 => "texture2D",
                    TextureShape::D3 => "texture3D",
                    TextureShape::Cube => "textureCube",
                    TextureShape::Buffer => "textureBuffer",
                };
                ("resource", Some(shape), Some(texture.element))
            }
        };
        let mut object = Object::new();
        object.set("kind", kind);
        object.set_some("baseShape", shape);
        if let Resource::Texture(texture) = resource {
            object.set_flag("array", texture.is_array);
            object.set_flag("multisample", texture.is_multisampled);
            object.set_flag("feedback", texture.access == Access::Feedback);
            object.set_flag("combined", texture.is_combined);
        }
        object.set_some("access", shape.and(access_name(resource.access())));
        object.set_some("resultType", element.map(|element| self.outline(element)));
        object
    }
}

fn binding(slot: Slot, layout: &TypeLayout) -> Object {
    let mut object = Object::new();
    let count = layout.usage.get(slot.kind);
    object.set("kind", kind_name(slot.kind));
    if slot.kind == Kind::Uniform {
        let stride = match (&layout.shape, layout.ty.kind()) {
            (Shape::Array { stride, .. }, _) => *stride,
            (Shape::Value, TyKind::Vector { element, .. }) => {
                element.as_scalar().map_or(0, |it| u64::from(it.bits() / 8))
            }
            _ => 0,
        };
        object.set("offset", slot.index);
        object.set("size", count);
        object.set("elementStride", stride);
    } else {
        object.set_some("space", Some(slot.space).filter(|&space| space != 0));
        object.set("index", slot.index);
        object.set_some("count", (count != 1).then(|| amount(count)));
    }
    object
}

fn amount(count: u64) -> Json {
    if count == UNBOUNDED { "unbounded".into() } else { count.into() }
}

fn format(db: &dyn Db, variable: &Variable) -> Option<Json> {
    let stated = |def: DefId| {
        constant(hir::header_constant(db, def, *def.attribute(db, KnownAttribute::Format)?.args.first()?)?)
    };
    let implied = || implied_format(db, variable.layout.ty).filter(|_| !variable.name.is_missing());
    variable.def.and_then(stated).or_else(|| Some(implied()?.as_str().into()))
}

/// The attributes of `def` that the program itself declares, as structs whose names end in `Attribute`.
fn user_attributes(db: &dyn Db, def: DefId) -> Option<Json> {
    let item = def.item(db);
    let is_declared = |id: &&_| {
        hir::attribute_declaration(db, def, **id).is_some_and(|it| it.kind(db) == DefKind::Struct && !it.is_library(db))
    };
    let described = item.decorations.attributes.iter().filter(is_declared).map(|&id| {
        let attribute = &item.store.attributes[id];
        let arguments = attribute.args.iter().filter(|&&argument| item.store.exprs[argument] != Expr::Missing);
        let arguments: Json = arguments.map(|&it| hir::header_constant(db, def, it).and_then(constant)).collect();
        json!({ "name": attribute.name.as_str(), "arguments": arguments })
    });
    Some(described.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(Json::from)
}

fn constant(value: Value) -> Option<Json> {
    match value {
        Value::Int(value) => serde_json::Number::from_i128(value).map(Json::from),
        Value::Float(value) => Some(value.get().into()),
        Value::String(text) => Some(text.as_ref().into()),
        Value::Composite(parts) => Some(parts.iter().cloned().map(constant).collect()),
        Value::Symbolic(_) => None,
    }
}

/// The schema leaves out what is absent, false or empty.
trait Properties {
    fn set(&mut self, key: &str, value: impl Into<Json>);

    fn set_some(&mut self, key: &str, value: Option<impl Into<Json>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    fn set_flag(&mut self, key: &str, is_set: bool) {
        self.set_some(key, is_set.then_some(true));
    }

    fn set_bindings(&mut self, mut bindings: Vec<Object>) {
        if bindings.len() > 1 { self.set("bindings", bindings) } else { self.set_some("binding", bindings.pop()) }
    }
}

impl Properties for Object {
    fn set(&mut self, key: &str, value: impl Into<Json>) {
        self.insert(key.into(), value.into());
    }
}
