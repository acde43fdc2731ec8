struct Whole : IDifferentiable { float a; float2 b; };
struct Partly : IDifferentiable { float a; int id; };

[Differentiable]
float blend(float x, no_diff float weight, out float y) { y = x; return x * weight; }

// A struct is its own differential if all its fields are, and else gets one without the other fields.
void differentials()
{
    Whole.Differential a = {}; // : Whole
    Partly.Differential b = {}; // : Partly.Differential
    let c = b.a; // : float
    let d = b.id; // E30027
}

void derivatives()
{
    var x = diffPair(1.0, 1.0); // : DifferentialPair<float>
    var y = x;
    let a = fwd_diff(blend)(x, 0.5, y); // : DifferentialPair<float>
    bwd_diff(blend)(x, 0.5, 1.0, 1.0);
    bwd_diff(blend)(x, 0.5); // E39999
}
