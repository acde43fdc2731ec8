#version 450
//@ only: spirv glsl hlsl wgsl
//@ has hlsl: RWTexture2DArray<uint4> faces
//@ has spirv: OpTypeImage %uint Cube...Unknown
layout(binding = 0) writeonly uniform uimageCubeArray faces;

void main() { imageStore(faces, ivec3(gl_GlobalInvocationID), uvec4(imageSize(faces), 0)); }
