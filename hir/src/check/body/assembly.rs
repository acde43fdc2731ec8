//! `spirv_asm` blocks: checks each instruction against SPIR-V's grammar, and the `%id`s against each other.
//!
//! A name with a vendor's suffix is never unknown here, because new extensions outpace the grammar.

use diagnostics::{Code, codes};
use rspirv::grammar::{INSTRUCTION_TABLE, LogicalOperand, OperandKind, OperandQuantifier};
use rspirv::spirv;
use rustc_hash::FxHashSet;

use super::BodyValidator;
use crate::Name;
use crate::def::{AsmInstruction, AsmOperand, ExprId, Site};

type Instruction = AsmInstruction<ExprId, ExprId>;
type Operand = AsmOperand<ExprId, ExprId>;
type Problem = (Code, String);

impl BodyValidator<'_> {
    pub(super) fn assembly(&mut self, instructions: &[Instruction]) {
        let mut problems = Vec::new();
        for (index, instruction) in instructions.iter().enumerate() {
            let is_early_result =
                index + 1 < instructions.len() && instruction.operands.iter().any(|it| is_word(it, "result"));
            let misplaced = || (codes::MISPLACED_RESULT_MARKER, "only the last instruction can give `result`".into());
            let problem = problem_in(instruction).or_else(|| is_early_result.then(misplaced));
            problems.extend(problem.map(|problem| (instruction.site, problem)));
        }
        if !problems.iter().any(|(_, (code, _))| *code != codes::TOO_MANY_OPERANDS) {
            problems.extend(problems_with_ids(instructions));
        }
        for (site, (code, message)) in problems {
            self.report(code, self.at(Site::Expr(site)), message);
        }
    }
}

fn is_word(operand: &Operand, text: &str) -> bool {
    matches!(operand, AsmOperand::Word(word) if *word == text)
}

fn has_vendor_suffix(name: &str) -> bool {
    name.chars().rev().take_while(char::is_ascii_uppercase).count() >= "NV".len()
}

/// The operands that the grammar gives the instruction.
fn grammar_of(instruction: &Instruction) -> Option<&'static [LogicalOperand]> {
    let AsmOperand::Word(opcode) = instruction.opcode else { return None };
    let name = opcode.as_str().strip_prefix("Op")?;
    INSTRUCTION_TABLE.iter().find(|class| class.opname == name).map(|class| class.operands)
}

fn problem_in(instruction: &Instruction) -> Option<Problem> {
    if let Some(problem) = instruction.operands.iter().find_map(malformed_operand) {
        return Some(problem);
    }
    let AsmOperand::Word(opcode) = instruction.opcode else { return None };
    let Some(expected) = grammar_of(instruction) else {
        let is_unknown = opcode != "__truncate" && !has_vendor_suffix(opcode.as_str());
        return is_unknown.then(|| (codes::UNKNOWN_OPCODE, format!("SPIR-V has no instruction `{opcode}`")));
    };

    let has = |kind| expected.iter().any(|operand| operand.kind == kind);
    let leading = usize::from(has(OperandKind::IdResultType)) + usize::from(has(OperandKind::IdResult));
    let given = instruction.operands.len();
    // An enumerant can bring operands of its own.
    let is_closed = |operand: &LogicalOperand| {
        use OperandKind::{IdRef, IdResult, IdResultType};
        operand.quantifier == OperandQuantifier::One && matches!(operand.kind, IdRef | IdResult | IdResultType)
    };
    Some(match instruction.assigned {
        1.. if leading == 0 => (codes::INSTRUCTION_WITHOUT_RESULT, format!("`{opcode}` has no result")),
        2.. if leading == 1 => {
            (codes::INSTRUCTION_WITHOUT_RESULT_TYPE, format!("the result of `{opcode}` has no type"))
        }
        _ if given < leading => (codes::TOO_FEW_OPERANDS, format!("`{opcode}` needs more operands")),
        _ if given > expected.len() && expected.iter().all(is_closed) => {
            (codes::TOO_MANY_OPERANDS, format!("`{opcode}` takes {} operands, not {given}", expected.len()))
        }
        _ => {
            let fixed = expected.iter().take_while(|operand| operand.quantifier == OperandQuantifier::One);
            return fixed
                .zip(&instruction.operands)
                .find_map(|(operand, given)| unknown_enumerant(operand.kind, given));
        }
    })
}

fn malformed_operand(operand: &Operand) -> Option<Problem> {
    let is_constant = |part: &Operand| matches!(part, AsmOperand::Word(_) | AsmOperand::Int(_));
    match operand {
        _ if is_word(operand, "=") => {
            Some((codes::JOINED_INSTRUCTIONS, "a `;` is missing before this instruction".into()))
        }
        AsmOperand::Int(value) if u32::try_from(*value).is_err() => {
            Some((codes::OPERAND_OUT_OF_RANGE, format!("{value} does not fit in 32 bits")))
        }
        AsmOperand::Union(parts) if !parts.iter().all(is_constant) => {
            Some((codes::NON_CONSTANT_MASK, "`|` joins only names and numbers".into()))
        }
        &AsmOperand::Builtin(name, _) => unknown_enumerant(OperandKind::BuiltIn, &AsmOperand::Word(name)),
        _ => None,
    }
}

fn unknown_enumerant(kind: OperandKind, operand: &Operand) -> Option<Problem> {
    let AsmOperand::Word(word) = operand else { return None };
    let is_known: fn(&str) -> bool = match kind {
        OperandKind::BuiltIn => |word| word.parse::<spirv::BuiltIn>().is_ok(),
        OperandKind::Capability => |word| word.parse::<spirv::Capability>().is_ok(),
        OperandKind::Decoration => |word| word.parse::<spirv::Decoration>().is_ok(),
        OperandKind::ExecutionMode => |word| word.parse::<spirv::ExecutionMode>().is_ok(),
        OperandKind::GroupOperation => |word| word.parse::<spirv::GroupOperation>().is_ok(),
        OperandKind::StorageClass => |word| word.parse::<spirv::StorageClass>().is_ok(),
        _ => return None,
    };
    // A word may start with the name of its kind, as in `CapabilityInt64`.
    let (word, kind) = (word.as_str(), format!("{kind:?}"));
    let is_excused = is_known(word) || word.strip_prefix(&kind).is_some_and(is_known) || has_vendor_suffix(word);
    (!is_excused).then(|| (codes::UNKNOWN_ENUMERANT, format!("SPIR-V has no {kind} `{word}`")))
}

fn ids(operands: &[Operand]) -> impl Iterator<Item = Name> {
    operands.iter().filter_map(|operand| if let AsmOperand::Id(id) = operand { Some(*id) } else { None })
}

fn problems_with_ids(instructions: &[Instruction]) -> Vec<(ExprId, Problem)> {
    let (mut defined, mut problems) = (FxHashSet::default(), Vec::new());
    for instruction in instructions {
        let result = match (instruction.assigned.checked_sub(1), grammar_of(instruction)) {
            (Some(position), _) => Some(position),
            (None, Some(expected)) => expected.iter().position(|operand| operand.kind == OperandKind::IdResult),
            // Any operand may be the result.
            (None, None) => {
                defined.extend(ids(&instruction.operands));
                None
            }
        };
        if let Some(&AsmOperand::Id(id)) = result.and_then(|position| instruction.operands.get(position))
            && !defined.insert(id)
        {
            problems.push((instruction.site, (codes::REDEFINED_ID, format!("`%{id}` is already defined"))));
        }
    }
    for instruction in instructions {
        let undefined = ids(&instruction.operands).find(|id| !defined.contains(id));
        problems
            .extend(undefined.map(|id| (instruction.site, (codes::UNDEFINED_ID, format!("nothing defines `%{id}`")))));
    }
    problems
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn instructions() {
        expect_codes(
            "int valid(int a) { return spirv_asm {
                OpCapability CapabilityInt64;
                OpBranch %next; %next = OpLabel;
                OpIAdd $$int %sum $a $a;
                result:$$int = OpCopyObject %sum
            }; }
            void invalid(int a) { spirv_asm {
                OpCapability Int65; // E29107
                OpIAddd $$int %sum $a $a; // E29100
                OpFromTheFutureKHR $a;
            }; }",
        );
    }
}
