// Hits as values, so that threads can be regrouped between tracing and shading.

/// The record of a hit, of a miss, or of neither.
[__opaque]
struct HitObject
{
    /// A record of nothing.
    __init();

    /// Traces `Ray`, but runs no closest-hit or miss shader.
    static HitObject TraceRay<T>(
        RaytracingAccelerationStructure AccelerationStructure, uint RayFlags,
        uint InstanceInclusionMask, uint RayContributionToHitGroupIndex,
        uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex, RayDesc Ray,
        inout T Payload);

    /// A record of this hit.
    static HitObject MakeHit<attr_t>(
        RaytracingAccelerationStructure AccelerationStructure, uint InstanceIndex,
        uint GeometryIndex, uint PrimitiveIndex, uint HitKind, uint RayContributionToHitGroupIndex,
        uint MultiplierForGeometryContributionToHitGroupIndex, RayDesc Ray, attr_t attributes);

    /// A record of this hit, with the given hit group.
    static HitObject MakeHit<attr_t>(
        uint HitGroupRecordIndex, RaytracingAccelerationStructure AccelerationStructure,
        uint InstanceIndex, uint GeometryIndex, uint PrimitiveIndex, uint HitKind, RayDesc Ray,
        attr_t attributes);

    /// A record of a miss.
    static HitObject MakeMiss(uint MissShaderIndex, RayDesc Ray);

    /// Traces `Ray` at `CurrentTime`, but runs no closest-hit or miss shader.
    static HitObject TraceMotionRay<T>(
        RaytracingAccelerationStructure AccelerationStructure, uint RayFlags,
        uint InstanceInclusionMask, uint RayContributionToHitGroupIndex,
        uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex, RayDesc Ray,
        float CurrentTime, inout T Payload);

    /// A record of this hit.
    static HitObject MakeMotionHit<attr_t>(
        RaytracingAccelerationStructure AccelerationStructure, uint InstanceIndex,
        uint GeometryIndex, uint PrimitiveIndex, uint HitKind, uint RayContributionToHitGroupIndex,
        uint MultiplierForGeometryContributionToHitGroupIndex, RayDesc Ray, float CurrentTime,
        attr_t attributes);

    /// A record of this hit, with the given hit group.
    static HitObject MakeMotionHit<attr_t>(
        uint HitGroupRecordIndex, RaytracingAccelerationStructure AccelerationStructure,
        uint InstanceIndex, uint GeometryIndex, uint PrimitiveIndex, uint HitKind, RayDesc Ray,
        float CurrentTime, attr_t attributes);

    /// A record of a miss.
    static HitObject MakeMotionMiss(uint MissShaderIndex, RayDesc Ray, float CurrentTime);

    /// A record of a miss.
    static HitObject MakeMiss(uint RayFlags, uint MissShaderIndex, RayDesc Ray);

    /// A record of nothing.
    static HitObject MakeNop();

    /// A record of the committed hit of `Query`.
    static HitObject FromRayQuery<let flags : uint>(RayQuery<flags> Query);

    /// A record of the committed hit of `Query`, with the kind and attributes of a procedural one.
    static HitObject FromRayQuery<let flags : uint, attr_t>(
        RayQuery<flags> Query, uint CommittedCustomHitKind, attr_t CommittedCustomAttribs);

    /// Runs the closest-hit or miss shader of `HitOrMiss`.
    static void Invoke<payload_t>(HitObject HitOrMiss, inout payload_t Payload);

    /// Runs the closest-hit or miss shader of `HitOrMiss`.
    static void Invoke<payload_t>(
        RaytracingAccelerationStructure AccelerationStructure, HitObject HitOrMiss,
        inout payload_t Payload);

    /// Whether it records a hit.
    bool IsHit();

    /// Whether it records a miss.
    bool IsMiss();

    /// Whether it records nothing.
    bool IsNop();

    /// The ray.
    RayDesc GetRayDesc();

    /// The flags of the ray.
    uint GetRayFlags();

    /// The least distance at which a hit counts.
    float GetRayTMin();

    /// The distance of the hit, or the ray's end.
    float GetRayTCurrent();

    /// The time at which the ray was traced.
    float GetCurrentTime();

    /// The ray's origin in world space.
    float3 GetWorldRayOrigin();

    /// The ray's direction in world space.
    float3 GetWorldRayDirection();

    /// The ray's origin in the instance's space.
    float3 GetObjectRayOrigin();

    /// The ray's direction in the instance's space.
    float3 GetObjectRayDirection();

    /// The instance's position in the scene.
    uint GetInstanceIndex();

    /// The number that the application gave the instance.
    uint GetInstanceID();

    /// The geometry's position in its instance.
    uint GetGeometryIndex();

    /// The primitive's position in its geometry.
    uint GetPrimitiveIndex();

    /// Which face was hit, or what `ReportHit` was given.
    uint GetHitKind();

    /// The attributes of the hit.
    attr_t GetAttributes<attr_t>();

    /// Stores the attributes of the hit.
    void GetAttributes<attr_t>(out attr_t attributes);

    /// The index of the shader in its table.
    uint GetShaderTableIndex();

    /// The address of the shader's record.
    uint2 GetShaderRecordBufferHandle();

    /// A word of the shader's record.
    uint LoadLocalRootTableConstant(uint RootConstantOffsetInBytes);

    /// The cluster that was hit.
    int GetClusterID();

    /// Whether a sphere was hit.
    bool IsSphereHit();

    /// Whether a swept sphere was hit.
    bool IsLssHit();

    /// The centre and radius of the sphere.
    float4 GetSpherePositionAndRadius();

    /// The two ends and radii of the swept sphere.
    float2x4 GetLssPositionsAndRadii();

    /// Chooses another shader from the table.
    void SetShaderTableIndex(uint RecordIndex);

    /// The transform from the instance's space to the world's, for row vectors.
    float4x3 GetObjectToWorld();

    /// The transform from the instance's space to the world's, for row vectors.
    float4x3 GetObjectToWorld4x3();

    /// The transform from the instance's space to the world's, for column vectors.
    float3x4 GetObjectToWorld3x4();

    /// The transform from the world's space to the instance's, for row vectors.
    float4x3 GetWorldToObject();

    /// The transform from the world's space to the instance's, for row vectors.
    float4x3 GetWorldToObject4x3();

    /// The transform from the world's space to the instance's, for column vectors.
    float3x4 GetWorldToObject3x4();
}

/// Lets the device regroup threads so that those with similar hits run together.
void ReorderThread(HitObject HitOrMiss);

/// Lets the device regroup threads so that those with similar hints run together.
void ReorderThread(uint CoherenceHint, uint NumCoherenceHintBitsFromLSB);

/// Lets the device regroup threads so that those with similar hits and hints run together.
void ReorderThread(HitObject HitOrMiss, uint CoherenceHint, uint NumCoherenceHintBitsFromLSB);

/// Lets the device regroup threads so that those with similar hits run together.
void MaybeReorderThread(HitObject HitOrMiss);

/// Lets the device regroup threads so that those with similar hints run together.
void MaybeReorderThread(uint CoherenceHint, uint NumCoherenceHintBitsFromLSB);

/// Lets the device regroup threads so that those with similar hits and hints run together.
void MaybeReorderThread(HitObject HitOrMiss, uint CoherenceHint, uint NumCoherenceHintBitsFromLSB);
