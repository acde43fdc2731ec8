// The dispatch, the clock, and debugging.

/// The size of the entry point's thread group.
int3 WorkgroupSize() { return int3(__workgroupSize()); }

/// The number of thread groups in the dispatch.
[__primitive("workgroup_count")]
uint3 WorkgroupCount();

/// The device's clock, low word first.
[__primitive("realtime_clock")]
uint2 getRealtimeClock();

/// The low word of the device's clock.
uint getRealtimeClockLow() { return getRealtimeClock().x; }

/// The wave's clock, low word first.
[__primitive("wave_clock")]
uint2 clock2x32ARB();

/// The wave's clock.
uint64_t clockARB() { return bit_cast<uint64_t>(clock2x32ARB()); }

/// Prints `args` to the debug output, as C does.
[__primitive("printf")]
void printf<each T>(NativeString format, expand each T args);

/// Stops in the debugger.
[__primitive("debug_break")]
void debugBreak();

/// Ends the dispatch.
void abort() { abort(""); }

/// Ends the dispatch with a message, formatted as by `printf`.
[__primitive("abort")]
void abort<each T>(NativeString format, expand each T args);

[__primitive("workgroup_size")]
uint3 __workgroupSize();
