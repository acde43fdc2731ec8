//! A program's layout as JSON, in the schema of slangc's `-reflection-json`.

use hir::def::{DefId, DefKind, Expr, KnownAttribute};
use hir::layout::{
    Access, BlockKind, EntryPointLayout, Extent, Kind, ProgramLayout, Resource, Shape, Slot, Special, Stage,
    TextureShape, TypeLayout, UNBOUNDED, Usage, Variable,
};
use hir::ty::{Scalar, Ty, TyKind};
use hir::{Db, Value};
use serde_json::{Map, Value as Json, json};

type Object = Map<String, Json>;

pub fn to_json(db: &dyn Db, program: &ProgramLayout) -> String {
    let writer = Writer { db, stage: None };
    let mut root = Object::new();
    root.set("parameters", writer.variables(&program.parameters, &[]));
    if !program.entry_points.is_empty() {
        root.set("entryPoints", program.entry_points.iter().map(|entry| entry_point(db, entry)).collect::<Json>());
    }
    root.set_some("bindlessSpaceIndex", program.bindless_space);
    format!("{:#}\n", Json::Object(root))
}

fn entry_point(db: &dyn Db, layout: &EntryPointLayout) -> Json {
    let (entry, stage) = (layout.entry, layout.entry.stage);
    let writer = Writer { db, stage: Some(stage) };
    let mut object = Object::new();
    object.set("name", entry.name(db).as_str());
    object.set("stage", stage.name());
    if !layout.parameters.is_empty() {
        object.set("parameters", writer.variables(&layout.parameters, &[]));
    }
    object.set_some("result", layout.result.as_ref().map(|result| writer.variable(result, &[])));
    let mut inputs = (0..layout.parameters.len()).flat_map(|index| layout.varyings(Some(index), Kind::VaryingInput));
    let is_per_sample = inputs.any(|leaf| {
        leaf.varying.is_some_and(|it| {
            it.modifiers.contains(hir::def::Modifiers::SAMPLE) || it.semantic.is_some_and(|it| it.is("SV_SampleIndex"))
        })
    });
    object.set_flag("usesAnySampleRateInput", stage == Stage::Fragment && is_per_sample);
    if stage == Stage::Compute {
        let extents = entry.execution(db).thread_group_size.unwrap_or([Extent::Fixed(1); 3]);
        let size = extents.map(|extent| if let Extent::Fixed(count) = extent { count } else { 0 });
        object.set("threadGroupSize", size.as_slice());
    }
    object.set_some("userAttribs", user_attributes(db, entry.function.def));
    object.into()
}

struct Writer<'db> {
    db: &'db dyn Db,
    stage: Option<Stage>,
}

impl Writer<'_> {
    fn variables(&self, variables: &[Variable], shift: &[Slot]) -> Json {
        variables.iter().map(|variable| self.variable(variable, shift)).collect()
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
            binding(Slot { index: slot.index.saturating_add(by), ..*slot }, &variable.layout)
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
        object.set_some("format", variable.def.and_then(|def| format(self.db, def)));
        object.set("type", self.layout(&variable.layout, &[]));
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
            Shape::Array { element, count, stride } => {
                if !matches!(Special::of(self.db, layout.ty), Some(Special::Stream(_))) {
                    object.set("kind", "array");
                    object.set("elementCount", count.unwrap_or(0));
                }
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
        let named = |kind: &str| json!({ "kind": kind, "name": ty.decl(db).map(|decl| decl.def.name(db).as_str()) });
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
                json!({ "kind": "pointer", "valueType": pointee.display(db).to_string() })
            }
            (_, Some(Special::Stream(_))) => json!({ "kind": "outputStream" }),
            (TyKind::Array { .. }, _) | (_, Some(Special::Patch { .. } | Special::MeshOutput { .. })) => {
                json!({ "kind": "array" })
            }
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

fn binding(slot: Slot, layout: &TypeLayout) -> Json {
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
    object.into()
}

fn amount(count: u64) -> Json {
    if count == UNBOUNDED { "unbounded".into() } else { count.into() }
}

fn format(db: &dyn Db, def: DefId) -> Option<Json> {
    let attribute = def.attribute(db, KnownAttribute::Format)?;
    constant(hir::header_constant(db, def, *attribute.args.first()?)?)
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

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Uniform => "uniform",
        Kind::ConstantBuffer => "constantBuffer",
        Kind::ShaderResource => "shaderResource",
        Kind::UnorderedAccess => "unorderedAccess",
        Kind::Sampler => "samplerState",
        Kind::Descriptor => "descriptorTableSlot",
        Kind::PushConstant => "pushConstantBuffer",
        Kind::ShaderRecord => "shaderRecord",
        Kind::SpecializationConstant => "specializationConstant",
        Kind::InputAttachment => "inputAttachmentIndex",
        Kind::Space => "subElementRegisterSpace",
        Kind::VaryingInput => "varyingInput",
        Kind::VaryingOutput => "varyingOutput",
        Kind::RayPayload => "rayPayload",
        Kind::HitAttributes => "hitAttributes",
        Kind::CallablePayload => "callablePayload",
        Kind::InterfaceType => "existentialTypeParam",
        Kind::InterfaceObject => "existentialObjectParam",
        Kind::Generic => "generic",
    }
}

fn scalar_name(scalar: Scalar) -> String {
    match scalar {
        Scalar::Bool => "bool".into(),
        Scalar::IntPtr => "intptr".into(),
        Scalar::UIntPtr => "uintptr".into(),
        _ if scalar.is_float() => format!("float{}", scalar.bits()),
        _ if scalar.is_signed_integer() => format!("int{}", scalar.bits()),
        _ => format!("uint{}", scalar.bits()),
    }
}

fn access_name(access: Access) -> Option<&'static str> {
    match access {
        Access::Read => None,
        Access::ReadWrite => Some("readWrite"),
        Access::Write => Some("write"),
        Access::RasterizerOrdered => Some("rasterOrdered"),
        Access::Feedback => Some("feedback"),
        Access::Append => Some("append"),
        Access::Consume => Some("consume"),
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

    fn set_bindings(&mut self, mut bindings: Vec<Json>) {
        if bindings.len() > 1 { self.set("bindings", bindings) } else { self.set_some("binding", bindings.pop()) }
    }
}

impl Properties for Object {
    fn set(&mut self, key: &str, value: impl Into<Json>) {
        self.insert(key.into(), value.into());
    }
}
