// Hull, domain and geometry shaders.
//@ only: spirv glsl hlsl

struct Point
{
    float4 position : SV_Position;
    float3 normal : NORMAL;
}

struct Patch
{
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
    float bulge : BULGE;
}

Patch patchMain(InputPatch<Point, 3> corners)
{
    return { { 2, 2, 2 }, 3, corners[0].normal.z };
}

[shader("hull")]
[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("patchMain")]
Point hullMain(InputPatch<Point, 3> corners, uint corner : SV_OutputControlPointID)
{
    return corners[corner];
}

[shader("domain")]
[domain("tri")]
Point domainMain(Patch patch, float3 at : SV_DomainLocation, const OutputPatch<Point, 3> corners)
{
    Point blend = {};
    for (int i = 0; i < 3; i++)
        blend.position += at[i] * corners[i].position;
    blend.normal.z = patch.bulge * patch.inside;
    return blend;
}

struct Layered
{
    Point point;
    uint layer : SV_RenderTargetArrayIndex;
}

[shader("geometry")]
[instance(2)]
[maxvertexcount(3)]
void geometryMain(triangle Point corners[3], uint instance : SV_GSInstanceID, inout TriangleStream<Layered> stream)
{
    for (int i = 0; i < 3; i++)
        stream.Append({ corners[i], instance });
    stream.RestartStrip();
}
