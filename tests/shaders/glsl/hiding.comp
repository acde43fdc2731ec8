#version 450
layout(binding = 0, std430) buffer results { int y[]; };

float edge(float x) { return step(0.5, x); }
float step = 4.0;
float sign = sign(-2.0);
float mix = mix(2.0, 4.0, 0.5);

const int size = 3;
struct List { int size; int items[size]; };
struct Cell { int value; };

void main()
{
    y[0] = int(edge(1.0) + step + sign + mix); //@ expect results: 7
    List list;
    y[1] = list.items.length(); //@ expect results: 3

    struct Holder { Cell cell; };
    struct Cell { Cell inner; float value; };
    Holder holder;
    holder.cell.value = 5;
    y[2] = int(holder.cell.value / 2 * 2); //@ expect results: 4
    y[3] = Cell(holder.cell, 1.0).inner.value; //@ expect results: 5

    for (struct { int count; } loop = { 2 }; loop.count < 3; loop.count++) y[4] = loop.count; //@ expect results: 2

    int lengths[int(distance(vec2(0), vec2(3, 4)) + smoothstep(0.0, 2.0, 1.0) * 2.0 + cross(vec3(1, 0, 0), vec3(0, 1, 0)).z)];
    y[5] = lengths.length(); //@ expect results: 7
}
