// Results that are built in place, and values that stand for functions and packs.
RWStructuredBuffer<int> output;

[__NonCopyableType]
struct Token { int id; };
Token issue(int id) { __return_val.id = id + 1; }

struct Scale { int by; int operator()(int x) { return x * by; } };
int twice(functype(int) -> int f) { return f(f(1)); }

int digits<each T : IInteger>(expand each T values)
{
    var number = 0;
    expand number = number * 10 + (each values).toInt();
    return number;
}
int inner<each T : IInteger>(expand each T values)
{
    return digits(expand each __trimLast(__trimFirst(values)));
}

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = issue(6).id; //@ expect output: 7
    output[1] = twice(Scale(3)); //@ expect output: 9
    output[2] = inner(1, 2u, 3, 4); //@ expect output: 23
}
