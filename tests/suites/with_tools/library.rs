//! Compiles a module to a library and a shader against it, and runs what `spirv-link` makes of the two.

use end_to_end::job::{Descriptor, DescriptorKind, Job};
use end_to_end::{Sandbox, tools};

use crate::BINARY;

const FILES: &str = "
//- shading.slang
module shading;
public struct Lamp { public float3 color; public float power() { return color.x + color.y + color.z; } }
static const int weights[] = { 1, 2, 3 };
public int weigh(int at, inout int uses) { uses++; return weights[at]; }
[Differentiable] public float square(float x) { return x * x; }
public T same<T>(T x) { return x; }
//- main.slang
import shading;
RWStructuredBuffer<int> output;
[numthreads(1, 1, 1)]
void main()
{
    output[0] = weigh(output[0], output[1]);
    output[2] = same(int(Lamp(float3(1, 2, 4)).power()));
    output[3] = int(fwd_diff(square)(diffPair(float(output[2]), 1.0)).d);
}
";

#[test]
fn a_shader_linked_with_its_library_runs() {
    let sandbox = Sandbox::new(BINARY, FILES);
    sandbox.run("compile shading.slang -target spirv -embed-downstream-ir -o library.spv").expect(0, &[]);
    sandbox.run("compile main.slang -target spirv-asm -incomplete-library").expect(0, &["weigh(int, int)\" Import"]);
    sandbox.run("compile main.slang -target spirv -incomplete-library -o main.spv").expect(0, &[]);
    let mut link = tools::command("spirv-link");
    tools::succeed(link.current_dir(sandbox.root()).args(["main.spv", "library.spv", "-o", "shader.spv"])).unwrap();

    let shader = sandbox.path("shader.spv");
    tools::validate_spirv(&shader).unwrap();
    let output = Descriptor { binding: 0, kind: DescriptorKind::StorageBuffer, words: vec![2, 10, 0, 0] };
    let job = Job { modules: vec![shader], descriptors: vec![output], draw: None };
    assert_eq!(tools::run_on_vulkan(&job).unwrap().descriptors, [[3, 11, 7, 14]]);
}
