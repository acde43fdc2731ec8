//@ lacks spirv: OpSRem
//@ given input: -7 7 3 -3
//@ expect output: -1 1 -1 1
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    int2 both = int2(input[0], input[1]) % int2(input[2], input[3]);
    output[0] = both.x;
    output[1] = both.y;
    output[2] = input[0] % input[3];
    output[3] = input[1] % input[2];
}
