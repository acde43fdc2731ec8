#lang slang 2026
// Queries on packs, and operations on shapes.

int count<each T>(expand each T values) { return countof(T); }
int countRest<each T>(expand each T values) { return count(expand each __trimFirst(values)); }

struct Grid<let each Size : int> {};
Grid<__shapePermute(Size, (2, 0, 1))> rotate<let each Size : int>(Grid<Size> grid) { return {}; }

void shapes(Tuple<int, float> pair, Grid<2, 3, 4> grid)
{
    let rest = __trimFirst(pair); // : Tuple<float>
    let rotated = rotate(grid); // : Grid<4, 2, 3>
    Grid<__shapeConcat((2, 3), (2, 5), 1)> joined; // : Grid<2, 8>
    Grid<__shapeSwap((2, 3), 0, 1)> swapped; // : Grid<3, 2>
    Grid<__shapeReduce((2, 3), 0)> reduced; // : Grid<1, 3>
    Grid<__shapeConcat((2, 3), (4, 5), 1)> uneven; // E39999
    Grid<__shapePermute((2, 3), (0, 0))> repeated; // E39999
    Grid<__shapeReduce((2, 3), 2)> outside; // E39999
}

interface IVisitor { void visit<each T>(); }
struct Picky : IVisitor { void visit<each T>() where nonempty(T) {} }; // E38106
