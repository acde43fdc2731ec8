//@ only: spirv glsl
RWStructuredBuffer<int> results;

[numthreads(2, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    bool2 isShared = WaveActiveAllEqual(uint2(7, thread));
    bool2x2 areShared = WaveActiveAllEqual(float2x2(thread, 1, 2, 3));
    results[0] = isShared.x; //@ expect results: 1
    results[1] = isShared.y; //@ expect results: 0
    results[2] = areShared._11; //@ expect results: 0
    results[3] = areShared._22; //@ expect results: 1
}
