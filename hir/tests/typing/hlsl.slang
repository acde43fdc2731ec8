//- /main.hlsl
template<typename T> T twice(T value) { return value + value; }

// Operators are methods of their first operand.
struct Complex
{
    float re, im;
    Complex operator+(Complex other) { Complex sum = { re + other.re, im + other.im }; return sum; }
    float operator[](int index) { return index == 0 ? re : im; }
    operator float() { return re; }
};

void uses(Complex z)
{
    let a = z + z; // : Complex
    let b = z[1]; // : float
    let c = (float)z; // : float
    let d = twice(2); // : int
    // A loop's variable outlives the loop.
    for (int i = 0; i < 2; i++) {}
    let e = i; // : int
}

// A cast may drop components.
void narrow(float4 v, float2x2 m)
{
    let a = (int3)v; // : int3
    let b = (float)m; // : float
    let c = (float4)v.xy; // E30019
    float3 d = v; // W30081
    d.xy = v; // E30019
}

// Any method may change the fields.
struct Counter { int count; void add() { count++; } };

// Names of Direct3D 9, and members that Slang lacks.
sampler plain;
sampler2D albedo;
struct Bound { int texture; };
void sample(Texture2D<uint> packed, RWTexture2DMS<float4> target, Bound bound)
{
    let a = tex2Dlod(albedo, 0); // : float4
    let b = packed.GatherRaw(plain, 0.5); // : uint4
    target.sample[1][uint2(0, 0)] = bound.texture;
}
Texture2D misplaced : register(t0, 1); // E20001

BlendState Additive { BlendEnable[0] = TRUE; };

// A member of a nested type, defined outside it.
struct Outer { struct Inner { int size; int twice(); }; };
int Outer::Inner::twice() { return 2 * size; }
