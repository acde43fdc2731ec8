//! Errors in the instructions of a `spirv_asm` block.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// An instruction runs into the next, because the `;` between them is missing.
    JOINED_INSTRUCTIONS {
        number: 20003;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { OpNop %t = OpTypeVoid }; }");
    }

    /// SPIR-V has no instruction of this name.
    UNKNOWN_OPCODE {
        number: 29100;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { OpNothing }; }");
    }

    /// `result` stands in an instruction other than the last of its block.
    MISPLACED_RESULT_MARKER {
        number: 29101;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { result:$$int = OpUndef; OpNop }; }");
    }

    /// A type is given for the result of an instruction that takes none.
    INSTRUCTION_WITHOUT_RESULT_TYPE {
        number: 29105;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { %t:$$int = OpTypeVoid }; }");
    }

    /// An instruction has more operands than it takes, as when a `;` is missing.
    TOO_MANY_OPERANDS {
        number: 29106;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f(int a) { spirv_asm { OpNop 1 }; }");
    }

    /// An operand names a capability, decoration or the like that SPIR-V lacks.
    UNKNOWN_ENUMERANT {
        number: 29107;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { OpCapability Flight }; }");
    }

    /// `|` joins something other than names and numbers.
    NON_CONSTANT_MASK {
        number: 29108;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { OpMemoryBarrier Device $a|1 }; }");
    }

    /// A literal operand does not fit in 32 bits.
    OPERAND_OUT_OF_RANGE {
        number: 29109;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { OpCapability 0x100000000 }; }");
    }

    /// An instruction lacks its result or the type of its result.
    TOO_FEW_OPERANDS {
        number: 29112;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { OpIAdd $$int }; }");
    }

    /// Two instructions of a block define the same `%id`.
    REDEFINED_ID {
        number: 29113;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { %t = OpTypeVoid; %t = OpTypeBool }; }");
    }

    /// No instruction of the block defines this `%id`.
    UNDEFINED_ID {
        number: 29114;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { %sum:$$int = OpIAdd $a %b }; }");
    }

    /// An `%id` is given to an instruction that has no result.
    INSTRUCTION_WITHOUT_RESULT {
        number: 29117;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int a) { spirv_asm { %x = OpNop }; }");
    }
}
