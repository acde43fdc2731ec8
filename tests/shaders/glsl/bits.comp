#version 450
#extension GL_EXT_integer_dot_product : require
#extension GL_INTEL_shader_integer_functions2 : require
//@ given inputs: 0xffffffff 3 0x80000000
layout(binding = 0) readonly buffer inputs { uint x[]; };
layout(binding = 1) buffer results { uint y[]; };

void main()
{
    uint ones = x[0], three = x[1], top = x[2], high, low;
    y[0] = uaddCarry(ones, three, high);
    y[1] = high; //@ expect results: 2 1
    y[2] = usubBorrow(three, ones, high);
    y[3] = high; //@ expect results: 4 1
    umulExtended(ones, ones, high, low);
    y[4] = high;
    y[5] = low; //@ expect results: 0xfffffffe 1

    ivec2 msb, lsb;
    imulExtended(ivec2(ones, top), ivec2(three, top), msb, lsb);
    y[6] = msb.x;
    y[7] = lsb.x;
    y[8] = msb.y; //@ expect results: -1 -3 0x40000000

    y[9] = findMSB(int(ones)); //@ expect results: -1
    y[10] = findLSB(top); //@ expect results: 31
    y[11] = bitfieldExtract(int(top), 30, 2); //@ expect results: -2
    y[12] = packUnorm4x8(unpackUnorm4x8(three).yxzw); //@ expect results: 0x300
    y[13] = dotPacked4x8EXT(int(ones), three); //@ expect results: -3
    y[14] = addSaturate(int(top - 2), int(three)); //@ expect results: 0x7fffffff
    y[15] = subtractSaturate(three, top); //@ expect results: 0
    y[16] = subtractSaturate(int(top), int(three)); //@ expect results: 0x80000000
}
