// Combining a value over parts of a subgroup that the shader chooses.

[__available("GL_NV_shader_subgroup_partitioned")] [__scalars_as_vectors]
namespace __glsl
{

/// The mask of the active invocations that have the same `value`.
[__primitive("wave_match")]
uvec4 subgroupPartitionNV<T : __BuiltinType, let N : int>(vector<T, N> value);

/// The sum of `value` over the invocations of `ballot`.
[__primitive("partition_reduce add")]
vector<T, N> subgroupPartitionedAddNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The product of `value` over the invocations of `ballot`.
[__primitive("partition_reduce multiply")]
vector<T, N> subgroupPartitionedMulNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The least of `value` over the invocations of `ballot`.
[__primitive("partition_reduce min")]
vector<T, N> subgroupPartitionedMinNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The greatest of `value` over the invocations of `ballot`.
[__primitive("partition_reduce max")]
vector<T, N> subgroupPartitionedMaxNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise and of `value` over the invocations of `ballot`.
[__primitive("partition_reduce and")]
vector<T, N> subgroupPartitionedAndNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise or of `value` over the invocations of `ballot`.
[__primitive("partition_reduce or")]
vector<T, N> subgroupPartitionedOrNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise exclusive or of `value` over the invocations of `ballot`.
[__primitive("partition_reduce xor")]
vector<T, N> subgroupPartitionedXorNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The sum of `value` over the invocations of `ballot` up to and including this one.
[__primitive("partition_inclusive add")]
vector<T, N> subgroupPartitionedInclusiveAddNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The product of `value` over the invocations of `ballot` up to and including this one.
[__primitive("partition_inclusive multiply")]
vector<T, N> subgroupPartitionedInclusiveMulNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The least of `value` over the invocations of `ballot` up to and including this one.
[__primitive("partition_inclusive min")]
vector<T, N> subgroupPartitionedInclusiveMinNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The greatest of `value` over the invocations of `ballot` up to and including this one.
[__primitive("partition_inclusive max")]
vector<T, N> subgroupPartitionedInclusiveMaxNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise and of `value` over the invocations of `ballot` up to and including this one.
[__primitive("partition_inclusive and")]
vector<T, N> subgroupPartitionedInclusiveAndNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise or of `value` over the invocations of `ballot` up to and including this one.
[__primitive("partition_inclusive or")]
vector<T, N> subgroupPartitionedInclusiveOrNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise exclusive or of `value` over the invocations of `ballot` up to and including this
/// one.
[__primitive("partition_inclusive xor")]
vector<T, N> subgroupPartitionedInclusiveXorNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The sum of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix add")]
vector<T, N> subgroupPartitionedExclusiveAddNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The product of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix multiply")]
vector<T, N> subgroupPartitionedExclusiveMulNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The least of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix min")]
vector<T, N> subgroupPartitionedExclusiveMinNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The greatest of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix max")]
vector<T, N> subgroupPartitionedExclusiveMaxNV<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise and of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix and")]
vector<T, N> subgroupPartitionedExclusiveAndNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise or of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix or")]
vector<T, N> subgroupPartitionedExclusiveOrNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

/// The bitwise exclusive or of `value` over the invocations of `ballot` before this one.
[__primitive("partition_prefix xor")]
vector<T, N> subgroupPartitionedExclusiveXorNV<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uvec4 ballot);

}
