// A function whose call can be assigned.
//@ only: spirv
RWStructuredBuffer<int> output;

static int slots[2];
[ForceInline] Ref<int> slot(int index) { return slots[index]; }

[numthreads(1, 1, 1)]
void computeMain()
{
    slot(1) = 5;
    slot(1)++;
    output[0] = slots[1]; //@ expect output: 6
}
