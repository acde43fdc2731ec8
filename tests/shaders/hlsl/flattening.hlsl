//@ flags: -HV 2021
RWStructuredBuffer<int> output;

struct Pair { int first; float second; };
struct Nest { Pair pairs[2]; int2 tail; };
struct Twin { int left; float right; };
struct Packed { uint low : 3; uint high : 5; int rest; };

static int calls = 0;
int2 next() { calls++; return int2(calls, 10 * calls); }
void bump(inout Twin twin) { twin.left += 1; }

[numthreads(1, 1, 1)]
void computeMain()
{
    // Each item is evaluated once, in order, although its parts go to different fields.
    Nest nest = { 7, next(), { next(), 9 } };
    output[0] = nest.pairs[0].second; //@ expect output: 1
    output[1] = nest.pairs[1].first; //@ expect output: 10
    output[2] = nest.tail.x; //@ expect output: 20
    output[3] = calls; //@ expect output: 2

    int open[] = { nest, int2x2(1, 2, 3, 4) };
    output[4] = sizeof(open) / sizeof(int); //@ expect output: 10
    output[5] = open[8]; //@ expect output: 3

    int3x2 rows = int3x2(int3(1, 2, 3), int3(4, 5, 6));
    output[6] = rows[1][1]; //@ expect output: 4
    output[7] = float4(nest.pairs).w; //@ expect output: 2

    Nest filled = (Nest)3;
    output[8] = filled.pairs[1].second + filled.tail.y; //@ expect output: 6
    output[9] = ((int3)nest).z; //@ expect output: 10
    Pair leading = (Pair)int4(5, 6, 7, 8);
    output[10] = leading.second; //@ expect output: 6
    bump((Twin)leading);
    output[11] = leading.first; //@ expect output: 6

    int2 wide[2] = { 1, 2, 3, 4 };
    int narrow[4] = wide;
    output[12] = narrow[2]; //@ expect output: 3

    // A list fills each bit-field, and a cast the integer that holds them.
    Packed packed = { 1, 2, 3 };
    output[13] = (uint)packed; //@ expect output: 17
    packed = (Packed)0x2a;
    output[14] = packed.high; //@ expect output: 5
}
