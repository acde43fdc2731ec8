// A ray query in a compute shader gives valid code.
//@ only: spirv glsl hlsl metal
RaytracingAccelerationStructure scene;
RWTexture2D<float4> image;

[numthreads(8, 8, 1)]
void computeMain(uint2 pixel : SV_DispatchThreadID)
{
    RayQuery<RAY_FLAG_CULL_BACK_FACING_TRIANGLES> query;
    query.TraceRayInline(scene, RAY_FLAG_NONE, 0xff, RayDesc(float3(pixel, 0), 0.0, float3(0, 0, 1), 100.0));
    while (query.Proceed())
        if (query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE && query.CandidateTriangleFrontFace())
            query.CommitNonOpaqueTriangleHit();
    if (query.CommittedStatus() == COMMITTED_TRIANGLE_HIT)
        image[pixel] = float4(query.CommittedTriangleBarycentrics(), query.CommittedRayT(), query.CommittedInstanceID());
}
