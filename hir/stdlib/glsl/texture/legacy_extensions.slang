// What extensions added to the functions of GLSL 1.20 and GLSL ES 1.00.

[__available("GL_ARB_shader_texture_lod")]
namespace __glsl
{

/// The older form of `textureGrad` for a `sampler1D`.
[__primitive("lookup sample gradient")]
vec4 texture1DGradARB(sampler1D sampler, float coord, float dPdx, float dPdy);

/// The older form of `textureProjGrad` for a `sampler1D`.
[__primitive("lookup sample projective gradient")]
vec4 texture1DProjGradARB(sampler1D sampler, vec2 coord, float dPdx, float dPdy);

/// The older form of `textureProjGrad` for a `sampler1D`.
[__primitive("lookup sample projective gradient")]
vec4 texture1DProjGradARB(sampler1D sampler, vec4 coord, float dPdx, float dPdy);

/// The older form of `textureGrad` for a `sampler2D`.
[__primitive("lookup sample gradient")]
vec4 texture2DGradARB(sampler2D sampler, vec2 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureProjGrad` for a `sampler2D`.
[__primitive("lookup sample projective gradient")]
vec4 texture2DProjGradARB(sampler2D sampler, vec3 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureProjGrad` for a `sampler2D`.
[__primitive("lookup sample projective gradient")]
vec4 texture2DProjGradARB(sampler2D sampler, vec4 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureGrad` for a `sampler3D`.
[__primitive("lookup sample gradient")]
vec4 texture3DGradARB(sampler3D sampler, vec3 coord, vec3 dPdx, vec3 dPdy);

/// The older form of `textureProjGrad` for a `sampler3D`.
[__primitive("lookup sample projective gradient")]
vec4 texture3DProjGradARB(sampler3D sampler, vec4 coord, vec3 dPdx, vec3 dPdy);

/// The older form of `textureGrad` for a `samplerCube`.
[__primitive("lookup sample gradient")]
vec4 textureCubeGradARB(samplerCube sampler, vec3 coord, vec3 dPdx, vec3 dPdy);

/// The older form of `textureGrad` for a `sampler1DShadow`.
vec4 shadow1DGradARB(sampler1DShadow sampler, vec3 coord, float dPdx, float dPdy)
{
    return vec4(vec3(textureGrad(sampler, coord, dPdx, dPdy)), 1.0);
}

/// The older form of `textureProjGrad` for a `sampler1DShadow`.
vec4 shadow1DProjGradARB(sampler1DShadow sampler, vec4 coord, float dPdx, float dPdy)
{
    return vec4(vec3(textureProjGrad(sampler, coord, dPdx, dPdy)), 1.0);
}

/// The older form of `textureGrad` for a `sampler2DShadow`.
vec4 shadow2DGradARB(sampler2DShadow sampler, vec3 coord, vec2 dPdx, vec2 dPdy)
{
    return vec4(vec3(textureGrad(sampler, coord, dPdx, dPdy)), 1.0);
}

/// The older form of `textureProjGrad` for a `sampler2DShadow`.
vec4 shadow2DProjGradARB(sampler2DShadow sampler, vec4 coord, vec2 dPdx, vec2 dPdy)
{
    return vec4(vec3(textureProjGrad(sampler, coord, dPdx, dPdy)), 1.0);
}

/// The older form of `textureGrad` for a `sampler2DRect`.
[__primitive("lookup sample gradient")]
vec4 texture2DRectGradARB(sampler2DRect sampler, vec2 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureProjGrad` for a `sampler2DRect`.
[__primitive("lookup sample projective gradient")]
vec4 texture2DRectProjGradARB(sampler2DRect sampler, vec3 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureProjGrad` for a `sampler2DRect`.
[__primitive("lookup sample projective gradient")]
vec4 texture2DRectProjGradARB(sampler2DRect sampler, vec4 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureGrad` for a `sampler2DRectShadow`.
vec4 shadow2DRectGradARB(sampler2DRectShadow sampler, vec3 coord, vec2 dPdx, vec2 dPdy)
{
    return vec4(vec3(textureGrad(sampler, coord, dPdx, dPdy)), 1.0);
}

/// The older form of `textureProjGrad` for a `sampler2DRectShadow`.
vec4 shadow2DRectProjGradARB(sampler2DRectShadow sampler, vec4 coord, vec2 dPdx, vec2 dPdy)
{
    return vec4(vec3(textureProjGrad(sampler, coord, dPdx, dPdy)), 1.0);
}

}

[__available("GL_EXT_shader_texture_lod")]
namespace __glsl
{

/// The older form of `textureLod` for a `sampler2D`.
[__primitive("lookup sample level")]
vec4 texture2DLodEXT(sampler2D sampler, vec2 coord, float lod);

/// The older form of `textureProjLod` for a `sampler2D`.
[__primitive("lookup sample projective level")]
vec4 texture2DProjLodEXT(sampler2D sampler, vec3 coord, float lod);

/// The older form of `textureProjLod` for a `sampler2D`.
[__primitive("lookup sample projective level")]
vec4 texture2DProjLodEXT(sampler2D sampler, vec4 coord, float lod);

/// The older form of `textureGrad` for a `sampler2D`.
[__primitive("lookup sample gradient")]
vec4 texture2DGradEXT(sampler2D sampler, vec2 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureProjGrad` for a `sampler2D`.
[__primitive("lookup sample projective gradient")]
vec4 texture2DProjGradEXT(sampler2D sampler, vec3 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureProjGrad` for a `sampler2D`.
[__primitive("lookup sample projective gradient")]
vec4 texture2DProjGradEXT(sampler2D sampler, vec4 coord, vec2 dPdx, vec2 dPdy);

/// The older form of `textureLod` for a `samplerCube`.
[__primitive("lookup sample level")]
vec4 textureCubeLodEXT(samplerCube sampler, vec3 coord, float lod);

/// The older form of `textureGrad` for a `samplerCube`.
[__primitive("lookup sample gradient")]
vec4 textureCubeGradEXT(samplerCube sampler, vec3 coord, vec3 dPdx, vec3 dPdy);

}

[__available("GL_EXT_shadow_samplers")]
namespace __glsl
{

/// The older form of `texture` for a `sampler2DShadow`.
[__primitive("lookup sample")]
float shadow2DEXT(sampler2DShadow sampler, vec3 coord);

/// The older form of `textureProj` for a `sampler2DShadow`.
[__primitive("lookup sample projective")]
float shadow2DProjEXT(sampler2DShadow sampler, vec4 coord);

}

[__available("GL_EXT_texture_array GL_EXT_gpu_shader4")]
namespace __glsl
{

/// The older form of `texture` for a `sampler1DArray`.
[__primitive("lookup sample")]
vec4 texture1DArray(sampler1DArray sampler, vec2 coord);

/// The older form of `texture` for a `sampler1DArray`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
vec4 texture1DArray(sampler1DArray sampler, vec2 coord, float bias);

/// The older form of `textureLod` for a `sampler1DArray`.
[__primitive("lookup sample level")]
vec4 texture1DArrayLod(sampler1DArray sampler, vec2 coord, float lod);

/// The older form of `texture` for a `sampler2DArray`.
[__primitive("lookup sample")]
vec4 texture2DArray(sampler2DArray sampler, vec3 coord);

/// The older form of `texture` for a `sampler2DArray`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
vec4 texture2DArray(sampler2DArray sampler, vec3 coord, float bias);

/// The older form of `textureLod` for a `sampler2DArray`.
[__primitive("lookup sample level")]
vec4 texture2DArrayLod(sampler2DArray sampler, vec3 coord, float lod);

/// The older form of `texture` for a `sampler1DArrayShadow`.
vec4 shadow1DArray(sampler1DArrayShadow sampler, vec3 coord)
{
    return vec4(vec3(texture(sampler, coord)), 1.0);
}

/// The older form of `texture` for a `sampler1DArrayShadow`.
[__stages("fragment compute mesh task")]
vec4 shadow1DArray(sampler1DArrayShadow sampler, vec3 coord, float bias)
{
    return vec4(vec3(texture(sampler, coord, bias)), 1.0);
}

/// The older form of `textureLod` for a `sampler1DArrayShadow`.
vec4 shadow1DArrayLod(sampler1DArrayShadow sampler, vec3 coord, float lod)
{
    return vec4(vec3(textureLod(sampler, coord, lod)), 1.0);
}

/// The older form of `texture` for a `sampler2DArrayShadow`.
vec4 shadow2DArray(sampler2DArrayShadow sampler, vec4 coord)
{
    return vec4(vec3(texture(sampler, coord)), 1.0);
}

}
