// Reading from the other lanes of a 2×2 quad.

/// `sourceValue` as one lane of this quad has it.
[__primitive("quad_read_lane")]
T QuadReadLaneAt<T : __BuiltinType>(T sourceValue, uint quadLaneID);

/// `sourceValue` as one lane of this quad has it.
[__primitive("quad_read_lane")]
vector<T, N> QuadReadLaneAt<T : __BuiltinType, let N : int>(
    vector<T, N> sourceValue, uint quadLaneID);

/// `sourceValue` as one lane of this quad has it.
matrix<T, R, C> QuadReadLaneAt<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> sourceValue, uint quadLaneID)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = QuadReadLaneAt(sourceValue[i], quadLaneID);
    return result;
}

/// `localValue` as the lane beside this one has it.
[__primitive("quad_read_x")]
T QuadReadAcrossX<T : __BuiltinType>(T localValue);

/// `localValue` as the lane beside this one has it.
[__primitive("quad_read_x")]
vector<T, N> QuadReadAcrossX<T : __BuiltinType, let N : int>(vector<T, N> localValue);

/// `localValue` as the lane beside this one has it.
matrix<T, R, C> QuadReadAcrossX<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> localValue)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = QuadReadAcrossX(localValue[i]);
    return result;
}

/// `localValue` as the lane above or below this one has it.
[__primitive("quad_read_y")]
T QuadReadAcrossY<T : __BuiltinType>(T localValue);

/// `localValue` as the lane above or below this one has it.
[__primitive("quad_read_y")]
vector<T, N> QuadReadAcrossY<T : __BuiltinType, let N : int>(vector<T, N> localValue);

/// `localValue` as the lane above or below this one has it.
matrix<T, R, C> QuadReadAcrossY<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> localValue)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = QuadReadAcrossY(localValue[i]);
    return result;
}

/// `localValue` as the lane in the opposite corner has it.
[__primitive("quad_read_diagonal")]
T QuadReadAcrossDiagonal<T : __BuiltinType>(T localValue);

/// `localValue` as the lane in the opposite corner has it.
[__primitive("quad_read_diagonal")]
vector<T, N> QuadReadAcrossDiagonal<T : __BuiltinType, let N : int>(vector<T, N> localValue);

/// `localValue` as the lane in the opposite corner has it.
matrix<T, R, C> QuadReadAcrossDiagonal<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> localValue)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = QuadReadAcrossDiagonal(localValue[i]);
    return result;
}

/// Whether `expr` holds in some lane of this quad.
bool QuadAny(bool expr)
{
    let row = expr | QuadReadAcrossX(expr);
    return row | QuadReadAcrossY(row);
}

/// Whether `expr` holds in every lane of this quad.
bool QuadAll(bool expr)
{
    let row = expr & QuadReadAcrossX(expr);
    return row & QuadReadAcrossY(row);
}
