enum Mode { Off, On };

// Floating point beats integers, then the wider type wins, then the unsigned one.
void elements(int i, uint u, float f, half h, int64_t wide, uint16_t narrow, bool b, Mode mode)
{
    let a = i + u; // : uint
    let c = h + 1; // : half
    let d = h * 2.0; // : float
    let e = wide + u; // : int64_t
    let g = narrow + 1; // : int
    let j = b + b; // : int
    let k = b & b; // : bool
    let l = narrow << i; // : uint16_t
    let m = mode | mode; // : Mode
    let n = mode + 1; // : int
    let o = b ? i : f; // : float
    let p = f & 1; // E39999
}

// A scalar spreads over a vector or matrix, and nothing is ever cut short implicitly.
void shapes(float f, float2 two, float3 three, int3 cell, float4x4 big)
{
    let a = cell * f; // : float3
    let b = three > 0; // : bool3
    let c = big * 2; // : float4x4
    let d = three + two; // E39999
    float2 e = three; // E30019
    float3x3 g = big; // E30019
    let h = (float3x3)big; // : float3x3
    if (three > 0) {} // E30019
}

void swizzles(float f, float2 two, float4x4 big)
{
    let a = two.yxy; // : float3
    let b = f.xx; // : float2
    let c = big._m00_m11; // : float2
    let d = big[1]; // : float4
    let e = two.xyz; // E30027
    two.xx = 1; // E30011
}

void narrowing(float f, int i)
{
    int a = f; // W30081
    uint8_t b = 300; // W40016
}

void generic<T : __BuiltinFloatingPointType>(T t, vector<T, 3> v)
{
    let a = v * t; // : vector<T, 3>
    let b = t * T(2); // : T
    let c = t * 2; // E39999
}
