#version 450
#extension GL_EXT_bfloat16 : require
//@ only: spirv glsl cpp
layout(binding = 0) buffer results { float y[]; }; //@ given results: 257.0 3.0

void main()
{
    bf16vec2 narrow = bf16vec2(y[0], int(y[1]));
    vec2 wide = narrow;
    y[0] = wide.x; //@ expect results: 256.0
    y[1] = float(narrow.y); //@ expect results: 3.0
}
