// Who the lanes of a wave are, and how they vote.

/// This lane's index in its wave.
[__primitive("wave_lane_index")]
uint WaveGetLaneIndex();

/// The number of lanes in a wave.
[__primitive("wave_lane_count")]
uint WaveGetLaneCount();

/// This wave's index in its thread group.
[__primitive("wave_index")]
uint WaveGetWaveIndex();

/// The number of waves in the thread group.
[__primitive("wave_count")]
uint WaveGetNumWaves();

/// Whether this is the active lane with the lowest index.
[__primitive("wave_is_first_lane")]
bool WaveIsFirstLane();

/// Whether `condition` holds in some active lane.
[__primitive("wave_any")]
bool WaveActiveAnyTrue(bool condition);

/// Whether `condition` holds in every active lane.
[__primitive("wave_all")]
bool WaveActiveAllTrue(bool condition);

/// One bit for each lane, set where it is active and `condition` holds.
[__primitive("wave_ballot")]
uint4 WaveActiveBallot(bool condition);

/// The number of active lanes in which `value` holds.
[__primitive("wave_count_bits")]
uint WaveActiveCountBits(bool value);

/// The number of active lanes before this one in which `value` holds.
[__primitive("wave_prefix_count_bits")]
uint WavePrefixCountBits(bool value);

/// Whether `value` is the same in every active lane.
[__primitive("wave_all_equal")]
bool WaveActiveAllEqual<T : __BuiltinType>(T value);

/// Whether `value` is the same in every active lane.
[__primitive("wave_all_equal")]
bool WaveActiveAllEqual<T : __BuiltinType, let N : int>(vector<T, N> value);

/// Whether `value` is the same in every active lane.
bool WaveActiveAllEqual<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> value)
{
    bool result = true;
    [ForceUnroll] for (int i = 0; i < R; i++) result = result & WaveActiveAllEqual(value[i]);
    return result;
}

/// One bit for each active lane that has the same `value` as this one.
[__primitive("wave_match")]
uint4 WaveMatch<T : __BuiltinType>(T value);

/// One bit for each active lane that has the same `value` as this one.
[__primitive("wave_match")]
uint4 WaveMatch<T : __BuiltinType, let N : int>(vector<T, N> value);

/// One bit for each active lane that has the same `value` as this one.
uint4 WaveMatch<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> value)
{
    var result = WaveMatch(value[0]);
    [ForceUnroll] for (int i = 1; i < R; i++) result &= WaveMatch(value[i]);
    return result;
}

/// One bit for each active lane.
uint4 WaveGetActiveMulti() { return WaveActiveBallot(true); }

/// One bit for each active lane.
uint4 WaveGetConvergedMulti() { return WaveActiveBallot(true); }

/// One bit for each lane whose index is equal to this one's.
uint4 WaveGetLaneEqMask() { return WaveGetLaneLeMask() & ~WaveGetLaneLtMask(); }

/// One bit for each lane whose index is below this one's.
uint4 WaveGetLaneLtMask() { return __lanesBelow(WaveGetLaneIndex()); }

/// One bit for each lane whose index is at most this one's.
uint4 WaveGetLaneLeMask() { return __lanesBelow(WaveGetLaneIndex() + 1); }

/// One bit for each lane whose index is above this one's.
uint4 WaveGetLaneGtMask() { return __lanesBelow(WaveGetLaneCount()) & ~WaveGetLaneLeMask(); }

/// One bit for each lane whose index is at least this one's.
uint4 WaveGetLaneGeMask() { return __lanesBelow(WaveGetLaneCount()) & ~WaveGetLaneLtMask(); }

/// The number of bits set in a mask of lanes.
uint _WaveCountBits(uint4 value) { return dot(countbits(value), uint4(1)); }

uint4 __lanesBelow(uint end)
{
    let bits = uint4(clamp(int(end) - int4(0, 32, 64, 96), 0, 32));
    return select(bits == 32, uint4(0xffffffffu), (uint4(1) << (bits & 31)) - 1);
}
