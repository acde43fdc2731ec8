#version 450
//@ only: spirv glsl
layout(vertices = 4) out; //@ has spirv: OutputVertices 4
layout(location = 0) in vec2 uvs[];
layout(location = 0) out vec2 corners[];
layout(location = 1) patch out float height; //@ has spirv: OpDecorate %height Patch

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    corners[gl_InvocationID] = uvs[gl_InvocationID];
    barrier();
    height = corners[0].x;
    gl_TessLevelOuter[0] = 2;
}
