//@ flags: -HV 2021
//@ given counters: 5
RWStructuredBuffer<int> output;

struct Counter
{
    int count;

    void step() { count++; }
    void stepTwice();
    int read() { return count; }
};

void Counter::stepTwice() { step(); this.step(); }

class Owner
{
    Counter inner;

    int next() { inner.step(); return inner.read(); }
};

RWStructuredBuffer<Counter> counters;

[numthreads(1, 1, 1)]
void computeMain()
{
    Owner owner = { 0 };
    owner.inner.stepTwice();
    output[0] = owner.next(); //@ expect output: 3
    output[1] = owner.inner.count; //@ expect output: 3

    const Counter fixed = { 1 };
    fixed.step();
    output[2] = fixed.read(); //@ expect output: 1

    counters[0].step(); //@ expect counters: 6
}
