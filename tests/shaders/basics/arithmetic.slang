//@ given input: 7 -2
//@ expect integers: 5 9 -14 -3 1 0x70 -1
//@ expect floats: -3.5 1.5
StructuredBuffer<int> input;
RWStructuredBuffer<int> integers;
RWStructuredBuffer<float> floats;

[numthreads(1, 1, 1)]
void computeMain()
{
    int a = input[0], b = input[1];
    integers[0] = a + b;
    integers[1] = a - b;
    integers[2] = a * b;
    integers[3] = a / b;
    integers[4] = a % b;
    integers[5] = a << 4;
    integers[6] = b >> 1;
    floats[0] = float(a) / b;
    floats[1] = (a + 0.5) % b;
}
