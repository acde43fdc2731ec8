// Derivatives flow into a value of a differentiable interface, and stop at any other.
//@ given zero: 0
StructuredBuffer<float> zero;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }

interface IShape : IDifferentiable
{
    [Differentiable]
    float area();
}

interface ISized
{
    [Differentiable]
    float times(float x);
}

struct Square : IShape, ISized
{
    float side;

    [Differentiable]
    float area() { return side * side; }

    [Differentiable]
    float times(float x) { return side * x; }
}

struct Box : IShape
{
    float3 sides;

    [Differentiable]
    float area() { return dot(sides, sides.yzx); }
}

[Differentiable]
float measure(bool isSquare, float x)
{
    IShape shape = Box(float3(x, 2 * x, 1));
    if (isSquare)
        shape = Square(x);
    ISized constant = Square(x);
    return shape.area() + constant.times(x);
}

// The interface is not differentiable, so `side` is a constant to a call that goes through it.
[Differentiable]
float timesThrough<T>(T sized, float x) where T : ISized, IDifferentiable
{
    return sized.times(x);
}

[Differentiable]
float measureGenerically(float x)
{
    return timesThrough(Square(x), x);
}

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 9.0 18.0
    emit(fwd_diff(measure)(z == 0, diffPair(3.0, 1.0)).d);
    emit(fwd_diff(measure)(z != 0, diffPair(3.0, 1.0)).d);

    //@ expect output: 18.0
    var x = diffPair(3.0);
    bwd_diff(measure)(z != 0, x, 1.0);
    emit(x.d);

    //@ expect output: 3.0
    emit(fwd_diff(measureGenerically)(diffPair(3.0 + z, 1.0)).d);
}
