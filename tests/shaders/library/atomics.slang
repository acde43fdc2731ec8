// Atomic operations give the old value and leave the new one.
//@ given zero: 0
StructuredBuffer<uint> zero;
RWStructuredBuffer<uint> output;

static int next = 0;
void emit(uint value) { output[next++] = value; }

//@ given cells: 0
RWStructuredBuffer<Atomic<uint>> cells;
//@ given bytes: 1 2 0 0
RWByteAddressBuffer bytes;
groupshared uint counter;

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 5 20 1
    uint old;
    counter = z + 5;
    InterlockedAdd(counter, 3, old);
    emit(old);
    InterlockedMax(counter, 20);
    InterlockedCompareExchange(counter, 20, 1, old);
    emit(old);
    emit(counter);

    //@ expect output: 12 4 5 9
    cells[0].store(12);
    emit(cells[0].and(6));
    emit(cells[0].increment());
    emit(cells[0].exchange(9));
    emit(cells[0].load());

    //@ expect output: 2 0x12 0x40000000
    bytes.InterlockedOr(4, 0x10, old);
    bytes.Store<float2>(8, float2(1, 2));
    emit(old);
    emit(bytes.Load(4));
    emit(bytes.Load2(8).y);
}
