#version 450
//@ only: spirv glsl hlsl wgsl metal
layout(location = 2) in vec3 position; //@ has spirv: OpDecorate %position Location 2
layout(location = 1) out Surface
{
    vec2 uv; //@ has spirv: OpDecorate %surface_uv Location 1
    layout(location = 5) flat int material; //@ has spirv: OpDecorate %surface_material Location 5
    vec3 normal; //@ has spirv: OpDecorate %surface_normal Location 6
} surface;
out gl_PerVertex { vec4 gl_Position; }; //@ has spirv: BuiltIn Position
invariant gl_Position; //@ has spirv: Invariant

void describe() { surface.material = gl_VertexIndex; }

void main()
{
    gl_Position = vec4(position, 1);
    surface.uv = gl_Position.xy;
    surface.normal = position;
    describe();
}
