// An element that a list leaves out gets its fields' initialisers, and no constructor runs for it.
struct Base { int a = 1; __init() { a = 5; } };
struct Derived : Base { int b = 2; __init() { b = a + 1; } };
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    Derived none[2] = {};
    Derived one[2] = { Derived() };
    output[0] = 10 * none[1].a + none[1].b; //@ expect output: 12
    output[1] = 10 * one[0].a + one[0].b;   //@ expect output: 56
    output[2] = 10 * one[1].a + one[1].b;   //@ expect output: 12
}
