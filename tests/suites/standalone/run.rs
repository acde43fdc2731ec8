//! `slang-analyzer run`: its inputs and outputs, its choice of an entry point, and its refusals.

use end_to_end::Sandbox;
use project::run::{decode_png, encode_png};

use crate::sandbox;

const SCALE: &str = "
    //- scale.slang
    struct Particle { float3 position; uint age; }
    RWStructuredBuffer<Particle> particles;
    StructuredBuffer<float> unused;
    cbuffer Step { float3 velocity; };
    uniform float seconds;
    [SpecializationConstant] const uint ageing = 1;
    [numthreads(2, 1, 1)]
    void advance(uint id : SV_DispatchThreadID)
    {
        particles[id].position += velocity * seconds;
        particles[id].age += ageing;
    }";

fn pixels(sandbox: &Sandbox, name: &str) -> Vec<[u8; 4]> {
    let image = decode_png(&std::fs::read(sandbox.path(name)).unwrap()).unwrap();
    image.pixels.iter().map(|pixel| pixel.map(|it| (it * 255.0).round() as u8)).collect()
}

#[test]
fn buffers_come_from_files_and_go_back_to_them() {
    let sandbox = sandbox(SCALE);
    let bytes = |values: [f32; 8]| Vec::from_iter(values.into_iter().flat_map(f32::to_le_bytes));
    sandbox.write("data.bin", bytes([1.0, 2.0, 3.0, 0.0, 4.0, 5.0, 6.0, 0.0]));
    let flags = "--in particles=data.bin --in unused=data.bin --out particles=data.bin --set ageing=0";
    let run = sandbox.run(&format!("run scale.slang {flags} --set velocity=1,0,-1 --set=seconds=2")).expect(0, &[]);
    assert_eq!(run.stdout + &run.stderr, "");
    assert_eq!(std::fs::read(sandbox.path("data.bin")).unwrap(), bytes([3.0, 2.0, 1.0, 0.0, 6.0, 5.0, 4.0, 0.0]));
}

#[test]
fn with_nothing_given_buffers_hold_zeros_and_are_printed() {
    let run = sandbox(SCALE).run("run scale.slang --groups 2 --set velocity=0.5 --set seconds=1").expect(0, &[]);
    let line = |index| format!("particles[{index}] = {{ position: (0.5, 0.5, 0.5), age: 1 }}\n");
    assert_eq!(run.stdout, (0..4).map(line).collect::<String>());
}

#[test]
fn a_wrong_name_value_or_size_is_named_before_anything_is_written() {
    let sandbox = sandbox(SCALE);
    sandbox.write("short.bin", [0; 20]);
    let refuses = |flags: &str, words| {
        sandbox.run(&format!("run scale.slang --out particles=out.bin {flags}")).expect(2, &[words])
    };
    refuses("--in particle=short.bin", "the choices are: particles");
    refuses("--in particles=short.bin", "cannot take 20 bytes: its elements have 16 bytes each");
    refuses("--in particles=missing.bin", "cannot read 'missing.bin'");
    refuses("--set speed=1", "there is no uniform 'speed'");
    refuses("--set velocity=1,2", "it takes 3 numbers, not 2");
    refuses("--set ageing=-1", "'-1' is not a value of type 'uint'");
    refuses("--print nothing", "there is no buffer, texture or sampler 'nothing'");
    refuses("--groups 0", "positive numbers");
    refuses("--wave-size 3", "4, 8, 16, 32 or 64");
    refuses("--size particles=4000000000", "past 1024 MiB");
    refuses("-o picture.png", "writes no 2D texture");
    refuses("--out unused=scale.slang", "is one of the inputs");
    assert!(!sandbox.path("out.bin").exists());
}

#[test]
fn a_picture_is_drawn_in_each_language_with_no_settings() {
    let sandbox = sandbox(
        "//- a.slang
        [shader(\"fragment\")] float4 main(float2 uv : UV) : SV_Target { return float4(uv > 0.5, 0, 1); }
        //- a.hlsl
        float4 VSMain(float4 position : POSITION) : SV_Position { return position; }
        float4 PSMain(float4 position : SV_Position) : SV_Target { return float4(position.xy > 1, 0, 1); }
        //- a.frag
        #version 450
        layout(location = 0) out vec4 color;
        void main() { color = vec4(greaterThan(gl_FragCoord.xy, vec2(1)), 0, 1); }
        //- toy.glsl
        void mainImage(out vec4 color, in vec2 at) { vec2 uv = at / iResolution.xy; color.rgb = vec3(uv.x > 0.5, uv.y < 0.5, iTime); }
        //- image.comp
        #version 450
        layout(local_size_x = 8, local_size_y = 8) in;
        layout(binding = 0, rgba8) uniform image2D image;
        void main() { imageStore(image, ivec2(gl_GlobalInvocationID), vec4(gl_GlobalInvocationID.xy, 0, 1)); }
        //- pair.slang
        struct Corner { float4 position : SV_Position; float2 color : COLOR; }
        [shader(\"vertex\")] Corner place(uint id : SV_VertexID)
        {
            let corner = float2(id & 1, id >> 1) * 4 - 1;
            return { float4(corner, 0, 1), corner * 100 };
        }
        [shader(\"fragment\")] float4 paint(Corner corner) : SV_Target { return float4(corner.color, 0, 1); }",
    );
    for file in ["a.slang", "a.hlsl", "a.frag", "toy.glsl", "image.comp", "pair.slang"] {
        sandbox.run(&format!("run {file} --image 2x2 -o out.png")).expect(0, &[]);
        let expected = [[0, 0, 0, 255], [255, 0, 0, 255], [0, 255, 0, 255], [255, 255, 0, 255]];
        assert_eq!(pixels(&sandbox, "out.png"), expected, "{file}");
    }
}

#[test]
fn a_texture_is_read_from_a_png_file_with_its_levels() {
    let sandbox = sandbox(
        "//- a.slang
        Texture2D photo;
        SamplerState filter;
        [shader(\"fragment\")] float4 main(float2 uv : UV) : SV_Target { return photo.Sample(filter, uv); }",
    );
    let (black, red) = ([0.0, 0.0, 0.0, 1.0], [1.0, 0.0, 0.0, 1.0]);
    let image = interpreter::Image { width: 2, height: 2, pixels: vec![black, red, red, black] };
    sandbox.write("photo.png", encode_png(&image).unwrap());
    sandbox.run("run a.slang --in photo=photo.png --image 2x2 -o same.png").expect(0, &[]);
    assert_eq!(pixels(&sandbox, "same.png"), pixels(&sandbox, "photo.png"));
    sandbox.run("run a.slang --in photo=photo.png --set filter=nearest,clamp --image 1x1 -o small.png").expect(0, &[]);
    assert_eq!(pixels(&sandbox, "small.png"), [[128, 0, 0, 255]]);

    sandbox.run("run a.slang --image 1x1 -o none.png").expect(0, &["'photo' shows a chequerboard"]);
    sandbox.write("broken.png", "no picture");
    sandbox.run("run a.slang --in photo=broken.png").expect(2, &["cannot read 'broken.png'"]);
}

#[test]
fn the_entry_point_is_the_only_one_that_fits() {
    let sandbox = sandbox(
        "//- a.slang
        [numthreads(1, 1, 1)] void first() { printf(\"first\\n\"); }
        [numthreads(2, 1, 1)] void second(uint2 id : SV_GroupThreadID) { printf(\"%v2u %.1f%%\\n\", id, 0.5); }
        [shader(\"vertex\")] float4 place() : SV_Position { return 0; }
        //- broken.slang
        [numthreads(1, 1, 1)] void main() { missing(); }
        //- rays.slang
        RaytracingAccelerationStructure scene;
        RWStructuredBuffer<int> hits;
        [numthreads(1, 1, 1)] void main()
        {
            RayQuery<0> query;
            hits[0] = query.Proceed();
        }",
    );
    sandbox.run("run a.slang").expect(2, &["the choices are: first, second"]);
    assert_eq!(sandbox.run("run a.slang -entry second").expect(0, &[]).stdout, "0, 0 0.5%\n1, 0 0.5%\n");
    sandbox.run("run a.slang -entry place").expect(2, &["only compute and fragment shaders"]);
    sandbox.run("run broken.slang").expect(1, &["E30015"]);
    sandbox.run("run rays.slang").expect(1, &["ray tracing cannot be run", "rays.slang:5"]);
}

/// Some groups depend on earlier ones and most do not, so that some rounds run at once and some are done again.
#[test]
fn many_groups_give_what_running_them_in_turn_gives() {
    let sandbox = sandbox(
        "//- a.slang
        RWStructuredBuffer<uint> chain;
        AppendStructuredBuffer<uint> order;
        [numthreads(1, 1, 1)] void main(uint id : SV_DispatchThreadID)
        {
            chain[id] += id + (id % 300 == 299 ? chain[id - 20] : 0);
            if (id % 500 == 0)
                order.Append(id);
            if (id % 400 == 0)
                printf(\"%u \", id);
        }",
    );
    let run =
        sandbox.run("run a.slang --groups 1200 --size order=3 --out chain=chain.bin --print order").expect(0, &[]);
    assert_eq!(run.stdout, "0 400 800 order[0] = 0\norder[1] = 500\norder[2] = 1000\n");
    let expected = (0..1200u32).flat_map(|id| (id + if id % 300 == 299 { id - 20 } else { 0 }).to_le_bytes());
    assert_eq!(std::fs::read(sandbox.path("chain.bin")).unwrap(), Vec::from_iter(expected));
}

#[test]
fn a_uniform_pointer_has_a_buffer_of_its_own() {
    let sandbox = sandbox(
        "//- a.slang\n[numthreads(2, 1, 1)] void main(uniform int* data, uint id : SV_GroupIndex) { data[id] *= -2; }",
    );
    assert_eq!(sandbox.run("run a.slang --set data=3,4").expect(0, &[]).stdout, "data[0] = -6\ndata[1] = -8\n");
}

#[test]
fn a_uniform_starts_as_its_initialiser() {
    let sandbox = sandbox(
        "//- a.comp
        #version 450
        uniform float gain = 2;
        uniform vec2 base = vec2(1, 3);
        layout(binding = 0) buffer Results { vec2 value; };
        void main() { value = base * gain; }",
    );
    sandbox.run("run a.comp").expect(0, &["value = (2.0, 6.0)"]);
    sandbox.run("run a.comp --set gain=3").expect(0, &["value = (3.0, 9.0)"]);
}

#[test]
fn the_array_in_a_block_goes_by_its_own_name() {
    let sandbox = sandbox(
        "//- a.comp
        #version 450
        layout(local_size_x = 2) in;
        layout(binding = 0) buffer Data { float values[]; };
        layout(binding = 1) buffer Terms { float gain; float terms[]; } extra;
        void main() {
            uint i = gl_LocalInvocationIndex;
            values[i] += extra.gain * extra.terms[i];
        }",
    );
    let run = |flags: &str| sandbox.run(&format!("run a.comp {flags}"));
    let printed = |flags: &str| run(flags).expect(0, &[]).stdout;
    let sums = printed("--set values=1,2 --set gain=10 --set extra.terms=3,4 --print values --out values=a.bin");
    assert_eq!(sums, "values[0] = 31.0\nvalues[1] = 42.0\n");
    assert_eq!(printed("--in Data.values=a.bin --print values"), sums);
    assert_eq!(printed("--size terms=5 --print terms").lines().count(), 5);
    assert_eq!(printed("--set gain=2 --print extra.gain"), "extra.gain = 2.0\n");
    run("--out terms=a.bin").expect(2, &["'terms' is only a part of 'extra'"]);
}

#[test]
fn a_snippet_is_told_which_name_is_unknown() {
    let sandbox = sandbox(
        "//- toy.glsl
        void mainImage(out vec4 color, in vec2 at) {
            vec2 uv = at / iResolutoin.xy;
            color = vec4(uv, sinn(iTime), 1);
        }",
    );
    sandbox.run("run toy.glsl").expect(1, &["`iResolutoin` is not declared", "`sinn` is not declared"]);
}
