//@ only: spirv
//@ flags: -profile spirv_1_3
//@ has spirv: Version: 1.3
struct Pair { int2 both; int list[2]; };

//@ given input: 1 2 3 4  5 6 7 8
//@ expect output: 5 6 7 8  1 2 3 9
StructuredBuffer<Pair> input;
RWStructuredBuffer<Pair> output;
static int calls;

[numthreads(1, 1, 1)]
void computeMain()
{
    Pair a = input[0], b = input[1];
    bool isSwapped = a.both.x == 1;
    output[calls++] = select(isSwapped, b, a);
    output[calls] = a;
    output[1].both = select(isSwapped, a.both, b.both);
    InterlockedAdd(output[1].list[1], 5);
}
