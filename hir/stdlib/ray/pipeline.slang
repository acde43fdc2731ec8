// Functions for the stages of a ray-tracing pipeline.

/// Traces `Ray` through the scene and runs the hit or miss shaders, which may change `Payload`.
[__primitive("trace_ray")]
void TraceRay<payload_t>(
    RaytracingAccelerationStructure AccelerationStructure, uint RayFlags,
    uint InstanceInclusionMask, uint RayContributionToHitGroupIndex,
    uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex, RayDesc Ray,
    inout payload_t Payload);

/// As `TraceRay`, through a moving scene at `CurrentTime`.
[__primitive("trace_motion_ray")]
void TraceMotionRay<payload_t>(
    RaytracingAccelerationStructure AccelerationStructure, uint RayFlags,
    uint InstanceInclusionMask, uint RayContributionToHitGroupIndex,
    uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex, RayDesc Ray,
    float CurrentTime, inout payload_t Payload);

/// Runs the callable shader at `shaderIndex`.
[__primitive("call_shader")]
void CallShader<Payload>(uint shaderIndex, inout Payload payload);

/// Proposes a hit at the distance `tHit`, and returns whether it was accepted.
[__primitive("report_hit")]
bool ReportHit<A>(float tHit, uint hitKind, A attributes);

/// Ends this any-hit shader and rejects the hit.
[__primitive("ignore_hit")]
void IgnoreHit();

/// Ends this any-hit shader, accepts the hit and looks for no closer one.
[__primitive("accept_hit_and_end_search")]
void AcceptHitAndEndSearch();

/// This thread's position in the launch grid.
[__primitive("ray_dispatch_index")]
uint3 DispatchRaysIndex();

/// The size of the launch grid.
[__primitive("ray_dispatch_size")]
uint3 DispatchRaysDimensions();

/// The ray's origin in world space.
[__primitive("ray_world_origin")]
float3 WorldRayOrigin();

/// The ray's direction in world space.
[__primitive("ray_world_direction")]
float3 WorldRayDirection();

/// The ray's origin in the instance's space.
[__primitive("ray_object_origin")]
float3 ObjectRayOrigin();

/// The ray's direction in the instance's space.
[__primitive("ray_object_direction")]
float3 ObjectRayDirection();

/// The least distance at which a hit counts.
[__primitive("ray_min_distance")]
float RayTMin();

/// The distance of the current hit, or the ray's end if there is none.
[__primitive("ray_distance")]
float RayTCurrent();

/// The time at which the ray was traced.
[__primitive("ray_time")]
float RayCurrentTime();

/// The flags with which the ray was traced.
[__primitive("ray_flags")]
uint RayFlags();

/// The instance's position in the scene.
[__primitive("ray_instance_index")]
uint InstanceIndex();

/// The number that the application gave the instance.
[__primitive("ray_instance_id")]
uint InstanceID();

/// The geometry's position in its instance.
[__primitive("ray_geometry_index")]
uint GeometryIndex();

/// The primitive's position in its geometry.
[__primitive("ray_primitive_index")]
uint PrimitiveIndex();

/// Which face of a triangle was hit, or what `ReportHit` was given.
[__primitive("ray_hit_kind")]
uint HitKind();

/// The transform from the instance's space to the world's, for row vectors.
[__primitive("ray_object_to_world")]
float4x3 ObjectToWorld4x3();

/// The transform from the instance's space to the world's, for column vectors.
float3x4 ObjectToWorld3x4() { return transpose(ObjectToWorld4x3()); }

/// The transform from the instance's space to the world's, for column vectors.
float3x4 ObjectToWorld() { return transpose(ObjectToWorld4x3()); }

/// The transform from the world's space to the instance's, for row vectors.
[__primitive("ray_world_to_object")]
float4x3 WorldToObject4x3();

/// The transform from the world's space to the instance's, for column vectors.
float3x4 WorldToObject3x4() { return transpose(WorldToObject4x3()); }

/// The transform from the world's space to the instance's, for column vectors.
float3x4 WorldToObject() { return transpose(WorldToObject4x3()); }

/// One vertex of the triangle that was hit, in the instance's space.
float3 HitTriangleVertexPosition(uint index) { return __hitTrianglePositions()[index]; }

[__primitive("ray_triangle_positions")]
Array<float3, 3> __hitTrianglePositions();
