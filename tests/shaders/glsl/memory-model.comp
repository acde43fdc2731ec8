#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
//@ only: spirv glsl
//@ has spirv: OpMemoryModel Logical Vulkan
//@ has spirv: OpLoad ... MakePointerVisible
//@ has spirv: OpStore ... Volatile|MakePointerAvailable
//@ has spirv: OpImageWrite ... MakeTexelAvailable
//@ has glsl: #pragma use_vulkan_memory_model
layout(binding = 0) coherent buffer Flags { uint ready; } flags;
layout(binding = 1) buffer Counts { volatile uint seen; } counts;
layout(binding = 2, r32ui) coherent uniform uimage2D marks;

void main()
{
    counts.seen = flags.ready + imageLoad(marks, ivec2(1)).x;
    imageStore(marks, ivec2(0), uvec4(atomicAdd(counts.seen, 1)));
}
