// What Shadertoy declares before a shader's own code.

namespace __shadertoy
{

/// The width and height of the picture in pixels, and the aspect ratio of a pixel.
uniform float3 iResolution;

/// The seconds since the shader started.
uniform float iTime;

/// The seconds that the last frame took.
uniform float iTimeDelta;

/// The frames per second.
uniform float iFrameRate;

/// The number of this frame.
uniform int iFrame;

/// The seconds that each channel has played.
uniform float iChannelTime[4];

/// The size of each channel, in texels.
uniform float3 iChannelResolution[4];

/// The pixel under the mouse while its button is down, and the pixel where it was pressed.
uniform float4 iMouse;

/// The year, the month, the day, and the seconds since midnight.
uniform float4 iDate;

/// The samples of sound per second.
uniform float iSampleRate;

/// The texture of channel 0.
uniform Sampler2D<float4> iChannel0;

/// The texture of channel 1.
uniform Sampler2D<float4> iChannel1;

/// The texture of channel 2.
uniform Sampler2D<float4> iChannel2;

/// The texture of channel 3.
uniform Sampler2D<float4> iChannel3;

}
