// Reading the attachments at this pixel within one pass. It is only checked.

[__available("GL_EXT_shader_tile_image")]
namespace __glsl
{

[__opaque]
struct __Attachment<T> {}

/// A colour attachment.
typealias attachmentEXT = __Attachment<vec4>;

/// A colour attachment of signed integers.
typealias iattachmentEXT = __Attachment<ivec4>;

/// A colour attachment of unsigned integers.
typealias uattachmentEXT = __Attachment<uvec4>;

}

[__available("GL_EXT_shader_tile_image")] [__stages("fragment")]
namespace __glsl
{

/// The colour that one sample of this pixel has so far.
T colorAttachmentReadEXT<T>(__Attachment<T> attachment, int sample = 0);

/// The depth that one sample of this pixel has so far.
float depthAttachmentReadEXT(int sample = 0);

/// The stencil value that one sample of this pixel has so far.
uint stencilAttachmentReadEXT(int sample = 0);

}
