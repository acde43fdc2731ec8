// The number of a buffer's register is its slot in Metal.
//@ only: metal
StructuredBuffer<uint> source : register(t6); //@ has metal: source [[buffer(6)]]
RWByteAddressBuffer sink : register(u7);      //@ has metal: sink [[buffer(7)]]

[numthreads(1, 1, 1)]
void computeMain() { sink.Store(0, source[0]); }
