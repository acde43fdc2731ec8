#version 450
//@ only: spirv glsl
layout(quads, fractional_odd_spacing, cw) in; //@ has spirv: SpacingFractionalOdd
layout(location = 1) patch in float height; //@ has spirv: VertexOrderCw

void main() { gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x) * height; }
