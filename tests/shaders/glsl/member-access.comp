#version 450
//@ only: spirv glsl
//@ has spirv: OpMemberDecorate %Mixed... 0 NonWritable
//@ has spirv: OpMemberDecorate %Mixed... 1 NonReadable
//@ has glsl: readonly int source;
//@ has glsl: writeonly int sink;
//@ has glsl: readonly buffer
//@ given mixed: 4 0
//@ given fixed_: 3
//@ expect mixed: 4 7
layout(binding = 0) buffer Mixed { readonly int source; writeonly int sink; } mixed;
layout(binding = 1) buffer Fixed { readonly int step; } fixed_;

void main() { mixed.sink = mixed.source + fixed_.step; }
