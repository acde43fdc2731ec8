//! `abort`, by `SPV_KHR_abort`. Its message is a struct of the format's bytes and the values, in scalar layout.

use super::super::types::Memory;
use super::super::writer::{Line, Unlisted, ids};
use super::{Emitter, spv};
use crate::ir::{Constant, Field, MemoryLayout, Result, Scalar, Type, Value};

static CAPABILITY: Unlisted = Unlisted { text: "Capability AbortKHR", opcode: 17, literals: &[5120] };
static ABORT: Unlisted = Unlisted { text: "AbortKHR", opcode: 5121, literals: &[] };

impl Emitter<'_> {
    pub(super) fn abort(&mut self, args: &[Value]) -> Result<()> {
        let [format] = self.leading(args)?;
        let Some(Constant::String(format)) = self.body.function.constant(format) else {
            return Err(self.unsupported("`abort` with a format that is not a literal"));
        };
        let mut bytes = format.as_bytes().to_vec();
        bytes.resize((bytes.len() + 1).next_multiple_of(4), 0);
        let word = |bytes: &[u8; 4]| Constant::Int(u32::from_le_bytes(*bytes).into());
        let words: Vec<Constant> = bytes.as_chunks().0.iter().map(word).collect();

        let memory = Some(Memory { layout: MemoryLayout::NATURAL, behind_pointer: false });
        let mut fields = vec![Field::new("format", Type::array(Type::uint(), words.len() as u32))];
        let (text, stored) = (self.constant(fields[0].ty, &Constant::Composite(words.into())), fields[0].ty);
        let stored = self.stored_type(stored, memory);
        let mut parts = vec![self.op_with(spv::Op::CopyLogical, stored, ids(&[text]))];
        for (index, &arg) in args[1..].iter().enumerate() {
            let ty = self.type_of(arg);
            let scalar = ty.scalar().filter(|_| !ty.is_matrix());
            let scalar = scalar.ok_or_else(|| self.unsupported(format_args!("`abort` with a `{ty}`")))?;
            let scalar = if scalar == Scalar::Bool { Scalar::U32 } else { scalar };
            fields.push(Field::new(format!("value{index}"), ty.with_scalar(scalar)));
            parts.push(self.value_as(arg, scalar)?);
        }
        let ty = self.stored_type(Type::structure("AbortMessage", fields), memory);
        let message = self.op_with(spv::Op::CompositeConstruct, ty, ids(&parts));
        self.out.unlisted_capability(&CAPABILITY);
        self.out.extension("SPV_KHR_abort");
        self.push(Line::unlisted(&ABORT, ids(&[ty, message])));
        self.body.is_open = false;
        Ok(())
    }
}
