// Jumps that leave several regions, as written and as inlining and unrolling make them.
//@ given input: 3 5 8 13
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

[ForceInline]
int find(int wanted)
{
    for (int i = 0; i < 4; i++)
    {
        switch (input[i] - wanted)
        {
        case 0: return i;
        case -1: continue;
        }
    }
    return -1;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    //@ expect output: 2 -1
    output[0] = find(8);
    output[1] = find(4);

    //@ expect output: 7
    int steps = 0;
    search: for (int a = 0; a < 4; a++)
    {
        for (int b = 0; b < 4; b++)
        {
            steps++;
            if (input[a] == 5 && input[b] == 8)
                break search;
        }
    }
    output[2] = steps;

    //@ expect output: 11
    int total = 0;
    [ForceUnroll] for (int i = 0; i < 4; i++)
    {
        if (input[i] == 5)
            continue;
        if (input[i] > 10)
            break;
        total += input[i];
    }
    output[3] = total;
}
