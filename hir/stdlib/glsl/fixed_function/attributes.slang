// The vertex attributes and varyings of the fixed-function pipeline. They are only checked.

[__available("opengl+compatibility")] [__stages("vertex")]
namespace __glsl
{

/// The position of the vertex.
in vec4 gl_Vertex;

/// The normal of the vertex.
in vec3 gl_Normal;

/// The distance of the vertex for fog.
in float gl_FogCoord;

/// The coordinates of the vertex for texture unit 0.
in vec4 gl_MultiTexCoord0;

/// The coordinates of the vertex for texture unit 1.
in vec4 gl_MultiTexCoord1;

/// The coordinates of the vertex for texture unit 2.
in vec4 gl_MultiTexCoord2;

/// The coordinates of the vertex for texture unit 3.
in vec4 gl_MultiTexCoord3;

/// The coordinates of the vertex for texture unit 4.
in vec4 gl_MultiTexCoord4;

/// The coordinates of the vertex for texture unit 5.
in vec4 gl_MultiTexCoord5;

/// The coordinates of the vertex for texture unit 6.
in vec4 gl_MultiTexCoord6;

/// The coordinates of the vertex for texture unit 7.
in vec4 gl_MultiTexCoord7;

/// `gl_Vertex` in clip space, exactly as the fixed-function pipeline computes it.
vec4 ftransform();

}

[__available("opengl+compatibility")] [__stages("vertex fragment")]
namespace __glsl
{

/// The primary colour.
in vec4 gl_Color;

/// The secondary colour.
in vec4 gl_SecondaryColor;

}

[__available("opengl+compatibility")] [__stages("vertex tesseval geometry")]
namespace __glsl
{

/// The position in eye space, for the clipping planes of the API.
out vec4 gl_ClipVertex;

/// The primary colour of a front face.
out vec4 gl_FrontColor;

/// The primary colour of a back face.
out vec4 gl_BackColor;

/// The secondary colour of a front face.
out vec4 gl_FrontSecondaryColor;

/// The secondary colour of a back face.
out vec4 gl_BackSecondaryColor;

/// The texture coordinates.
out vec4 gl_TexCoord[];

/// The distance for fog.
out float gl_FogFragCoord;

}

[__available("opengl+compatibility")] [__stages("fragment")]
namespace __glsl
{

/// The texture coordinates.
in vec4 gl_TexCoord[];

/// The distance for fog.
in float gl_FogFragCoord;

}
