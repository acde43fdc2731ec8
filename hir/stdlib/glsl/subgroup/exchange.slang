// Reading a value from another invocation.

[__available("GL_KHR_shader_subgroup_shuffle")] [__scalars_as_vectors]
namespace __glsl
{

/// `value` as the invocation `id` has it.
[__primitive("wave_read_lane")]
vector<T, N> subgroupShuffle<T : __BuiltinType, let N : int>(vector<T, N> value, uint id);

/// `value` from the invocation whose index differs from this one in the bits of `mask`.
vector<T, N> subgroupShuffleXor<T : __BuiltinType, let N : int>(vector<T, N> value, uint mask)
{
    return subgroupShuffle(value, WaveGetLaneIndex() ^ mask);
}

}

[__available("GL_KHR_shader_subgroup_shuffle_relative")] [__scalars_as_vectors]
namespace __glsl
{

/// `value` from the invocation that is `delta` before this one.
vector<T, N> subgroupShuffleUp<T : __BuiltinType, let N : int>(vector<T, N> value, uint delta)
{
    return subgroupShuffle(value, WaveGetLaneIndex() - delta);
}

/// `value` from the invocation that is `delta` after this one.
vector<T, N> subgroupShuffleDown<T : __BuiltinType, let N : int>(vector<T, N> value, uint delta)
{
    return subgroupShuffle(value, WaveGetLaneIndex() + delta);
}

}

[__available("GL_KHR_shader_subgroup_rotate")] [__scalars_as_vectors]
namespace __glsl
{

/// `value` from the invocation that is `delta` after this one, wrapping around.
[__primitive("wave_rotate")]
vector<T, N> subgroupRotate<T : __BuiltinType, let N : int>(vector<T, N> value, uint delta);

/// `value` from the invocation that is `delta` after this one, wrapping around in a run of
/// `clusterSize`.
[__primitive("wave_rotate")]
vector<T, N> subgroupClusteredRotate<T : __BuiltinType, let N : int>(
    vector<T, N> value, uint delta, constexpr uint clusterSize);

}

[__available("GL_KHR_shader_subgroup_quad")] [__scalars_as_vectors]
namespace __glsl
{

/// `value` as the invocation `id` of this quad has it.
[__primitive("quad_read_lane")]
vector<T, N> subgroupQuadBroadcast<T : __BuiltinType, let N : int>(vector<T, N> value, uint id);

/// `value` from the other invocation in the same row of this quad.
[__primitive("quad_read_x")]
vector<T, N> subgroupQuadSwapHorizontal<T : __BuiltinType, let N : int>(vector<T, N> value);

/// `value` from the other invocation in the same column of this quad.
[__primitive("quad_read_y")]
vector<T, N> subgroupQuadSwapVertical<T : __BuiltinType, let N : int>(vector<T, N> value);

/// `value` from the other invocation in the opposite corner of this quad.
[__primitive("quad_read_diagonal")]
vector<T, N> subgroupQuadSwapDiagonal<T : __BuiltinType, let N : int>(vector<T, N> value);

}

[__available("GL_EXT_shader_quad_control GL_KHR_shader_subgroup_vote")]
namespace __glsl
{

/// Whether `value` is true in all of this quad.
bool subgroupQuadAll(bool value) { return QuadAll(value); }

/// Whether `value` is true somewhere in this quad.
bool subgroupQuadAny(bool value) { return QuadAny(value); }

}
