//! SPIR-V as text that `spirv-as` accepts, with ids named after the source, their type or their value.

use std::fmt::Write;

use rspirv::binary::Disassemble;
use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;

use super::writer::Line;
use super::{Binary, Id, spv};
use crate::ir::{Constant, Listing, Namer, Origin, Scalar};

/// Opcodes start in this column where the result's name leaves room.
const OPCODE_COLUMN: usize = 15;

pub(super) fn disassemble(binary: &Binary) -> Listing {
    let mut printer = Printer { names: vec![None; binary.bound as usize], ..Printer::default() };
    for line in binary.lines.iter().take_while(|line| line.opcode() != spv::Op::Function) {
        printer.learn(&line.instruction);
    }
    for (id, name) in printer.names.iter_mut().enumerate() {
        name.get_or_insert_with(|| id.to_string());
    }
    let mut listing = Listing::default();
    listing.line(Origin::NONE, "; SPIR-V");
    listing.line(Origin::NONE, format_args!("; Version: {}", binary.version));
    listing.line(Origin::NONE, format_args!("; Bound: {}", binary.bound));
    for line in &binary.lines {
        if line.opcode() == spv::Op::Function {
            listing.blank_line();
        }
        // Writing to a `String` cannot fail.
        let _ = printer.print(line, &mut listing.text);
        listing.end_line(line.origin);
    }
    listing
}

#[derive(Default)]
struct Printer {
    /// By id.
    names: Vec<Option<String>>,
    namer: Namer,
    scalar_types: FxHashMap<Id, Scalar>,
    instruction_sets: FxHashMap<Id, String>,
}

impl Printer {
    fn name(&self, id: Id) -> Option<&str> {
        self.names.get(id as usize)?.as_deref()
    }

    fn learn(&mut self, instruction: &Instruction) {
        let named = match (instruction.class.opcode, &instruction.operands[..], instruction.result_id) {
            (spv::Op::Name, [Operand::IdRef(id), Operand::LiteralString(name)], _) => Some((*id, name.clone())),
            (_, _, Some(id)) if self.name(id).is_none() => self.describe(id, instruction).map(|name| (id, name)),
            _ => None,
        };
        if let Some((id, wish)) = named
            && let Some(name) = self.names.get_mut(id as usize)
        {
            *name = Some(self.namer.unique(&wish));
        }
    }

    /// A name for a type or constant that has none.
    fn describe(&mut self, id: Id, instruction: &Instruction) -> Option<String> {
        use Operand::{IdRef, LiteralBit32 as Number};
        let mut scalar_named = |test: &dyn Fn(Scalar) -> bool| {
            let scalar = Scalar::ALL.into_iter().find(|&scalar| test(scalar))?;
            self.scalar_types.insert(id, scalar);
            Some(scalar.to_string())
        };
        Some(match (instruction.class.opcode, &instruction.operands[..]) {
            (spv::Op::TypeInt, [Number(bits), Number(signed)]) => {
                scalar_named(&|s| s.is_integer() && s.bits() == *bits && s.is_signed() == (*signed == 1))?
            }
            (spv::Op::TypeFloat, [Number(bits)]) => scalar_named(&|s| s.is_float() && s.bits() == *bits)?,
            (spv::Op::TypeVector, [IdRef(scalar), Number(n)]) => format!("v{n}{}", self.name(*scalar)?),
            (spv::Op::TypeMatrix, [IdRef(column), Number(n)]) => format!("mat{n}{}", self.name(*column)?),
            (spv::Op::TypeArray | spv::Op::TypeRuntimeArray, [IdRef(element), ..]) => {
                format!("arr_{}", self.name(*element)?)
            }
            (spv::Op::TypePointer, [class, IdRef(pointee)]) => format!("ptr_{class}_{}", self.name(*pointee)?),
            (spv::Op::TypeFunction, [IdRef(result), ..]) => format!("fn_{}", self.name(*result)?),
            (spv::Op::ConstantTrue, _) => "true".to_owned(),
            (spv::Op::ConstantFalse, _) => "false".to_owned(),
            (spv::Op::ConstantNull, _) => format!("{}_zero", self.name(instruction.result_type?)?),
            (spv::Op::Constant, [literal]) => {
                let number = self.number(instruction.result_type?, literal)?.replace('-', "n");
                format!("{}_{}", self.name(instruction.result_type?)?, number.trim_end_matches(".0"))
            }
            (spv::Op::ExtInstImport, [Operand::LiteralString(set)]) => {
                self.instruction_sets.insert(id, set.clone());
                set.clone()
            }
            _ => instruction.class.opname.strip_prefix("Type")?.to_lowercase(),
        })
    }

    /// A constant's literal, read as its type.
    fn number(&self, ty: Id, literal: &Operand) -> Option<String> {
        let scalar = *self.scalar_types.get(&ty)?;
        let bits = match *literal {
            Operand::LiteralBit32(bits) => bits.into(),
            Operand::LiteralBit64(bits) => bits,
            _ => return None,
        };
        Some(match Constant::from_bits(scalar, bits) {
            Constant::Float(value) if !value.0.is_finite() => {
                // The assembler spells these as hexadecimal floats, one past the greatest exponent.
                let exponent = [(16, 16), (32, 128), (64, 1024)].iter().find(|(bits, _)| *bits == scalar.bits())?.1;
                let sign = if value.0.is_sign_negative() { "-" } else { "" };
                format!("{sign}0x1{}p+{exponent}", if value.0.is_nan() { ".8" } else { "" })
            }
            Constant::Float(value) if scalar == Scalar::F64 => format!("{:?}", value.0),
            Constant::Float(value) => format!("{:?}", value.0 as f32),
            Constant::Int(value) if scalar.is_signed() => value.to_string(),
            _ => bits.to_string(),
        })
    }

    fn print_id(&self, id: Id, text: &mut String) -> std::fmt::Result {
        text.push('%');
        match self.name(id) {
            Some(name) => text.write_str(name),
            None => write!(text, "{id}"),
        }
    }

    fn print(&self, Line { instruction, unlisted, .. }: &Line, text: &mut String) -> std::fmt::Result {
        const SPACES: &str = "               ";
        let result = instruction.result_id.map_or(0, |id| "% = ".len() + self.name(id).map_or(0, str::len));
        text.push_str(&SPACES[..OPCODE_COLUMN.saturating_sub(result)]);
        if let Some(id) = instruction.result_id {
            self.print_id(id, text)?;
            text.push_str(" = ");
        }
        text.push_str("Op");
        text.push_str(unlisted.map_or(instruction.class.opname, |start| start.text));
        if let Some(ty) = instruction.result_type {
            text.push(' ');
            self.print_id(ty, text)?;
        }
        let is_constant = matches!(instruction.class.opcode, spv::Op::Constant | spv::Op::SpecConstant);
        let set = instruction.operands.first().and_then(|set| self.instruction_sets.get(&set.id_ref_any()?));
        for operand in &instruction.operands {
            text.push(' ');
            let number = instruction.result_type.filter(|_| is_constant).and_then(|ty| self.number(ty, operand));
            match (operand, number) {
                (_, Some(number)) => text.push_str(&number),
                (Operand::IdRef(id) | Operand::IdScope(id) | Operand::IdMemorySemantics(id), _) => {
                    self.print_id(*id, text)?
                }
                (Operand::LiteralExtInstInteger(number), _) => text
                    .push_str(&set.and_then(|set| extended_name(set, *number)).unwrap_or_else(|| number.to_string())),
                // A listing has one line for each instruction, even where a string has a line break.
                (Operand::LiteralString(string), _) => write!(text, "{string:?}")?,
                _ => text.push_str(&operand.disassemble()),
            }
        }
        Ok(())
    }
}

fn extended_name(set: &str, number: u32) -> Option<String> {
    match set {
        "GLSL.std.450" => spv::GlslStd450Op::from_u32(number).map(|op| format!("{op:?}")),
        _ => super::debug::instruction_name(set, number),
    }
}
