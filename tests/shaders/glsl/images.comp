#version 450
#extension GL_KHR_memory_scope_semantics : require
//@ only: spirv glsl hlsl
layout(binding = 0, r32ui) uniform uimage2D counts; //@ texture counts: r32ui 2x1
                                                    //@ given counts: 5 7
layout(binding = 1) buffer results { uint y[]; };

void main()
{
    y[0] = imageAtomicAdd(counts, ivec2(0), 2); //@ expect results: 5
    y[1] = imageAtomicCompSwap(counts, ivec2(0), 7, 9); //@ expect results: 7
    y[2] = imageAtomicMax(counts, ivec2(0), 1u, gl_ScopeDevice, gl_StorageSemanticsImage, gl_SemanticsAcquire);
    //@ expect results: 9

    // The channels that the format lacks read as 0, 0 and 1.
    uvec4 texel = imageLoad(counts, ivec2(1, 0));
    y[3] = texel.x * 100 + texel.y * 10 + texel.w; //@ expect results: 701
    imageStore(counts, ivec2(1, 0), uvec4(imageSize(counts), 0, 0)); //@ expect counts: 9 2
}
