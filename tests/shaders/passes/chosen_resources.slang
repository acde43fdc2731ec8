// Resources in locals, structs, results and arrays, some of them chosen at run time.
//@ given left: 1 2
//@ given right: 10 20
StructuredBuffer<int> left;
StructuredBuffer<int> right;
RWStructuredBuffer<int> output;

struct Writer
{
    RWStructuredBuffer<int> buffer;
    int position;

    [mutating] void put(int value) { buffer[position++] = value; }
}

StructuredBuffer<int> pick(bool isLeft)
{
    if (isLeft)
        return left;
    return right;
}

int sum(StructuredBuffer<int> values) { return values[0] + values[1]; }

[numthreads(1, 1, 1)]
void computeMain()
{
    Writer writer = { output, 0 };
    //@ expect output: 3 30
    writer.put(sum(left));
    writer.put(sum(right));
    //@ expect output: 30
    writer.put(sum(pick(left[0] == 0)));

    //@ expect output: 1 20
    StructuredBuffer<int> both[2] = { left, right };
    for (int i = 0; i < left[1]; i++)
        writer.put(both[i][i]);
}
