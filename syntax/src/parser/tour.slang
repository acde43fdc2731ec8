// Every construct that the parser knows, at least once.
module tour;
__exported import lights.area;
__include "tour/part.slang";
using namespace render.detail;

namespace render.detail
{
    typedef float Weights[4], *Cursor;
    typealias Pair<T> = Tuple<T, T>;
    enum class Mode : uint8_t { Off, On = 1 << 2, }
}

interface IShape<T> : IBase where T : IFloat
{
    associatedtype Hit : IDefault where Hit.Id == int;
    __constraint Hit == This;
    static const int SIDES;
    property area : T { get; [nonmutating] set; }
    __subscript(int row, int column) -> T;
    [mutating] void scale(T factor = T(1)) throws Overflow;
}

public struct Grid<T : IFloat = float, let N : int = 4, uint M = 2> : IShape<T>
{
    row_major matrix<T, N, M> cells;
    uint flags : 3;
    Texture2D<unorm float4> image;
    struct { int depth; } nameless;
    __init(T value) { cells = value; }
    property T first { get { return cells[0][0]; } set(value : T) { cells[0][0] = value; } }
    T operator()(int i) { return cells[i][0]; }
    __prefix static This operator -(This grid);
};

extension<T> Grid<T, 2, 2> : ISquare & ISmall where T : IFloat where float(T) implicit {}
extern struct Chosen : IShape<float> = Grid<float>;
type_param Material : IMaterial;
attribute_syntax [tagged(label : String, weight : int = 1)];

[[vk::binding(0, 1)]] cbuffer Frame : register(b0, space1)
{
    float4 tint : packoffset(c0.x);
};
layout(binding = 2, std430) RWStructuredBuffer<vector<uint, 2>> pairs[];
static const int TABLE[2][2] = { { 1, 2 }, { 3, 4, } };

__generic<each T>
func total(values : expand each T, scale : inout float) -> int where nonempty(T) where countof(T) == 2
{
    expand consume(each values);
    return countof(T);
}

[shader("mesh"), numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, out vertices Vertex vertices[3], functype(int) -> int map,)
{
    let twice = (int x) => x * 2;
    var pair = (1, 2.0h);
    int* cursor = nullptr;
    cursor->x++;
    ++id.x;
    [unroll]
    for (int i = 0, j = 1; i < 4; i++, j--)
        continue;
    outer: while (true)
    {
        do { break outer; } while (false);
    }
    $for (k in Range(0, 4)) consume(k);
    if (let shape = pair as IShape<float>)
        discard;
    else if (id.x < 1 || id.y > 2)
        return;
    switch (id.x) { case Mode::On: default: break; }
    defer consume("a" "b", 'c', sizeof(int), new Node(1));
    do { try risky(); } catch (e : Overflow) { throw e; } catch {}
    bwd_diff(shade<float>)(no_diff id.x, ::tint);
    __target_switch
    {
    case hlsl: __intrinsic_asm "f($0)", id;
    default: return spirv_asm { %a : $$uint = OpLoad builtin(SubgroupSize : uint); OpIAdd $$uint result %a $id };
    }
}

template<typename T, int N = 2> T sum(T values[N]);
template<> float sum<float, 1>(float values[1]) { return values[0]; }
float Ray::at(float t) { unsigned steps = 1; return t; }
unsigned int legacy < string label = "Legacy"; > = 1;
SamplerState nearest { Filter = MIN_MAG_MIP_POINT; }
technique11 Draw { pass P0 { SetPixelShader(NULL); } }
