#version 450
//@ only: spirv glsl
//@ given terms: 1.5 2.0 0.25
layout(binding = 0, std430) buffer terms { float a, b, c; };
layout(binding = 1, std430) buffer results { uint level; };

void main()
{
    precise uint rounded = uint(ceil(a * b + c)); //@ has spirv: OpDecorate ... NoContraction
    level = rounded; //@ expect results: 4
}
