// WGSL refuses a loop that has no exit, even if nothing reaches it.
//@ only: wgsl
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    if (output[0] != 0)
        for (int i = 0;; i++)
            output[1] = i;
    output[0] = 1; //@ expect output: 1
}
