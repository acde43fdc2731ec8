// A ray query's properties under their Vulkan names, and those of NVIDIA's primitives.

extension<let flags : RAY_FLAG> RayQuery<flags>
{
    /// Another name for `CandidateInstanceID`.
    [constref] [ForceInline]
    int CandidateRayInstanceCustomIndex() { return int(CandidateInstanceID()); }

    /// Another name for `CandidateInstanceIndex`.
    [constref] [ForceInline]
    int CandidateRayInstanceId() { return int(CandidateInstanceIndex()); }

    /// Another name for `CandidateInstanceContributionToHitGroupIndex`.
    [constref] [ForceInline]
    uint CandidateRayInstanceShaderBindingTableRecordOffset()
    {
        return CandidateInstanceContributionToHitGroupIndex();
    }

    /// Another name for `CandidateGeometryIndex`.
    [constref] [ForceInline]
    int CandidateRayGeometryIndex() { return int(CandidateGeometryIndex()); }

    /// Another name for `CandidatePrimitiveIndex`.
    [constref] [ForceInline]
    int CandidateRayPrimitiveIndex() { return int(CandidatePrimitiveIndex()); }

    /// Another name for `CandidateTriangleBarycentrics`.
    [constref] [ForceInline]
    float2 CandidateRayBarycentrics() { return CandidateTriangleBarycentrics(); }

    /// Another name for `CandidateTriangleFrontFace`.
    [constref] [ForceInline]
    bool CandidateRayFrontFace() { return CandidateTriangleFrontFace(); }

    /// Another name for `CandidateObjectRayDirection`.
    [constref] [ForceInline]
    float3 CandidateRayObjectRayDirection() { return CandidateObjectRayDirection(); }

    /// Another name for `CandidateObjectRayOrigin`.
    [constref] [ForceInline]
    float3 CandidateRayObjectRayOrigin() { return CandidateObjectRayOrigin(); }

    /// Another name for `CandidateObjectToWorld4x3`.
    [constref] [ForceInline]
    float4x3 CandidateRayObjectToWorld() { return CandidateObjectToWorld4x3(); }

    /// Another name for `CandidateWorldToObject4x3`.
    [constref] [ForceInline]
    float4x3 CandidateRayWorldToObject() { return CandidateWorldToObject4x3(); }

    /// The cluster of the candidate hit.
    [constref]
    int CandidateClusterID()
    {
        let hit = 0u;
        return spirv_asm
        {
            OpCapability RayTracingClusterAccelerationStructureNV;
            result:$$int = OpRayQueryGetIntersectionClusterIdNV &this $hit;
        };
    }

    /// The centre and radius of the sphere of the candidate hit.
    [constref]
    float4 CandidateSphereObjectPositionAndRadiusNV()
    {
        return __sphere(0);
    }

    /// The two ends and radii of the swept sphere of the candidate hit.
    [constref]
    float2x4 CandidateLssObjectPositionsAndRadiiNV()
    {
        return __sweptSphere(0);
    }

    /// How far along its swept sphere the candidate hit lies.
    [constref]
    float CandidateLssHitParameterNV()
    {
        let hit = 0u;
        return spirv_asm
        {
            OpCapability RayTracingLinearSweptSpheresGeometryNV;
            result:$$float = OpRayQueryGetIntersectionLSSHitValueNV &this $hit;
        };
    }

    /// Whether the candidate hit is on a sphere.
    [constref]
    bool CandidateIsNonOpaqueSphereNV()
    {
        let hit = 0u;
        return spirv_asm
        {
            OpCapability RayTracingSpheresGeometryNV;
            result:$$bool = OpRayQueryIsSphereHitNV &this $hit;
        };
    }

    /// Whether the candidate hit is on a swept sphere.
    [constref]
    bool CandidateIsNonOpaqueLssNV()
    {
        let hit = 0u;
        return spirv_asm
        {
            OpCapability RayTracingLinearSweptSpheresGeometryNV;
            result:$$bool = OpRayQueryIsLSSHitNV &this $hit;
        };
    }

    /// Another name for `CommittedInstanceID`.
    [constref] [ForceInline]
    int CommittedRayInstanceCustomIndex() { return int(CommittedInstanceID()); }

    /// Another name for `CommittedInstanceIndex`.
    [constref] [ForceInline]
    int CommittedRayInstanceId() { return int(CommittedInstanceIndex()); }

    /// Another name for `CommittedInstanceContributionToHitGroupIndex`.
    [constref] [ForceInline]
    uint CommittedRayInstanceShaderBindingTableRecordOffset()
    {
        return CommittedInstanceContributionToHitGroupIndex();
    }

    /// Another name for `CommittedGeometryIndex`.
    [constref] [ForceInline]
    int CommittedRayGeometryIndex() { return int(CommittedGeometryIndex()); }

    /// Another name for `CommittedPrimitiveIndex`.
    [constref] [ForceInline]
    int CommittedRayPrimitiveIndex() { return int(CommittedPrimitiveIndex()); }

    /// Another name for `CommittedTriangleBarycentrics`.
    [constref] [ForceInline]
    float2 CommittedRayBarycentrics() { return CommittedTriangleBarycentrics(); }

    /// Another name for `CommittedTriangleFrontFace`.
    [constref] [ForceInline]
    bool CommittedRayFrontFace() { return CommittedTriangleFrontFace(); }

    /// Another name for `CommittedObjectRayDirection`.
    [constref] [ForceInline]
    float3 CommittedRayObjectRayDirection() { return CommittedObjectRayDirection(); }

    /// Another name for `CommittedObjectRayOrigin`.
    [constref] [ForceInline]
    float3 CommittedRayObjectRayOrigin() { return CommittedObjectRayOrigin(); }

    /// Another name for `CommittedObjectToWorld4x3`.
    [constref] [ForceInline]
    float4x3 CommittedRayObjectToWorld() { return CommittedObjectToWorld4x3(); }

    /// Another name for `CommittedWorldToObject4x3`.
    [constref] [ForceInline]
    float4x3 CommittedRayWorldToObject() { return CommittedWorldToObject4x3(); }

    /// The cluster of the committed hit.
    [constref]
    int CommittedClusterID()
    {
        let hit = 1u;
        return spirv_asm
        {
            OpCapability RayTracingClusterAccelerationStructureNV;
            result:$$int = OpRayQueryGetIntersectionClusterIdNV &this $hit;
        };
    }

    /// The centre and radius of the sphere of the committed hit.
    [constref]
    float4 CommittedSphereObjectPositionAndRadiusNV()
    {
        return __sphere(1);
    }

    /// The two ends and radii of the swept sphere of the committed hit.
    [constref]
    float2x4 CommittedLssObjectPositionsAndRadiiNV()
    {
        return __sweptSphere(1);
    }

    /// How far along its swept sphere the committed hit lies.
    [constref]
    float CommittedLssHitParameterNV()
    {
        let hit = 1u;
        return spirv_asm
        {
            OpCapability RayTracingLinearSweptSpheresGeometryNV;
            result:$$float = OpRayQueryGetIntersectionLSSHitValueNV &this $hit;
        };
    }

    /// Whether the committed hit is on a sphere.
    [constref]
    bool CommittedIsSphereNV()
    {
        let hit = 1u;
        return spirv_asm
        {
            OpCapability RayTracingSpheresGeometryNV;
            result:$$bool = OpRayQueryIsSphereHitNV &this $hit;
        };
    }

    /// Whether the committed hit is on a swept sphere.
    [constref]
    bool CommittedIsLssNV()
    {
        let hit = 1u;
        return spirv_asm
        {
            OpCapability RayTracingLinearSweptSpheresGeometryNV;
            result:$$bool = OpRayQueryIsLSSHitNV &this $hit;
        };
    }

    [constref]
    float4 __sphere(constexpr uint hit)
    {
        return spirv_asm
        {
            OpCapability RayTracingSpheresGeometryNV;
            %centre:$$float3 = OpRayQueryGetIntersectionSpherePositionNV &this $hit;
            %radius:$$float = OpRayQueryGetIntersectionSphereRadiusNV &this $hit;
            result:$$float4 = OpCompositeConstruct %centre %radius;
        };
    }

    [constref]
    float2x4 __sweptSphere(constexpr uint hit)
    {
        typealias Ends = float3[2];
        typealias Radii = float[2];
        let ends = spirv_asm
        {
            OpCapability RayTracingLinearSweptSpheresGeometryNV;
            result:$$Ends = OpRayQueryGetIntersectionLSSPositionsNV &this $hit;
        };
        let radii = spirv_asm { result:$$Radii = OpRayQueryGetIntersectionLSSRadiiNV &this $hit };
        return float2x4(float4(ends[0], radii[0]), float4(ends[1], radii[1]));
    }
}
