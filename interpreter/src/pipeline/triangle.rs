//! Which points a triangle covers, and how much each corner counts there.
//!
//! The edges are lines in homogeneous coordinates, so a triangle that reaches behind the eye needs no clipping.

use super::vertex::Vertex;

pub(super) struct Triangle<'v> {
    pub corners: [&'v Vertex; 3],
    /// Its index in its instance.
    pub index: u32,
    pub is_front: bool,
    /// For each corner, the coefficients of x, y and 1 that give its weight divided by w. The opposite edge is where that is zero.
    edges: [[f64; 3]; 3],
    determinant: f64,
    /// The least and the greatest pixel coordinates.
    bounds: [[f64; 2]; 2],
}

/// A point in the plane of a triangle.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub is_covered: bool,
    pub depth: f64,
    pub inverse_w: f64,
    pub weights: [f64; 3],
    /// Those without perspective.
    pub screen_weights: [f64; 3],
}

impl<'v> Triangle<'v> {
    /// None if it has no area. Clip space is Vulkan's, so `y = -1` is the top.
    pub fn new(corners: [&'v Vertex; 3], index: u32, size: [u32; 2]) -> Option<Self> {
        let [width, height] = size.map(f64::from);
        let points = corners.map(|corner| {
            let [x, y, _, w] = corner.position;
            [(x + w) * width / 2.0, (y + w) * height / 2.0, w]
        });
        let edges = [[1, 2], [2, 0], [0, 1]].map(|[a, b]| cross(points[a], points[b]));
        let determinant: f64 = edges[0].iter().zip(points[0]).map(|(a, b)| a * b).sum();

        let along = |axis: usize| points.map(|point| point[axis] / point[2]).into_iter();
        let bounds = match points.iter().all(|point| point[2] > 0.0) {
            true => [
                [0, 1].map(|it| along(it).fold(f64::MAX, f64::min)),
                [0, 1].map(|it| along(it).fold(f64::MIN, f64::max)),
            ],
            false => [[0.0; 2], [width, height]],
        };
        let edges = edges.map(|edge| edge.map(|coefficient| coefficient * determinant.signum()));
        determinant.is_normal().then_some(Self {
            corners,
            index,
            is_front: determinant < 0.0,
            edges,
            determinant: determinant.abs(),
            bounds,
        })
    }

    /// Whether it may cover some of the rectangle between two corners.
    pub fn may_touch(&self, least: [f64; 2], greatest: [f64; 2]) -> bool {
        (0..2).all(|axis| self.bounds[0][axis] <= greatest[axis] && least[axis] <= self.bounds[1][axis])
    }

    pub fn sample(&self, [x, y]: [f64; 2]) -> Sample {
        let distances = self.edges.map(|[a, b, c]| a * x + b * y + c);
        // A point on an edge belongs to the triangle that has it on its left or at its top.
        let is_inside =
            |([a, b, _], distance): (&[f64; 3], f64)| distance > 0.0 || distance == 0.0 && (*a, *b) > (0.0, 0.0);
        let over_w = distances.map(|distance| distance / self.determinant);
        let inverse_w: f64 = over_w.iter().sum();
        let depth = (0..3).map(|corner| over_w[corner] * self.corners[corner].position[2]).sum::<f64>() as f32;
        Sample {
            is_covered: self.edges.iter().zip(distances).all(is_inside) && (0.0..=1.0).contains(&depth),
            depth: depth.into(),
            inverse_w,
            weights: over_w.map(|weight| weight / inverse_w),
            screen_weights: [0, 1, 2].map(|corner| over_w[corner] * self.corners[corner].position[3]),
        }
    }
}

fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [[1, 2], [2, 0], [0, 1]].map(|[i, j]| a[i] * b[j] - a[j] * b[i])
}
