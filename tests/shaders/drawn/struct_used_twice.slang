// One struct several times in an interface, with other semantics and interpolation each time.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 2x1: vertices 3

struct Pair
{
    float a;
    float b;
}

struct Varyings
{
    float4 position : SV_Position;
    nointerpolation Pair flat;
    Pair smooth;
    Pair many[2] : MANY;
}

//@ has hlsl: nointerpolation float a : LOCATION;
//@ has hlsl: float a : LOCATION2;
//@ has hlsl: many[2] : MANY;

// The vertex number is signed, and is asked for twice.
//@ has hlsl: uint vertex : SV_VertexID
//@ lacks hlsl: SV_VertexID...SV_VertexID
[shader("vertex")]
Varyings vertexMain(int vertex : SV_VertexID, uint again : SV_VertexID)
{
    let uv = float2(vertex & 1, again >> 1) * 2;
    let pair = Pair(uv.x + 1, uv.x + 2);
    return { float4(uv * 2 - 1, 0, 1), pair, pair, { Pair(3, 4), Pair(5, 6) } };
}

//@ target 0: 1 2.25 4 5   1 2.75 4 5
[shader("fragment")]
float4 fragmentMain(Varyings input) : SV_Target
{
    return float4(input.flat.a, input.smooth.b, input.many[0].b, input.many[1].a);
}
