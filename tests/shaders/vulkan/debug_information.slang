//@ only: spirv
//@ flags: -g2
//@ given output: 3
//@ expect output: 3 6 12
RWStructuredBuffer<int> output;

struct Tally
{
    int sum;
    float2x3 unused;
    [mutating] void add(int term) { sum += term; }
}

//@ has spirv: DebugInlinedAt
[ForceInline]
int twice(int operand)
{
    if (operand < 0)
        return 0;
    return 2 * operand;
}

//@ has spirv: OpString "...debug_information.slang"
//@ has spirv: DebugEntryPoint
//@ has spirv: DebugGlobalVariable
[numthreads(1, 1, 1)]
void computeMain(uint3 thread : SV_DispatchThreadID)
{
    //@ has spirv: DebugDeclare ... %tally
    //@ has spirv: DebugTypeMatrix
    Tally tally = {};
    for (int round = 1; round <= output[0]; round++)
    {
        //@ has spirv: DebugLexicalBlock ... %uint_33 %uint_5
        //@ has spirv: DebugLocalVariable ... %uint_38 %uint_13
        //@ has spirv: DebugValue ... %term
        //@ has spirv: DebugLine ... %uint_39 %uint_39
        let term = round + int(thread.x);
        tally.add(term);
    }
    output[1] = tally.sum;
    output[2] = twice(tally.sum);
}
