//@ only: spirv
struct Sparse { int first; [[vk::offset(16)]] int second; int third; };

//@ expect output: 1 0 0 0 2 3 4
RWStructuredBuffer<Sparse> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = { 1, 2, 3 };
    output[1].first = 4;
}
