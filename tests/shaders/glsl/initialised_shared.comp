#version 450
#extension GL_EXT_null_initializer : require
//@ only: spirv glsl
shared int count = {}; //@ refuses spirv glsl: with an initialiser

void main() { atomicAdd(count, 1); }
