//! A storage block that is just an unsized array becomes a structured buffer, for a target whose structs have a size.

use std::sync::Arc;

use crate::ir::intrinsic::BufferOp;
use crate::ir::*;

pub(in crate::passes) fn storage_blocks(module: &mut Module) -> Result<()> {
    for global in module.globals.values_mut() {
        global.ty = as_buffer(global.ty);
    }
    for function in module.functions.values_mut() {
        if function.instructions.iter().any(|instruction| open_ended_content(instruction.ty).is_some()) {
            rewrite(Arc::make_mut(function))?;
        }
    }
    Ok(())
}

/// The content of a storage block, if that ends in an unsized array.
fn open_ended_content(ty: Type) -> Option<Type> {
    let Resource::Block { kind: BlockKind::Storage, content, .. } = *ty.as_resource()? else { return None };
    matches!(content.fields().last()?.ty.kind(), TypeKind::Array(_, None)).then_some(content)
}

/// `ty` with a structured buffer for each such block in it.
fn as_buffer(ty: Type) -> Type {
    match (ty.kind(), open_ended_content(ty).map(Type::fields)) {
        _ if ty.is_place() => as_buffer(ty.held()).place(),
        (&TypeKind::Array(element, length), _) => Type::new(TypeKind::Array(as_buffer(element), length)),
        (&TypeKind::Resource(Resource::Block { layout, .. }), Some([only])) => {
            let (element, layout) = (
                only.ty.element().unwrap_or(only.ty),
                MemoryLayout { major: only.major.unwrap_or(layout.major), ..layout },
            );
            Type::new(TypeKind::Resource(Resource::StructuredBuffer { element, access: Access::ReadWrite, layout }))
        }
        _ => ty,
    }
}

fn rewrite(function: &mut Function) -> Result<()> {
    let source = function.clone();
    // The block whose array `place` is.
    let block_of = |place: Value| {
        let content = source[place].args.first().filter(|_| matches!(source[place].op, Op::Field(_)))?;
        let block = source[*content].args.first().filter(|_| source[*content].op == Op::Content)?;
        open_ended_content(source[*block].ty).map(|_| *block)
    };
    for instruction in &mut function.instructions {
        match (&instruction.op, &instruction.args[..]) {
            (Op::Content, &[block]) if open_ended_content(source[block].ty).is_some_and(|it| it.fields().len() > 1) => {
                let message = "this target cannot express a buffer that has members before its unsized array";
                return Err(Error::unsupported(instruction.origin, message));
            }
            (Op::Index, &[array, index]) if let Some(block) = block_of(array) => {
                (instruction.op, instruction.args) = (Op::Element, [block, index][..].into());
            }
            (Op::Intrinsic(Intrinsic::Buffer(BufferOp::Count)), &[block, _]) => instruction.args = [block][..].into(),
            _ => {}
        }
    }
    // The steps to the array are unused now, and no longer fit the handle's type.
    let is_step = |value: Value| {
        let is_content =
            source[value].op == Op::Content && open_ended_content(source[source[value].args[0]].ty).is_some();
        is_content || block_of(value).is_some()
    };
    let blocks = function.instructions.iter_mut().flat_map(|instruction| &mut instruction.blocks);
    blocks.chain([&mut function.body]).for_each(|block| block.retain(|&value| !is_step(value)));
    for instruction in &mut function.instructions {
        instruction.ty = as_buffer(instruction.ty);
    }
    Ok(())
}
