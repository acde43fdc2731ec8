//@ expect output: 3 2 1
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    int (single) = 3;
    int (pair)[2] = { 1, 2 };
    struct { int value; } first = { 1 };
    struct { int value; } second = first;
    output[0] = single;
    output[1] = pair[1];
    output[2] = second.value;
}
