// The storage formats round halves to even, and have subnormals.
//@ only: spirv
//@ given zero: 0
StructuredBuffer<uint> zero;
RWStructuredBuffer<uint> output;

static int next = 0;
void emit(uint value) { output[next++] = value; }

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 0x3fa0 0x3f82 0xbf800000
    let one = float(z) + 1;
    emit(bit_cast<uint16_t>(BFloat16(one * 1.25)));
    emit(bit_cast<uint16_t>(BFloat16(asfloat(z + 0x3f818000))));
    emit(asuint(float(BFloat16(-one))));

    //@ expect output: 0x7e 0x7f 0x01 0x3bc00000
    emit(bit_cast<uint8_t>(FloatE4M3(one * 448)));
    emit(bit_cast<uint8_t>(FloatE4M3(one * 1000)));
    emit(bit_cast<uint8_t>(FloatE4M3(one / 512)));
    emit(asuint(float(FloatE4M3(one * 3 / 512))));

    //@ expect output: 0xbc 0x7f800000 0x42
    emit(bit_cast<uint8_t>(FloatE5M2(one * -1.125)));
    emit(asuint(float(FloatE5M2(one * 1e6))));
    emit(bit_cast<uint8_t>(floatCast<FloatE5M2>(FloatE4M3(one * 3))));

    //@ expect output: 0x40400000 0x40004080
    var pair = bit_cast<vector<BFloat16, 2>>(z + 0x40004040);
    emit(asuint(float2(pair).x));
    pair.x = BFloat16(one * 4);
    emit(bit_cast<uint>(pair));
}
