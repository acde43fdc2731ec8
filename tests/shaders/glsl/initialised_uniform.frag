#version 450
uniform float gain = 2.5; //@ refuses spirv glsl hlsl wgsl metal: a uniform with an initialiser
//@ only: spirv glsl hlsl wgsl metal
layout(location = 0) out vec4 colour;

void main() { colour = vec4(gain); }
