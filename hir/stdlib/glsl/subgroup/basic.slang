// Who the invocations of a subgroup are, how they wait, and how they vote.

[__available("GL_KHR_shader_subgroup_basic")]
namespace __glsl
{

/// The number of invocations in a subgroup.
property gl_SubgroupSize : uint { get { return WaveGetLaneCount(); } }

/// The index of this invocation in its subgroup.
property gl_SubgroupInvocationID : uint { get { return WaveGetLaneIndex(); } }

/// The number of subgroups in the work group.
[__stages("compute mesh task")]
property gl_NumSubgroups : uint { get { return WaveGetNumWaves(); } }

/// The index of this subgroup in the work group.
[__stages("compute mesh task")]
property gl_SubgroupID : uint { get { return WaveGetWaveIndex(); } }

/// True in the first active invocation only.
[__primitive("wave_is_first_lane")]
bool subgroupElect();

/// Waits until all active invocations of the subgroup are here, and orders their memory accesses.
[__primitive("barrier wave_sync")]
void subgroupBarrier();

/// Orders all memory accesses, as the subgroup sees them.
[__primitive("barrier all")]
void subgroupMemoryBarrier();

/// Orders the accesses to buffers, as the subgroup sees them.
[__primitive("barrier device")]
void subgroupMemoryBarrierBuffer();

/// Orders the accesses to images, as the subgroup sees them.
[__primitive("barrier device")]
void subgroupMemoryBarrierImage();

/// Orders the accesses to shared variables, as the subgroup sees them.
[__stages("compute mesh task")] [__primitive("barrier group")]
void subgroupMemoryBarrierShared();

}

[__available("GL_KHR_shader_subgroup_vote")] [__scalars_as_vectors]
namespace __glsl
{

/// Whether `value` is true in all active invocations.
[__primitive("wave_all")]
bool subgroupAll(bool value);

/// Whether `value` is true in some active invocation.
[__primitive("wave_any")]
bool subgroupAny(bool value);

/// Whether `value` is the same in all active invocations.
[__primitive("wave_all_equal")]
bool subgroupAllEqual<T : __BuiltinType, let N : int>(vector<T, N> value);

}
