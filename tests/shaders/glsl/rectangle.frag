#version 330
//@ refused-by: spirv glsl hlsl wgsl metal cuda cpp
uniform sampler2DRect frame;
out vec4 colour;

void main() { colour = texture(frame, gl_FragCoord.xy); }
