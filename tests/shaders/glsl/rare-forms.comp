#version 450
#extension GL_EXT_buffer_reference : require
//@ only: spirv glsl
//@ expect results: 4 7 3 1 5 30 8
layout(binding = 0) buffer Results { int at[]; } results;
layout(buffer_reference) buffer NeverDefined;

const mat2 BASIS = mat2(1, 2, 3, 4);
int byElement[int(BASIS[1][1])];
int byProduct[int(mat3(mat2(2) * BASIS)[1][0] + mat3(BASIS)[2].z)];
int completed[];
int completed[3];

void main()
{
    int;
    int steps = 0;
    results.at[0] = byElement.length();
    results.at[1] = byProduct.length();
    results.at[2] = completed.length();
    results.at[steps++, 4] = 5;
    results.at[3] = steps;
#line 5 * (2 + 4) 9 - 1
    results.at[5] = __LINE__;
    results.at[6] = __FILE__;
}
