// The rules by which data is laid out in memory.

/// A set of rules for the offsets and sizes of data in a buffer.
[sealed]
interface IBufferDataLayout {}

/// The rules that the target and the options give this kind of buffer.
struct DefaultDataLayout : IBufferDataLayout {}

/// The rules that the target and the options give push constants.
struct DefaultPushConstantDataLayout : IBufferDataLayout {}

/// GLSL's std140 rules.
struct Std140DataLayout : IBufferDataLayout {}

/// GLSL's std430 rules.
struct Std430DataLayout : IBufferDataLayout {}

/// Everything aligned to its scalars.
struct ScalarDataLayout : IBufferDataLayout {}

/// Everything aligned to its scalars, and each struct padded to its alignment. HLSL's `sizeof` measures this.
struct __PaddedDataLayout : IBufferDataLayout {}

/// The rules of a C compiler.
struct CDataLayout : IBufferDataLayout {}
