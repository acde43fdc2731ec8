// What DXC demands of an entry point's signature.
//@ only: hlsl

struct Given { float4 at : SV_Position; }

struct Corner
{
    float4 position : SV_Position;
    int layer : SV_RenderTargetArrayIndex; //@ has hlsl: uint layer : SV_RenderTargetArrayIndex
}

[shader("geometry")]
[maxvertexcount(1)]
void layered(point Given given[1], inout PointStream<Corner> stream)
{
    Corner corner = { given[0].at, -1 };
    corner.layer = corner.layer < 0 ? 3 : 4;
    stream.Append(corner);
}

//@ has hlsl: float4 place : SV_Position
//@ has hlsl: WaveGetLaneIndex()
//@ has hlsl: noperspective float3 linearly : SV_Barycentrics1
//@ has hlsl: ) : SV_Target {
//@ lacks hlsl: centroid
[shader("fragment")]
float4 converted(float2 place : SV_Position, uint lane : SV_WaveLaneIndex, float3 weights : SV_Barycentrics,
                 noperspective float3 linearly : SV_Barycentrics, centroid int whole : WHOLE) : COLOR
{
    return float4(place, lane + whole, weights.x + linearly.x);
}

//@ has hlsl: out float3 distances : SV_ClipDistance
[shader("vertex")]
float4 clipped(out float distances[3] : SV_ClipDistance) : SV_Position
{
    distances = { 1, 2, 3 };
    return 0;
}

[shader("vertex")]
float4 numbered(uint draw : SV_DrawIndex) : SV_Position //@ refuses hlsl: HLSL has no system value `SV_DrawIndex`
{
    return draw;
}

[shader("vertex")]
float4 wide(double value : VALUE) : SV_Position //@ refuses hlsl: an input or output of type `double`
{
    return float(value);
}

//@ has hlsl: struct [raypayload] Light {
//@ has hlsl: float3 color : read(...) : write(...);
struct Light
{
    float3 color;
}

//@ has hlsl: light, BuiltInTriangleIntersectionAttributes attributes)
[shader("closesthit")]
void hit(inout Light light)
{
    light.color = 1;
}

[shader("miss")]
void missed(inout float3 color) //@ refuses hlsl: passing `float3` between stages
{
    color = 0;
}
