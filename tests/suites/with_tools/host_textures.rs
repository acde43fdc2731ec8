//! Runs generated C++ on textures that the application implements.

use end_to_end::{Sandbox, tools};

use crate::BINARY;

/// The host declares the interface for itself, so only the order of the virtual functions ties the two together.
const FILES: &str = r#"
//- main.slang
Texture2D<float2> source;
SamplerState smooth;
RWTexture2D<uint> target;
[numthreads(1, 1, 1)]
void run()
{
    uint width, height;
    source.GetDimensions(width, height);
    target[uint2(0, 0)] = width * 10 + height;
    target[uint2(1, 0)] = uint(source.Load(int3(1, 2, 3)).y);
    target[uint2(0, 1)] = uint(source.SampleLevel(smooth, float2(0.5, 0.25), 4).x);
    InterlockedAdd(target[uint2(1, 1)], target[uint2(0, 0)]);
}
//- host.cpp
#include <cstdio>
struct Size { unsigned shape, width, height, depth, levels, layers; };
struct Texture
{
    unsigned texels[2][2] = {{0, 0}, {0, 1}};
    virtual Size size(int) { return {2, 5, 7, 0, 1, 0}; }
    virtual void load(const int* at, float* texel, size_t) { texel[1] = at[0] * 100 + at[1] * 10 + at[2]; }
    virtual void sample(int*, const float*, float*, size_t) {}
    virtual void sampleLevel(int* state, const float* at, float level, float* texel, size_t) { *texel = *state * at[1] + level; }
    virtual void* address(const unsigned* at) { return &texels[at[1]][at[0]]; }
} source, target;
extern "C" void run(void*, void*, void*);
int main()
{
    int state = 40;
    unsigned groups[6] = {0, 0, 0, 1, 1, 1};
    void* parameters[] = {&source, &state, &target};
    run(groups, nullptr, parameters);
    for (auto& row : target.texels) std::printf("%u %u ", row[0], row[1]);
}
"#;

#[test]
fn the_shader_calls_the_applications_textures() {
    let sandbox = Sandbox::new(BINARY, FILES);
    sandbox.run("compile main.slang -target cpp -o shader.cpp").expect(0, &[]);
    tools::succeed(tools::cpp_compiler().current_dir(sandbox.root()).args(["shader.cpp", "host.cpp", "-o", "host"]))
        .unwrap();
    let printed = tools::succeed(&mut std::process::Command::new(sandbox.path("host"))).unwrap();
    assert_eq!(printed, "57 123 14 58 ");
}
