interface IShape
{
    associatedtype Measure : IArithmetic;
    static const int corners;
    Measure area();
    property name : int { get; }
    int twice() { return name * 2; }
};

// A field meets a property, and a method meets a requirement if a call to it would check.
struct Square : IShape
{
    typealias Measure = float;
    static const int corners = 4;
    int name;
    float area(int scale = 1) { return scale; }
};

struct Blob : IShape {}; // E38100

T.Measure measure<T : IShape>(T shape) { return shape.area(); }

struct Outline<T : IShape> { float2 points[T.corners + 1]; };

void uses(Square square, IShape any, Outline<Square> outline)
{
    let a = measure(square); // : float
    let b = square.twice(); // : int
    let c = outline.points; // : float2[5]
    let d = any as Square; // : Optional<Square>
    IShape e = square;
    measure(1); // E38029
    Outline<int> f; // E38029
    Outline g; // E30408
}

interface INamed { int id(); };
extension<T : IShape> T : INamed { int id() { return name; } }
extension<let N : int> vector<float, N> { float first() { return this[0]; } }

void extensions(Square square, float3 v, int3 cell)
{
    let a = square.id(); // : int
    let b = v.first(); // : float
    cell.first(); // E30027
}

// Sums of unknowns have one normal form.
int[N + 1] grow<let N : int>(int[1 + N] values) { return values; }

float exact<T : IShape>(T shape) where T.Measure == float { return shape.area() * 2.0; }

Tuple<expand Optional<each T>> wrapAll<each T>(expand each T values)
{
    return makeTuple(expand Optional<each T>(each values));
}

void packs()
{
    let a = wrapAll(1, 2.0); // : Tuple<Optional<int>, Optional<float>>
    let b = a._1; // : Optional<float>
    int c[countof(a)]; // : int[2]
}

float apply(functype(int) -> float f) { return f(1); }

void lambdas(int offset)
{
    let a = apply((int x) => x + 1); // : float
    let b = (int x) => { offset = x; }; // E30011
}

// Vectors of a generic element are equal as a whole.
void compare<T : __BuiltinFloatingPointType>(vector<T, 3> a, Conditional<T, true> maybe)
{
    let same = a == a; // : bool
    let each_same = a == T(0); // : bool3
    Optional<T> optional = maybe;
}

interface ISized {};
interface IHolds<T> {};
void both<T : ISized & IHolds<int>>(T value) {}
void early() { flags<1 == 1, 1 != 2,>(); }
void flags<let A : bool, let B : bool, let C = 1,>() {}

void bump(Ref<int> count) { count++; }
void bumps(int count)
{
    bump(count);
    bump(count + 1); // E30079
}

// What a missing base might declare is not asked for.
extern struct Linked : IMissing; // E30015
void lean(Linked linked) { linked[0] = Linked(1, 2).size; }
