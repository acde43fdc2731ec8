#version 450
layout(location = 0, xfb_offset = 0) out vec4 captured; //@ refuses spirv glsl hlsl wgsl metal: `layout(xfb_offset)`
//@ only: spirv glsl hlsl wgsl metal

void main() { captured = vec4(1); }
