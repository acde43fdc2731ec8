//@ flags: -HV 2021
//@ given input: 7 33 -8
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

int pick(half value) { return 1; }
int pick(float value) { return 2; }
int pick(min16float value) { return 3; }

int shape(float3 value) { return 1; }
int shape(int4 value) { return 2; }

void widen(out float3 value) { value = float3(1.5, 2, 3); }
void increment(inout int value) { value += 1; }

struct Uneven { double wide; float narrow; };

[numthreads(1, 1, 1)]
void computeMain()
{
    int count = input[0];
    count *= 0.5;
    output[0] = count; //@ expect output: 3
    output[1] = (1 << 40) >> 38; //@ expect output: 4
    output[2] = 1u << input[1]; //@ expect output: 2
    output[3] = (input[2] & 0xffffffff) >> 1; //@ expect output: -4
    output[4] = ~(input[0] > 0); //@ expect output: -2

    // `half` has 32 bits here, and is still a type of its own.
    half small = input[0];
    output[5] = pick(small * 0.5); //@ expect output: 1
    output[6] = pick(small * 0.5f); //@ expect output: 2
    output[7] = pick(max((min16float)small, 1.0)); //@ expect output: 3
    output[8] = small * 10001; //@ expect output: 70007
    output[9] = sizeof(half) + sizeof(bool) + sizeof(Uneven); //@ expect output: 24

    float4 color = float4(1, 2, 3, 4);
    output[10] = shape(color); //@ expect output: 2
    output[11] = dot(color, float2(1, 10)); //@ expect output: 21
    float2x2 square = color;
    output[12] = (square + color)._21; //@ expect output: 6
    float2 column = float3x1(4, 5, 6);
    output[13] = column.y; //@ expect output: 5

    int3 whole;
    widen(whole);
    output[14] = whole.x; //@ expect output: 1
    float real = 2.5;
    increment(real);
    output[15] = real * 2; //@ expect output: 6
    ++count += 2;
    output[16] = count; //@ expect output: 6
}
