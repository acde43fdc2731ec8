// The votes and ballots that came before the subgroup extensions.

[__available("460")]
namespace __glsl
{

/// Whether `value` is true in some active invocation.
[__primitive("wave_any")]
bool anyInvocation(bool value);

/// Whether `value` is true in all active invocations.
[__primitive("wave_all")]
bool allInvocations(bool value);

/// Whether `value` is the same in all active invocations.
[__primitive("wave_all_equal")]
bool allInvocationsEqual(bool value);

}

[__available("GL_ARB_shader_group_vote")]
namespace __glsl
{

/// Whether `value` is true in some active invocation.
[__primitive("wave_any")]
bool anyInvocationARB(bool value);

/// Whether `value` is true in all active invocations.
[__primitive("wave_all")]
bool allInvocationsARB(bool value);

/// Whether `value` is the same in all active invocations.
[__primitive("wave_all_equal")]
bool allInvocationsEqualARB(bool value);

}

[__available("GL_NV_gpu_shader5")]
namespace __glsl
{

/// Whether `value` is true in some active invocation.
[__primitive("wave_any")]
bool anyThreadNV(bool value);

/// Whether `value` is true in all active invocations.
[__primitive("wave_all")]
bool allThreadsNV(bool value);

/// Whether `value` is the same in all active invocations.
[__primitive("wave_all_equal")]
bool allThreadsEqualNV(bool value);

}

[__available("GL_ARB_shader_ballot")] [__scalars_as_vectors]
namespace __glsl
{

/// The number of invocations in a subgroup.
property gl_SubGroupSizeARB : uint { get { return WaveGetLaneCount(); } }

/// The index of this invocation in its subgroup.
property gl_SubGroupInvocationARB : uint { get { return WaveGetLaneIndex(); } }

/// The mask of the invocations whose index is that of this one.
property gl_SubGroupEqMaskARB : uint64_t { get { return packUint2x32(WaveGetLaneEqMask().xy); } }

/// The mask of the invocations whose index is at least that of this one.
property gl_SubGroupGeMaskARB : uint64_t { get { return packUint2x32(WaveGetLaneGeMask().xy); } }

/// The mask of the invocations whose index is greater than that of this one.
property gl_SubGroupGtMaskARB : uint64_t { get { return packUint2x32(WaveGetLaneGtMask().xy); } }

/// The mask of the invocations whose index is at most that of this one.
property gl_SubGroupLeMaskARB : uint64_t { get { return packUint2x32(WaveGetLaneLeMask().xy); } }

/// The mask of the invocations whose index is less than that of this one.
property gl_SubGroupLtMaskARB : uint64_t { get { return packUint2x32(WaveGetLaneLtMask().xy); } }

/// The mask of the active invocations in which `value` is true.
uint64_t ballotARB(bool value) { return packUint2x32(WaveActiveBallot(value).xy); }

/// `value` as the invocation `invocationIndex` has it, which must be the same in all.
[__primitive("wave_read_lane")]
vector<T, N> readInvocationARB<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint invocationIndex);

/// `value` as the first active invocation has it.
[__primitive("wave_read_first")]
vector<T, N> readFirstInvocationARB<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

}
