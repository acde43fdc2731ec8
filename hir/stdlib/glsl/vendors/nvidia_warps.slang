// NVIDIA's access to the threads of a warp, for OpenGL. The swizzles and shuffles are only checked.

[__available("GL_NV_shader_thread_group")]
namespace __glsl
{

/// The number of threads in a warp.
property gl_WarpSizeNV : uint { get { return WaveGetLaneCount(); } }

/// The index of this thread in its warp.
property gl_ThreadInWarpNV : uint { get { return WaveGetLaneIndex(); } }

/// The mask of the threads whose index is that of this one.
property gl_ThreadEqMaskNV : uint { get { return WaveGetLaneEqMask().x; } }

/// The mask of the threads whose index is at least that of this one.
property gl_ThreadGeMaskNV : uint { get { return WaveGetLaneGeMask().x; } }

/// The mask of the threads whose index is greater than that of this one.
property gl_ThreadGtMaskNV : uint { get { return WaveGetLaneGtMask().x; } }

/// The mask of the threads whose index is at most that of this one.
property gl_ThreadLeMaskNV : uint { get { return WaveGetLaneLeMask().x; } }

/// The mask of the threads whose index is less than that of this one.
property gl_ThreadLtMaskNV : uint { get { return WaveGetLaneLtMask().x; } }

/// Whether this thread runs only so that its neighbours have derivatives.
[__stages("fragment")]
property gl_HelperThreadNV : bool { get { return IsHelperLane(); } }

/// One bit for each active thread in which `value` is true.
uint ballotThreadNV(bool value) { return WaveActiveBallot(value).x; }

/// One bit for each active thread.
uint activeThreadsNV() { return ballotThreadNV(true); }

/// `value` from the first thread of this quad, plus `own`.
T quadSwizzle0NV<T>(T value, T own = {});

/// `value` from the second thread of this quad, plus `own`.
T quadSwizzle1NV<T>(T value, T own = {});

/// `value` from the third thread of this quad, plus `own`.
T quadSwizzle2NV<T>(T value, T own = {});

/// `value` from the last thread of this quad, plus `own`.
T quadSwizzle3NV<T>(T value, T own = {});

/// `value` from the other thread in the same row of this quad, plus `own`.
T quadSwizzleXNV<T>(T value, T own = {});

/// `value` from the other thread in the same column of this quad, plus `own`.
T quadSwizzleYNV<T>(T value, T own = {});

}

[__available("GL_NV_shader_thread_shuffle")]
namespace __glsl
{

/// `data` from the thread with this `index`, within each `width` threads.
T shuffleNV<T>(T data, uint index, uint width);

/// Also tells whether there is such a thread.
T shuffleNV<T>(T data, uint index, uint width, out bool isValid);

/// `data` from the thread `delta` places before this one, within each `width` threads.
T shuffleUpNV<T>(T data, uint delta, uint width);

/// Also tells whether there is such a thread.
T shuffleUpNV<T>(T data, uint delta, uint width, out bool isValid);

/// `data` from the thread `delta` places after this one, within each `width` threads.
T shuffleDownNV<T>(T data, uint delta, uint width);

/// Also tells whether there is such a thread.
T shuffleDownNV<T>(T data, uint delta, uint width, out bool isValid);

/// `data` from the thread whose index differs in the bits of `mask`, within each `width` threads.
T shuffleXorNV<T>(T data, uint mask, uint width);

/// Also tells whether there is such a thread.
T shuffleXorNV<T>(T data, uint mask, uint width, out bool isValid);

}
