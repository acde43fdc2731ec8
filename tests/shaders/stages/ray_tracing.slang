// Every stage of a ray-tracing pipeline.
//@ only: spirv glsl hlsl

struct Light
{
    float3 color;
}

struct Sphere
{
    float3 normal;
}

RaytracingAccelerationStructure scene;
RWTexture2D<float4> image;

[shader("raygeneration")]
void generate()
{
    RayDesc ray = { float3(0), 0, float3(0, 0, 1), 100 };
    Light light = {};
    TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, light);
    CallShader(0, light);
    image[DispatchRaysIndex().xy].rgb = light.color;
}

[shader("intersection")]
void intersect()
{
    ReportHit(1, 0, Sphere(-ObjectRayDirection()));
}

void skip(inout Light light)
{
    light.color *= 0.5;
    IgnoreHit();
}

[shader("anyhit")]
void anyHit(inout Light light, Sphere sphere)
{
    if (sphere.normal.z > 0)
        skip(light);
}

[shader("closesthit")]
void closestHit(inout Light light, Sphere sphere, uniform float3 albedo)
{
    light.color = albedo * sphere.normal * RayTCurrent();
}

[shader("miss")]
void miss(inout Light light)
{
    light.color = WorldRayDirection();
}

[shader("callable")]
void grade(inout Light light)
{
    light.color = sqrt(light.color);
}
