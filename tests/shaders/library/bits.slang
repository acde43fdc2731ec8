// Counting, moving and packing bits.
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

    //@ expect output: 8 4 6 0 0xffffffff 0x80000000
    emit(countbits(z + 0xf0f));
    emit(firstbitlow(z + 0x50));
    emit(firstbithigh(z + 0x50));
    emit(firstbithigh(int(z) - 2));
    emit(firstbitlow(z));
    emit(reversebits(z + 1));

    //@ expect output: 0xbc 0xffffffff 0xf00f
    emit(bitfieldExtract(z + 0xabcd, 4, 8));
    emit(bitfieldExtract(int(z) + 0xf0, 4, 4));
    emit(bitfieldInsert(z + 0xffff, 0u, 4, 8));

    //@ expect output: 0x3e00 0xc0000000 0x40003c00 0x3f800001
    emit(f32tof16(float(z) + 1.5));
    emit(asuint(f16tof32(z + 0xc000)));
    emit(packHalf2x16(float2(z + 1, 2)));
    emit(asuint(nextafter(float(z) + 1, 2.0)));

    //@ expect output: 0x33ffff00 0x80017fff 0xbf800000
    emit(packUnorm4x8(float4(z, 1, 2, 0.2)));
    emit(packSnorm2x16(float2(z + 1, -1)));
    emit(asuint(unpackSnorm4x8ToFloat(z + 0x8100).y));

    //@ expect output: 0xff01807f 0xfffffffe 15
    emit(pack_clamp_s8(int4(z + 300, -300, 1, -1)));
    emit(unpack_s8s32(z + 0xfe0000).z);
    emit(dot4add_i8packed(z + 0xff02, 0x0304, 10));
}
