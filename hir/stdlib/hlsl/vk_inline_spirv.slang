// The functions and types of HLSL's inline SPIR-V.

namespace vk
{
    /// Gives the entry point an execution mode, with these literal operands.
    [ForceInline]
    void ext_execution_mode(constexpr uint mode) { spirv_asm { OpExecutionMode %entry $mode }; }

    /// Gives the entry point an execution mode, with these literal operands.
    [ForceInline]
    void ext_execution_mode(constexpr uint mode, constexpr uint a)
    {
        spirv_asm { OpExecutionMode %entry $mode $a };
    }

    /// Gives the entry point an execution mode, with these literal operands.
    [ForceInline]
    void ext_execution_mode(constexpr uint mode, constexpr uint a, constexpr uint b)
    {
        spirv_asm { OpExecutionMode %entry $mode $a $b };
    }

    /// Gives the entry point an execution mode, with these literal operands.
    [ForceInline]
    void ext_execution_mode(
        constexpr uint mode, constexpr uint a, constexpr uint b, constexpr uint c)
    {
        spirv_asm { OpExecutionMode %entry $mode $a $b $c };
    }

    /// Gives the entry point an execution mode whose operands are constants.
    void ext_execution_mode_id<each T>(uint mode, expand each T operands);

    /// The type that a function with `[vk::ext_type_def]` defines under this number.
    [__opaque]
    struct ext_type<let id : uint> {}

    /// The result of an instruction, as an operand of another.
    [__opaque]
    struct ext_result_id<T> {}

    /// The type that an instruction declares, which has this size and alignment in memory.
    [__opaque]
    struct SpirvType<let opcode : uint, let size : uint, let alignment : uint, each Operand> {}

    /// The type that an instruction declares, which cannot lie in a buffer.
    [__opaque]
    struct SpirvOpaqueType<let opcode : uint, each Operand> {}

    /// A constant as an operand of such a type.
    [__opaque]
    struct integral_constant<T, let value : int64_t> {}

    /// Makes an `integral_constant` a literal operand.
    [__opaque]
    struct Literal<T> {}
}
