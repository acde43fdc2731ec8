#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_nonuniform_qualifier : require
//@ only: spirv glsl hlsl
//@ has spirv: OpDemoteToHelperInvocation
//@ has spirv: OpImageSampleImplicitLod
//@ has spirv: OpCapability SampledImageArrayNonUniformIndexing
//@ has glsl: demote;
layout(binding = 0) uniform sampler filtering;
layout(binding = 1) uniform texture2D materials[8];
layout(location = 0) flat in int material;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    if (uv.x < 0) demote;
    colour = texture(nonuniformEXT(sampler2D(materials[material], filtering)), uv);
}
