static const int limit = 100;

namespace shapes
{
    struct Base { int size; int area() { return size; } };
}
struct Square : shapes::Base { int area() { return Base::area() * size; } };

struct Grid
{
    static const int limit = 3;
    struct Row
    {
        int cells[2];
        int capacity();
        int operator[](int index);
    };
};
int Grid::Row::capacity() { return limit; }
int Grid::Row::operator[](int index) { return cells[index]; }

enum Side { Left, Right };
struct Nibbles { uint low : 4; int high : 4; };

RWStructuredBuffer<int> results;

[numthreads(1, 1, 1)]
void main()
{
    Square square = { 5 };
    results[0] = square.area(); //@ expect results: 25
    Grid::Row row = { 7, 8 };
    results[1] = row.capacity(); //@ expect results: 3
    results[2] = row[1]; //@ expect results: 8
    enum Side side = Right;
    results[3] = side; //@ expect results: 1

    Nibbles nibbles = { 15, 0 };
    results[4] = ++nibbles.low; //@ expect results: 0
    results[5] = nibbles.high = 15; //@ expect results: -1

    {
        struct Cell { float value; };
    }
    enum { Count = 2 };
    struct Cell { int value; };
    struct Cells { Cell all[Count]; };
    Cells cells = { 1, 5 };
    results[6] = cells.all[1].value / 2 * 2; //@ expect results: 4
}
