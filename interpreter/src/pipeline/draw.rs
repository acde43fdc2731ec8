//! Draws: the picture is cut into tiles of one batch each, and every tile shades the triangles that touch it in order.
//!
//! Nothing is culled or blended. A fragment is kept if it is no farther than the one before it.

use std::ops::Range;

use codegen::ir::{Qualifiers, Scalar, Stage, SystemValue};

use super::schedule::{Scheduler, Work};
use super::triangle::{Sample, Triangle};
use super::vertex::Vertices;
use crate::code::Port;
use crate::machine::{Environment, LANES, Machine, Mask, Pause, from_float, lanes, to_float, whole_quads};
use crate::resources::parse_scalars;
use crate::shader::Program;
use crate::{Halt, Image, Invocation, MAX_IMAGE_SIDE, MAX_MEMORY_BYTES, Observer, Resources, Settings};

const TILE_SIDE: u32 = LANES.isqrt() as u32;
const MAX_TARGETS: u32 = 8;
const FAR: f32 = 1.0;

#[derive(Clone, Debug)]
pub struct Draw {
    pub size: [u32; 2],
    /// Only every so many pixels along each axis are shaded, which gives a smaller picture sooner.
    pub stride: u32,
    pub geometry: Geometry,
    /// Values by name: for the vertex shader's attributes, or without triangles for the fragment shader's inputs.
    pub inputs: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// Every pixel. An input is `(u, v, 0, 1)`, where `u` and `v` run from 0 at the top left to 1.
    Screen,
    /// Every pixel, as Shadertoy has it: an input is the pixel's centre, counted from the bottom left.
    Canvas,
    /// A list of triangles from the vertex shader.
    Triangles { vertices: Range<u32>, instances: Range<u32> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// By their location; there is at least one. Where nothing is drawn they are zero.
    pub targets: Vec<Image>,
    /// The lowest location that the shader writes.
    pub first_target: usize,
    pub depth: Vec<f32>,
}

impl Draw {
    pub(super) fn input(&self, port: &Port) -> Option<&str> {
        let found = self.inputs.iter().rfind(|(name, _)| port.varying.location.is_some() && *name == port.name);
        found.map(|(_, text)| text.as_str())
    }

    /// The size of the picture that it gives.
    fn grid(&self) -> [u32; 2] {
        self.size.map(|side| side.div_ceil(self.stride.max(1)))
    }

    /// Turns a row counted from the top into one as the shader counts it, and back.
    fn turned(&self, row: u32, rows: u32) -> u32 {
        if self.geometry == Geometry::Canvas { (rows - 1).wrapping_sub(row) } else { row }
    }
}

struct Tiles<'a, 's> {
    program: &'s Program,
    draw: &'a Draw,
    /// None where every pixel is shaded once.
    triangles: Option<Vec<Triangle<'a>>>,
    /// For each input, the scalars that the draw gives it.
    constants: Vec<Option<Vec<u64>>>,
    target_count: usize,
    focus: Option<u64>,
}

struct Tile {
    colors: Vec<[[f32; 4]; LANES]>,
    depths: [f32; LANES],
}

impl Resources<'_> {
    /// Runs a fragment shader, and before it the vertex shader if there are triangles.
    pub fn draw(&mut self, draw: &Draw, settings: &Settings, observer: &mut dyn Observer) -> Result<Picture, Halt> {
        let (shader, program, [width, height]) = (self.shader, &self.shader.main, draw.grid());
        if program.stage != Stage::Fragment {
            return Err(format!("'{}' is not a fragment shader", program.name).into());
        }
        let locations =
            program.code.outputs.iter().filter_map(|port| Some(port.varying.location?.saturating_add(elements(port))));
        let target_count = locations.max().unwrap_or(1).clamp(1, MAX_TARGETS) as usize;
        let pixel_count = width as usize * height as usize;
        if draw.size.iter().any(|side| !(1..=MAX_IMAGE_SIDE).contains(side)) {
            return Err(format!("the sides of a picture must be from 1 to {MAX_IMAGE_SIDE}").into());
        } else if pixel_count * target_count * size_of::<[f32; 4]>() > MAX_MEMORY_BYTES {
            return Err(format!("{target_count} targets of this size take over {} MiB", MAX_MEMORY_BYTES >> 20).into());
        }
        let focus = match settings.focus {
            Some(Invocation::Pixel([x, y])) if x < width && y < height => {
                Some(u64::from(draw.turned(y, height) / TILE_SIDE * width.div_ceil(TILE_SIDE) + x / TILE_SIDE))
            }
            Some(other) => return Err(format!("the picture has no {other}").into()),
            None => None,
        };
        let constant = |port: &Port| {
            let scalars = shader.sizes.scalar_types(port.ty);
            let parsed = draw.input(port).map(|text| parse_scalars(text, &scalars)).transpose();
            parsed.map_err(|reason| format!("cannot set '{}': {reason}", port.name))
        };
        let mut tiles = Tiles { program, draw, triangles: None, constants: Vec::new(), target_count, focus };

        let (mut scheduler, mut corners) = (Scheduler { resources: self, settings, observer }, Vec::new());
        if let Geometry::Triangles { vertices, instances } = &draw.geometry {
            let stage = Vertices::new(shader, draw, vertices.clone(), instances.clone())?;
            scheduler.run(&stage, |_, batch| corners.extend(batch))?;
            let of_instances =
                corners.chunks(vertices.len().max(1)).flat_map(|instance| (0..).zip(instance.as_chunks().0));
            tiles.triangles =
                Some(of_instances.filter_map(|(index, it)| Triangle::new(it.each_ref(), index, draw.size)).collect());
        } else {
            tiles.constants = program.code.inputs.iter().map(constant).collect::<Result<_, _>>()?;
        }

        let blank = Image { width, height, pixels: vec![[0.0; 4]; pixel_count] };
        let first_target = program.code.outputs.iter().filter_map(|port| port.varying.location).min().unwrap_or(0);
        let first_target = (first_target as usize).min(target_count - 1);
        let mut picture = Picture { targets: vec![blank; target_count], first_target, depth: vec![FAR; pixel_count] };
        scheduler.run(&tiles, |item, tile| tiles.copy(item, &tile, &mut picture))?;
        Ok(picture)
    }
}

/// An array of outputs takes a location for each element.
fn elements(port: &Port) -> u32 {
    if port.ty.without_arrays() == port.ty { 1 } else { port.ty.part_count().unwrap_or(1) }
}

impl<'s> Work<'s> for Tiles<'_, 's> {
    type Output = Tile;

    fn program(&self) -> &'s Program {
        self.program
    }

    fn items(&self) -> Range<u64> {
        let count = self.draw.grid().iter().map(|side| u64::from(side.div_ceil(TILE_SIDE))).product();
        self.focus.map_or(0..count, |focus| focus..focus + 1)
    }

    fn run(
        &self,
        item: u64,
        machines: &mut [Machine<'s>],
        environment: &mut Environment<'_, 's>,
    ) -> Result<Tile, Halt> {
        let (machine, cells, stride) = (&mut machines[0], self.cells(item), self.draw.stride.max(1));
        let [width, height] = self.draw.grid();
        let inside = mask_of(|lane| cells[lane][0] < width && cells[lane][1] < height);
        let pixels = cells.map(|cell| cell.map(|it| it * stride));
        machine.invocations = pixels.map(|[x, y]| Invocation::Pixel([x, self.draw.turned(y, self.draw.size[1])]));
        let points = pixels.map(|pixel| pixel.map(|it| f64::from(it) + 0.5));

        let mut tile = Tile { colors: vec![[[0.0; 4]; LANES]; self.target_count], depths: [FAR; LANES] };
        let Some(triangles) = &self.triangles else {
            self.start(machine, inside);
            self.supply_screen(machine, &points);
            return self.finish(machine, [0.0; LANES], &mut tile, environment).map(|()| tile);
        };
        for triangle in triangles.iter().filter(|triangle| triangle.may_touch(points[0], points[LANES - 1])) {
            let samples = points.map(|point| triangle.sample(point));
            let depths = samples.map(|sample| sample.depth as f32);
            let is_hidden = |lane: usize| self.program.tests_depth_early && depths[lane] > tile.depths[lane];
            let covered = inside & mask_of(|lane| samples[lane].is_covered && !is_hidden(lane));
            if covered != 0 {
                self.start(machine, covered);
                self.supply_interpolated(machine, triangle, &points, &samples);
                self.finish(machine, depths, &mut tile, environment)?;
            }
        }
        Ok(tile)
    }
}

fn mask_of(test: impl Fn(usize) -> bool) -> Mask {
    (0..LANES).fold(0, |mask, lane| mask | Mask::from(test(lane)) << lane)
}

impl<'s> Tiles<'_, 's> {
    /// Each lane's column and row in the picture, as the shader counts rows. Four lanes in turn are a quad.
    fn cells(&self, item: u64) -> [[u32; 2]; LANES] {
        let (across, quads_across) = (self.draw.grid()[0].div_ceil(TILE_SIDE), TILE_SIDE / 2);
        let [left, top] = [item as u32 % across, item as u32 / across].map(|tile| tile * TILE_SIDE);
        std::array::from_fn(|lane| {
            let (quad, corner) = (lane as u32 / 4, lane as u32 % 4);
            [left + quad % quads_across * 2 + corner % 2, top + quad / quads_across * 2 + corner / 2]
        })
    }

    fn start(&self, machine: &mut Machine<'s>, covered: Mask) {
        let present = if self.program.code.has_quad_reads { whole_quads(covered) } else { covered };
        machine.start(present, present & !covered);
    }

    /// The system values that do not depend on what is drawn.
    fn fixed_input(machine: &Machine<'s>, value: SystemValue, lane: usize) -> [f64; 4] {
        match value {
            SystemValue::SamplePosition => [0.5; 4],
            SystemValue::Coverage | SystemValue::IsFrontFace => [1.0; 4],
            other => machine.common_input(other, lane),
        }
    }

    fn supply_screen(&self, machine: &Machine<'s>, points: &[[f64; 2]; LANES]) {
        let [width, height] =
            if self.draw.geometry == Geometry::Canvas { [1.0; 2] } else { self.draw.size.map(f64::from) };
        for (port, constant) in self.program.code.inputs.iter().zip(&self.constants) {
            match (constant, port.system_value) {
                (Some(bits), _) => {
                    (0..).zip(bits).for_each(|(index, &bits)| machine.registers.fill(port.first.plus(index), |_| bits))
                }
                (_, Some(SystemValue::Position)) => {
                    machine.supply(port, |lane| [points[lane][0], points[lane][1], 0.0, 1.0])
                }
                (_, Some(other)) if other != SystemValue::PointCoord => {
                    machine.supply(port, |lane| Self::fixed_input(machine, other, lane))
                }
                _ => machine.supply(port, |lane| [points[lane][0] / width, points[lane][1] / height, 0.0, 1.0]),
            }
        }
    }

    fn supply_interpolated(
        &self,
        machine: &Machine<'s>,
        triangle: &Triangle<'_>,
        points: &[[f64; 2]; LANES],
        samples: &[Sample; LANES],
    ) {
        let mut slots = 0..;
        for port in &self.program.code.inputs {
            let qualifiers = port.varying.qualifiers;
            let has_perspective = !qualifiers.contains(Qualifiers::NO_PERSPECTIVE);
            let weights =
                |lane: usize| if has_perspective { samples[lane].weights } else { samples[lane].screen_weights };
            if port.varying.location.is_none() {
                let value = port.system_value;
                machine.supply(port, |lane| match value {
                    Some(SystemValue::Position) => {
                        [points[lane][0], points[lane][1], samples[lane].depth, samples[lane].inverse_w]
                    }
                    Some(SystemValue::Barycentrics) => [weights(lane)[0], weights(lane)[1], weights(lane)[2], 0.0],
                    Some(SystemValue::IsFrontFace) => [triangle.is_front.into(); 4],
                    Some(SystemValue::PrimitiveId) => [triangle.index.into(); 4],
                    other => other.map_or([0.0; 4], |other| Self::fixed_input(machine, other, lane)),
                });
                continue;
            }
            for ((index, scalar), slot) in (0..).zip(machine.shader.sizes.scalar_types(port.ty)).zip(&mut slots) {
                let (register, bits) = (port.first.plus(index), triangle.corners.map(|corner| corner.values[slot]));
                let values = bits.map(|bits| to_float(bits, scalar));
                let blend =
                    |lane| from_float(weights(lane).iter().zip(values).map(|(weight, it)| weight * it).sum(), scalar);
                let is_flat = qualifiers.contains(Qualifiers::FLAT) || !scalar.is_float();
                machine.registers.fill(register, |lane| if is_flat { bits[0] } else { blend(lane) });
            }
        }
    }

    /// Runs the batch, and keeps the fragments that are neither discarded nor hidden.
    fn finish(
        &self,
        machine: &mut Machine<'s>,
        mut depths: [f32; LANES],
        tile: &mut Tile,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        while machine.run(environment)? != Pause::End {
            machine.position += 1;
        }
        let outputs = &self.program.code.outputs;
        let is_depth = |port: &&Port| {
            use SystemValue::{Depth, DepthGreaterEqual, DepthLessEqual};
            matches!(port.system_value, Some(Depth | DepthGreaterEqual | DepthLessEqual))
        };
        if let Some(port) = outputs.iter().find(is_depth).filter(|_| !self.program.tests_depth_early) {
            machine.require_written_output(port.first, environment)?;
            depths =
                std::array::from_fn(|lane| f32::from_bits(machine.registers.word(port.first, lane)).clamp(0.0, FAR));
        }
        let kept = machine.present & !machine.helpers & mask_of(|lane| depths[lane] <= tile.depths[lane]);
        lanes(kept).for_each(|lane| tile.depths[lane] = depths[lane]);

        for port in outputs.iter().filter(|port| port.varying.blend_index.unwrap_or(0) == 0) {
            let (Some(location), width) = (port.varying.location, port.ty.without_arrays().width()) else { continue };
            let targets = tile.colors.iter_mut().skip(location as usize).take(elements(port) as usize);
            let scalar = port.ty.without_arrays().scalar().unwrap_or(Scalar::F32);
            for (element, colors) in (0..).zip(targets) {
                lanes(kept).for_each(|lane| colors[lane] = [0.0, 0.0, 0.0, 1.0]);
                for channel in 0..width {
                    let register = port.first.plus(element * width + channel);
                    machine.require_written_output(register, environment)?;
                    for lane in lanes(kept) {
                        colors[lane][channel as usize] = match scalar {
                            Scalar::F32 => f32::from_bits(machine.registers.word(register, lane)),
                            _ => to_float(machine.registers.get(register, lane), scalar) as f32,
                        };
                    }
                }
            }
        }
        Ok(())
    }

    fn copy(&self, item: u64, tile: &Tile, picture: &mut Picture) {
        let [width, height] = self.draw.grid();
        for (lane, [x, y]) in self.cells(item).into_iter().enumerate().filter(|&(_, [x, y])| x < width && y < height) {
            let index = (self.draw.turned(y, height) * width + x) as usize;
            picture.depth[index] = tile.depths[lane];
            picture
                .targets
                .iter_mut()
                .zip(&tile.colors)
                .for_each(|(target, colors)| target.pixels[index] = colors[lane]);
        }
    }
}
