#version 450
//@ given inputs: 1.0..4.0
layout(binding = 0) readonly buffer inputs { float x[]; };
layout(binding = 1) buffer results { float y[]; };

struct Light { vec2 at; int kinds[2]; };

void main()
{
    mat2 m = mat2(x[0], x[1], x[2], x[3]);
    vec2 v = vec2(x[0], 10);
    y[0] = (m * v).x; //@ expect results: 31.0
    y[1] = (v * m).y; //@ expect results: 43.0
    y[2] = (m * mat2(0, 1, 1, 0))[0].y; //@ expect results: 4.0
    y[3] = (mat3x2(m[0], m[1], v) * vec3(1, 0, 2)).y; //@ expect results: 22.0
    v *= m;
    y[4] = v.s; //@ expect results: 21.0

    y[5] = float(m == m) + 2 * float(v != vec2(21, 0)); //@ expect results: 3.0
    Light first = Light(v, int[](1, 2)), second = first;
    second.kinds[1] = int(x[2]);
    y[6] = float(first == second) + 2 * float(first.at == second.at); //@ expect results: 2.0
    y[7] = float(x[0] < x[1] ^^ x[2] < x[3]); //@ expect results: 0.0
}
