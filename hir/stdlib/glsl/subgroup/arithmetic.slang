// Combining a value over the invocations of a subgroup.

[__available("GL_KHR_shader_subgroup_arithmetic")] [__scalars_as_vectors]
namespace __glsl
{

/// The sum of `value` over the active invocations.
[__primitive("wave_reduce add")]
vector<T, N> subgroupAdd<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The product of `value` over the active invocations.
[__primitive("wave_reduce multiply")]
vector<T, N> subgroupMul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The least of `value` over the active invocations.
[__primitive("wave_reduce min")]
vector<T, N> subgroupMin<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The greatest of `value` over the active invocations.
[__primitive("wave_reduce max")]
vector<T, N> subgroupMax<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The bitwise and of `value` over the active invocations.
[__primitive("wave_reduce and")]
vector<T, N> subgroupAnd<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The bitwise or of `value` over the active invocations.
[__primitive("wave_reduce or")]
vector<T, N> subgroupOr<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The bitwise exclusive or of `value` over the active invocations.
[__primitive("wave_reduce xor")]
vector<T, N> subgroupXor<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The sum of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive add")]
vector<T, N> subgroupInclusiveAdd<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The product of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive multiply")]
vector<T, N> subgroupInclusiveMul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The least of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive min")]
vector<T, N> subgroupInclusiveMin<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The greatest of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive max")]
vector<T, N> subgroupInclusiveMax<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The bitwise and of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive and")]
vector<T, N> subgroupInclusiveAnd<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The bitwise or of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive or")]
vector<T, N> subgroupInclusiveOr<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The bitwise exclusive or of `value` over the active invocations up to and including this one.
[__primitive("wave_inclusive xor")]
vector<T, N> subgroupInclusiveXor<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The sum of `value` over the active invocations before this one.
[__primitive("wave_prefix add")]
vector<T, N> subgroupExclusiveAdd<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The product of `value` over the active invocations before this one.
[__primitive("wave_prefix multiply")]
vector<T, N> subgroupExclusiveMul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The least of `value` over the active invocations before this one.
[__primitive("wave_prefix min")]
vector<T, N> subgroupExclusiveMin<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The greatest of `value` over the active invocations before this one.
[__primitive("wave_prefix max")]
vector<T, N> subgroupExclusiveMax<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value);

/// The bitwise and of `value` over the active invocations before this one.
[__primitive("wave_prefix and")]
vector<T, N> subgroupExclusiveAnd<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The bitwise or of `value` over the active invocations before this one.
[__primitive("wave_prefix or")]
vector<T, N> subgroupExclusiveOr<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

/// The bitwise exclusive or of `value` over the active invocations before this one.
[__primitive("wave_prefix xor")]
vector<T, N> subgroupExclusiveXor<T : __BuiltinLogicalType, let N : int>(vector<T, N> value);

}

[__available("GL_KHR_shader_subgroup_clustered")] [__scalars_as_vectors]
namespace __glsl
{

/// The sum of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce add")]
vector<T, N> subgroupClusteredAdd<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

/// The product of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce multiply")]
vector<T, N> subgroupClusteredMul<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

/// The least of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce min")]
vector<T, N> subgroupClusteredMin<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

/// The greatest of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce max")]
vector<T, N> subgroupClusteredMax<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

/// The bitwise and of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce and")]
vector<T, N> subgroupClusteredAnd<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

/// The bitwise or of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce or")]
vector<T, N> subgroupClusteredOr<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

/// The bitwise exclusive or of `value` over the active invocations in this run of `clusterSize`.
[__primitive("cluster_reduce xor")]
vector<T, N> subgroupClusteredXor<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, constexpr uint clusterSize);

}
