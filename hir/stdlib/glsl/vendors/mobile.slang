// The extensions of Arm and Qualcomm.

[__available("GL_ARM_shader_core_builtins")]
namespace __glsl
{

/// The number of shader cores on the device.
property gl_CoreCountARM : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(CoreCountARM:uint) }; }
}

/// The core that runs this invocation.
property gl_CoreIDARM : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(CoreIDARM:uint) }; }
}

/// The greatest number that a core has.
property gl_CoreMaxIDARM : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(CoreMaxIDARM:uint) }; }
}

/// The index of this warp on its core.
property gl_WarpIDARM : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(WarpIDARM:uint) }; }
}

/// The greatest index that a warp has.
property gl_WarpMaxIDARM : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(WarpMaxIDARM:uint) }; }
}

}

[__available("GL_QCOM_tile_shading")] [__stages("compute fragment")]
namespace __glsl
{

/// The first pixel of this tile.
property gl_TileOffsetQCOM : uvec2 { get; }

/// The width, height and layers of a tile.
property gl_TileDimensionQCOM : uvec3 { get; }

/// How many pixels around a tile can be read.
property gl_TileApronSizeQCOM : uvec2 { get; }

}

[__available("GL_QCOM_image_processing")]
namespace __glsl
{

/// The sum of the texels around `P`, weighted by `weights`.
vec4 textureWeightedQCOM(sampler2D tex, vec2 P, sampler2DArray weights);

/// The sum of the texels around `P`, weighted by `weights`.
vec4 textureWeightedQCOM(sampler2D tex, vec2 P, sampler1DArray weights);

/// The mean of the texels in a box around `P`.
vec4 textureBoxFilterQCOM(sampler2D tex, vec2 P, vec2 boxSize);

/// The sum of absolute differences between two blocks of texels.
vec4 textureBlockMatchSADQCOM(
    sampler2D target, uvec2 targetCoord, sampler2D reference, uvec2 refCoord, uvec2 blockSize);

/// The sum of squared differences between two blocks of texels.
vec4 textureBlockMatchSSDQCOM(
    sampler2D target, uvec2 targetCoord, sampler2D reference, uvec2 refCoord, uvec2 blockSize);

}

[__available("GL_QCOM_image_processing2")]
namespace __glsl
{

/// The sum of absolute differences that is least or greatest for a block in a window, with its
/// position.
vec4 textureBlockMatchWindowSADQCOM(
    sampler2D target, uvec2 targetCoord, sampler2D reference, uvec2 refCoord, uvec2 blockSize);

/// The sum of squared differences that is least or greatest for a block in a window, with its
/// position.
vec4 textureBlockMatchWindowSSDQCOM(
    sampler2D target, uvec2 targetCoord, sampler2D reference, uvec2 refCoord, uvec2 blockSize);

/// The sum of absolute differences for four blocks in a row.
vec4 textureBlockMatchGatherSADQCOM(
    sampler2D target, uvec2 targetCoord, sampler2D reference, uvec2 refCoord, uvec2 blockSize);

/// The sum of squared differences for four blocks in a row.
vec4 textureBlockMatchGatherSSDQCOM(
    sampler2D target, uvec2 targetCoord, sampler2D reference, uvec2 refCoord, uvec2 blockSize);

}
