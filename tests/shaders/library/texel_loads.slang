// Every way to load one texel. A texel's value is its position in the texture's data.
//@ only: spirv glsl hlsl wgsl metal

Texture2D<uint> levels;      //@ texture levels: r32ui 4x4 levels 3
                             //@ given levels: 0..20
Texture2DArray<int> layers;  //@ texture layers: r32i 2x2x2 levels 2
                             //@ given layers: 0..9
Texture3D<float> volume;     //@ texture volume: r32f 2x2x2 levels 2
                             //@ given volume: 0.0..8.0
[format("r32ui")]
RWTexture2D<uint> image;     //@ texture image: r32ui 2x2
                             //@ given image: 30..33
RWStructuredBuffer<uint> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    let one = output[0];                             //@ given output: 1
    output[0] = levels.mips[one][uint2(1, 1)];       //@ expect output: 19
    output[1] = levels.mips[2][uint2(0, 0)];         //@ expect output: 20
    output[2] = layers.mips[one][uint3(0, 0, 1)];    //@ expect output: 9
    output[3] = uint(volume.mips[one][uint3(0)]);    //@ expect output: 8
    output[4] = levels.Load(int3(0, 0, 1), int2(1)); //@ expect output: 19

    // HLSL's `Load` takes neither of these offsets.
    output[5] = levels.Load(int3(12, 0, 0), int2(-10, 1)); //@ expect output: 6
    output[6] = image.Load(int2(0, 0), int2(1, 1));        //@ expect output: 33
    //@ lacks hlsl: Load(...), int2(-10, 1))
    //@ lacks hlsl: image.Load(...0, ...1)

    image[uint2(1, 0)] += layers[uint3(1, 1, 1)]; //@ expect image: 30 38 32 33
}
