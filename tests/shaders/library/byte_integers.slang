// 8-bit integers wrap around, on a target that holds them in 32 bits too.
//@ only: spirv glsl hlsl cpp
//@ lacks hlsl: int8_t

RWByteAddressBuffer bytes;      //@ given bytes: 0x7f03c864 0xaabbccdd
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    let small = bytes.Load<uint8_t2>(0);
    var signs = bytes.Load<int8_t>(1);
    output[0] = small.x + small.y;          //@ expect output: 44
    output[1] = signs;                      //@ expect output: -56
    signs *= int8_t(3);
    output[2] = signs;                      //@ expect output: 88
    output[3] = ~small.x;                   //@ expect output: 155
    output[4] = int8_t(small.y) >> 2;       //@ expect output: -14
    output[5] = uint8_t(output[1]) > small.x; //@ expect output: 1

    bytes.Store(5, -signs); //@ expect bytes: 0x7f03c864 0xaabba8dd
}
