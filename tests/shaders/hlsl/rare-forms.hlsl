// Forms of C++ and of early HLSL that Slang lacks.
RWStructuredBuffer<int> output;

static const uint SPARE = 29;
struct Packed { uint low : (32 - SPARE); uint high : 1 + 1; };

int classify(int x)
{
    int result = 0;
    switch (x) { case 0: { int one = 1; result = one; case 1: result += 2; break; } default: result = 9; }
    return result;
}

int pair()[2] { int both[2] = { 4, 5 }; return both; }
void raise(inout int2 values) { values += 10; }

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = classify(0) * 100 + classify(1) * 10 + classify(2); //@ expect output: 329

    Packed packed = (Packed)0;
    packed.low = 15;
    packed.high = 6;
    output[1] = packed.low * 10 + packed.high; //@ expect output: 72

    int3 values = 1;
    (int2)values = int2(2, 3);
    raise((int2)values);
    output[2] = values.x + values.y + values.z; //@ expect output: 26

    int both[2] = pair();
    dword2x3 words = 3;
    output[3] = both[1] + both.Length + words[1][2]; //@ expect output: 10
    output[4] = 0.1 + 0.2 == 0.3;                    //@ expect output: 0
}
