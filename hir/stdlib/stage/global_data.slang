// What the checker turns some calls into, in a dialect whose payloads and buffers are globals.

void __traceRay<Payload>(
    RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride,
    uint missIndex, float3 origin, float tMin, float3 direction, float tMax, inout Payload payload)
{
    RayDesc ray = { origin, tMin, direction, tMax };
    TraceRay(scene, flags, mask, recordOffset, recordStride, missIndex, ray, payload);
}

bool __reportHit<Attributes>(float t, uint kind, Attributes attributes) { return ReportHit(t, kind, attributes); }

bool __reportHit(float t, uint kind) { return ReportHit(t, kind, 0u); }

[ForceInline]
void __dispatchMesh<Payload>(uint x, uint y, uint z, __ref Payload payload) { DispatchMesh(x, y, z, payload); }

static groupshared uint __emptyTaskPayload;

[ForceInline]
void __dispatchMesh(uint x, uint y, uint z) { DispatchMesh(x, y, z, __emptyTaskPayload); }

[__primitive("trailing_length")]
uint __trailingLength<Elements>(__ref Elements array);
