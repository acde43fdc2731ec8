// Operations on an explicit set of up to 32 lanes, as CUDA has them.

/// One bit for each of up to 32 lanes.
typealias WaveMask = uint;

/// The active lanes.
WaveMask WaveGetActiveMask() { return WaveActiveBallot(true).x; }

/// The lanes that run together with this one.
WaveMask WaveGetConvergedMask() { return WaveActiveBallot(true).x; }

/// Whether this is the first lane in `mask`.
bool WaveMaskIsFirstLane(WaveMask mask) { return WaveIsFirstLane(); }

/// Whether `condition` holds in every lane in `mask`.
bool WaveMaskAllTrue(WaveMask mask, bool condition) { return WaveActiveAllTrue(condition); }

/// Whether `condition` holds in some lane in `mask`.
bool WaveMaskAnyTrue(WaveMask mask, bool condition) { return WaveActiveAnyTrue(condition); }

/// The lanes in `mask` in which `condition` holds.
WaveMask WaveMaskBallot(WaveMask mask, bool condition) { return WaveActiveBallot(condition).x; }

/// The number of lanes in `mask` in which `value` holds.
uint WaveMaskCountBits(WaveMask mask, bool value) { return WaveActiveCountBits(value); }

/// The number of lanes in `mask` before this one in which `value` holds.
uint WaveMaskPrefixCountBits(WaveMask mask, bool value) { return WavePrefixCountBits(value); }

/// Whether `value` is the same in every lane in `mask`.
bool WaveMaskAllEqual<T : __BuiltinType>(WaveMask mask, T value)
{
    return WaveActiveAllEqual(value);
}

/// Whether `value` is the same in every lane in `mask`.
bool WaveMaskAllEqual<T : __BuiltinType, let N : int>(WaveMask mask, vector<T, N> value)
{
    return WaveActiveAllEqual(value);
}

/// Whether `value` is the same in every lane in `mask`.
bool WaveMaskAllEqual<T : __BuiltinType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> value)
{
    return WaveActiveAllEqual(value);
}

/// The lanes in `mask` that have the same `value` as this one.
WaveMask WaveMaskMatch<T : __BuiltinType>(WaveMask mask, T value) { return WaveMatch(value).x; }

/// The lanes in `mask` that have the same `value` as this one.
WaveMask WaveMaskMatch<T : __BuiltinType, let N : int>(WaveMask mask, vector<T, N> value)
{
    return WaveMatch(value).x;
}

/// The lanes in `mask` that have the same `value` as this one.
WaveMask WaveMaskMatch<T : __BuiltinType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> value)
{
    return WaveMatch(value).x;
}

/// `expr` as the first lane in `mask` has it.
T WaveMaskReadLaneFirst<T : __BuiltinType>(WaveMask mask, T expr)
{
    return WaveReadLaneFirst(expr);
}

/// `expr` as the first lane in `mask` has it.
vector<T, N> WaveMaskReadLaneFirst<T : __BuiltinType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveReadLaneFirst(expr);
}

/// `expr` as the first lane in `mask` has it.
matrix<T, R, C> WaveMaskReadLaneFirst<T : __BuiltinType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveReadLaneFirst(expr);
}

/// `value` as `lane` has it.
T WaveMaskReadLaneAt<T : __BuiltinType>(WaveMask mask, T value, int lane)
{
    return WaveReadLaneAt(value, lane);
}

/// `value` as `lane` has it.
vector<T, N> WaveMaskReadLaneAt<T : __BuiltinType, let N : int>(
    WaveMask mask, vector<T, N> value, int lane)
{
    return WaveReadLaneAt(value, lane);
}

/// `value` as `lane` has it.
matrix<T, R, C> WaveMaskReadLaneAt<T : __BuiltinType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> value, int lane)
{
    return WaveReadLaneAt(value, lane);
}

/// `value` as `lane` has it.
T WaveMaskBroadcastLaneAt<T : __BuiltinType>(WaveMask mask, T value, int lane)
{
    return WaveBroadcastLaneAt(value, lane);
}

/// `value` as `lane` has it.
vector<T, N> WaveMaskBroadcastLaneAt<T : __BuiltinType, let N : int>(
    WaveMask mask, vector<T, N> value, int lane)
{
    return WaveBroadcastLaneAt(value, lane);
}

/// `value` as `lane` has it.
matrix<T, R, C> WaveMaskBroadcastLaneAt<T : __BuiltinType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> value, int lane)
{
    return WaveBroadcastLaneAt(value, lane);
}

/// `value` as `lane` has it.
T WaveMaskShuffle<T : __BuiltinType>(WaveMask mask, T value, int lane)
{
    return WaveShuffle(value, lane);
}

/// `value` as `lane` has it.
vector<T, N> WaveMaskShuffle<T : __BuiltinType, let N : int>(
    WaveMask mask, vector<T, N> value, int lane)
{
    return WaveShuffle(value, lane);
}

/// `value` as `lane` has it.
matrix<T, R, C> WaveMaskShuffle<T : __BuiltinType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> value, int lane)
{
    return WaveShuffle(value, lane);
}
