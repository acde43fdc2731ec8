//! A fragment input that `GetAttributeAtVertex` reads becomes an array of the triangle's three values.
//! Any other use of it reads the first, which is what not interpolating would have given.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::ir::intrinsic::StageOp;
use crate::ir::*;
use crate::passes::rewrite::Copier;

const AT_VERTEX: Op = Op::Intrinsic(Intrinsic::Stage(StageOp::AttributeAtVertex));
const CORNERS: u32 = 3;

pub(in crate::passes) fn per_vertex_inputs(module: &mut Module) -> Result<()> {
    let mut inputs = FxHashSet::default();
    for function in module.functions.values() {
        function.find(|it| matches!(it.op, Op::Intrinsic(_)) && it.op == AT_VERTEX).into_iter().for_each(|read| {
            if let Some(&place) = function[read].args.first()
                && let Op::Global(id) = function[function.root(place)].op
                && let Some(Global { storage: Storage::Input(varyings), ty, .. }) = module.globals.get_mut(&id)
                && let [varying @ Varying { location: Some(_), .. }] = &mut varyings[..]
                && inputs.insert(id)
            {
                (varying.qualifiers, *ty) = (Qualifiers::PER_VERTEX, Type::array(*ty, CORNERS));
            }
        });
    }
    if inputs.is_empty() {
        return Ok(());
    }
    for function in module.functions.values_mut() {
        let source = Arc::clone(function);
        let is_input = |place: Value| matches!(source[source.root(place)].op, Op::Global(id) if inputs.contains(&id));
        *function = Arc::new(Copier::new(&source).finish_with(|copier, old| {
            let corner = match (&source[old].op, &source[old].args[..]) {
                (_, args) if !args.first().is_some_and(|&place| is_input(place)) => {
                    copier.copy(old);
                    return Ok(());
                }
                (Op::Field(_) | Op::Index, _) => return Ok(()),
                (Op::Load, _) => copier.builder.int(0),
                (op, &[_, corner]) if *op == AT_VERTEX => copier.get(corner),
                _ => {
                    return Err(Error::unsupported(
                        source[old].origin,
                        "an input that is read at a vertex cannot be interpolated",
                    ));
                }
            };
            let place = at_corner(copier, source[old].args[0], corner);
            let value = copier.builder.load(place);
            copier.set(old, value);
            Ok(())
        })?);
    }
    Ok(())
}

/// The same part of the input, for one corner.
fn at_corner(copier: &mut Copier, place: Value, corner: Value) -> Value {
    let Instruction { op, args, ty, .. } = &copier.source[place];
    let (whole, index) = match (op, &args[..]) {
        (Op::Index, &[whole, index]) => (at_corner(copier, whole, corner), copier.get(index)),
        _ => (copier.builder.emit(op.clone(), &[], Type::array(ty.held(), CORNERS).place()), corner),
    };
    copier.builder.index(whole, index)
}
