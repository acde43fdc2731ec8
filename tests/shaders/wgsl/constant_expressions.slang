// Each of these is harmless at run time, and a shader-creation error as a const-expression.
//@ only: wgsl
//@ given input: 0 7
StructuredBuffer<int> input;
RWStructuredBuffer<int> integers;
RWStructuredBuffer<float> floats;

[vk::constant_id(3)] const int divisor = 0;
static const float infinity = 1.0 / 0.0;
static const float bounds[2] = { 2, infinity };

[ForceInline] int divide(int a, int b) { return input[0] != 0 ? a / b + a % b : -1; }
[ForceInline] uint mask(uint bits) { return input[0] != 0 ? uint(input[1]) << bits : 5; }
[ForceInline] int pick(int values[2], int index) { return input[0] != 0 ? values[index] : 6; }
[ForceInline] float unless(float failing) { return input[0] != 0 ? failing : 1; }
[ForceInline] float logarithm(float x) { return log2(x); }

[numthreads(1, 1, 1)]
void computeMain()
{
    int pair[2] = { input[0], input[1] };
    integers[0] = divide(input[1], 0) + divide(1, 0) + divide(input[1], divisor); //@ expect integers: -3
    integers[1] = mask(32);                                                       //@ expect integers: 5
    integers[2] = pick(pair, 2) + pick(pair, -1);                                 //@ expect integers: 12
    integers[3] = input[0] != 0 ? bitfieldExtract(input[1], 30, 8) + bitfieldInsert(input[1], 1, 30, 8) : 4;
    integers[4] = asint(infinity);                                                //@ expect integers: 4 0x7f800000
    integers[5] = isinf(bounds[input[0] + 1]);                                    //@ expect integers: 1
    integers[6] = isnan(asfloat(0x7fc00001));                                     //@ expect integers: 1
    integers[7] = asint(max(float(input[0]), 3.402823466e+38));                   //@ expect integers: 0x7f7fffff

    float x = input[1];
    floats[0] = unless(logarithm(0)) + unless(sqrt(-1.0)) + unless(asin(2.0)) + unless(exp(100.0));
    floats[1] = unless(normalize(float3(0)).x) + unless(1 / sin(0.0)) + unless(pow(-2.0, 0.5));
    floats[2] = unless(clamp(x, 2, 1)) + unless(smoothstep(1, 1, x)) + unless(f32tof16(1e10));
    floats[3] = logarithm(8) * normalize(float2(3, 4)).x;
    //@ expect floats: 4.0 3.0 3.0 1.8
}
