#version 450
//@ only: spirv glsl hlsl wgsl
//@ given inputs: 0.0..7.0
layout(binding = 0, std140) readonly buffer inputs { float x[2]; };
layout(binding = 1) buffer results { float y[]; };

vec2 pair = vec2(1, 2);

void swap(out vec2 swapped) { swapped.x = pair.y; swapped.y = pair.x; }
void count(inout float first, inout float second) { first += 1; second += 10; }
void truncate(float value, out int whole) { whole = int(value); }

void main()
{
    swap(pair);
    y[0] = pair.y; //@ expect results: 1.0
    truncate(x[0] + 2.5, y[1]); //@ expect results: 2.0

    float total = 0;
    for (int round = 0; bool goes_on = round < 3; round++) count(total, y[2]);
    y[3] = total; //@ expect results: 30.0 3.0
}
