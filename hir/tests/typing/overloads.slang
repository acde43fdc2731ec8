struct Chosen<let N : int> {};

Chosen<1> pick(int value) { return {}; }
Chosen<2> pick(float value) { return {}; }
Chosen<3> pick(float3 value) { return {}; }
Chosen<4> pick<T>(T value) { return {}; }

Chosen<1> pair(int a, float b) { return {}; }
Chosen<2> pair(float a, int b) { return {}; }

int declaredFirst(int value);
int declaredFirst(int value) { return value; }

// The cheapest sum of conversions wins, and a plain function beats a generic one that fits as well.
void ranking(half h, int3 cell, uint u)
{
    let a = pick(1); // : Chosen<1>
    let b = pick(1.0); // : Chosen<2>
    let c = pick(h); // : Chosen<4>
    let d = pair(1, 1); // E39999
    let e = declaredFirst(1); // : int
}

// Inference joins the arguments, and a constraint promotes the result.
void library(half h, int3 cell, uint u, float f)
{
    let a = max(h, 1); // : half
    let b = max(cell, f); // : float3
    let c = max(-1, u); // : uint
    let d = sin(1); // : float
    let e = dot(f); // E39999
}

void write(out float value) { value = 0; }
void count(inout uint value) { value++; }

void places(const float fixed, double wide, int signedCount)
{
    write(fixed); // E30047
    write(1.0); // E30047
    write(wide); // E30047
    count(signedCount);
}

struct Counter
{
    int value;
    [mutating] void bump() { value++; }
    void peek() { value = 1; } // E30011
    static int shared() { return value; } // E30100
};

void receivers(const Counter counter)
{
    counter.bump(); // E30050
}
