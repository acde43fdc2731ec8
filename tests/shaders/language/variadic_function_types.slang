// A pack in a `functype` stands for its elements.

RWStructuredBuffer<int> output;

int seven() { return 7; }
int difference(int a, int b) { return a - b; }
int mixed(int a, float b, int c) { return a + int(b) * c; }

int apply<each T>(functype(expand each T) -> int f, expand each T args) { return f(expand each args); }
int applyAfter<each T>(functype(int, expand each T) -> int f, expand each T args) { return f(100, expand each args); }

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = apply(difference, 9, 4);                   //@ expect output: 5
    output[1] = apply(mixed, 1, 2.0, 3);                   //@ expect output: 7
    output[2] = apply(seven);                              //@ expect output: 7
    output[3] = apply((int a, int b) => a * b, 3, 4);      //@ expect output: 12
    output[4] = applyAfter(mixed, 2.0, 3);                 //@ expect output: 106
}
