RWStructuredBuffer<int> output;

int order(float value) { return 1; }
int early() { return order(1); }
int order(int value) { return 2; }

namespace inner
{
    int order(float value) { return 3; }
    int near() { return order((int)1); }
}

struct Base { int which(int value) { return 1; } };
struct Derived : Base { int which(float value) { return 2; } };

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = early(); //@ expect output: 1
    output[1] = order(1); //@ expect output: 2
    output[2] = inner::near(); //@ expect output: 3
    Derived derived;
    output[3] = derived.which((int)1); //@ expect output: 2

    int i = 9;
    for (int i = 0; i < 2; i++) {}
    output[4] = i; //@ expect output: 9

    int left = 3, sum = 0;
    while (int current = left--)
        sum += current;
    output[5] = sum; //@ expect output: 6
    if (const int rest = sum % 4)
        output[6] = rest; //@ expect output: 2
}
