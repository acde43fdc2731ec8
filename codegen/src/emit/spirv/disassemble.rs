//! SPIR-V as text that `spirv-as` accepts, with ids named after the source, their type or their value.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use rspirv::binary::Disassemble;
use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;

use super::writer::Line;
use super::{Binary, Id, spv};
use crate::ir::{Constant, Listing, Namer, Origin, Scalar};

/// Opcodes start in this column where the result's name leaves room.
const OPCODE_COLUMN: usize = 15;
/// In bytes, and generous, so that the text is seldom moved as it grows.
const TYPICAL_LINE: usize = 64;

pub(super) fn disassemble(binary: &Binary) -> Listing {
    let mut printer = Printer { names: vec![None; binary.bound as usize], ..Printer::default() };
    for line in &binary.preamble {
        printer.learn(&line.instruction);
    }
    for (id, name) in printer.names.iter_mut().enumerate().filter(|(_, name)| name.is_none()) {
        *name = Some(printer.spellings.add(itoa::Buffer::new().format(id)));
    }
    let lines = binary.preamble.len() + binary.code.len();
    let mut listing =
        Listing { text: String::with_capacity(lines * TYPICAL_LINE), origins: Vec::with_capacity(lines * 2) };
    listing.line(Origin::NONE, "; SPIR-V");
    listing.line(Origin::NONE, format_args!("; Version: {}", binary.version));
    listing.line(Origin::NONE, format_args!("; Bound: {}", binary.bound));
    for line in binary.lines() {
        if line.opcode() == spv::Op::Function {
            listing.blank_line();
        }
        // Writing to a `String` cannot fail.
        let _ = printer.print(line, &mut listing.text);
        listing.end_line(line.origin);
    }
    listing
}

/// Every id as an operand, which is a space, a `%` and its name, one after another.
#[derive(Default)]
struct Spellings(String);

impl Spellings {
    const PREFIX: &str = " %";

    fn add(&mut self, name: &str) -> Range<usize> {
        let start = self.0.len();
        self.0.extend([Self::PREFIX, name]);
        start..self.0.len()
    }
}

#[derive(Default)]
struct Printer {
    /// By id, its place in `spellings`.
    names: Vec<Option<Range<usize>>>,
    spellings: Spellings,
    namer: Namer,
    scalar_types: FxHashMap<Id, Scalar>,
    instruction_sets: FxHashMap<Id, String>,
}

impl Printer {
    fn spelling(&self, id: Id) -> Option<&str> {
        self.spellings.0.get(self.names.get(id as usize)?.clone()?)
    }

    fn name(&self, id: Id) -> Option<&str> {
        self.spelling(id)?.strip_prefix(Spellings::PREFIX)
    }

    fn learn(&mut self, instruction: &Instruction) {
        let named = match (instruction.class.opcode, &instruction.operands[..], instruction.result_id) {
            (spv::Op::Name, [Operand::IdRef(id), Operand::LiteralString(name)], _) => Some((*id, Cow::from(name))),
            (_, _, Some(id)) if self.name(id).is_none() => self.describe(id, instruction).map(|name| (id, name.into())),
            _ => None,
        };
        if let Some((id, wish)) = named
            && let Some(name) = self.names.get_mut(id as usize)
        {
            *name = Some(self.spellings.add(&self.namer.unique(&wish)));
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

    /// With a space before it.
    fn print_id(&self, id: Id, text: &mut String) -> std::fmt::Result {
        match self.spelling(id) {
            Some(spelling) => text.write_str(spelling),
            None => write!(text, " %{id}"),
        }
    }

    fn print(&self, Line { instruction, unlisted, .. }: &Line, text: &mut String) -> std::fmt::Result {
        const SPACES: &str = "               ";
        match instruction.result_id.and_then(|id| self.spelling(id)).map(|spelling| &spelling[1..]) {
            Some(result) => {
                text.extend([&SPACES[..OPCODE_COLUMN.saturating_sub(result.len() + " = ".len())], result, " = Op"])
            }
            None => text.extend([SPACES, "Op"]),
        }
        text.push_str(unlisted.map_or(instruction.class.opname, |start| start.text));
        if let Some(ty) = instruction.result_type {
            self.print_id(ty, text)?;
        }
        for operand in &instruction.operands {
            match operand {
                Operand::IdRef(id) | Operand::IdScope(id) | Operand::IdMemorySemantics(id) => {
                    self.print_id(*id, text)?
                }
                _ => self.print_literal(instruction, operand, text)?,
            }
        }
        Ok(())
    }

    /// With a space before it.
    fn print_literal(&self, instruction: &Instruction, operand: &Operand, text: &mut String) -> std::fmt::Result {
        text.push(' ');
        let is_constant = matches!(instruction.class.opcode, spv::Op::Constant | spv::Op::SpecConstant);
        let number = instruction.result_type.filter(|_| is_constant).and_then(|ty| self.number(ty, operand));
        match (operand, number) {
            (_, Some(number)) => text.write_str(&number),
            (Operand::LiteralBit32(number), _) => text.write_str(itoa::Buffer::new().format(*number)),
            (Operand::LiteralExtInstInteger(number), _) => {
                let set = instruction.operands.first().and_then(|set| self.instruction_sets.get(&set.id_ref_any()?));
                text.write_str(&set.and_then(|set| extended_name(set, *number)).unwrap_or_else(|| number.to_string()))
            }
            // A listing has one line for each instruction, even where a string has a line break.
            (Operand::LiteralString(string), _) => write!(text, "{string:?}"),
            _ => text.write_str(&operand.disassemble()),
        }
    }
}

fn extended_name(set: &str, number: u32) -> Option<String> {
    match set {
        "GLSL.std.450" => spv::GlslStd450Op::from_u32(number).map(|op| format!("{op:?}")),
        _ => super::debug::instruction_name(set, number),
    }
}
