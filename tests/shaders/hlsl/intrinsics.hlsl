// The forms of functions that only HLSL has.
//@ only: spirv glsl hlsl
//@ given input: 5 -3 2.5
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;
RWByteAddressBuffer words;

[NUMTHREADS(1, 1, 1)]
void computeMain()
{
    uint2 low, high;
    asuint(double2(input[0], 1), low, high);
    output[0] = high.y; //@ expect output: 0x3ff00000
    output[1] = (int)asdouble(low.xyx, high.xyx).z; //@ expect output: 5
    output[2] = sign((uint)input[1]); //@ expect output: 1
    output[3] = input.Load(asfloat(input[2]) - 1.5); //@ expect output: -3
    output[4] = isnormal(asfloat(input[0])) + 2 * isnormal(asfloat(input[2])); //@ expect output: 2
    output[5] = countbits(int2x2(1, 3, input[0], 7))[1][0]; //@ expect output: 2

    words.InterlockedMin(0, input[1]); //@ expect words: -3
    Barrier(UAV_MEMORY, GROUP_SYNC | DEVICE_SCOPE);
    words.InterlockedMin(4, (uint)input[1]); //@ expect words: 0
    words.Store(8, ~0u);
    words.InterlockedMin(8, 5); //@ expect words: 5
}
