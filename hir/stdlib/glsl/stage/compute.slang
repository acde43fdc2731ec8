// Where an invocation lies in its dispatch.

[__stages("compute mesh task")]
namespace __glsl
{

/// The number of work groups in the dispatch.
property gl_NumWorkGroups : uvec3 { get { return WorkgroupCount(); } }

/// The size of a work group, as `local_size_x`, `local_size_y` and `local_size_z` state it.
extern static const uvec3 gl_WorkGroupSize;

/// The position of this work group in the dispatch.
in uvec3 gl_WorkGroupID : SV_GroupID;

/// The position of this invocation in its work group.
in uvec3 gl_LocalInvocationID : SV_GroupThreadID;

/// The position of this invocation in the dispatch.
in uvec3 gl_GlobalInvocationID : SV_DispatchThreadID;

/// The index of this invocation in its work group, with x counting fastest.
in uint gl_LocalInvocationIndex : SV_GroupIndex;

}
