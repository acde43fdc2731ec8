#version 330 core
//@ only: spirv glsl hlsl wgsl metal
in vec2 uv;
out vec4 colour;
uniform sampler2D albedo;
uniform vec3 tint;

void main()
{
    if (!gl_FrontFacing) discard;
    colour = texture(albedo, uv) * vec4(tint, gl_FragCoord.z);
}
