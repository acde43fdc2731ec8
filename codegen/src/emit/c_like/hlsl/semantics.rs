//! Semantics and interpolation modes, and the fields and parameters that they are written on.
//!
//! Legalisation has given most uses of a struct a type of their own. What is left is an array of structs, and a struct
//! that a stream or a mesh shader's output holds twice. There one semantic on the whole numbers all of its parts.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Writer;
use crate::ir::*;
use crate::passes::fields_with_leaves;

#[derive(Default)]
pub(super) struct Semantics {
    pub fields: FxHashMap<(Type, usize), Label>,
    /// The parameters, and with `None` the results, that have a semantic themselves.
    pub parameters: FxHashMap<(FunctionId, Option<usize>), Label>,
    /// The `int` fields that are declared as `uint`, which their system values must be.
    pub unsigned_fields: FxHashSet<(Type, usize)>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Label {
    semantic: String,
    index: u32,
    /// Each has a space after it.
    modifiers: String,
}

impl Label {
    /// What goes before the declarator, and what goes after it.
    pub fn affixes(label: Option<&Self>) -> (&str, String) {
        match label {
            None => ("", String::new()),
            Some(Self { semantic, index: 0, modifiers }) => (modifiers, format!(" : {semantic}")),
            Some(Self { semantic, index, modifiers }) => (modifiers, format!(" : {semantic}{index}")),
        }
    }

    fn key(&self) -> (String, u32) {
        (self.semantic.to_ascii_uppercase(), self.index)
    }
}

/// One of a stage's signatures, such as its inputs, in which no semantic may repeat.
#[derive(Default)]
struct Signature {
    is_render_targets: bool,
    taken: FxHashSet<(String, u32)>,
}

impl Writer<'_> {
    pub(super) fn plan_semantics(&mut self, stage: Stage, function: &StageFunction) -> Result<()> {
        let definition = self.module.function(function.function)?;
        let mut inputs = Signature::default();
        let mut outputs = Signature { is_render_targets: stage == Stage::Fragment, ..Signature::default() };
        for (index, (parameter, supply)) in definition.parameters.iter().zip(&function.parameters).enumerate() {
            let (mut own, each) = (Signature::default(), parameter.ty.element().unwrap_or(parameter.ty));
            let (ty, leaves, signature) = match (supply, parameter.ty.as_resource()) {
                (StageParameter::Varying { outputs, .. }, Some(Resource::Stream { vertex, .. })) => {
                    (*vertex, outputs, &mut own)
                }
                (StageParameter::Varying { outputs: leaves, .. }, _) if parameter.mode == Mode::Out => {
                    (parameter.ty, leaves, &mut outputs)
                }
                (StageParameter::Varying { inputs: leaves, .. }, _) => (parameter.ty, leaves, &mut inputs),
                (
                    StageParameter::InputPatch(leaves)
                    | StageParameter::OutputPatch(leaves)
                    | StageParameter::Primitive(_, leaves)
                    | StageParameter::MeshVertices(leaves)
                    | StageParameter::MeshPrimitives(leaves),
                    _,
                ) => (each, leaves, &mut own),
                (StageParameter::Uniform(_) | StageParameter::MeshIndices | StageParameter::Payload(_), _) => continue,
            };
            let label = self.label(ty, leaves, 0, signature)?;
            self.language.semantics.parameters.extend(label.map(|label| ((function.function, Some(index)), label)));
        }
        let label = self.label(definition.result, &function.result, 0, &mut outputs)?;
        self.language.semantics.parameters.extend(label.map(|label| ((function.function, None), label)));
        Ok(())
    }

    /// Labels the fields under `ty`, which is `depth` steps along the paths of its `leaves`. Gives the label that `ty`
    /// itself needs, if any.
    fn label(
        &mut self,
        ty: Type,
        leaves: &[Varying],
        depth: usize,
        signature: &mut Signature,
    ) -> Result<Option<Label>> {
        let Some(first) = leaves.first().filter(|_| self.has_data(ty)) else { return Ok(None) };
        let element = ty.without_arrays();
        if element.as_struct().is_none() {
            return self.label_leaf(element, first, signature).map(Some);
        }

        let mut is_labelled_otherwise = false;
        for (index, (field, leaves)) in fields_with_leaves(element, leaves, depth).enumerate() {
            let Some(label) = self.label(field.ty, leaves, depth + 1, signature)? else { continue };
            if field.ty == Type::int() && leaves[0].system_value().is_some_and(is_unsigned) {
                self.language.semantics.unsigned_fields.insert((element, index));
            }
            let known = self.language.semantics.fields.entry((element, index)).or_insert_with(|| label.clone());
            if known.modifiers != label.modifiers {
                return Err(self.unsupported(format_args!("two interpolation modes for `{element}` in these outputs")));
            }
            is_labelled_otherwise |= known.key() != label.key();
        }

        let is_one_run = leaves.iter().all(|leaf| leaf.semantic == first.semantic && leaf.system_value().is_none());
        // The fields of an array would count up into each other's semantics.
        let is_interleaved = ty != element && is_one_run && first.semantic.is_some();
        if is_labelled_otherwise && !is_one_run {
            return Err(self.unsupported(format_args!("two sets of semantics for `{element}` in these outputs")));
        }
        let (semantic, index) = semantic(first, signature);
        Ok((is_labelled_otherwise || is_interleaved).then(|| Label { semantic, index, modifiers: String::new() }))
    }

    fn label_leaf(&self, ty: Type, leaf: &Varying, signature: &mut Signature) -> Result<Label> {
        let scalar = ty.scalar().filter(|scalar| scalar.bits() != 64);
        let scalar = scalar.ok_or_else(|| self.unsupported(format_args!("an input or output of type `{ty}`")))?;
        if leaf.location.is_none() && !leaf.system_value().is_some_and(has_semantic) {
            return Err(self.unknown_system_value(leaf));
        }
        let (semantic, index) = semantic(leaf, signature);
        if signature.is_render_targets && leaf.location.is_some() {
            self.validate_render_targets(index.saturating_add(1))?;
        }
        let label = Label { semantic, index, modifiers: modifiers(leaf.qualifiers, scalar) };
        if !signature.taken.insert(label.key()) {
            return Err(
                self.unsupported(format_args!("the semantic `{}{index}` twice in one signature", label.semantic))
            );
        }
        Ok(label)
    }
}

/// With its index. Where the source has none, the location makes one that the next stage also finds.
fn semantic(leaf: &Varying, signature: &Signature) -> (String, u32) {
    let is_system_value = |name: &str| name.get(..3).is_some_and(|prefix| prefix.eq_ignore_ascii_case("SV_"));
    match leaf.semantic.as_deref() {
        // The two kinds of barycentrics can only be declared together with different indices.
        Some(name) if leaf.system_value() == Some(SystemValue::Barycentrics) => {
            (name.into(), leaf.qualifiers.contains(Qualifiers::NO_PERSPECTIVE).into())
        }
        Some(name) if is_system_value(name) || !signature.is_render_targets => (name.into(), leaf.semantic_index),
        _ if signature.is_render_targets => ("SV_Target".into(), leaf.location.unwrap_or(0)),
        _ => ("LOCATION".into(), leaf.location.unwrap_or(0)),
    }
}

fn modifiers(qualifiers: Qualifiers, scalar: Scalar) -> String {
    let has = |qualifier| qualifiers.intersects(qualifier);
    // What is not interpolated can have no other mode.
    let is_interpolated = scalar.is_float() && !has(Qualifiers::FLAT | Qualifiers::PER_VERTEX);
    let words = [
        (has(Qualifiers::INVARIANT), "precise "),
        (has(Qualifiers::FLAT | Qualifiers::PER_VERTEX), "nointerpolation "),
        (is_interpolated && has(Qualifiers::NO_PERSPECTIVE), "noperspective "),
        (is_interpolated && has(Qualifiers::CENTROID) && !has(Qualifiers::SAMPLE), "centroid "),
        (is_interpolated && has(Qualifiers::SAMPLE), "sample "),
    ];
    words.into_iter().filter_map(|(has, word)| has.then_some(word)).collect()
}

fn is_unsigned(value: SystemValue) -> bool {
    use SystemValue::*;
    matches!(value, PrimitiveId | RenderTargetArrayIndex | ViewportArrayIndex | ShadingRate)
}

/// Whether Direct3D has the system value, under the name that the source has for it.
fn has_semantic(value: SystemValue) -> bool {
    use SystemValue::*;
    match value {
        Barycentrics
        | ClipDistance
        | Coverage
        | CullDistance
        | CullPrimitive
        | Depth
        | DepthGreaterEqual
        | DepthLessEqual
        | DispatchThreadId
        | DomainLocation
        | GroupId
        | GroupIndex
        | GroupThreadId
        | GsInstanceId
        | InnerCoverage
        | InsideTessFactor
        | InstanceId
        | IsFrontFace
        | OutputControlPointId
        | Position
        | PrimitiveId
        | RenderTargetArrayIndex
        | SampleIndex
        | ShadingRate
        | StartInstanceLocation
        | StartVertexLocation
        | StencilRef
        | TessFactor
        | VertexId
        | ViewId
        | ViewportArrayIndex => true,
        // Legalisation has replaced the last two by wave operations.
        DeviceIndex | DrawIndex | FragInvocationCount | FragSize | PatchVertexCount | PointCoord | PointSize
        | PrimitiveIndices | SamplePosition | VulkanInstanceId | VulkanVertexId | WaveIndex | WaveLaneCount
        | WaveLaneIndex => false,
    }
}
