// Emits 1 for each mode that agrees with a central difference.
#define COMPARE(f, x) \
    { \
        let estimate = (f(x + 0.004) - f(x - 0.004)) / 0.008; \
        let tolerance = 0.01 * max(abs(estimate), 1.0); \
        var pair = diffPair(x); \
        bwd_diff(f)(pair, 1.0); \
        emit(abs(fwd_diff(f)(diffPair(x, 1.0)).d - estimate) < tolerance); \
        emit(abs(pair.d - estimate) < tolerance); \
    }
