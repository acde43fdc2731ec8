// What the source supplies in place of the compiler's own rules.
//@ given table: 3.0 5.0
StructuredBuffer<float> table;
RWStructuredBuffer<float> gradients;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }

// Its derivative also remembers the highest rank that has gone into it.
struct Ranked : IDifferentiable
{
    typealias Differential = Ranked;
    float value;
    int rank;

    [Differentiable] static Ranked dzero() { return { 0, -1 }; }
    [Differentiable] static Ranked dadd(Ranked a, Ranked b) { return { a.value + b.value, max(a.rank, b.rank) }; }
}

[BackwardDerivative(weighBackward)]
float weigh(Ranked x, int rank) { return x.value; }
void weighBackward(inout DifferentialPair<Ranked> x, int rank, float d) { x = diffPair(x.p, Ranked(d, rank)); }

[Differentiable]
float both(Ranked used, Ranked unused) { return weigh(used, 7) + 2 * weigh(used, 4); }

struct Cursor : IDifferentiablePtrType
{
    typealias Differential = Cursor;
    int at;
}

[ForwardDerivative(advanceForward)]
Cursor advance(Cursor cursor) { return { cursor.at + 1 }; }
DifferentialPtrPair<Cursor> advanceForward(DifferentialPtrPair<Cursor> cursor)
{
    return DifferentialPtrPair<Cursor>(advance(cursor.p), advance(cursor.d));
}

[BackwardDerivative(fetchBackward)]
float fetch(Cursor cursor) { return table[cursor.at]; }
void fetchBackward(DifferentialPtrPair<Cursor> cursor, float d) { gradients[cursor.d.at] += d; }

[Differentiable]
float product(Cursor cursor)
{
    var result = 1.0;
    for (int i = 0; i < 2; i++)
    {
        result *= fetch(cursor);
        cursor = advance(cursor);
    }
    return result;
}

[ForwardDerivative(absentForward)]
float absent(float x);
DifferentialPair<float> absentForward(DifferentialPair<float> x) { return diffPair(x.p, 9 * x.d); }

[Differentiable]
float scaled(float x) { return x * weigh(Ranked(x, 0), 0); }

// Only the hand-written derivative asks for that of `cubed`.
[Differentiable]
float cubed(float x) { return x * x * x; }
[BackwardDerivative(relayBackward)]
float relay(float x) { return cubed(x); }
void relayBackward(inout DifferentialPair<float> x, float d) { bwd_diff(cubed)(x, d); }

interface ICurve { [Differentiable] static float at(float x); };
struct Square : ICurve { [Differentiable] static float at(float x) { return x * x; } };
struct Cube : ICurve { [Differentiable] static float at(float x) { return x * x * x; } };

[numthreads(1, 1, 1)]
void computeMain()
{
    //@ expect output: 3.0 7.0 -1.0
    var used = diffPair(Ranked(table[0], 0));
    var unused = used;
    bwd_diff(both)(used, unused, 1.0);
    emit(used.d.value);
    emit(used.d.rank);
    emit(unused.d.rank);

    //@ expect gradients: 0.0 5.0 3.0
    bwd_diff(product)(DifferentialPtrPair<Cursor>(Cursor(0), Cursor(1)), 1.0);

    //@ expect output: 9.0 3.0
    let x = diffPair(table[0], 1.0);
    emit(fwd_diff(absent)(x).d);
    emit(fwd_diff(scaled)(x).d);

    //@ expect output: 27.0
    ICurve curve = Square();
    if (table[0] > 0)
        curve = Cube();
    emit(curve.at.fwd_diff(x).d);

    //@ expect output: 27.0
    var relayed = x;
    bwd_diff(relay)(relayed, 1.0);
    emit(relayed.d);
}
