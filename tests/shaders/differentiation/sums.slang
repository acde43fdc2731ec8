// `dzero` and `dadd` belong to the type that is differentiated, wherever a value of it lies. Here they take maxima.

RWStructuredBuffer<float> output;

struct Peak : IDifferentiable
{
    float v;
    typealias Differential = Peak;
    [Differentiable] static Peak dzero() { Peak zero; zero.v = -100; return zero; }
    [Differentiable] static Peak dadd(Peak a, Peak b) { Peak sum; sum.v = max(a.v, b.v); return sum; }
}

struct Range : IDifferentiable { Peak first; Peak rest[2]; float plain; }

// These two share a `Differential`, and only one of them has sums of its own.
struct Level : IDifferentiable { float v; }
struct Crest : IDifferentiable
{
    [DerivativeMember(Level.v)] float v;
    typealias Differential = Level;
    [Differentiable] static Level dzero() { Level zero; zero.v = -50; return zero; }
    [Differentiable] static Level dadd(Level a, Level b) { Level sum; sum.v = max(a.v, b.v); return sum; }
}

struct Both : IDifferentiable { Crest crest; Level level; no_diff int tag; }

[Differentiable] float scalePeak(Peak it, no_diff float by) { return it.v * by; }
[Differentiable] float scaleCrest(Crest it, no_diff float by) { return it.v * by; }
[Differentiable] float scaleLevel(Level it, no_diff float by) { return it.v * by; }

[Differentiable]
float ofRange(Range it)
{
    return scalePeak(it.first, 2) + scalePeak(it.first, 3) + scalePeak(it.rest[1], 4) + scalePeak(it.rest[1], 5)
        + it.plain + it.plain;
}

[Differentiable]
float ofBoth(Both it)
{
    return scaleCrest(it.crest, 2) + scaleCrest(it.crest, 3) + scaleLevel(it.level, 2) + scaleLevel(it.level, 3);
}

// The terms for one field are summed as numbers first.
[Differentiable] float ofField(Peak it) { return it.v * 2 + it.v * 3 + scalePeak(it, 4); }
[Differentiable] float ofVariable(Peak it) { Peak pair[2] = { it, it }; pair[0].v = 0; return pair[1].v * 6; }

[numthreads(1, 1, 1)]
void computeMain()
{
    let zero = Range.dzero();
    output[0] = zero.first.v; output[1] = zero.rest[1].v; output[2] = zero.plain; //@ expect output: -100.0 -100.0 0.0
    output[3] = Both.dzero().crest.v; output[4] = Both.dzero().level.v;           //@ expect output: -50.0 0.0

    Both.Differential a, b;
    a.crest.v = 1; a.level.v = 1;
    b.crest.v = 2; b.level.v = 2;
    output[5] = Both.dadd(a, b).crest.v; output[6] = Both.dadd(a, b).level.v;     //@ expect output: 2.0 3.0

    Range range = {};
    var r = diffPair(range);
    bwd_diff(ofRange)(r, 1);
    output[7] = r.d.first.v; output[8] = r.d.rest[0].v;                           //@ expect output: 3.0 -100.0
    output[9] = r.d.rest[1].v; output[10] = r.d.plain;                            //@ expect output: 5.0 2.0

    Both both = {};
    var p = diffPair(both);
    bwd_diff(ofBoth)(p, 1);
    output[11] = p.d.crest.v; output[12] = p.d.level.v;                           //@ expect output: 3.0 5.0

    Peak peak = { 1 };
    var f = diffPair(peak);
    var v = diffPair(peak);
    bwd_diff(ofField)(f, 1);
    bwd_diff(ofVariable)(v, 1);
    output[13] = f.d.v; output[14] = v.d.v;                                       //@ expect output: 5.0 6.0
}
