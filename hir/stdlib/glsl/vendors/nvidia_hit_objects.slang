// Hits as values, so that invocations can be regrouped between tracing and shading. They are only
// checked.

[__available("GL_NV_shader_invocation_reorder")]
namespace __glsl
{

/// The record of a hit, of a miss, or of neither.
[__opaque]
struct hitObjectNV {}

}

[__available("GL_NV_shader_invocation_reorder")] [__stages("raygen closesthit miss")]
namespace __glsl
{

/// Traces a ray into `hit`, but runs no closest-hit or miss shader.
void hitObjectTraceRayNV(
    hitObjectNV hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, constexpr int payload);

/// Makes `hit` a miss.
void hitObjectRecordMissNV(
    hitObjectNV hit, uint missIndex, vec3 origin, float tMin, vec3 direction, float tMax);

/// Makes `hit` the stated hit.
void hitObjectRecordHitNV(
    hitObjectNV hit, accelerationStructureEXT topLevel, int instanceId, int primitiveId,
    int geometryIndex, uint hitKind, uint sbtRecordOffset, uint sbtRecordStride, vec3 origin,
    float tMin, vec3 direction, float tMax, constexpr int attributeLocation);

/// Makes `hit` the stated hit.
void hitObjectRecordHitWithIndexNV(
    hitObjectNV hit, accelerationStructureEXT topLevel, int instanceId, int primitiveId,
    int geometryIndex, uint hitKind, uint sbtRecordIndex, vec3 origin, float tMin, vec3 direction,
    float tMax, constexpr int attributeLocation);

/// Traces a ray at `currentTime` into `hit`, but runs no closest-hit or miss shader.
void hitObjectTraceRayMotionNV(
    hitObjectNV hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, float currentTime, constexpr int payload);

/// Makes `hit` a miss at `currentTime`.
void hitObjectRecordMissMotionNV(
    hitObjectNV hit, uint missIndex, vec3 origin, float tMin, vec3 direction, float tMax,
    float currentTime);

/// Makes `hit` the stated hit at `currentTime`.
void hitObjectRecordHitMotionNV(
    hitObjectNV hit, accelerationStructureEXT topLevel, int instanceId, int primitiveId,
    int geometryIndex, uint hitKind, uint sbtRecordOffset, uint sbtRecordStride, vec3 origin,
    float tMin, vec3 direction, float tMax, float currentTime, constexpr int attributeLocation);

/// Makes `hit` the stated hit at `currentTime`.
void hitObjectRecordHitWithIndexMotionNV(
    hitObjectNV hit, accelerationStructureEXT topLevel, int instanceId, int primitiveId,
    int geometryIndex, uint hitKind, uint sbtRecordIndex, vec3 origin, float tMin, vec3 direction,
    float tMax, float currentTime, constexpr int attributeLocation);

/// Makes `hit` neither a hit nor a miss.
void hitObjectRecordEmptyNV(hitObjectNV hit);

/// Runs the closest-hit or miss shader for `hit`.
void hitObjectExecuteShaderNV(hitObjectNV hit, constexpr int payload);

/// Copies the attributes of `hit` to the variable at `attributeLocation`.
void hitObjectGetAttributesNV(hitObjectNV hit, constexpr int attributeLocation);

/// Whether `hit` is neither a hit nor a miss.
bool hitObjectIsEmptyNV(hitObjectNV hit);

/// Whether `hit` is a miss.
bool hitObjectIsMissNV(hitObjectNV hit);

/// Whether `hit` is a hit.
bool hitObjectIsHitNV(hitObjectNV hit);

/// The least distance of the ray of `hit`.
float hitObjectGetRayTMinNV(hitObjectNV hit);

/// The distance to `hit`.
float hitObjectGetRayTMaxNV(hitObjectNV hit);

/// The time of the ray of `hit`.
float hitObjectGetCurrentTimeNV(hitObjectNV hit);

/// The origin of the ray of `hit` in world space.
vec3 hitObjectGetWorldRayOriginNV(hitObjectNV hit);

/// The direction of the ray of `hit` in world space.
vec3 hitObjectGetWorldRayDirectionNV(hitObjectNV hit);

/// The origin of the ray of `hit` in object space.
vec3 hitObjectGetObjectRayOriginNV(hitObjectNV hit);

/// The direction of the ray of `hit` in object space.
vec3 hitObjectGetObjectRayDirectionNV(hitObjectNV hit);

/// The transform to world space from that of the instance of `hit`.
mat4x3 hitObjectGetObjectToWorldNV(hitObjectNV hit);

/// The transform from world space to that of the instance of `hit`.
mat4x3 hitObjectGetWorldToObjectNV(hitObjectNV hit);

/// The application's own number for the instance of `hit`.
int hitObjectGetInstanceCustomIndexNV(hitObjectNV hit);

/// The index of the instance of `hit`.
int hitObjectGetInstanceIdNV(hitObjectNV hit);

/// The index of the geometry of `hit`.
int hitObjectGetGeometryIndexNV(hitObjectNV hit);

/// The index of the primitive of `hit`.
int hitObjectGetPrimitiveIndexNV(hitObjectNV hit);

/// The kind of `hit`.
uint hitObjectGetHitKindNV(hitObjectNV hit);

/// The index of the record for `hit` in the shader binding table.
uint hitObjectGetShaderBindingTableRecordIndexNV(hitObjectNV hit);

/// The address of the record for `hit` in the shader binding table.
uvec2 hitObjectGetShaderRecordBufferHandleNV(hitObjectNV hit);

/// Regroups the invocations by `hit`.
[__stages("raygen")]
void reorderThreadNV(hitObjectNV hit);

/// Regroups the invocations by the lowest `bits` bits of `hint`.
[__stages("raygen")]
void reorderThreadNV(uint hint, uint bits);

/// Regroups the invocations by `hit`, and then by the lowest `bits` bits of `hint`.
[__stages("raygen")]
void reorderThreadNV(hitObjectNV hit, uint hint, uint bits);

/// The cluster of `hit`.
[__available("GL_NV_cluster_acceleration_structure")]
int hitObjectGetClusterIdNV(hitObjectNV hit);

/// Whether what is hit is a sphere.
[__available("GL_NV_linear_swept_spheres")]
bool hitObjectIsSphereHitNV(hitObjectNV hit);

/// Whether what is hit is a swept sphere.
[__available("GL_NV_linear_swept_spheres")]
bool hitObjectIsLSSHitNV(hitObjectNV hit);

/// The centre of the sphere that is hit.
[__available("GL_NV_linear_swept_spheres")]
vec3 hitObjectGetSpherePositionNV(hitObjectNV hit);

/// The radius of the sphere that is hit.
[__available("GL_NV_linear_swept_spheres")]
float hitObjectGetSphereRadiusNV(hitObjectNV hit);

/// Stores the two ends of the swept sphere that is hit.
[__available("GL_NV_linear_swept_spheres")]
void hitObjectGetLSSPositionsNV(hitObjectNV hit, out vec3 ends[2]);

/// Stores the two radii of the swept sphere that is hit.
[__available("GL_NV_linear_swept_spheres")]
void hitObjectGetLSSRadiiNV(hitObjectNV hit, out float ends[2]);

}
