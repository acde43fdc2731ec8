#version 450
//@ only: spirv glsl
//@ has spirv: 2D 0 0 0 2 R32f
//@ has spirv: 2D 0 0 0 2 Rg32ui
layout(binding = 0, size1x32) uniform image2D single;
layout(binding = 1, size2x32) uniform uimage2D pairs;

void main() { imageStore(single, ivec2(0), vec4(imageLoad(pairs, ivec2(0)))); }
