// The stages of a ray-tracing pipeline.

[__available("GL_EXT_ray_tracing")]
namespace __glsl
{

/// The position of this invocation in the launch.
[__stages("raygen intersection anyhit closesthit miss callable")]
property gl_LaunchIDEXT : uvec3 { get { return DispatchRaysIndex(); } }

/// The size of the launch.
[__stages("raygen intersection anyhit closesthit miss callable")]
property gl_LaunchSizeEXT : uvec3 { get { return DispatchRaysDimensions(); } }

/// The origin of the ray in world space.
[__stages("intersection anyhit closesthit miss")]
property gl_WorldRayOriginEXT : vec3 { get { return WorldRayOrigin(); } }

/// The direction of the ray in world space.
[__stages("intersection anyhit closesthit miss")]
property gl_WorldRayDirectionEXT : vec3 { get { return WorldRayDirection(); } }

/// The origin of the ray in the space of the instance.
[__stages("intersection anyhit closesthit")]
property gl_ObjectRayOriginEXT : vec3 { get { return ObjectRayOrigin(); } }

/// The direction of the ray in the space of the instance.
[__stages("intersection anyhit closesthit")]
property gl_ObjectRayDirectionEXT : vec3 { get { return ObjectRayDirection(); } }

/// The least distance along the ray at which a hit counts.
[__stages("intersection anyhit closesthit miss")]
property gl_RayTminEXT : float { get { return RayTMin(); } }

/// The distance to the current hit, or else the greatest at which one counts.
[__stages("intersection anyhit closesthit miss")]
property gl_RayTmaxEXT : float { get { return RayTCurrent(); } }

/// The flags with which the ray was traced.
[__stages("intersection anyhit closesthit miss")]
property gl_IncomingRayFlagsEXT : uint { get { return RayFlags(); } }

/// The distance to the hit.
[__stages("anyhit closesthit")]
property gl_HitTEXT : float { get { return RayTCurrent(); } }

/// What the intersection shader reported about the hit, or which side of a triangle it is on.
[__stages("anyhit closesthit")]
property gl_HitKindEXT : uint { get { return HitKind(); } }

/// The application's own number for the instance.
[__stages("intersection anyhit closesthit")]
property gl_InstanceCustomIndexEXT : int { get { return int(InstanceID()); } }

/// The transform from the instance's space to the world's.
[__stages("intersection anyhit closesthit")]
property gl_ObjectToWorldEXT : mat4x3 { get { return ObjectToWorld4x3(); } }

/// The transform from the world's space to the instance's.
[__stages("intersection anyhit closesthit")]
property gl_WorldToObjectEXT : mat4x3 { get { return WorldToObject4x3(); } }

/// Traces a ray, and runs the shaders for what it meets. They share the payload whose location is
/// `payload`.
[__stages("raygen closesthit miss")]
void traceRayEXT(
    accelerationStructureEXT topLevel, uint rayFlags, uint cullMask, uint sbtRecordOffset,
    uint sbtRecordStride, uint missIndex, vec3 origin, float tMin, vec3 direction, float tMax,
    constexpr int payload);

/// Runs the callable shader `sbtRecordIndex` on the data whose location is `callable`.
[__stages("raygen closesthit miss callable")]
void executeCallableEXT(uint sbtRecordIndex, constexpr int callable);

/// Reports a hit at the distance `hitT`, and returns whether it is accepted.
[__stages("intersection")]
bool reportIntersectionEXT(float hitT, uint hitKind);

/// Rejects this hit, and ends the invocation.
[__stages("anyhit")] [__primitive("ignore_hit")]
void ignoreIntersectionEXT();

/// Accepts this hit, and ends the search for others.
[__stages("anyhit")] [__primitive("accept_hit_and_end_search")]
void terminateRayEXT();

/// The index of the geometry in its instance.
[__stages("intersection anyhit closesthit")]
property gl_GeometryIndexEXT : int { get { return int(GeometryIndex()); } }

/// The transpose of `gl_ObjectToWorldEXT`.
[__stages("intersection anyhit closesthit")]
property gl_ObjectToWorld3x4EXT : mat3x4 { get { return ObjectToWorld3x4(); } }

/// The transpose of `gl_WorldToObjectEXT`.
[__stages("intersection anyhit closesthit")]
property gl_WorldToObject3x4EXT : mat3x4 { get { return WorldToObject3x4(); } }

}

namespace __glsl
{

/// The index of the instance in the scene.
[__available("GL_EXT_ray_tracing GL_NV_ray_tracing")] [__stages("intersection anyhit closesthit")]
property gl_InstanceID : int { get { return int(InstanceIndex()); } }

/// The index of the primitive in its geometry.
[__available("GL_EXT_ray_tracing GL_NV_ray_tracing")] [__stages("intersection anyhit closesthit")]
property gl_PrimitiveID : int { get { return int(PrimitiveIndex()); } }

/// The corners of the triangle that is hit, in the space of the instance.
[__available("GL_EXT_ray_tracing_position_fetch")] [__stages("anyhit closesthit")]
property gl_HitTriangleVertexPositionsEXT : vec3[3] { get { return __hitTrianglePositions(); } }

/// The mask of instances with which the ray was traced.
[__available("GL_EXT_ray_cull_mask")] [__stages("intersection anyhit closesthit miss")]
property gl_CullMaskEXT : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(CullMaskKHR:uint) }; }
}

}
