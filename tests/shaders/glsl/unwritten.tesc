#version 450
//@ only: spirv glsl
//@ has spirv: OpDecorate %points_weight Location 1
//@ has glsl: layout(location = 1) out float
layout(vertices = 3) out;
layout(location = 0) out Point { vec3 position; float weight; } points[];

void main() { points[gl_InvocationID].position = vec3(1); }
