// DXC accepts these for Direct3D. Each entry point is refused, but has no error in the source.
//@ only: spirv
RWStructuredBuffer<float> output;
Buffer<float2x2> bases;

[numthreads(1, 1, 1)]
void entersBranch()
{
    switch (int(output[0])) //@ refuses spirv: a `case` inside a branch or loop
    {
    case 0:
        if (false) { case 1: output[1] = 1; }
    }
}

[numthreads(1, 1, 1)]
void assignsCast()
{
    float all[4], some[2] = { 1, 2 };
    (float[2])all = some; //@ refuses spirv: assigning to a cast
    output[0] = all[0];
}

[numthreads(1, 1, 1)]
void readsMatrix() { output[0] = bases[0][1][1]; } //@ refuses spirv: Buffer<float2x2>
