// Vectors, matrices and arrays. Indexing, swizzles, constructors and operators are built in.

/// `N` scalars, on which operators work component by component.
struct vector<T = float, let N : int = 4> : IRWArray<T>
{
    /// The type of a component.
    typealias Element = T;
    /// The number of components.
    static const int elementCount = N;
    /// The number of components.
    int getCount() { return N; }
}

/// `R` rows of `C` scalars. Indexing gives a row, and `mul` the matrix product.
struct matrix<T = float, let R : int = 4, let C : int = 4, let L : int = 0> : IRWArray<vector<T, C>>
{
    /// The number of rows.
    int getCount() { return R; }
}

/// The value of a matrix's `L` that keeps each row together in memory.
static const int kRowMajorMatrixLayout = 1;

/// The value of a matrix's `L` that keeps each column together in memory.
static const int kColumnMajorMatrixLayout = 2;

/// `N` values in a row, usually written `T[N]`.
struct Array<T, let N : int> : IRWArray<T>
{
    /// The number of elements.
    int getCount() { return N; }
}

/// Something with numbered elements that can be read.
interface IArray<T>
{
    /// The number of elements.
    int getCount();
    /// The element at `index`.
    __subscript(int index) -> T { get; }
}

/// Something with numbered elements that can be read and written.
interface IRWArray<T> : IArray<T>
{
    /// The element at `index`.
    __subscript(int index) -> T { get; set; }
}
