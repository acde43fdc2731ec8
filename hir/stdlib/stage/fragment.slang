// Functions for fragment shaders.

/// Discards the fragment if any component of `x` is negative.
[ForceInline]
void clip<T : __BuiltinFloatingPointType>(T x)
{
    if (any(x < T(0)))
        discard;
}

/// Discards the fragment if any component of `x` is negative.
[ForceInline]
void clip<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    if (any(x < T(0)))
        discard;
}

/// Discards the fragment if any component of `x` is negative.
[ForceInline]
void clip<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    if (any(x < T(0)))
        discard;
}

/// Whether this invocation runs only so that its neighbours have derivatives.
[__primitive("is_helper_lane")]
bool IsHelperLane();

/// Waits until overlapping fragments of earlier primitives have left their critical section.
[__primitive("begin_interlock")]
void beginInvocationInterlock();

/// Leaves the critical section.
[__primitive("end_interlock")]
void endInvocationInterlock();
