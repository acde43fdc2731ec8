//! `spirv_asm` blocks, assembled by SPIR-V's grammar and sent to the sections that they belong in.

use std::collections::VecDeque;
use std::str::FromStr;

use rspirv::dr::Operand;
use rspirv::grammar::{self, LogicalOperand, OperandKind as Kind, OperandQuantifier};
use rustc_hash::{FxHashMap, FxHashSet};

use super::function::Translation;
use super::globals::View;
use super::writer::Line;
use super::{Emitter, Id, spv};
use crate::ir::*;

const GLSL: &str = "GLSL.std.450";

/// One block as it is assembled.
struct Assembly<'a> {
    args: &'a [Value],
    ids: FxHashMap<Name, Id>,
    types: FxHashSet<Name>,
    result: Option<Id>,
}

impl Assembly<'_> {
    fn define(&mut self, written: &AsmOperand, id: Id, is_type: bool) {
        match written {
            AsmOperand::Id(name) => {
                self.ids.insert(name.clone(), id);
                self.types.extend(is_type.then(|| name.clone()));
            }
            AsmOperand::Result => self.result = Some(id),
            _ => {}
        }
    }
}

impl Emitter<'_> {
    pub(super) fn inline_asm(&mut self, asm: &SpirvAsm, args: &[Value], ty: Type) -> Result<Translation> {
        let mut assembly = Assembly { args, ids: FxHashMap::default(), types: FxHashSet::default(), result: None };
        let mut last = None;
        for instruction in &asm.instructions {
            last = self.assemble(instruction, &mut assembly)?;
        }
        match assembly.result.or(last) {
            _ if ty.is_void() => Ok(Translation::Nothing),
            Some(id) => Ok(Translation::Id(id)),
            None => Err(self.asm_error("the block gives no result")),
        }
    }

    fn asm_error(&self, message: impl std::fmt::Display) -> Error {
        Error::unsupported(self.body.origin, format!("in `spirv_asm`: {message}"))
    }

    /// Gives the instruction's result.
    fn assemble(&mut self, instruction: &AsmInstruction, assembly: &mut Assembly) -> Result<Option<Id>> {
        if instruction.opcode == "__truncate" {
            return self.asm_truncate(&instruction.operands, assembly).map(Some);
        }
        let name = instruction.opcode.strip_prefix("Op").unwrap_or(&instruction.opcode);
        let class = grammar::INSTRUCTION_TABLE.iter().find(|class| {
            // The grammar lists an opcode under one name, which may lack or have a vendor's suffix.
            without_vendor(class.opname) == without_vendor(name) && (class.opname == name || !has_exact_opcode(name))
                || name.parse() == Ok(class.opcode as u32)
        });
        let class =
            class.ok_or_else(|| self.asm_error(format_args!("unknown instruction `{}`", instruction.opcode)))?;

        let mut expected: VecDeque<LogicalOperand> = class.operands.iter().cloned().collect();
        let mut line = Line::plain(class.opcode, Vec::new());
        let mut defined = None;
        let mut operands: Vec<&AsmOperand> = instruction.operands.iter().collect();
        // In `%r = OpFoo $$T a`, the result comes before its type.
        let is_new = |operand: &AsmOperand| match operand {
            AsmOperand::Id(name) => !assembly.types.contains(name),
            other => *other == AsmOperand::Result,
        };
        if class.operands.first().is_some_and(|first| first.kind == Kind::IdResultType)
            && matches!(operands[..], [first, _, ..] if is_new(first))
        {
            operands.swap(0, 1);
        }
        for written in operands {
            let next = expected.pop_front();
            let kind = next.as_ref().map_or(Kind::LiteralInteger, |next| next.kind);
            if let Some(repeated) = next.filter(|next| next.quantifier == OperandQuantifier::ZeroOrMore) {
                expected.push_front(repeated);
            }
            let operand = self.asm_operand(written, kind, assembly)?;
            match (kind, operand.id_ref_any()) {
                (Kind::IdResultType, id @ Some(_)) => line.instruction.result_type = id,
                (Kind::IdResult, id @ Some(_)) => (line.instruction.result_id, defined) = (id, Some(written)),
                _ => {
                    operand.additional_operands().into_iter().rev().for_each(|more| expected.push_front(more));
                    line.instruction.operands.push(operand);
                }
            }
        }
        if expected.front().is_some_and(|next| next.quantifier == OperandQuantifier::One) {
            return Err(self.asm_error(format_args!("`{}` needs more operands", instruction.opcode)));
        }
        let id = self.file_asm_line(line)?;
        if let Some((defined, id)) = defined.zip(id) {
            assembly.define(defined, id, class.opname.starts_with("Type"));
        }
        Ok(id)
    }

    /// `__truncate $$To %result $$From value`: the first components of a vector.
    fn asm_truncate(&mut self, operands: &[AsmOperand], assembly: &mut Assembly) -> Result<Id> {
        let [AsmOperand::Type(to), result, AsmOperand::Type(from), value] = operands else {
            return Err(self.asm_error("`__truncate` takes a type, a result, a type and a value"));
        };
        let value = self.asm_operand(value, Kind::IdRef, assembly)?.id_ref_any();
        let value = value.filter(|_| to.scalar() == from.scalar() && to.width() <= from.width());
        let value = value.ok_or_else(|| self.asm_error(format_args!("a `{from}` cannot be truncated to a `{to}`")))?;
        let truncated = self.truncate(value, *from, to.width());
        assembly.define(result, truncated, false);
        Ok(truncated)
    }

    /// Puts an instruction in its section. A type or constant gets the id of an equal one.
    fn file_asm_line(&mut self, line: Line) -> Result<Option<Id>> {
        let instruction = &line.instruction;
        let (opcode, name, id) = (line.opcode(), instruction.class.opname, instruction.result_id);
        match (opcode, &instruction.operands[..]) {
            (spv::Op::Capability, [Operand::Capability(capability)]) => self.out.capability(*capability),
            (spv::Op::Extension, [Operand::LiteralString(extension)]) => self.out.extension(extension),
            (spv::Op::ExtInstImport, [Operand::LiteralString(set)]) => return Ok(Some(self.out.instruction_set(set))),
            (spv::Op::String, [Operand::LiteralString(text)]) => return Ok(Some(self.out.string(text))),
            (spv::Op::Name, [Operand::IdRef(id), Operand::LiteralString(name)]) => self.out.name(*id, name),
            (spv::Op::Decorate, [Operand::IdRef(id), Operand::Decoration(decoration), rest @ ..]) => {
                self.out.decorate(*id, *decoration, rest);
            }
            (spv::Op::ExecutionMode, [_, Operand::ExecutionMode(mode), rest @ ..]) => {
                let literal = |operand: &Operand| if let Operand::LiteralBit32(n) = operand { Some(*n) } else { None };
                let literals = rest.iter().map(literal).collect::<Option<Vec<_>>>();
                let literals = literals.ok_or_else(|| self.asm_error("an execution mode takes constant numbers"))?;
                self.execution_mode(*mode, &literals);
                self.require_extensions_of(*mode);
            }
            (spv::Op::ExecutionMode, _) => return Err(self.asm_error("the execution mode is unknown, or no constant")),
            (spv::Op::Variable, [Operand::StorageClass(spv::StorageClass::Function), ..]) => {
                self.body.variables.push(line)
            }
            (spv::Op::Variable, &[Operand::StorageClass(class), ..]) => {
                id.into_iter().for_each(|variable| self.add_to_interface(variable, class));
                self.out.declarations.push(line);
            }
            (spv::Op::Label, _) => id.into_iter().for_each(|label| self.label(label)),
            _ if name.contains("Decorate") => self.out.annotations.push(line),
            _ if name.starts_with("Type") || name.starts_with("Constant") || name.starts_with("SpecConstant") => {
                return Ok(Some(self.out.share(opcode, instruction.result_type, line.instruction.operands)));
            }
            _ if grammar::reflect::is_block_terminator(opcode) => self.terminate(opcode, line.instruction.operands),
            _ => self.push(line),
        }
        Ok(id)
    }

    fn asm_operand(&mut self, written: &AsmOperand, kind: Kind, assembly: &mut Assembly) -> Result<Operand> {
        let wants_id = matches!(kind, Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics);
        let id = match written {
            AsmOperand::Argument(index) => {
                let arg = *assembly.args.get(*index as usize).ok_or_else(|| self.malformed("an operand is missing"))?;
                match self.body.function.constant(arg).and_then(Constant::as_int) {
                    Some(number) if !wants_id && !format!("{kind:?}").starts_with("Pair") => {
                        return Ok(numbered(kind, number as u32));
                    }
                    _ if self.type_of(arg).is_place() => {
                        let place = self.place(arg)?;
                        self.pointer(&place)?
                    }
                    _ if self.type_of(arg).as_resource().is_some_and(Resource::is_buffer) => {
                        self.buffer_pointer(self.handle(arg)?, View::Declared)?
                    }
                    _ => self.value(arg)?,
                }
            }
            AsmOperand::Literal(index) => {
                let constant = assembly.args.get(*index as usize).and_then(|&arg| self.body.function.constant(arg));
                let number = constant.and_then(Constant::as_int);
                let number = number.ok_or_else(|| self.unsupported("a literal operand that is no constant integer"))?;
                return Ok(numbered(kind, number as u32));
            }
            AsmOperand::Type(ty) => self.ty(*ty),
            AsmOperand::Id(name) => *assembly.ids.entry(name.clone()).or_insert_with(|| self.out.new_id()),
            AsmOperand::Result => *assembly.result.get_or_insert_with(|| self.out.new_id()),
            AsmOperand::Integer(number) if wants_id => self.uint(*number),
            AsmOperand::Integer(number) => return Ok(numbered(kind, *number)),
            AsmOperand::String(text) => return Ok(text.as_str().into()),
            AsmOperand::Builtin(name, ty) => {
                let builtin =
                    enumerant(name).ok_or_else(|| self.asm_error(format_args!("unknown built-in `{name}`")))?;
                self.builtin_variable(builtin, spv::StorageClass::Input, *ty)
            }
            AsmOperand::Words(words) if words == &["glsl450"] => self.out.instruction_set(GLSL),
            AsmOperand::Words(words) => {
                let mut number = 0;
                for word in words {
                    let bits = word.parse().ok().or_else(|| word_value(kind, word));
                    number |= bits.ok_or_else(|| self.asm_error(format_args!("`{word}` is not a known {kind:?}")))?;
                }
                if !wants_id {
                    return Ok(numbered(kind, number));
                }
                self.uint(number)
            }
        };
        Ok(Operand::IdRef(id))
    }
}

fn has_exact_opcode(name: &str) -> bool {
    grammar::INSTRUCTION_TABLE.iter().any(|class| class.opname == name)
}

fn without_vendor(name: &str) -> &str {
    ["KHR", "EXT", "NV"].iter().find_map(|vendor| name.strip_suffix(vendor)).unwrap_or(name)
}

fn enumerant<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

/// The bit of a mask whose name, in capitals and with underscores, is that of the word.
fn flag<T: bitflags::Flags<Bits = u32>>(word: &str) -> Option<u32> {
    let named = T::FLAGS.iter().find(|flag| flag.name().replace('_', "").eq_ignore_ascii_case(word));
    named.map(|flag| flag.value().bits()).or((word == "None").then_some(0))
}

macro_rules! operand_kinds {
    (enums: $($name:ident)*; masks: $($mask:ident)*;) => {
        /// The number that a word stands for where an operand of this kind is expected.
        fn word_value(kind: Kind, word: &str) -> Option<u32> {
            // A word may start with the name of its kind, as in `ScopeDevice`.
            let either = |prefix: &str, read: &dyn Fn(&str) -> Option<u32>| read(word).or_else(|| read(word.strip_prefix(prefix)?));
            let scope = || either("Scope", &|word| enumerant::<spv::Scope>(word).map(|scope| scope as u32));
            let semantics = || either("MemorySemantics", &flag::<spv::MemorySemantics>);
            match kind {
                $(Kind::$name => either(stringify!($name), &|word| enumerant::<spv::$name>(word).map(|found| found as u32)),)*
                $(Kind::$mask => either(stringify!($mask), &flag::<spv::$mask>),)*
                Kind::IdScope => scope(),
                Kind::IdMemorySemantics => semantics(),
                Kind::IdRef | Kind::LiteralContextDependentNumber => scope().or_else(semantics),
                Kind::LiteralExtInstInteger => enumerant_named(word, |n| spv::GlslStd450Op::from_u32(n).map(|op| format!("{op:?}"))),
                _ => None,
            }
        }

        /// A number as an operand of this kind.
        fn numbered(kind: Kind, number: u32) -> Operand {
            let typed = match kind {
                $(Kind::$name => spv::$name::from_u32(number).map(Operand::from),)*
                $(Kind::$mask => spv::$mask::from_bits(number).map(Operand::from),)*
                Kind::LiteralExtInstInteger => Some(Operand::LiteralExtInstInteger(number)),
                _ => None,
            };
            typed.unwrap_or(Operand::LiteralBit32(number))
        }
    };
}

operand_kinds! {
    enums: Capability Decoration BuiltIn StorageClass ExecutionMode Dim ImageFormat GroupOperation FPRoundingMode
        PackedVectorFormat LinkageType;
    masks: ImageOperands MemoryAccess SelectionControl LoopControl FPFastMathMode CooperativeMatrixOperands;
}

/// Searches the numbers from one up, for as long as they have names.
fn enumerant_named(word: &str, name_of: impl Fn(u32) -> Option<String>) -> Option<u32> {
    (1..).zip((1..).map_while(name_of)).find(|(_, name)| name == word).map(|(number, _)| number)
}
