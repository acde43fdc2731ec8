// Hits as values, so that threads can be regrouped between tracing and shading.
// The bodies are for SPIR-V, through NVIDIA's extension.

/// The record of a hit, of a miss, or of neither.
[__opaque] [__NonCopyableType]
struct HitObject
{
    /// Traces `Ray`, but runs no closest-hit or miss shader.
    static HitObject TraceRay<T>(
        RaytracingAccelerationStructure AccelerationStructure, uint RayFlags,
        uint InstanceInclusionMask, uint RayContributionToHitGroupIndex,
        uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex, RayDesc Ray,
        inout T Payload)
    {
        HitObject hit;
        let origin = Ray.Origin;
        let direction = Ray.Direction;
        let least = Ray.TMin;
        let greatest = Ray.TMax;
        Payload = spirv_asm
        {
            %pointer = OpTypePointer RayPayloadKHR $$T;
            %data:%pointer = OpVariable RayPayloadKHR;
            OpStore %data $Payload;
            OpHitObjectTraceRayNV &hit $AccelerationStructure $RayFlags $InstanceInclusionMask
                $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex
                $MissShaderIndex $origin $least $direction $greatest %data;
            result:$$T = OpLoad %data;
        };
        return hit;
    }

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
    static HitObject MakeMiss(uint MissShaderIndex, RayDesc Ray)
    {
        HitObject hit;
        let origin = Ray.Origin;
        let direction = Ray.Direction;
        let least = Ray.TMin;
        let greatest = Ray.TMax;
        spirv_asm { OpHitObjectRecordMissNV &hit $MissShaderIndex $origin $least $direction $greatest };
        return hit;
    }

    /// Traces `Ray` at `CurrentTime`, but runs no closest-hit or miss shader.
    static HitObject TraceMotionRay<T>(
        RaytracingAccelerationStructure AccelerationStructure, uint RayFlags,
        uint InstanceInclusionMask, uint RayContributionToHitGroupIndex,
        uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex, RayDesc Ray,
        float CurrentTime, inout T Payload)
    {
        HitObject hit;
        let origin = Ray.Origin;
        let direction = Ray.Direction;
        let least = Ray.TMin;
        let greatest = Ray.TMax;
        Payload = spirv_asm
        {
            %pointer = OpTypePointer RayPayloadKHR $$T;
            %data:%pointer = OpVariable RayPayloadKHR;
            OpStore %data $Payload;
            OpHitObjectTraceRayMotionNV &hit $AccelerationStructure $RayFlags $InstanceInclusionMask
                $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex
                $MissShaderIndex $origin $least $direction $greatest $CurrentTime %data;
            result:$$T = OpLoad %data;
        };
        return hit;
    }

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
    static HitObject MakeNop()
    {
        HitObject hit;
        spirv_asm { OpHitObjectRecordEmptyNV &hit };
        return hit;
    }

    /// A record of the committed hit of `Query`.
    static HitObject FromRayQuery<let flags : uint>(RayQuery<flags> Query);

    /// A record of the committed hit of `Query`, with the kind and attributes of a procedural one.
    static HitObject FromRayQuery<let flags : uint, attr_t>(
        RayQuery<flags> Query, uint CommittedCustomHitKind, attr_t CommittedCustomAttribs);

    /// Runs the closest-hit or miss shader of `HitOrMiss`.
    static void Invoke<payload_t>(HitObject HitOrMiss, inout payload_t Payload)
    {
        Payload = spirv_asm
        {
            %pointer = OpTypePointer RayPayloadKHR $$payload_t;
            %data:%pointer = OpVariable RayPayloadKHR;
            OpStore %data $Payload;
            OpHitObjectExecuteShaderNV &HitOrMiss %data;
            result:$$payload_t = OpLoad %data;
        };
    }

    /// Runs the closest-hit or miss shader of `HitOrMiss`.
    static void Invoke<payload_t>(
        RaytracingAccelerationStructure AccelerationStructure, HitObject HitOrMiss,
        inout payload_t Payload)
    {
        Invoke(HitOrMiss, Payload);
    }

    /// Whether it records a hit.
    bool IsHit()
    {
        return spirv_asm { result:$$bool = OpHitObjectIsHitNV &this };
    }

    /// Whether it records a miss.
    bool IsMiss()
    {
        return spirv_asm { result:$$bool = OpHitObjectIsMissNV &this };
    }

    /// Whether it records nothing.
    bool IsNop()
    {
        return spirv_asm { result:$$bool = OpHitObjectIsEmptyNV &this };
    }

    /// The ray.
    RayDesc GetRayDesc()
    {
        return RayDesc(GetWorldRayOrigin(), GetRayTMin(), GetWorldRayDirection(), GetRayTCurrent());
    }

    /// The flags of the ray.
    uint GetRayFlags();

    /// The least distance at which a hit counts.
    float GetRayTMin()
    {
        return spirv_asm { result:$$float = OpHitObjectGetRayTMinNV &this };
    }

    /// The distance of the hit, or the ray's end.
    float GetRayTCurrent()
    {
        return spirv_asm { result:$$float = OpHitObjectGetRayTMaxNV &this };
    }

    /// The time at which the ray was traced.
    float GetCurrentTime()
    {
        return spirv_asm { result:$$float = OpHitObjectGetCurrentTimeNV &this };
    }

    /// The ray's origin in world space.
    float3 GetWorldRayOrigin()
    {
        return spirv_asm { result:$$float3 = OpHitObjectGetWorldRayOriginNV &this };
    }

    /// The ray's direction in world space.
    float3 GetWorldRayDirection()
    {
        return spirv_asm { result:$$float3 = OpHitObjectGetWorldRayDirectionNV &this };
    }

    /// The ray's origin in the instance's space.
    float3 GetObjectRayOrigin()
    {
        return spirv_asm { result:$$float3 = OpHitObjectGetObjectRayOriginNV &this };
    }

    /// The ray's direction in the instance's space.
    float3 GetObjectRayDirection()
    {
        return spirv_asm { result:$$float3 = OpHitObjectGetObjectRayDirectionNV &this };
    }

    /// The instance's position in the scene.
    uint GetInstanceIndex()
    {
        return spirv_asm { result:$$uint = OpHitObjectGetInstanceIdNV &this };
    }

    /// The number that the application gave the instance.
    uint GetInstanceID()
    {
        return spirv_asm { result:$$uint = OpHitObjectGetInstanceCustomIndexNV &this };
    }

    /// The geometry's position in its instance.
    uint GetGeometryIndex()
    {
        return spirv_asm { result:$$uint = OpHitObjectGetGeometryIndexNV &this };
    }

    /// The primitive's position in its geometry.
    uint GetPrimitiveIndex()
    {
        return spirv_asm { result:$$uint = OpHitObjectGetPrimitiveIndexNV &this };
    }

    /// Which face was hit, or what `ReportHit` was given.
    uint GetHitKind()
    {
        return spirv_asm { result:$$uint = OpHitObjectGetHitKindNV &this };
    }

    /// The attributes of the hit.
    attr_t GetAttributes<attr_t>()
    {
        return spirv_asm
        {
            %pointer = OpTypePointer HitObjectAttributeNV $$attr_t;
            %data:%pointer = OpVariable HitObjectAttributeNV;
            OpHitObjectGetAttributesNV &this %data;
            result:$$attr_t = OpLoad %data;
        };
    }

    /// Stores the attributes of the hit.
    void GetAttributes<attr_t>(out attr_t attributes)
    {
        attributes = GetAttributes<attr_t>();
    }

    /// The index of the shader in its table.
    uint GetShaderTableIndex()
    {
        return spirv_asm { result:$$uint = OpHitObjectGetShaderBindingTableRecordIndexNV &this };
    }

    /// The address of the shader's record.
    uint2 GetShaderRecordBufferHandle()
    {
        return spirv_asm { result:$$uint2 = OpHitObjectGetShaderRecordBufferHandleNV &this };
    }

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
    float4x3 GetObjectToWorld()
    {
        return spirv_asm { result:$$float4x3 = OpHitObjectGetObjectToWorldNV &this };
    }

    /// The transform from the instance's space to the world's, for row vectors.
    float4x3 GetObjectToWorld4x3()
    {
        return GetObjectToWorld();
    }

    /// The transform from the instance's space to the world's, for column vectors.
    float3x4 GetObjectToWorld3x4()
    {
        return transpose(GetObjectToWorld());
    }

    /// The transform from the world's space to the instance's, for row vectors.
    float4x3 GetWorldToObject()
    {
        return spirv_asm { result:$$float4x3 = OpHitObjectGetWorldToObjectNV &this };
    }

    /// The transform from the world's space to the instance's, for row vectors.
    float4x3 GetWorldToObject4x3()
    {
        return GetWorldToObject();
    }

    /// The transform from the world's space to the instance's, for column vectors.
    float3x4 GetWorldToObject3x4()
    {
        return transpose(GetWorldToObject());
    }
}

/// Lets the device regroup threads so that those with similar hits run together.
void ReorderThread(HitObject HitOrMiss)
{
    spirv_asm { OpReorderThreadWithHitObjectNV &HitOrMiss };
}

/// Lets the device regroup threads so that those with similar hints run together.
void ReorderThread(uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    spirv_asm { OpReorderThreadWithHintNV $CoherenceHint $NumCoherenceHintBitsFromLSB };
}

/// Lets the device regroup threads so that those with similar hits and hints run together.
void ReorderThread(HitObject HitOrMiss, uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    spirv_asm { OpReorderThreadWithHitObjectNV &HitOrMiss $CoherenceHint $NumCoherenceHintBitsFromLSB };
}

/// Lets the device regroup threads so that those with similar hits run together.
void MaybeReorderThread(HitObject HitOrMiss)
{
    ReorderThread(HitOrMiss);
}

/// Lets the device regroup threads so that those with similar hints run together.
void MaybeReorderThread(uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    ReorderThread(CoherenceHint, NumCoherenceHintBitsFromLSB);
}

/// Lets the device regroup threads so that those with similar hits and hints run together.
void MaybeReorderThread(HitObject HitOrMiss, uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    ReorderThread(HitOrMiss, CoherenceHint, NumCoherenceHintBitsFromLSB);
}
