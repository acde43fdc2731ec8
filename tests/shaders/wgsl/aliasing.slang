// WGSL refuses two pointers into one variable if the callee writes through either.
//@ given input: 5 1
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

struct Range
{
    int low;
    int high;

    [mutating] void widen(inout int by) { low -= 1; by += 10; }
}

static int total = 1;

void spread(int x, out int low, out int high) { low = x - 1; high = x + 1; }
void swap(inout int a, inout int b) { let old = a; a = b; b = old; }
void spreadRange(int x, out Range range) { spread(x, range.low, range.high); }
int addToTotal(inout int sum) { sum += 2; return 3; }
void twice(inout int x) { x *= 2; }

[numthreads(1, 1, 1)]
void computeMain()
{
    Range range;
    spreadRange(input[0], range);
    range.widen(range.high);
    output[0] = range.low;  //@ expect output: 3
    output[1] = range.high; //@ expect output: 16

    int values[2] = { 7, 8 };
    swap(values[0], values[input[1]]);
    twice(values[input[1]]);
    output[2] = values[0]; //@ expect output: 8
    output[3] = values[1]; //@ expect output: 14

    output[4] = addToTotal(total); //@ expect output: 3
    output[5] = total;             //@ expect output: 3
}
