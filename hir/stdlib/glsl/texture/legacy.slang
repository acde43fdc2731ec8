// The functions of GLSL 1.20 and GLSL ES 1.00, whose names say which sampler they take.

[__available("110-410 compatibility es100-100")]
namespace __glsl
{

/// The older form of `texture` for a `sampler2D`.
[__primitive("lookup sample")]
vec4 texture2D(sampler2D sampler, vec2 coord);

/// The older form of `textureProj` for a `sampler2D`.
[__primitive("lookup sample projective")]
vec4 texture2DProj(sampler2D sampler, vec3 coord);

/// The older form of `textureProj` for a `sampler2D`.
[__primitive("lookup sample projective")]
vec4 texture2DProj(sampler2D sampler, vec4 coord);

/// The older form of `texture` for a `sampler2D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
vec4 texture2D(sampler2D sampler, vec2 coord, float bias);

/// The older form of `textureProj` for a `sampler2D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
vec4 texture2DProj(sampler2D sampler, vec3 coord, float bias);

/// The older form of `textureProj` for a `sampler2D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
vec4 texture2DProj(sampler2D sampler, vec4 coord, float bias);

/// The older form of `textureLod` for a `sampler2D`.
[__primitive("lookup sample level")]
vec4 texture2DLod(sampler2D sampler, vec2 coord, float lod);

/// The older form of `textureProjLod` for a `sampler2D`.
[__primitive("lookup sample projective level")]
vec4 texture2DProjLod(sampler2D sampler, vec3 coord, float lod);

/// The older form of `textureProjLod` for a `sampler2D`.
[__primitive("lookup sample projective level")]
vec4 texture2DProjLod(sampler2D sampler, vec4 coord, float lod);

/// The older form of `texture` for a `sampler3D`.
[__primitive("lookup sample")]
vec4 texture3D(sampler3D sampler, vec3 coord);

/// The older form of `textureProj` for a `sampler3D`.
[__primitive("lookup sample projective")]
vec4 texture3DProj(sampler3D sampler, vec4 coord);

/// The older form of `texture` for a `sampler3D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
vec4 texture3D(sampler3D sampler, vec3 coord, float bias);

/// The older form of `textureProj` for a `sampler3D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
vec4 texture3DProj(sampler3D sampler, vec4 coord, float bias);

/// The older form of `textureLod` for a `sampler3D`.
[__primitive("lookup sample level")]
vec4 texture3DLod(sampler3D sampler, vec3 coord, float lod);

/// The older form of `textureProjLod` for a `sampler3D`.
[__primitive("lookup sample projective level")]
vec4 texture3DProjLod(sampler3D sampler, vec4 coord, float lod);

/// The older form of `texture` for a `samplerCube`.
[__primitive("lookup sample")]
vec4 textureCube(samplerCube sampler, vec3 coord);

/// The older form of `texture` for a `samplerCube`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
vec4 textureCube(samplerCube sampler, vec3 coord, float bias);

/// The older form of `textureLod` for a `samplerCube`.
[__primitive("lookup sample level")]
vec4 textureCubeLod(samplerCube sampler, vec3 coord, float lod);

/// The older form of `texture` for a `samplerExternalOES`.
[__primitive("lookup sample")]
vec4 texture2D(samplerExternalOES sampler, vec2 coord);

/// The older form of `textureProj` for a `samplerExternalOES`.
[__primitive("lookup sample projective")]
vec4 texture2DProj(samplerExternalOES sampler, vec3 coord);

/// The older form of `textureProj` for a `samplerExternalOES`.
[__primitive("lookup sample projective")]
vec4 texture2DProj(samplerExternalOES sampler, vec4 coord);

}

[__available("110-410 compatibility")]
namespace __glsl
{

/// The older form of `texture` for a `sampler1D`.
[__primitive("lookup sample")]
vec4 texture1D(sampler1D sampler, float coord);

/// The older form of `textureProj` for a `sampler1D`.
[__primitive("lookup sample projective")]
vec4 texture1DProj(sampler1D sampler, vec2 coord);

/// The older form of `textureProj` for a `sampler1D`.
[__primitive("lookup sample projective")]
vec4 texture1DProj(sampler1D sampler, vec4 coord);

/// The older form of `texture` for a `sampler1D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
vec4 texture1D(sampler1D sampler, float coord, float bias);

/// The older form of `textureProj` for a `sampler1D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
vec4 texture1DProj(sampler1D sampler, vec2 coord, float bias);

/// The older form of `textureProj` for a `sampler1D`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
vec4 texture1DProj(sampler1D sampler, vec4 coord, float bias);

/// The older form of `textureLod` for a `sampler1D`.
[__primitive("lookup sample level")]
vec4 texture1DLod(sampler1D sampler, float coord, float lod);

/// The older form of `textureProjLod` for a `sampler1D`.
[__primitive("lookup sample projective level")]
vec4 texture1DProjLod(sampler1D sampler, vec2 coord, float lod);

/// The older form of `textureProjLod` for a `sampler1D`.
[__primitive("lookup sample projective level")]
vec4 texture1DProjLod(sampler1D sampler, vec4 coord, float lod);

/// The older form of `texture` for a `sampler1DShadow`.
vec4 shadow1D(sampler1DShadow sampler, vec3 coord)
{
    return vec4(vec3(texture(sampler, coord)), 1.0);
}

/// The older form of `textureProj` for a `sampler1DShadow`.
vec4 shadow1DProj(sampler1DShadow sampler, vec4 coord)
{
    return vec4(vec3(textureProj(sampler, coord)), 1.0);
}

/// The older form of `texture` for a `sampler1DShadow`.
[__stages("fragment compute mesh task")]
vec4 shadow1D(sampler1DShadow sampler, vec3 coord, float bias)
{
    return vec4(vec3(texture(sampler, coord, bias)), 1.0);
}

/// The older form of `textureProj` for a `sampler1DShadow`.
[__stages("fragment compute mesh task")]
vec4 shadow1DProj(sampler1DShadow sampler, vec4 coord, float bias)
{
    return vec4(vec3(textureProj(sampler, coord, bias)), 1.0);
}

/// The older form of `textureLod` for a `sampler1DShadow`.
vec4 shadow1DLod(sampler1DShadow sampler, vec3 coord, float lod)
{
    return vec4(vec3(textureLod(sampler, coord, lod)), 1.0);
}

/// The older form of `textureProjLod` for a `sampler1DShadow`.
vec4 shadow1DProjLod(sampler1DShadow sampler, vec4 coord, float lod)
{
    return vec4(vec3(textureProjLod(sampler, coord, lod)), 1.0);
}

/// The older form of `texture` for a `sampler2DShadow`.
vec4 shadow2D(sampler2DShadow sampler, vec3 coord)
{
    return vec4(vec3(texture(sampler, coord)), 1.0);
}

/// The older form of `textureProj` for a `sampler2DShadow`.
vec4 shadow2DProj(sampler2DShadow sampler, vec4 coord)
{
    return vec4(vec3(textureProj(sampler, coord)), 1.0);
}

/// The older form of `texture` for a `sampler2DShadow`.
[__stages("fragment compute mesh task")]
vec4 shadow2D(sampler2DShadow sampler, vec3 coord, float bias)
{
    return vec4(vec3(texture(sampler, coord, bias)), 1.0);
}

/// The older form of `textureProj` for a `sampler2DShadow`.
[__stages("fragment compute mesh task")]
vec4 shadow2DProj(sampler2DShadow sampler, vec4 coord, float bias)
{
    return vec4(vec3(textureProj(sampler, coord, bias)), 1.0);
}

/// The older form of `textureLod` for a `sampler2DShadow`.
vec4 shadow2DLod(sampler2DShadow sampler, vec3 coord, float lod)
{
    return vec4(vec3(textureLod(sampler, coord, lod)), 1.0);
}

/// The older form of `textureProjLod` for a `sampler2DShadow`.
vec4 shadow2DProjLod(sampler2DShadow sampler, vec4 coord, float lod)
{
    return vec4(vec3(textureProjLod(sampler, coord, lod)), 1.0);
}

/// The older form of `texture` for a `sampler2DRect`.
[__primitive("lookup sample")]
vec4 texture2DRect(sampler2DRect sampler, vec2 coord);

/// The older form of `textureProj` for a `sampler2DRect`.
[__primitive("lookup sample projective")]
vec4 texture2DRectProj(sampler2DRect sampler, vec3 coord);

/// The older form of `textureProj` for a `sampler2DRect`.
[__primitive("lookup sample projective")]
vec4 texture2DRectProj(sampler2DRect sampler, vec4 coord);

/// The older form of `texture` for a `sampler2DRectShadow`.
vec4 shadow2DRect(sampler2DRectShadow sampler, vec3 coord)
{
    return vec4(vec3(texture(sampler, coord)), 1.0);
}

/// The older form of `textureProj` for a `sampler2DRectShadow`.
vec4 shadow2DRectProj(sampler2DRectShadow sampler, vec4 coord)
{
    return vec4(vec3(textureProj(sampler, coord)), 1.0);
}

}
