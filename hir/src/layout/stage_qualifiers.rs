//! Stage qualifiers: how a stage runs, as `layout(...) in;` and `layout(...) out;` say it in place of attributes.

use dialect::Qualifier::{In, Out};

use super::{Execution, Extent, Stage};
use crate::decl::INPUT_PRIMITIVES;
use crate::def::WORK_GROUP_AXES;
use crate::{Db, Module, Name, lookup};

// Each qualifier, with the word that an attribute has for it.
const DOMAINS: [(&str, &str); 3] = [("triangles", "tri"), ("quads", "quad"), ("isolines", "isoline")];
const SPACINGS: [(&str, &str); 3] = [
    ("equal_spacing", "integer"),
    ("fractional_even_spacing", "fractional_even"),
    ("fractional_odd_spacing", "fractional_odd"),
];
const WINDINGS: [(&str, &str); 3] = [("point_mode", "point"), ("cw", "triangle_cw"), ("ccw", "triangle_ccw")];
const OUTPUT_PRIMITIVES: [(&str, &str); 5] = [
    ("points", "point"),
    ("lines", "line"),
    ("line_strip", "line"),
    ("triangles", "triangle"),
    ("triangle_strip", "triangle"),
];

pub(super) fn execution(db: &dyn Db, module: Module, stage: Stage) -> Execution {
    let word = |direction, choices: &[(&str, &str)]| {
        let stated = choices.iter().find(|(qualifier, _)| module.stage_word(db, direction, &[qualifier]).is_some());
        stated.map(|(_, word)| Name::new(word))
    };
    let extents = || {
        WORK_GROUP_AXES.map(|axis| match lookup::global(db, module, Name::new(axis.constant)).first() {
            Some(constant) => Extent::Specialized(constant.def),
            None => Extent::Fixed(module.stage_number(db, In, axis.qualifier).unwrap_or(1)),
        })
    };
    let common = Execution {
        thread_group_size: stage.has_thread_groups().then(extents),
        early_depth_stencil: module.stage_word(db, In, &["early_fragment_tests", "post_depth_coverage"]).is_some(),
        max_vertex_count: module.stage_number(db, Out, "max_vertices"),
        max_primitive_count: module.stage_number(db, Out, "max_primitives"),
        output_control_points: module.stage_number(db, Out, "vertices"),
        instances: module.stage_number(db, In, "invocations"),
        output_topology: word(Out, &OUTPUT_PRIMITIVES),
        ..Execution::default()
    };
    match stage {
        Stage::Geometry => {
            let primitive = module.stage_word(db, In, &INPUT_PRIMITIVES.map(|(name, _)| name));
            Execution { input_primitive: primitive.map(Name::new), ..common }
        }
        Stage::Domain => Execution {
            domain: word(In, &DOMAINS),
            partitioning: word(In, &SPACINGS).or(Some(Name::new("integer"))),
            output_topology: word(In, &WINDINGS).or(Some(Name::new("triangle_ccw"))),
            ..common
        },
        _ => common,
    }
}
