//! Checks the rules that are written beside the IR's definitions.

use super::*;

/// The first rule that the module breaks, as an internal error.
pub fn validate(module: &Module) -> Result<()> {
    for id in
        module.roots().into_iter().chain(module.globals.values().filter_map(|global| global.storage.initializer()))
    {
        module.function(id)?;
    }
    module.functions.values().try_for_each(|function| {
        let visible = function.instructions.iter().map(|instruction| instruction.op.floats()).collect();
        Validator { module, function, visible, regions: Vec::new() }.block(&function.body, Position::Elsewhere)
    })
}

/// What a block belongs to, as far as `While` cares.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    LoopBody,
    Continuing,
    Elsewhere,
}

struct Validator<'m> {
    module: &'m Module,
    function: &'m Function,
    visible: Vec<bool>,
    /// The regions that can be left from here.
    regions: Vec<Value>,
}

impl Validator<'_> {
    fn block(&mut self, block: &[Value], position: Position) -> Result<()> {
        for (index, &value) in block.iter().enumerate() {
            let instruction = &self.function[value];
            let is_last = index + 1 == block.len();
            let broken = match &instruction.op {
                _ if self.visible[value.index()] => Some("floats, or is in two blocks"),
                _ if instruction.args.iter().any(|arg| self.visible.get(arg.index()) != Some(&true)) => {
                    Some("has an operand that is not visible")
                }
                op if op.leaves_block() && !is_last => Some("is not last in its block"),
                Op::While if position != Position::LoopBody && (position, is_last) != (Position::Continuing, true) => {
                    Some("is not directly in a loop")
                }
                Op::Break(region) | Op::Continue(region) if !self.regions.contains(region) => {
                    Some("is outside its region")
                }
                _ if self.is_well_typed(instruction) != Some(true) => Some("has the wrong operands or result"),
                _ => None,
            };
            if let Some(broken) = broken {
                let operands: Vec<_> = instruction
                    .args
                    .iter()
                    .filter_map(|arg| self.function.instructions.get(arg.index()))
                    .map(|arg| arg.ty)
                    .collect();
                let (op, ty, name) = (&instruction.op, instruction.ty, &self.function.name);
                let message = format_args!("{op:?} of {operands:?} to {ty} in `{name}` {broken}");
                return Err(Error::internal(instruction.origin.or(self.function.origin), message));
            }
            self.nested_blocks(value)?;
            self.visible[value.index()] = true;
        }
        block.iter().for_each(|value| self.visible[value.index()] = false);
        Ok(())
    }

    fn nested_blocks(&mut self, region: Value) -> Result<()> {
        let Instruction { op, blocks, .. } = &self.function[region];
        let depth = self.regions.len();
        self.regions.extend(matches!(op, Op::Scope | Op::Loop(_) | Op::Switch(_)).then_some(region));
        if let (Op::Loop(_), [body, continuing]) = (op, &blocks[..]) {
            self.block(body, Position::LoopBody)?;
            let outer = std::mem::take(&mut self.regions);
            self.block(continuing, Position::Continuing)?;
            self.regions = outer;
        } else {
            blocks.iter().try_for_each(|block| self.block(block, Position::Elsewhere))?;
        }
        self.regions.truncate(depth);
        Ok(())
    }

    fn is_well_typed(&self, instruction: &Instruction) -> Option<bool> {
        let Instruction { op, ty, blocks, .. } = instruction;
        let args: Vec<Type> = instruction.args.iter().map(|&arg| self.function[arg].ty).collect();
        for &arg in &instruction.args {
            if let Op::Global(id) = self.function[arg].op
                && self.module.globals.get(&id)?.ty.place() != self.function[arg].ty
            {
                return None;
            }
        }
        let is_index = |ty: Type| ty.is_scalar() && ty.scalar().is_some_and(Scalar::is_integer);
        let held = |place: Type| place.is_place().then(|| place.held());
        let same_shape = |a: Type, b: Type| Some(a.scalar().is_some() && a.with_scalar(b.scalar()?) == b);
        Some(match (op, &args[..]) {
            (Op::Local, []) => ty.is_place(),
            (Op::Field(index), &[whole]) => held(whole)?.fields().get(*index as usize)?.ty.place() == *ty,
            (Op::Index, &[whole, index]) => held(whole)?.element()?.place() == *ty && is_index(index),
            (Op::Content, [block]) => {
                matches!(block.as_resource()?, Resource::Block { content, .. } if content.place() == *ty)
            }
            (Op::Element, &[buffer, index]) => {
                matches!(buffer.as_resource()?, Resource::StructuredBuffer { element, .. } if element.place() == *ty)
                    && is_index(index)
            }
            (Op::Texel, [texture, _] | [texture, _, _]) => {
                // An atomic operation takes just the first channel.
                let Resource::Texture(Texture { element, .. }) = texture.as_resource()? else { return None };
                [*element, element.scalar()?.into()].contains(&held(*ty)?)
            }
            (Op::Combine, [texture, sampler]) => {
                [texture, sampler, ty].into_iter().all(|part| part.as_resource().is_some())
            }
            (Op::Deref, [pointer]) => pointer.as_pointer()?.pointee.place() == *ty,
            (Op::Load, &[place]) => held(place)? == *ty,
            (Op::Store, &[place, value]) => held(place)? == value,
            (Op::AddressOf, &[place]) => held(place)? == ty.as_pointer()?.pointee,
            (Op::Offset, &[pointer, count]) => pointer.as_pointer().is_some() && pointer == *ty && is_index(count),
            (Op::Unary(op), [a]) => a == ty && (*op == UnaryOp::Negate || !a.scalar()?.is_float()),
            (Op::Binary(op), &[a, b]) if op.is_comparison() && a.as_pointer().is_some() => {
                b.as_pointer().is_some() && *ty == Type::bool()
            }
            (Op::Binary(op), &[a, b]) if op.is_comparison() => {
                a == b && a.with_scalar(Scalar::Bool) == *ty && a.scalar().is_some()
            }
            (Op::Binary(op), &[a, b]) if op.is_shift() => a == *ty && same_shape(a, b)? && !a.scalar()?.is_float(),
            (Op::Binary(op), &[a, b]) => {
                let is_bitwise = matches!(op, BinaryOp::And | BinaryOp::Or | BinaryOp::Xor);
                a == b && a == *ty && !(a.scalar()?.is_float() && is_bitwise)
            }
            (Op::Select, &[condition, a, b]) => {
                a == *ty
                    && b == *ty
                    && !ty.is_place()
                    && (condition == Type::bool() || condition == ty.with_scalar(Scalar::Bool))
            }
            (Op::Convert, &[a]) => same_shape(a, *ty)?,
            (Op::Bitcast, [a]) => !a.is_place() && !ty.is_place(),
            (Op::Construct, parts) if ty.width() > 1 => {
                parts.iter().all(|part| part.scalar() == ty.scalar() && !part.is_matrix())
                    && parts.iter().map(|part| part.width()).sum::<u32>() == ty.width()
            }
            (Op::Construct, parts) => ty.part_count().is_some() && ty.parts().eq(parts.iter().copied()),
            (Op::Splat, &[scalar]) => scalar == ty.scalar()?.into(),
            (Op::Extract(index), [whole]) => {
                whole.part(*index)? == *ty && whole.part_count().is_none_or(|count| *index < count)
            }
            (Op::ExtractAt, &[whole, index]) => whole.element()? == *ty && is_index(index),
            (Op::Insert(index), &[whole, part]) => whole == *ty && whole.part(*index)? == part,
            (Op::Swizzle(components), [vector]) => {
                components.iter().all(|&index| u32::from(index) < vector.width())
                    && vector.width() > 1
                    && Type::vector(vector.scalar()?, components.len() as u32) == *ty
            }
            (Op::Call(callee), args) => {
                let callee = self.module.functions.get(callee)?;
                callee.result == *ty && callee.parameters.iter().map(Parameter::passed_type).eq(args.iter().copied())
            }
            (Op::Intrinsic(_) | Op::SpirvAsm(_) | Op::TargetCode(_), _) => true,
            (Op::FromHeap | Op::FromHeapOfKind, &[entry]) => {
                (is_index(entry) || entry.as_resource().is_some()) && ty.as_resource().is_some()
            }
            (Op::FromHeap, &[texture, sampler]) => is_index(texture) && is_index(sampler) && ty.as_resource().is_some(),
            (Op::Marker(marker), args) => args.len() == usize::from(matches!(marker.event, Event::Variable { .. })),
            (Op::NonUniform | Op::Detach | Op::Precise, [a]) | (Op::Repack, [a, _]) => a == ty,
            (Op::StaticAssert, &[condition, _]) => condition == Type::bool(),
            (Op::StringHash, [a]) => *a.kind() == TypeKind::String && *ty == Type::int(),
            (Op::AppendVertex, [] | [_, _]) | (Op::RestartStrip, [] | [_]) => true,
            (Op::Discard | Op::Unreachable | Op::Break(_), []) => true,
            (Op::Continue(region), []) => matches!(self.function[*region].op, Op::Loop(_)),
            (Op::Scope, []) => blocks.len() == 1,
            (Op::If(_), &[condition]) => condition == Type::bool() && blocks.len() == 2,
            (Op::Loop(_), []) => blocks.len() == 2,
            (Op::While, &[condition]) => condition == Type::bool(),
            (Op::Switch(cases), &[selector]) => is_index(selector) && cases.len() == blocks.len(),
            (Op::Return, []) => self.function.result.is_void(),
            (Op::Return, &[result]) => result == self.function.result,
            _ => false,
        })
    }
}
