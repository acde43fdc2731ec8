// Ordering memory accesses and making invocations wait for each other.

namespace __glsl
{

/// Waits until all invocations of the work group or patch are here, and makes their writes to
/// shared variables and outputs visible.
[__available("400 es310 GL_ARB_compute_shader GL_ARB_tessellation_shader")]
[__stages("compute mesh task tesscontrol")] [__primitive("barrier group_sync")]
void barrier();

/// Orders all memory accesses before it against all those after it.
[__available("420 es310 GL_ARB_shader_image_load_store GL_ARB_compute_shader")]
[__primitive("barrier all")]
void memoryBarrier();

}

[__available("420 es310 GL_ARB_compute_shader GL_ARB_shader_image_load_store")]
namespace __glsl
{

/// Orders the accesses to buffers.
[__primitive("barrier device")]
void memoryBarrierBuffer();

/// Orders the accesses to images.
[__primitive("barrier device")]
void memoryBarrierImage();

/// Orders the accesses to atomic counters.
[__available("opengl")] [__primitive("barrier device")]
void memoryBarrierAtomicCounter();

/// Orders the accesses to shared variables.
[__stages("compute mesh task")] [__primitive("barrier group")]
void memoryBarrierShared();

/// Orders all memory accesses, as the work group sees them.
[__stages("compute mesh task")] [__primitive("barrier all")]
void groupMemoryBarrier();

}
