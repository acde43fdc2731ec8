// `[vk::builtin]` overrides the semantic, and the variable takes no location.
//@ only: spirv glsl
//@ has spirv: BuiltIn BaseVertex
//@ has spirv: BuiltIn PointSize
//@ has spirv: OpIsHelperInvocationEXT
//@ lacks spirv: Location 1
//@ has glsl: gl_PointSize
struct Corner
{
    float4 at : SV_Position;
    [[vk::builtin("PointSize")]] float size : PSIZE;
    float shade : SHADE;
};

[shader("vertex")]
Corner vertexMain([[vk::builtin("BaseVertex")]] int base : BASE, float shade : SHADE)
{
    Corner corner = { float4(base, 0, 0, 1), 2.0, shade };
    return corner;
}

[shader("pixel")]
float4 pixelMain(Corner corner, [[vk::builtin("HelperInvocation")]] bool helps : HELPS) : SV_Target
{
    return helps ? 0.0 : corner.shade;
}
