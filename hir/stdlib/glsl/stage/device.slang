// Views, devices, clocks, hints and debugging.

[__scalars_as_vectors]
namespace __glsl
{

/// The index of the view that is drawn.
[__available("GL_EXT_multiview")] [__stages("vertex tesscontrol tesseval geometry mesh fragment")]
in int gl_ViewIndex : SV_ViewID;

/// The index of the view that is drawn.
[__available("GL_OVR_multiview")] [__stages("vertex fragment")]
in uint gl_ViewID_OVR : SV_ViewID;

/// The index of this device in its group.
[__available("GL_EXT_device_group")]
in int gl_DeviceIndex : SV_DeviceIndex;

/// A clock that only this subgroup shares, low word first.
[__available("GL_ARB_shader_clock")] [__primitive("wave_clock")]
uvec2 clock2x32ARB();

/// A clock that only this subgroup shares.
[__available("GL_ARB_shader_clock")]
uint64_t clockARB() { return ::clockARB(); }

/// The clock of the device, low word first.
[__available("GL_EXT_shader_realtime_clock")] [__primitive("realtime_clock")]
uvec2 clockRealtime2x32EXT();

/// The clock of the device.
[__available("GL_EXT_shader_realtime_clock")]
uint64_t clockRealtimeEXT() { return packUint2x32(getRealtimeClock()); }

/// `value`, marked as one that may differ between invocations where it chooses a resource.
[__available("GL_EXT_nonuniform_qualifier")] [__primitive("non_uniform")]
T nonuniformEXT<T>(T value);

/// Tells the compiler that `condition` holds.
[__available("GL_EXT_expect_assume")] [ForceInline]
void assumeEXT(bool condition) {}

/// `value`, with the hint that it most often equals `expected`.
[__available("GL_EXT_expect_assume")]
vector<T, N> expectEXT<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, vector<T, N> expected)
{
    return value;
}

/// Prints `args` as `format` says, where a debugger or a validation layer shows it.
[__available("GL_EXT_debug_printf")] [__primitive("printf")]
void debugPrintfEXT<each T>(NativeString format, expand each T args);

/// Stops the device.
[__available("GL_EXT_abort")]
void abortEXT() { abort(); }

/// Stops the device, and reports `args` as `format` says.
[__available("GL_EXT_abort")] [__primitive("abort")]
void abortEXT<each T>(NativeString format, expand each T args);

}
