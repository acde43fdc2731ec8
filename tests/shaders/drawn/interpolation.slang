// Vertex attributes, and varyings with and without perspective, in a nested struct.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 2x1: vertices 3
// The second corner has a `w` of 3.
//@ attribute 0: -1 -1 0 1   9 -3 0 3   -1 3 0 1
//@ attribute 1: 2 7 0 0   26 8 0 0   2 9 0 0

struct Inner
{
    noperspective float linear;
    nointerpolation float flat;
}

struct Varyings
{
    float4 position : SV_Position;
    float perspective : PERSPECTIVE;
    Inner inner : INNER;
    int whole : WHOLE;
}

[shader("vertex")]
Varyings vertexMain(float4 position : POSITION, float2 data : DATA)
{
    return { position, data.x, { data.x, data.y }, -int(data.y) };
}

// The second corner weighs 1/8 and 3/8 on the screen, and so 1/22 and 1/6 in space.
//@ target 0: 3.090909 5 7 -7   6 11 7 -7
[shader("fragment")]
float4 fragmentMain(Varyings input) : SV_Target
{
    return float4(input.perspective, input.inner.linear, input.inner.flat, input.whole);
}
