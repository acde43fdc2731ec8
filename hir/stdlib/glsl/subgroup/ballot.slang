// Masks with one bit for each invocation of a subgroup.

[__available("GL_KHR_shader_subgroup_ballot")] [__scalars_as_vectors]
namespace __glsl
{

/// The mask of the invocations whose index is that of this one.
property gl_SubgroupEqMask : uvec4 { get { return WaveGetLaneEqMask(); } }

/// The mask of the invocations whose index is at least that of this one.
property gl_SubgroupGeMask : uvec4 { get { return WaveGetLaneGeMask(); } }

/// The mask of the invocations whose index is greater than that of this one.
property gl_SubgroupGtMask : uvec4 { get { return WaveGetLaneGtMask(); } }

/// The mask of the invocations whose index is at most that of this one.
property gl_SubgroupLeMask : uvec4 { get { return WaveGetLaneLeMask(); } }

/// The mask of the invocations whose index is less than that of this one.
property gl_SubgroupLtMask : uvec4 { get { return WaveGetLaneLtMask(); } }

/// The mask of the active invocations in which `value` is true.
[__primitive("wave_ballot")]
uvec4 subgroupBallot(bool value);

/// `value` as the invocation `id` has it. `id` must be the same in all.
[__primitive("wave_broadcast")]
vector<T, N> subgroupBroadcast<T : __BuiltinType, let N : int>(vector<T, N> value, uint id);

/// `value` as the first active invocation has it.
[__primitive("wave_read_first")]
vector<T, N> subgroupBroadcastFirst<T : __BuiltinType, let N : int>(vector<T, N> value);

/// Whether the mask `value` has the bit of this invocation.
bool subgroupInverseBallot(uvec4 value)
{
    return subgroupBallotBitExtract(value, WaveGetLaneIndex());
}

/// Whether the mask `value` has the bit `index`.
bool subgroupBallotBitExtract(uvec4 value, uint index)
{
    return (value[index >> 5] >> (index & 31) & 1) != 0;
}

/// How many invocations the mask `value` has.
uint subgroupBallotBitCount(uvec4 value)
{
    return _WaveCountBits(value & __lanesBelow(WaveGetLaneCount()));
}

/// How many invocations the mask `value` has up to and including this one.
uint subgroupBallotInclusiveBitCount(uvec4 value)
{
    return _WaveCountBits(value & WaveGetLaneLeMask());
}

/// How many invocations the mask `value` has before this one.
uint subgroupBallotExclusiveBitCount(uvec4 value)
{
    return _WaveCountBits(value & WaveGetLaneLtMask());
}

/// The index of the first invocation in the mask `value`.
uint subgroupBallotFindLSB(uvec4 value)
{
    // An empty word gives all ones, which is never the least.
    let bits = firstbitlow(value) | uvec4(0, 32, 64, 96);
    return ::min(::min(bits.x, bits.y), ::min(bits.z, bits.w));
}

/// The index of the last invocation in the mask `value`.
uint subgroupBallotFindMSB(uvec4 value)
{
    // An empty word gives -1, which is never the greatest.
    let bits = ivec4(firstbithigh(value & __lanesBelow(WaveGetLaneCount()))) | ivec4(0, 32, 64, 96);
    return uint(::max(::max(bits.x, bits.y), ::max(bits.z, bits.w)));
}

}
