struct Plain { int a; float2 b; };
struct Defaulted { int a; int b = 2; };
struct Guarded { int a; __init(int value) { a = value; } };
struct Bound { Texture2D image; int a; };
struct Holder { int a; Guarded guarded; };

void structs(Texture2D image)
{
    Plain a = { 1, float2(2, 3) };
    Plain flat = { 1, 2, 3 };
    Plain partial = { 1 };
    Plain tooMany = { 1, 2, 3, 4 }; // E30523
    let cleared = (Plain)0; // : Plain
    let b = Defaulted(1); // : Defaulted
    Guarded c = { 1 };
    Guarded d = {}; // E39999
    Guarded e = 1; // E30019
    Bound f = { image };
    Bound g = { image, 1, 2 }; // E39999
    Holder h = { 1 }; // E39999
}

void arrays()
{
    int a[] = { 1, 2, 3 }; // : int[3]
    float2 b[] = { 1, 2, 3, 4 }; // : float2[2]
    int c[2][3] = { { 1 }, { 2 } }; // : int[2][3]
    int d[-1]; // E30025
}

void vectors(float2 two, float3 three)
{
    let a = float4(two, 0, 1); // : float4
    let b = float2x2(two, two); // : float2x2
    let c = float4(1, 2, 3); // E39999
    let d = float4(three); // E30019
}

void optionals()
{
    Optional<float> a = 1.0;
    Optional<int> b = none;
    let c = a.value; // : float
    if (let d = b) {} // : int
}
