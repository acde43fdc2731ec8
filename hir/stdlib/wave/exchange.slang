// Reading a value from another lane.

/// `expr` as the first active lane has it.
[__primitive("wave_read_first")]
T WaveReadLaneFirst<T : __BuiltinType>(T expr);

/// `expr` as the first active lane has it.
[__primitive("wave_read_first")]
vector<T, N> WaveReadLaneFirst<T : __BuiltinType, let N : int>(vector<T, N> expr);

/// `expr` as the first active lane has it.
matrix<T, R, C> WaveReadLaneFirst<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveReadLaneFirst(expr[i]);
    return result;
}

/// `value` as `lane` has it.
[__primitive("wave_read_lane")]
T WaveReadLaneAt<T : __BuiltinType>(T value, int lane);

/// `value` as `lane` has it.
[__primitive("wave_read_lane")]
vector<T, N> WaveReadLaneAt<T : __BuiltinType, let N : int>(vector<T, N> value, int lane);

/// `value` as `lane` has it.
matrix<T, R, C> WaveReadLaneAt<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> value, int lane)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveReadLaneAt(value[i], lane);
    return result;
}

/// `value` as `lane` has it. `lane` is a constant.
[__primitive("wave_read_lane")]
T WaveBroadcastLaneAt<T : __BuiltinType>(T value, int lane);

/// `value` as `lane` has it. `lane` is a constant.
[__primitive("wave_read_lane")]
vector<T, N> WaveBroadcastLaneAt<T : __BuiltinType, let N : int>(vector<T, N> value, int lane);

/// `value` as `lane` has it. `lane` is a constant.
matrix<T, R, C> WaveBroadcastLaneAt<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> value, int lane)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveBroadcastLaneAt(value[i], lane);
    return result;
}

/// `value` as `lane` has it. Each lane may ask for another.
[__primitive("wave_read_lane")]
T WaveShuffle<T : __BuiltinType>(T value, int lane);

/// `value` as `lane` has it. Each lane may ask for another.
[__primitive("wave_read_lane")]
vector<T, N> WaveShuffle<T : __BuiltinType, let N : int>(vector<T, N> value, int lane);

/// `value` as `lane` has it. Each lane may ask for another.
matrix<T, R, C> WaveShuffle<T : __BuiltinType, let R : int, let C : int>(
    matrix<T, R, C> value, int lane)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveShuffle(value[i], lane);
    return result;
}

/// `value` from `delta` lanes further on, wrapping around.
[__primitive("wave_rotate")]
T WaveRotate<T : __BuiltinType>(T value, uint delta);

/// `value` from `delta` lanes further on, wrapping around.
[__primitive("wave_rotate")]
vector<T, N> WaveRotate<T : __BuiltinType, let N : int>(vector<T, N> value, uint delta);

/// `value` from `delta` lanes further on, wrapping around within each run of `clusterSize` lanes.
[__primitive("wave_rotate")]
T WaveClusteredRotate<T : __BuiltinType>(T value, uint delta, constexpr uint clusterSize);

/// `value` from `delta` lanes further on, wrapping around within each run of `clusterSize` lanes.
[__primitive("wave_rotate")]
vector<T, N> WaveClusteredRotate<T : __BuiltinType, let N : int>(
    vector<T, N> value, uint delta, constexpr uint clusterSize);
