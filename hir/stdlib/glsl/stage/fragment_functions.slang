// Derivatives, interpolation and helper invocations.

[__available("110 es300 GL_OES_standard_derivatives")]
[__available("GL_KHR_compute_shader_derivatives GL_NV_compute_shader_derivatives", "compute")]
[__stages("fragment compute mesh task")] [__scalars_as_vectors]
namespace __glsl
{

/// The change of `p` from one pixel to the next along x.
[__primitive("ddx")]
vector<T, N> dFdx<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along y.
[__primitive("ddy")]
vector<T, N> dFdy<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// `abs(dFdx(p)) + abs(dFdy(p))`
[__primitive("fwidth")]
vector<T, N> fwidth<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

}

[__available("450 GL_ARB_derivative_control", "fragment")]
[__available("GL_KHR_compute_shader_derivatives GL_NV_compute_shader_derivatives", "compute")]
[__stages("fragment compute mesh task")] [__scalars_as_vectors]
namespace __glsl
{

/// The change of `p` from one pixel to the next along x, one value for the whole quad.
[__primitive("ddx_coarse")]
vector<T, N> dFdxCoarse<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along y, one value for the whole quad.
[__primitive("ddy_coarse")]
vector<T, N> dFdyCoarse<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// `abs(dFdxCoarse(p)) + abs(dFdyCoarse(p))`
[__primitive("fwidth_coarse")]
vector<T, N> fwidthCoarse<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along x, within this row or column of the quad.
[__primitive("ddx_fine")]
vector<T, N> dFdxFine<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along y, within this row or column of the quad.
[__primitive("ddy_fine")]
vector<T, N> dFdyFine<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// `abs(dFdxFine(p)) + abs(dFdyFine(p))`
[__primitive("fwidth_fine")]
vector<T, N> fwidthFine<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

}

[__available(
    "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_OES_shader_multisample_interpolation")]
[__stages("fragment")] [__scalars_as_vectors]
namespace __glsl
{

/// The input `interpolant` at a point that is inside both the pixel and the primitive.
[__primitive("interpolate_at_centroid")]
vector<T, N> interpolateAtCentroid<T : __BuiltinFloatingPointType, let N : int>(
    __constref vector<T, N> interpolant);

/// The input `interpolant` at one sample of the pixel.
[__primitive("interpolate_at_sample")]
vector<T, N> interpolateAtSample<T : __BuiltinFloatingPointType, let N : int>(
    __constref vector<T, N> interpolant, int sample);

/// The input `interpolant` at `offset` pixels from the centre of the pixel.
[__primitive("interpolate_at_offset")]
vector<T, N> interpolateAtOffset<T : __BuiltinFloatingPointType, let N : int>(
    __constref vector<T, N> interpolant, vec2 offset);

}

[__stages("fragment")]
namespace __glsl
{

/// Drops the fragment, but goes on running so that its neighbours have derivatives.
[__available("GL_EXT_demote_to_helper_invocation")] [ForceInline]
void demote()
{
    __target_switch
    {
    case spirv: __demote();
    case glsl: __demote();
    default: discard;
    }
}

[__primitive("demote")]
void __demote();

/// Whether this invocation is, or has become, only a helper for derivatives.
[__available("GL_EXT_demote_to_helper_invocation")] [__primitive("is_helper_lane")]
bool helperInvocationEXT();

/// Drops the fragment and ends the invocation.
[__available("GL_EXT_terminate_invocation")] [ForceInline]
void terminateInvocation() { discard; }

/// Starts the code that runs for one fragment of a pixel at a time.
[__available("GL_ARB_fragment_shader_interlock")] [__primitive("begin_interlock")]
void beginInvocationInterlockARB();

/// Ends the code that runs for one fragment of a pixel at a time.
[__available("GL_ARB_fragment_shader_interlock")] [__primitive("end_interlock")]
void endInvocationInterlockARB();

/// Starts the code that runs for one fragment of a pixel at a time.
[__available("GL_NV_fragment_shader_interlock")] [__primitive("begin_interlock")]
void beginInvocationInterlockNV();

/// Ends the code that runs for one fragment of a pixel at a time.
[__available("GL_NV_fragment_shader_interlock")] [__primitive("end_interlock")]
void endInvocationInterlockNV();

}
