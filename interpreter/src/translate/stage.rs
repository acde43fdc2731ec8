//! What a stage receives from the pipeline, and its other primitives: printing, clocks and helper lanes.

use codegen::ir::intrinsic::StageOp;
use codegen::ir::{Qualifiers, Result, Scalar, SystemValue, Type};

use super::{Meaning, Operand, Translator};
use crate::code::{Action, Argument, Format, Port, Register};
use crate::pipeline::{accepts, supplies};
use crate::position::Position;

impl Translator<'_> {
    pub(super) fn add_port(&mut self, port: Port, is_input: bool) -> Result<()> {
        if port.varying.qualifiers.contains(Qualifiers::PER_VERTEX) {
            return Err(self.unsupported("an input at each vertex"));
        }
        let is_known = |&value: &SystemValue| if is_input { supplies(self.entry.stage, value) } else { accepts(value) };
        if let Some(value) = port.system_value.filter(|value| !is_known(value)) {
            return Err(self.unsupported(format_args!("`{}`", value.semantic())));
        }
        if is_input { &mut self.code.inputs } else { &mut self.code.outputs }.push(port);
        Ok(())
    }

    pub(super) fn stage(&mut self, op: StageOp, operands: &[Operand]) -> Result<Vec<Register>> {
        match op {
            StageOp::IsHelperLane => return Ok(vec![self.emit(Action::IsHelper, &[])]),
            StageOp::WorkgroupSize => return Ok(self.group_size.map(|side| self.uint(side)).to_vec()),
            StageOp::WorkgroupCount => return self.group_count(),
            StageOp::RealtimeClock | StageOp::WaveClock => {
                return Ok(vec![self.emit(Action::Clock, &[]), Register::ZERO]);
            }
            // A pixel has one sample, at its centre.
            StageOp::InterpolateAtCentroid | StageOp::InterpolateAtSample => {
                let [input] = self.leading(operands)?;
                return self.load(self.place(input)?);
            }

            StageOp::Demote => self.discard(),
            StageOp::DebugBreak => self.effect(Action::Statement { is_break: true }, &[]),
            StageOp::Printf | StageOp::Abort => {
                let format = self.format(operands)?;
                self.effect(if op == StageOp::Abort { Action::Abort(format) } else { Action::Print(format) }, &[]);
            }
            // The fragments of one pixel already run in order.
            StageOp::BeginInterlock | StageOp::EndInterlock => {}
            StageOp::InterpolateAtOffset => return Err(self.unsupported("interpolating at an offset")),
            StageOp::AttributeAtVertex => return Err(self.unsupported("an input at each vertex")),
            StageOp::SetMeshOutputCounts | StageOp::DispatchMesh => return Err(self.unsupported("mesh shading")),
        }
        Ok(Vec::new())
    }

    fn group_count(&mut self) -> Result<Vec<Register>> {
        let first = match self.code.group_count {
            Some(first) => first,
            None => Register(self.variable("".into(), Type::vector(Scalar::U32, 3), false)?.position.offset),
        };
        self.code.group_count = Some(first);
        Ok([0, 1, 2].map(|axis| first.plus(axis)).to_vec())
    }

    fn format(&mut self, operands: &[Operand]) -> Result<u32> {
        let [Operand { meaning: Meaning::Text(text), .. }, values @ ..] = operands else {
            return Err(self.unsupported("a format that is not a literal"));
        };
        let mut arguments = Vec::new();
        for value in values {
            let registers: Vec<_> = value.scalars().iter().map(|&register| self.pin(register)).collect();
            match (&value.meaning, value.ty.scalar()) {
                (Meaning::Text(text), _) => arguments.push(Argument::Text(text.clone())),
                (_, Some(scalar)) => arguments.push(Argument::Numbers(scalar, registers)),
                _ => {
                    let scalars = self.sizes.scalars(Position::in_scalars(value.ty)).into_iter();
                    arguments
                        .extend(scalars.zip(registers).map(|((scalar, _), it)| Argument::Numbers(scalar, vec![it])));
                }
            }
        }
        self.code.formats.push(Format { text: text.clone(), arguments });
        Ok(self.code.formats.len() as u32 - 1)
    }
}
