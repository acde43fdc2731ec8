// Inline assembly, pointers into buffers, and lengths from constants of other widths.
//@ only: spirv
//@ given input: 2 3 4
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

[SpecializationConstant] const int16_t count = 3;

[numthreads(1, 1, 1)]
void computeMain()
{
    //@ expect output: 6
    let three = int3(input[0], input[1], input[2]);
    output[0] = spirv_asm
    {
        OpName $output "renamed";
        %factor = OpConstant $$int 3;
        __truncate $$int %first $$int3 $three;
        result = OpIMul $$int %first %factor
    };

    //@ expect output: 4
    output[1] = __getStructuredBufferElementPtr(input, 1)[1];

    //@ expect output: 3
    int sized[uint(count)];
    sized[input[0]] = input[1];
    output[2] = sized[2];
}
