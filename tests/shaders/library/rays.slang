// Tracing from a pipeline and from a query gives valid code.
//@ only: spirv
RaytracingAccelerationStructure scene;
RWTexture2D<float4> image;

struct Payload { float4 color; }

[shader("raygeneration")]
void generate()
{
    let ray = RayDesc(float3(DispatchRaysIndex()), 0.0, float3(0, 0, 1), 100.0);
    Payload payload = {};
    TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, payload);

    RayQuery<RAY_FLAG_CULL_OPAQUE> query;
    query.TraceRayInline(scene, RAY_FLAG_NONE, 0xff, ray);
    while (query.Proceed())
        if (query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE)
            query.CommitNonOpaqueTriangleHit();
    image[DispatchRaysIndex().xy] = payload.color * query.CommittedRayT() + query.CommittedObjectToWorld3x4()[0];
}

[shader("raygeneration")]
void reorder()
{
    Payload payload = {};
    let hit = HitObject.TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, RayDesc(0.0, 0.0, 1.0, 9.0), payload);
    ReorderThread(hit);
    if (hit.IsHit())
        payload.color.xy += hit.GetAttributes<BuiltInTriangleIntersectionAttributes>().barycentrics;
    HitObject.Invoke(hit, payload);
    image[DispatchRaysIndex().xy] = payload.color * hit.GetRayDesc().TMax;
}

[shader("anyhit")]
void anyHit(inout Payload payload, BuiltInTriangleIntersectionAttributes hit)
{
    if (hit.barycentrics.x < 0.1)
        IgnoreHit();
    payload.color = float4(mul(ObjectToWorld(), float4(ObjectRayOrigin(), 1)), InstanceID());
}
