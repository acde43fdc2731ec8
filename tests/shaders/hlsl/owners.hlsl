// Definitions outside their namespace or struct, and members that a derived struct hides.
//@ expect output: 10 6 7 3 1
#include "_owners.hlsli"
RWStructuredBuffer<int> output;

int outer::inner::twice(int x) { return 2 * x + hidden(); }
int outer::inner::Pair::sum() { return first + hidden(); }
int outer::inner::Pair::zero() { return 7; }

struct Base { int value; int get() { return value; } };
struct Derived : Base { int more; int get() { return this.Base::get() + more; } };

[numthreads(1, 1, 1)]
void computeMain()
{
    outer::inner::Pair pair = { 2 };
    output[0] = outer::inner::twice(3);
    output[1] = pair.sum();
    output[2] = outer::inner::Pair::zero();
    Derived derived = { 1, 2 };
    output[3] = derived.get();
    output[4] = derived.Base::get();
}
