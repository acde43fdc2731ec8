RWStructuredBuffer<int> output;

struct Particle { uint age; float2 speed; uint8_t kind; };

int measure<T, Layout : IBufferDataLayout>() { return 100 * sizeof(T, Layout) + alignof(T, Layout); }

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = measure<Particle, ScalarDataLayout>(); //@ expect output: 1304
    output[1] = measure<Particle, CDataLayout>();      //@ expect output: 1604
    output[2] = measure<Particle, Std140DataLayout>(); //@ expect output: 3216
    output[3] = measure<Particle, Std430DataLayout>(); //@ expect output: 1708
    output[4] = sizeof(float[3], Std140DataLayout);    //@ expect output: 48
    output[5] = sizeof(float2x3, Std430DataLayout);    //@ expect output: 28
    output[6] = sizeof(bool, Std430DataLayout);        //@ expect output: 4
    output[7] = alignof(float3, Std430DataLayout);     //@ expect output: 16
}
