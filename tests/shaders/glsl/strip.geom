#version 450
//@ only: spirv glsl
layout(triangles, invocations = 2) in; //@ has spirv: Invocations 2
layout(line_strip, max_vertices = 3) out; //@ has spirv: OutputLineStrip
layout(location = 0) in vec3 normals[];
layout(location = 0) out vec3 normal;

void main()
{
    for (int corner = 0; corner < gl_in.length(); corner++)
    {
        gl_Position = gl_in[corner].gl_Position;
        normal = normals[corner];
        gl_Layer = gl_InvocationID;
        EmitVertex(); //@ has spirv: OpEmitVertex
    }
    EndStreamPrimitive(0); //@ has spirv: OpEndPrimitive
}
