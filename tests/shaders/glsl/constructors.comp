#version 450
//@ given inputs: 1.0..4.0
layout(binding = 0) readonly buffer inputs { float x[]; };
layout(binding = 1) buffer results { float y[]; };

const float table[2][3] = { { 1, 2, 3 }, float[](4, 5, 6) };
float counter = 7;

void main()
{
    vec4 v = vec4(x[0], x[1], x[2], x[3]);
    y[0] = vec3(v.zw, v).z; //@ expect results: 1.0
    y[1] = mat3(x[1])[1][1] + mat3(x[1])[1][2]; //@ expect results: 2.0
    y[2] = mat4(mat2(v))[1][0] + 10 * mat4(mat2(v))[3][3]; //@ expect results: 13.0
    y[3] = mat2(mat3(v, v, 9))[1][0]; //@ expect results: 4.0
    y[4] = vec3(mat2(v)).z + float(v.wz); //@ expect results: 7.0

    float[2][3] copy = table;
    y[5] = copy[int(x[0])][2] + copy.length() + copy[0].length(); //@ expect results: 11.0
    y[6] = ++counter + 0xFFFFFFFF; //@ expect results: 7.0
}
