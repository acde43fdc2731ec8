// The state of the fixed-function pipeline. It is only checked.

[__available("opengl")]
namespace __glsl
{

/// The range of depths in the window.
struct gl_DepthRangeParameters
{
    /// The depth at the near plane.
    float near;
    /// The depth at the far plane.
    float far;
    /// `far - near`
    float diff;
}

/// The range of depths in the window.
property gl_DepthRange : gl_DepthRangeParameters { get; }

}

[__available("opengl+compatibility")]
namespace __glsl
{

/// The matrix from object space to eye space.
property gl_ModelViewMatrix : mat4 { get; }

/// The inverse of the matrix from object space to eye space.
property gl_ModelViewMatrixInverse : mat4 { get; }

/// The transpose of the matrix from object space to eye space.
property gl_ModelViewMatrixTranspose : mat4 { get; }

/// The transposed inverse of the matrix from object space to eye space.
property gl_ModelViewMatrixInverseTranspose : mat4 { get; }

/// The matrix from eye space to clip space.
property gl_ProjectionMatrix : mat4 { get; }

/// The inverse of the matrix from eye space to clip space.
property gl_ProjectionMatrixInverse : mat4 { get; }

/// The transpose of the matrix from eye space to clip space.
property gl_ProjectionMatrixTranspose : mat4 { get; }

/// The transposed inverse of the matrix from eye space to clip space.
property gl_ProjectionMatrixInverseTranspose : mat4 { get; }

/// The matrix from object space to clip space.
property gl_ModelViewProjectionMatrix : mat4 { get; }

/// The inverse of the matrix from object space to clip space.
property gl_ModelViewProjectionMatrixInverse : mat4 { get; }

/// The transpose of the matrix from object space to clip space.
property gl_ModelViewProjectionMatrixTranspose : mat4 { get; }

/// The transposed inverse of the matrix from object space to clip space.
property gl_ModelViewProjectionMatrixInverseTranspose : mat4 { get; }

/// The matrix of each set of texture coordinates.
property gl_TextureMatrix : mat4[gl_MaxTextureCoords] { get; }

/// The inverse of the matrix of each set of texture coordinates.
property gl_TextureMatrixInverse : mat4[gl_MaxTextureCoords] { get; }

/// The transpose of the matrix of each set of texture coordinates.
property gl_TextureMatrixTranspose : mat4[gl_MaxTextureCoords] { get; }

/// The transposed inverse of the matrix of each set of texture coordinates.
property gl_TextureMatrixInverseTranspose : mat4[gl_MaxTextureCoords] { get; }

/// The matrix that takes normals from object space to eye space.
property gl_NormalMatrix : mat3 { get; }

/// The factor that restores the length of a normal in eye space.
property gl_NormalScale : float { get; }

/// The clipping planes, in eye space.
property gl_ClipPlane : vec4[gl_MaxClipPlanes] { get; }

/// The constant colour of each texture unit.
property gl_TextureEnvColor : vec4[gl_MaxTextureUnits] { get; }

/// The planes in eye space from which the texture coordinate `s` is generated.
property gl_EyePlaneS : vec4[gl_MaxTextureCoords] { get; }

/// The planes in eye space from which the texture coordinate `t` is generated.
property gl_EyePlaneT : vec4[gl_MaxTextureCoords] { get; }

/// The planes in eye space from which the texture coordinate `r` is generated.
property gl_EyePlaneR : vec4[gl_MaxTextureCoords] { get; }

/// The planes in eye space from which the texture coordinate `q` is generated.
property gl_EyePlaneQ : vec4[gl_MaxTextureCoords] { get; }

/// The planes in object space from which the texture coordinate `s` is generated.
property gl_ObjectPlaneS : vec4[gl_MaxTextureCoords] { get; }

/// The planes in object space from which the texture coordinate `t` is generated.
property gl_ObjectPlaneT : vec4[gl_MaxTextureCoords] { get; }

/// The planes in object space from which the texture coordinate `r` is generated.
property gl_ObjectPlaneR : vec4[gl_MaxTextureCoords] { get; }

/// The planes in object space from which the texture coordinate `q` is generated.
property gl_ObjectPlaneQ : vec4[gl_MaxTextureCoords] { get; }

/// How points are sized.
struct gl_PointParameters
{
    /// The size before attenuation.
    float size;
    /// The least size.
    float sizeMin;
    /// The greatest size.
    float sizeMax;
    /// The size below which a point fades.
    float fadeThresholdSize;
    /// The constant term of the attenuation.
    float distanceConstantAttenuation;
    /// The linear term of the attenuation.
    float distanceLinearAttenuation;
    /// The quadratic term of the attenuation.
    float distanceQuadraticAttenuation;
}

/// How points are sized.
property gl_Point : gl_PointParameters { get; }

/// How a surface responds to light.
struct gl_MaterialParameters
{
    /// The colour that it gives off.
    vec4 emission;
    /// The ambient colour.
    vec4 ambient;
    /// The diffuse colour.
    vec4 diffuse;
    /// The specular colour.
    vec4 specular;
    /// The specular exponent.
    float shininess;
}

/// A light.
struct gl_LightSourceParameters
{
    /// The ambient colour.
    vec4 ambient;
    /// The diffuse colour.
    vec4 diffuse;
    /// The specular colour.
    vec4 specular;
    /// Its position in eye space.
    vec4 position;
    /// The direction halfway between it and a distant viewer.
    vec4 halfVector;
    /// The axis of its cone.
    vec3 spotDirection;
    /// How quickly it fades away from that axis.
    float spotExponent;
    /// The angle of its cone, in degrees.
    float spotCutoff;
    /// The cosine of that angle.
    float spotCosCutoff;
    /// The constant term of the attenuation.
    float constantAttenuation;
    /// The linear term of the attenuation.
    float linearAttenuation;
    /// The quadratic term of the attenuation.
    float quadraticAttenuation;
}

/// The lights.
property gl_LightSource : gl_LightSourceParameters[gl_MaxLights] { get; }

/// The light that comes from no source.
struct gl_LightModelParameters
{
    /// The ambient colour.
    vec4 ambient;
}

/// The light that comes from no source.
property gl_LightModel : gl_LightModelParameters { get; }

/// What a material shows without any source of light.
struct gl_LightModelProducts
{
    /// Its emission, plus its share of the ambient light.
    vec4 sceneColor;
}

/// The colours of a light times those of a material.
struct gl_LightProducts
{
    /// The ambient colour.
    vec4 ambient;
    /// The diffuse colour.
    vec4 diffuse;
    /// The specular colour.
    vec4 specular;
}

/// The material of front faces.
property gl_FrontMaterial : gl_MaterialParameters { get; }

/// What front faces show without any source of light.
property gl_FrontLightModelProduct : gl_LightModelProducts { get; }

/// The colours of each light times those of front faces.
property gl_FrontLightProduct : gl_LightProducts[gl_MaxLights] { get; }

/// The material of back faces.
property gl_BackMaterial : gl_MaterialParameters { get; }

/// What back faces show without any source of light.
property gl_BackLightModelProduct : gl_LightModelProducts { get; }

/// The colours of each light times those of back faces.
property gl_BackLightProduct : gl_LightProducts[gl_MaxLights] { get; }

/// Fog.
struct gl_FogParameters
{
    /// Its colour.
    vec4 color;
    /// The density of exponential fog.
    float density;
    /// Where linear fog starts.
    float start;
    /// Where linear fog is complete.
    float end;
    /// `1 / (end - start)`
    float scale;
}

/// The fog.
property gl_Fog : gl_FogParameters { get; }

}
