// What can be passed as a `functype`.

int twice(functype(int) -> int f) { return f(f(1)); }
vector<float, N> spread<let N : int>(functype() -> vector<float, N> f) { return f(); }

struct Scale { int by; int operator()(int x) { return x * by; } };
struct Origin : IFunc<float3> { float3 operator()() { return 0; } };

void pass(Scale scale, Origin origin, IFunc<int, int> any)
{
    let a = twice(scale); // : int
    let b = twice(any); // : int
    let c = spread(origin); // : float3
    let d = spread(() => 2); // : float1
    twice(origin); // E30019
}
