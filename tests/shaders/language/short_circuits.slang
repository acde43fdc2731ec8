// The side of `&&`, `||` or `?:` that is not taken has no effect, and the one that is sees all that came before it.
//@ given input: 0 1 2 3
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

static int calls = 0;
int count(int result) { calls++; return result; }

[numthreads(1, 1, 1)]
void computeMain()
{
    //@ expect output: 0 1 1 2
    output[0] = input[0] != 0 && count(1) != 0;
    output[1] = input[1] != 0 || count(1) != 0;
    output[2] = count(input[1]) != 0 && calls == 1;
    output[3] = (input[1] != 0 ? count(0) : 9) + calls;

    //@ expect output: 2 3
    output[4] = (input[1] != 0 ? calls : 9) + count(0);
    int at = 0;
    while (at < 4 && (input[at] < 2 || count(input[at]) < 3))
        at++;
    output[5] = at;

    // A side that takes statements on some target keeps them to itself.
    //@ expect output: 5 7
    int2 pair = input[0] != 0 ? (int2(input[1 << 28], count(1)) * 2).yx : int2(calls, 7);
    output[6] = pair.x;
    output[7] = pair.y;

    //@ expect output: 1
    switch (input[1])
    {
    case 1: output[8] = 1; break;
    default:
    }
}
