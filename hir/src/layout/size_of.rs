//! The values of `sizeof` and `alignof`.
//!
//! They depend on no target or flag, and have slangc's values: a matrix that states no order counts as row-major, and
//! under std430 the padding after the last byte of data does not count.

use super::special::named_packing;
use super::types::{Layouter, Rules};
use super::{Footprint, Kind, Options, Packing, Shape, TypeLayout};
use crate::ty::{Major, Ty, TyKind};
use crate::{Db, Env};

/// The footprint of `ty` under a data layout such as `Std430DataLayout`, if it is ordinary data of a known size.
pub fn size_of(db: &dyn Db, env: Env, ty: Ty, data_layout: Option<Ty>) -> Option<Footprint> {
    let named = data_layout.map_or(Some(Packing::Scalar), |layout| named_packing(db, layout));
    let packing = named.unwrap_or(Packing::Scalar);
    let options = Options { row_major: true, ..Options::default() };
    let mut layouter = Layouter::new(db, env, &options);
    let rules = Rules { byte_bools: named == Some(Packing::Scalar), ..layouter.rules(packing) };
    let layout = layouter.layout(ty, rules);

    let is_data = layout.usage.iter().all(|(kind, _)| kind == Kind::Uniform);
    if !is_data || layouter.met_unknown || layouter.exceeded_limits {
        return None;
    }
    let size = if packing == Packing::Std430 { end_of_data(db, env, &layout, None) } else { layout.size() };
    Some(Footprint { size, alignment: layout.alignment })
}

/// The size without the padding at the end. `major` is the order that the field which holds it states.
fn end_of_data(db: &dyn Db, env: Env, layout: &TypeLayout, major: Option<Major>) -> u64 {
    match (&layout.shape, layout.ty.kind()) {
        (Shape::Struct(fields), _) => {
            let ends = fields.iter().filter_map(|field| {
                let declared = env.fields(db, layout.ty).get(field.position as usize);
                let major = declared.and_then(|declared| declared.matrix_order(db, env));
                Some(u64::from(field.slot(Kind::Uniform)?.index) + end_of_data(db, env, &field.layout, major))
            });
            ends.max().unwrap_or(0)
        }
        (Shape::Array { element, count: Some(1..), stride }, _) => {
            (layout.size() - stride).saturating_add(end_of_data(db, env, element, major))
        }
        // Only a vector of three has padding, as large as a component.
        (_, TyKind::Matrix { rows, columns, .. }) => {
            let length = if layout.ty.matrix_order().or(major) == Some(Major::Column) { rows } else { columns };
            layout.size().saturating_sub(if length.as_int() == Some(3) { u64::from(layout.alignment) / 4 } else { 0 })
        }
        _ => layout.size(),
    }
}
