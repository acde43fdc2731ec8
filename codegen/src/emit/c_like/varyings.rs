//! Varyings in WGSL and Metal, where each location of an entry point is a parameter or a field with attributes.

use std::ops::Range;

use super::{Printer, TargetLanguage};
use crate::ir::*;

/// Which way a varying crosses the interface of a stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    VertexInput,
    VertexOutput,
    FragmentInput,
    FragmentOutput,
    ComputeInput,
}

impl Flow {
    pub fn new(stage: Stage, is_output: bool) -> Flow {
        match (stage, is_output) {
            (Stage::Vertex, false) => Flow::VertexInput,
            (Stage::Vertex, true) => Flow::VertexOutput,
            (Stage::Fragment, false) => Flow::FragmentInput,
            (Stage::Fragment, true) => Flow::FragmentOutput,
            _ => Flow::ComputeInput,
        }
    }

    pub fn is_output(self) -> bool {
        matches!(self, Flow::VertexOutput | Flow::FragmentOutput)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interpolation {
    Flat,
    Perspective(SamplePoint),
    Linear(SamplePoint),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SamplePoint {
    Center,
    Centroid,
    Sample,
}

impl SamplePoint {
    /// Both languages spell it so.
    pub fn name(self) -> &'static str {
        match self {
            SamplePoint::Center => "center",
            SamplePoint::Centroid => "centroid",
            SamplePoint::Sample => "sample",
        }
    }
}

impl Interpolation {
    pub fn of(leaf: &Varying, ty: Type) -> Interpolation {
        let has = |qualifier| leaf.qualifiers.contains(qualifier);
        let point = match (has(Qualifiers::SAMPLE), has(Qualifiers::CENTROID)) {
            (true, _) => SamplePoint::Sample,
            (false, true) => SamplePoint::Centroid,
            (false, false) => SamplePoint::Center,
        };
        if has(Qualifiers::FLAT) || !ty.without_arrays().scalar().is_some_and(Scalar::is_float) {
            Interpolation::Flat
        } else if has(Qualifiers::NO_PERSPECTIVE) {
            Interpolation::Linear(point)
        } else {
            Interpolation::Perspective(point)
        }
    }
}

/// A varying that has locations.
struct Located<'m> {
    global: &'m Global,
    leaf: &'m Varying,
    locations: Range<u32>,
}

impl<'m, L: TargetLanguage> Printer<'m, L> {
    /// Refuses the inputs and outputs that neither language has. Tells whether the outputs are two sources to blend.
    pub fn validate_varyings(&mut self, entry: &EntryPoint) -> Result<bool> {
        self.origin = entry.origin;
        let (inputs, outputs) = (self.located(entry, false)?, self.located(entry, true)?);
        if let (Stage::Compute, Some(first)) = (entry.stage, inputs.iter().chain(&outputs).next()) {
            let name = &first.global.name;
            return Err(self.unsupported(format_args!("`{name}` in a compute shader, as it is no system value")));
        }
        self.validate_locations(&inputs)?;
        if entry.stage == Stage::Fragment {
            outputs.iter().try_for_each(|it| self.validate_render_targets(it.locations.end))?;
        }
        let source = |it: &Located| it.leaf.blend_index.unwrap_or(0);
        if entry.stage != Stage::Fragment || outputs.iter().all(|it| source(it) == 0) {
            return self.validate_locations(&outputs).map(|()| false);
        }
        match &outputs[..] {
            [a, b] if [a, b].iter().all(|it| it.locations == (0..1)) && source(a).abs_diff(source(b)) == 1 => Ok(true),
            _ => {
                Err(self.unsupported("dual-source blending, unless the only targets are indices 0 and 1 of location 0"))
            }
        }
    }

    /// `count` is one more than the index of the last target that is drawn to.
    pub fn validate_render_targets(&self, count: u32) -> Result<()> {
        /// The limit in Direct3D, Metal and WebGPU alike.
        const MOST: u32 = 8;
        if count > MOST { Err(self.unsupported(format_args!("more than {MOST} render targets"))) } else { Ok(()) }
    }

    fn located(&self, entry: &EntryPoint, are_outputs: bool) -> Result<Vec<Located<'m>>> {
        let mut located = Vec::new();
        for (_, global) in self.globals_of(entry)? {
            let leaves = match (&global.storage, are_outputs) {
                (Storage::Input(leaves), false) | (Storage::Output(leaves), true) => leaves,
                _ => continue,
            };
            for leaf in leaves {
                self.validate_interpolation(Flow::new(entry.stage, are_outputs), global, leaf)?;
                let locations = |first: u32| first..first.saturating_add(location_count(global.ty));
                located.extend(leaf.location.map(|first| Located { global, leaf, locations: locations(first) }));
            }
        }
        Ok(located)
    }

    fn validate_interpolation(&self, flow: Flow, global: &Global, leaf: &Varying) -> Result<()> {
        let name = &global.name;
        if flow == Flow::FragmentInput && leaf.qualifiers.contains(Qualifiers::PER_VERTEX) {
            return Err(self.unsupported(format_args!("the values of `{name}` at the vertices")));
        }
        match Interpolation::of(leaf, global.ty) {
            Interpolation::Perspective(point) | Interpolation::Linear(point)
                if point != SamplePoint::Center && flow == Flow::FragmentInput && leaf.location.is_none() =>
            {
                Err(self.unsupported(format_args!("`{}` on the system value `{name}`", point.name())))
            }
            Interpolation::Flat | Interpolation::Perspective(_) | Interpolation::Linear(_) => Ok(()),
        }
    }

    fn validate_locations(&self, varyings: &[Located]) -> Result<()> {
        let mut ordered: Vec<_> = varyings.iter().collect();
        ordered.sort_by_key(|it| it.locations.start);
        match ordered.windows(2).find(|pair| pair[1].locations.start < pair[0].locations.end) {
            Some([a, b]) => {
                Err(self.unsupported(format_args!("`{}` and `{}` at one location", a.global.name, b.global.name)))
            }
            _ => Ok(()),
        }
    }
}

fn location_count(ty: Type) -> u32 {
    match ty.element().filter(|_| ty.width() == 1) {
        Some(part) => location_count(part).saturating_mul(ty.part_count().unwrap_or(1)),
        None => 1,
    }
}
