// NVIDIA's additions to ray tracing.

[__available("GL_NV_ray_tracing")]
namespace __glsl
{

/// The position of this invocation in the launch.
[__stages("raygen intersection anyhit closesthit miss callable")]
property gl_LaunchIDNV : uvec3 { get { return DispatchRaysIndex(); } }

/// The size of the launch.
[__stages("raygen intersection anyhit closesthit miss callable")]
property gl_LaunchSizeNV : uvec3 { get { return DispatchRaysDimensions(); } }

/// The origin of the ray in world space.
[__stages("intersection anyhit closesthit miss")]
property gl_WorldRayOriginNV : vec3 { get { return WorldRayOrigin(); } }

/// The direction of the ray in world space.
[__stages("intersection anyhit closesthit miss")]
property gl_WorldRayDirectionNV : vec3 { get { return WorldRayDirection(); } }

/// The origin of the ray in the space of the instance.
[__stages("intersection anyhit closesthit miss")]
property gl_ObjectRayOriginNV : vec3 { get { return ObjectRayOrigin(); } }

/// The direction of the ray in the space of the instance.
[__stages("intersection anyhit closesthit miss")]
property gl_ObjectRayDirectionNV : vec3 { get { return ObjectRayDirection(); } }

/// The least distance along the ray at which a hit counts.
[__stages("intersection anyhit closesthit miss")]
property gl_RayTminNV : float { get { return RayTMin(); } }

/// The distance to the current hit, or else the greatest at which one counts.
[__stages("intersection anyhit closesthit miss")]
property gl_RayTmaxNV : float { get { return RayTCurrent(); } }

/// The flags with which the ray was traced.
[__stages("intersection anyhit closesthit miss")]
property gl_IncomingRayFlagsNV : uint { get { return RayFlags(); } }

/// The distance to the hit.
[__stages("anyhit closesthit")]
property gl_HitTNV : float { get { return RayTCurrent(); } }

/// What the intersection shader reported about the hit, or which side of a triangle it is on.
[__stages("anyhit closesthit")]
property gl_HitKindNV : uint { get { return HitKind(); } }

/// The application's own number for the instance.
[__stages("intersection anyhit closesthit")]
property gl_InstanceCustomIndexNV : int { get { return int(InstanceID()); } }

/// The transform from the instance's space to the world's.
[__stages("intersection anyhit closesthit")]
property gl_ObjectToWorldNV : mat4x3 { get { return ObjectToWorld4x3(); } }

/// The transform from the world's space to the instance's.
[__stages("intersection anyhit closesthit")]
property gl_WorldToObjectNV : mat4x3 { get { return WorldToObject4x3(); } }

/// Traces a ray, and runs the shaders for what it meets. They share the payload whose location is
/// `payload`.
[__stages("raygen closesthit miss")]
void traceNV(
    accelerationStructureEXT topLevel, uint rayFlags, uint cullMask, uint sbtRecordOffset,
    uint sbtRecordStride, uint missIndex, vec3 origin, float tMin, vec3 direction, float tMax,
    constexpr int payload);

/// Runs the callable shader `sbtRecordIndex` on the data whose location is `callable`.
[__stages("raygen closesthit miss callable")]
void executeCallableNV(uint sbtRecordIndex, constexpr int callable);

/// Reports a hit at the distance `hitT`, and returns whether it is accepted.
[__stages("intersection")]
bool reportIntersectionNV(float hitT, uint hitKind);

/// Rejects this hit, and ends the invocation.
[__stages("anyhit")] [__primitive("ignore_hit")]
void ignoreIntersectionNV();

/// Accepts this hit, and ends the search for others.
[__stages("anyhit")] [__primitive("accept_hit_and_end_search")]
void terminateRayNV();

}

[__available("GL_NV_ray_tracing_motion_blur")]
namespace __glsl
{

/// The time at which the ray is traced.
[__stages("intersection anyhit closesthit miss")]
property gl_CurrentRayTimeNV : float { get { return RayCurrentTime(); } }

/// Traces a ray at the time `currentTime`.
[__stages("raygen closesthit miss")]
void traceRayMotionNV(
    accelerationStructureEXT topLevel, uint rayFlags, uint cullMask, uint sbtRecordOffset,
    uint sbtRecordStride, uint missIndex, vec3 origin, float tMin, vec3 direction, float tMax,
    float currentTime, constexpr int payload);

}

[__available("GL_NV_cluster_acceleration_structure")]
namespace __glsl
{

/// The cluster of a hit that is in none.
static const int gl_ClusterIDNoneNV = -1;

/// The cluster that is hit.
[__stages("anyhit closesthit")]
property gl_ClusterIDNV : int
{
    get { return spirv_asm { result:$$int = OpLoad builtin(ClusterIDNV:int) }; }
}

/// The cluster of the committed hit, or the candidate.
int rayQueryGetIntersectionClusterIdNV(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedClusterID() : q.CandidateClusterID();
}

}

[__available("GL_NV_linear_swept_spheres")]
namespace __glsl
{

/// Whether what is hit is a sphere.
[__stages("anyhit closesthit")]
property gl_HitIsSphereNV : bool { get; }

/// Whether what is hit is a sphere.
bool rayQueryIsSphereHitNV(__ref rayQueryEXT q, constexpr bool committed);

/// Whether what is hit is a swept sphere.
[__stages("anyhit closesthit")]
property gl_HitIsLSSNV : bool { get; }

/// Whether what is hit is a swept sphere.
bool rayQueryIsLSSHitNV(__ref rayQueryEXT q, constexpr bool committed);

/// The centre of the sphere that is hit.
[__stages("anyhit closesthit")]
property gl_HitSpherePositionNV : vec3 { get; }

/// The centre of the sphere that is hit.
vec3 rayQueryGetIntersectionSpherePositionNV(__ref rayQueryEXT q, constexpr bool committed);

/// The radius of the sphere that is hit.
[__stages("anyhit closesthit")]
property gl_HitSphereRadiusNV : float { get; }

/// The radius of the sphere that is hit.
float rayQueryGetIntersectionSphereRadiusNV(__ref rayQueryEXT q, constexpr bool committed);

/// The two ends of the swept sphere that is hit.
[__stages("anyhit closesthit")]
property gl_HitLSSPositionsNV : vec3[2] { get; }

/// Stores the two ends of the swept sphere that is hit.
void rayQueryGetIntersectionLSSPositionsNV(
    __ref rayQueryEXT q, constexpr bool committed, out vec3 ends[2]);

/// The two radii of the swept sphere that is hit.
[__stages("anyhit closesthit")]
property gl_HitLSSRadiiNV : float[2] { get; }

/// Stores the two radii of the swept sphere that is hit.
void rayQueryGetIntersectionLSSRadiiNV(
    __ref rayQueryEXT q, constexpr bool committed, out float ends[2]);

/// How far along the swept sphere the hit is, from 0 to 1.
float rayQueryGetIntersectionLSSHitValueNV(__ref rayQueryEXT q, constexpr bool committed);

}

[__available("GL_NV_displacement_micromap")]
namespace __glsl
{

/// The kind of a hit on the front of a micro-triangle.
property gl_HitKindFrontFacingMicroTriangleNV : uint { get; }

/// The kind of a hit on the back of a micro-triangle.
property gl_HitKindBackFacingMicroTriangleNV : uint { get; }

/// The position of each corner of the micro-triangle that is hit.
[__stages("anyhit closesthit")]
property gl_HitMicroTriangleVertexPositionsNV : vec3[3] { get; }

/// The position of a vertex of a displaced triangle.
vec3 fetchMicroTriangleVertexPositionNV(
    accelerationStructureEXT topLevel, int instanceId, int geometryIndex, int primitiveIndex,
    ivec2 barycentrics);

/// The barycentric coordinates of each corner of the micro-triangle that is hit.
[__stages("anyhit closesthit")]
property gl_HitMicroTriangleVertexBarycentricsNV : vec2[3] { get; }

/// The barycentric coordinates of a vertex of a displaced triangle.
vec2 fetchMicroTriangleVertexBarycentricNV(
    accelerationStructureEXT topLevel, int instanceId, int geometryIndex, int primitiveIndex,
    ivec2 barycentrics);

}
