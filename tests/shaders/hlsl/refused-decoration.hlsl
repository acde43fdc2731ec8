// A decoration that cannot be emitted is an error, even on a field.
//@ only: spirv glsl
struct Data
{
    [[vk::ext_decorate(0)]] float x; //@ refuses spirv glsl: `[vk::ext_decorate]` cannot be compiled
};
RWStructuredBuffer<Data> data;

[numthreads(1, 1, 1)]
void computeMain() { data[0].x = 1; }
