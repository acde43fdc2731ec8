// Hits as values, so that invocations can be regrouped between tracing and shading. They are only
// checked.

[__available("GL_EXT_shader_invocation_reorder")]
namespace __glsl
{

/// The record of a hit, of a miss, or of neither.
[__opaque]
struct hitObjectEXT {}

}

[__available("GL_EXT_shader_invocation_reorder")] [__stages("raygen closesthit miss")]
namespace __glsl
{

/// Traces a ray into `hit`, but runs no closest-hit or miss shader.
void hitObjectTraceRayEXT(
    hitObjectEXT hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, constexpr int payload);

/// Makes `hit` a miss.
void hitObjectRecordMissEXT(
    hitObjectEXT hit, uint rayFlags, uint missIndex, vec3 origin, float tMin, vec3 direction,
    float tMax);

/// Traces a ray, regroups the invocations, and runs the shader for the result.
[__stages("raygen")]
void hitObjectTraceReorderExecuteEXT(
    hitObjectEXT hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, constexpr int payload);

/// Traces a ray, regroups the invocations, and runs the shader for the result.
[__stages("raygen")]
void hitObjectTraceReorderExecuteEXT(
    hitObjectEXT hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, uint hint, uint bits, constexpr int payload);

/// Traces a ray at `currentTime` into `hit`, but runs no closest-hit or miss shader.
void hitObjectTraceRayMotionEXT(
    hitObjectEXT hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, float currentTime, constexpr int payload);

/// Makes `hit` a miss at `currentTime`.
void hitObjectRecordMissMotionEXT(
    hitObjectEXT hit, uint rayFlags, uint missIndex, vec3 origin, float tMin, vec3 direction,
    float tMax, float currentTime);

/// Traces a ray at `currentTime`, regroups the invocations, and runs the shader for the result.
[__stages("raygen")]
void hitObjectTraceMotionReorderExecuteEXT(
    hitObjectEXT hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, float currentTime, constexpr int payload);

/// Traces a ray at `currentTime`, regroups the invocations, and runs the shader for the result.
[__stages("raygen")]
void hitObjectTraceMotionReorderExecuteEXT(
    hitObjectEXT hit, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    uint sbtRecordOffset, uint sbtRecordStride, uint missIndex, vec3 origin, float tMin,
    vec3 direction, float tMax, float currentTime, uint hint, uint bits, constexpr int payload);

/// Makes `hit` neither a hit nor a miss.
void hitObjectRecordEmptyEXT(hitObjectEXT hit);

/// Runs the closest-hit or miss shader for `hit`.
void hitObjectExecuteShaderEXT(hitObjectEXT hit, constexpr int payload);

/// Copies the attributes of `hit` to the variable at `attributeLocation`.
void hitObjectGetAttributesEXT(hitObjectEXT hit, constexpr int attributeLocation);

/// Whether `hit` is neither a hit nor a miss.
bool hitObjectIsEmptyEXT(hitObjectEXT hit);

/// Whether `hit` is a miss.
bool hitObjectIsMissEXT(hitObjectEXT hit);

/// Whether `hit` is a hit.
bool hitObjectIsHitEXT(hitObjectEXT hit);

/// The least distance of the ray of `hit`.
float hitObjectGetRayTMinEXT(hitObjectEXT hit);

/// The distance to `hit`.
float hitObjectGetRayTMaxEXT(hitObjectEXT hit);

/// The time of the ray of `hit`.
float hitObjectGetCurrentTimeEXT(hitObjectEXT hit);

/// The origin of the ray of `hit` in world space.
vec3 hitObjectGetWorldRayOriginEXT(hitObjectEXT hit);

/// The direction of the ray of `hit` in world space.
vec3 hitObjectGetWorldRayDirectionEXT(hitObjectEXT hit);

/// The origin of the ray of `hit` in object space.
vec3 hitObjectGetObjectRayOriginEXT(hitObjectEXT hit);

/// The direction of the ray of `hit` in object space.
vec3 hitObjectGetObjectRayDirectionEXT(hitObjectEXT hit);

/// The transform to world space from that of the instance of `hit`.
mat4x3 hitObjectGetObjectToWorldEXT(hitObjectEXT hit);

/// The transform from world space to that of the instance of `hit`.
mat4x3 hitObjectGetWorldToObjectEXT(hitObjectEXT hit);

/// The application's own number for the instance of `hit`.
int hitObjectGetInstanceCustomIndexEXT(hitObjectEXT hit);

/// The index of the instance of `hit`.
int hitObjectGetInstanceIdEXT(hitObjectEXT hit);

/// The index of the geometry of `hit`.
int hitObjectGetGeometryIndexEXT(hitObjectEXT hit);

/// The index of the primitive of `hit`.
int hitObjectGetPrimitiveIndexEXT(hitObjectEXT hit);

/// The kind of `hit`.
uint hitObjectGetHitKindEXT(hitObjectEXT hit);

/// The index of the record for `hit` in the shader binding table.
uint hitObjectGetShaderBindingTableRecordIndexEXT(hitObjectEXT hit);

/// The address of the record for `hit` in the shader binding table.
uvec2 hitObjectGetShaderRecordBufferHandleEXT(hitObjectEXT hit);

/// The flags of the ray of `hit`.
uint hitObjectGetRayFlagsEXT(hitObjectEXT hit);

/// Regroups the invocations by `hit`.
[__stages("raygen")]
void reorderThreadEXT(hitObjectEXT hit);

/// Regroups the invocations by the lowest `bits` bits of `hint`.
[__stages("raygen")]
void reorderThreadEXT(uint hint, uint bits);

/// Regroups the invocations by `hit`, and then by the lowest `bits` bits of `hint`.
[__stages("raygen")]
void reorderThreadEXT(hitObjectEXT hit, uint hint, uint bits);

/// Regroups the invocations, and runs the shader for `hit`.
[__stages("raygen")]
void hitObjectReorderExecuteEXT(hitObjectEXT hit, constexpr int payload);

/// Regroups the invocations, and runs the shader for `hit`.
[__stages("raygen")]
void hitObjectReorderExecuteEXT(hitObjectEXT hit, uint hint, uint bits, constexpr int payload);

/// Makes `hit` the committed hit of `q`.
void hitObjectRecordFromQueryEXT(
    hitObjectEXT hit, __ref rayQueryEXT q, uint sbtRecordIndex, constexpr int attributeLocation,
    uint hitKind = 0u);

/// Chooses the record for `hit` in the shader binding table.
void hitObjectSetShaderBindingTableRecordIndexEXT(hitObjectEXT hit, uint sbtRecordIndex);

/// Stores the corners of the triangle of `hit`.
void hitObjectGetIntersectionTriangleVertexPositionsEXT(hitObjectEXT hit, out vec3 positions[3]);

}
