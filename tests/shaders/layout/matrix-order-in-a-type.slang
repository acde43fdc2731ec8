// An order that a type states reaches memory through aliases, arrays and generic arguments.
typedef row_major float2x2 Rows;
typealias Columns = matrix<float, 2, 2, kColumnMajorMatrixLayout>;
struct Box<T> { T held; float2x2 plain; };
struct Inner { float2x2 m; };

struct Cell
{
    Rows rows;                  //@ expect cells: 1.0 2.0 3.0 4.0
    column_major Rows restated; //@ expect cells: 1.0 3.0 2.0 4.0
    Columns columns;            //@ expect cells: 1.0 3.0 2.0 4.0
    Rows list[1];               //@ expect cells: 1.0 2.0 3.0 4.0
    Box<Rows> box;              //@ expect cells: 1.0 2.0 3.0 4.0 1.0 3.0 2.0 4.0
    row_major Inner inner;      //@ expect cells: 1.0 3.0 2.0 4.0
};
RWStructuredBuffer<Cell> cells;

//@ given direct: 1.0 2.0 3.0 4.0
//@ expect direct: 1.0 2.0 3.0 4.0 2.0 4.0 6.0 8.0
RWStructuredBuffer<Rows> direct;

void twice(inout float2x2 m) { m *= 2; }
T same<T : IArithmetic>(T value) { return value; }

[numthreads(1, 1, 1)]
void computeMain()
{
    Rows m = Rows(1, 2, direct[0][1][0], 4);
    Rows list[1] = { m };
    cells[0].rows = m;
    cells[0].restated = same<Rows>(m);
    cells[0].columns = (Columns)m;
    cells[0].list = list;
    cells[0].box = { m, m };
    cells[0].inner.m = mul(m, float2x2(1, 0, 0, 1));
    direct[1] = m;
    twice(direct[1]);
}
