//! Compiles host structs with real compilers, and has a shader read what the host has put in them.

use std::process::Command;

use end_to_end::job::{Descriptor, DescriptorKind, Job};
use end_to_end::{Sandbox, tools};

use crate::BINARY;

const FILES: &str = r#"
//- scene.slang
struct Light { float3 position; bool isOn; float2x3 turn; float weights[2]; float type; }
struct Odd { double wide; half3 narrow; row_major int2x3 cells; uint low : 3; uint high : 5; }
struct Node { Node* next; Odd Odd; Texture2D.Handle picture; }
ConstantBuffer<Light> key;
StructuredBuffer<Light> lights;
RWStructuredBuffer<float> output;
[numthreads(1, 1, 1)]
void run()
{
    output[0] = key.isOn ? key.turn[1][2] + key.weights[1] : 0;
    output[1] = lights[1].turn[0][1] + lights[1].type;
}
//- more.slang
import scene;
struct Material { Texture2D albedo; StructuredBuffer<float3> tints; Odd odds[3]; float gain; }
ParameterBlock<Material> material;
StructuredBuffer<Node> nodes;
cbuffer Frame { float time; float3 eyes[2]; float last; }
uniform float4x4 view;
[numthreads(1, 1, 1)] void shade(uniform uint count, uniform Odd odd) {}
//- host.cpp
#include <stdio.h>
#include "scene.h"
template <class T> void print(const T& buffer)
{
    for (size_t at = 0; at < sizeof buffer / 4; at++) printf("%u ", ((const uint32_t*)&buffer)[at]);
    puts("");
}
int main()
{
    scene::KeyData key = {};
    key.isOn = 1, key.turn[2].value[1] = 30, key.weights[1].value = 4;
    scene::LightsElement lights[2] = {};
    lights[1].turn[1][0] = 50, lights[1].type = 6;
    print(key), print(lights);
}
"#;

#[test]
fn a_shader_reads_what_the_host_wrote() {
    let sandbox = Sandbox::new(BINARY, FILES);
    sandbox.run("compile scene.slang -target cpp-structs -o scene.h").expect(0, &[]);
    sandbox.run("compile scene.slang -o scene.spv").expect(0, &[]);
    tools::succeed(tools::cpp_compiler().current_dir(sandbox.root()).args(["host.cpp", "-o", "host"])).unwrap();
    let printed = tools::succeed(&mut Command::new(sandbox.path("host"))).unwrap() + "0 0";

    let kinds = [DescriptorKind::UniformBuffer, DescriptorKind::StorageBuffer, DescriptorKind::StorageBuffer];
    let descriptor = |((binding, kind), line): ((u32, DescriptorKind), &str)| Descriptor {
        binding,
        kind,
        words: line.split_whitespace().map(|word| word.parse().unwrap()).collect(),
    };
    let descriptors = (0..).zip(kinds).zip(printed.lines()).map(descriptor).collect();
    let job = Job { modules: vec![sandbox.path("scene.spv")], descriptors, draw: None };
    assert_eq!(tools::run_on_vulkan(&job).unwrap().descriptors[2], [34.0, 56.0].map(f32::to_bits));
}

/// The declarations check their own sizes and offsets as they are compiled.
#[test]
fn every_layout_compiles_as_cpp_and_as_rust() {
    let sandbox = Sandbox::new(BINARY, FILES);
    for flags in ["", "-fvk-use-scalar-layout", "--layout-of hlsl", "--layout-of metal", "--layout-of cuda"] {
        sandbox.run(&format!("compile more.slang -target cpp-structs {flags} -o more.hpp")).expect(0, &[]);
        sandbox.run(&format!("compile more.slang {flags} -o more.rs")).expect(0, &[]);
        for name in ["MaterialData", "MaterialTintsElement", "FrameData", "GlobalParams", "ShadeParams", "Node"] {
            assert!(
                sandbox.read("more.hpp").contains(name) && sandbox.read("more.rs").contains(name),
                "{name} with {flags}"
            );
        }
        sandbox.write("more.cpp", "#include \"more.hpp\"\n");
        let mut cpp = tools::cpp_compiler();
        tools::succeed(cpp.current_dir(sandbox.root()).args(["-Wall", "-Werror", "-fsyntax-only", "more.cpp"]))
            .unwrap();
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "--out-dir"]);
        tools::succeed(rustc.arg(sandbox.root()).arg(sandbox.path("more.rs"))).unwrap();
    }
}
