#version 450
//@ only: spirv glsl wgsl metal
//@ has spirv: OpDecorate %surface_uv Location 1
//@ has spirv: OpDecorate %spare Location 2
//@ has glsl: layout(location = 1) out vec2
//@ has wgsl: @location(1)
layout(location = 0) out Surface { vec3 normal; vec2 uv; } surface;
layout(location = 2) out float spare;

void main()
{
    surface.normal = vec3(1);
    gl_Position = vec4(0);
}
