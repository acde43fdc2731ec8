//! A shader for each row that depends on the target. The part under test is between `«` and `»`.

use hir::def::{KnownAttribute, Modifiers};

const COMPUTE: &str = r#"[shader("compute")] [numthreads(2, 2, 1)] void run(uint3 id : SV_DispatchThreadID)"#;

/// `globals` come before a compute shader with this body, which can use the buffer `o`.
fn compute(globals: &str, body: &str) -> String {
    format!("RWStructuredBuffer<int> o; {globals} {COMPUTE} {{ {body} }}")
}

/// A function with these marks, which the shader calls.
fn on_function(marks: &str) -> String {
    compute(&format!("«{marks}» int helper(int a, int b) {{ return a * b; }}"), "o[0] = helper(o[1], o[2]);")
}

fn fragment(marks: &str, input: &str, body: &str) -> String {
    format!(r#"{marks} [shader("fragment")] float4 run({input} float2 uv : UV) : SV_Target {{ {body} }}"#)
}

fn image(marks: &str, element: &str) -> String {
    compute(&format!("{marks} RWTexture2D<{element}> image;"), "image[id.xy] = 1;")
}

/// A hull shader in which `stated` has one of two values.
fn hull(stated: &str) -> String {
    let usual = [
        r#"[domain("quad")]"#,
        r#"[partitioning("integer")]"#,
        r#"[outputtopology("triangle_cw")]"#,
        "[outputcontrolpoints(4)]",
        r#"[patchconstantfunc("even")]"#,
    ];
    let name = |attribute: &str| attribute.split('(').next().map(str::to_owned);
    let others: String = usual.into_iter().filter(|&attribute| name(attribute) != name(stated)).collect();
    format!(
        r#"struct Point {{ float4 at : AT; }};
        struct Factors {{ float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; }};
        Factors even() {{ return {{ {{ 1, 1, 1, 1 }}, {{ 1, 1 }} }}; }}
        Factors fine() {{ return {{ {{ 8, 8, 8, 8 }}, {{ 8, 8 }} }}; }}
        {others} {stated} [shader("hull")]
        Point run(InputPatch<Point, 4> patch, uint index : SV_OutputControlPointID) {{ return patch[index]; }}"#
    )
}

fn domain(marks: &str) -> String {
    format!(
        r#"struct Point {{ float4 at : AT; }};
        {marks} [shader("domain")] float4 run(const OutputPatch<Point, 4> patch) : SV_Position {{ return patch[0].at; }}"#
    )
}

fn geometry(marks: &str) -> String {
    format!(
        r#"struct Point {{ float4 at : SV_Position; }};
        {marks} [shader("geometry")] void run(point Point given[1], inout PointStream<Point> out_) {{ out_.Append(given[0]); }}"#
    )
}

/// The example of an attribute that only HLSL has.
fn hlsl_attribute(attribute: KnownAttribute) -> Option<String> {
    use KnownAttribute::*;
    let name = attribute.name().replace("vk_", "vk::");
    let on_variable = |marks: &str| compute(&format!("«[[{marks}]]» static int data;"), "o[0] = data;");
    Some(match attribute {
        BuiltIn => r#"struct Out { float4 at : SV_Position; «[[vk::builtin("PointSize")]]» float size : PSIZE; };
            [shader("vertex")] Out run() { Out result = { 0, 0, 0, 1, 2 }; return result; }"#
            .into(),
        CounterBinding => compute("«[[vk::counter_binding(7)]]» AppendStructuredBuffer<int> data;", "data.Append(1);"),
        CombinedImageSampler => fragment(
            "«[[vk::combinedImageSampler]]» [[vk::binding(1)]] Texture2D image;
            «[[vk::combinedImageSampler]]» [[vk::binding(1)]] SamplerState state;",
            "",
            "return image.Sample(state, uv);",
        ),
        EarlyAndLateTests
        | PostDepthCoverage
        | DepthUnchanged
        | StencilUnchangedFront
        | StencilGreaterFront
        | StencilLessFront
        | StencilUnchangedBack
        | StencilGreaterBack
        | StencilLessBack => fragment(&format!("«[[{name}]]»"), "", "return uv.x;"),
        SpirvExecutionMode => fragment(&format!("«[[{name}(9)]]»"), "", "return uv.x;"),
        SpirvCapability => on_function("[[vk::ext_capability(39)]]"),
        SpirvExtension => on_function(r#"[[vk::ext_extension("SPV_KHR_shader_clock")]]"#),
        SpirvTypeDefinition => on_function("[[vk::ext_type_def(0, 21)]]"),
        SpirvBuiltInInput | SpirvBuiltInOutput | SpirvDecorate | SpirvDecorateId | SpirvDecorateString
        | SpirvStorageClass => on_variable(&format!("{name}(29)")),
        _ => return None,
    })
}

pub(super) fn attribute(attribute: KnownAttribute) -> String {
    use KnownAttribute::*;
    if let Some(example) = hlsl_attribute(attribute) {
        return format!("//- /main.hlsl\n{example}");
    }
    let mark = format!("[{}]", attribute.name());
    let read_x = "o[0] = data.x;";
    match attribute {
        Binding => compute("«[vk::binding(5)]» StructuredBuffer<int> data;", "o[0] = data[0];"),
        DescriptorSet => compute("layout(binding = 1«, set = 2») StructuredBuffer<int> data;", "o[0] = data[0];"),
        Location => {
            r#"[shader("vertex")] float4 run(«[vk::location(3)]» float4 at : AT) : SV_Position { return at; }"#.into()
        }
        BlendIndex => {
            r#"struct Colours { [vk::location(0)] float4 a : SV_Target0; [vk::location(«1¦0»)] «[vk::index(1)]» float4 b : SV_Target1; };
            [shader("fragment")] Colours run() { return { float4(1), float4(2) }; }"#
                .into()
        }
        Offset => compute("struct Data { int w; «[vk::offset(32)]» int x; }; ConstantBuffer<Data> data;", read_x),
        PushConstant => compute("struct Data { int x; }; «[vk::push_constant]» ConstantBuffer<Data> data;", read_x),
        ShaderRecord => {
            r#"struct Data { int x; }; RWStructuredBuffer<int> o; «[vk::shader_record]» ConstantBuffer<Data> data;
            [shader("raygeneration")] void run() { o[0] = data.x; }"#
                .into()
        }
        ConstantId => compute("[vk::constant_id(«1¦2»)] const int N = 4;", "o[0] = N;"),
        SpecializationConstant => compute("«uniform int N¦[SpecializationConstant] const int N = 4»;", "o[0] = N;"),
        InputAttachmentIndex => {
            fragment("[vk::input_attachment_index(«1¦2»)] SubpassInput<float4> last;", "", "return last.SubpassLoad();")
        }
        Format => image(r#"«[format("rgba8")]»"#, "float4"),
        Unroll | Loop => compute("", &format!("«{mark}» for (int i = 0; i < o[0]; i++) o[i + 1] = i;")),
        Branch | Flatten => compute("", &format!("«{mark}» if (o[0] > 0) o[1] = 1;")),
        MaxVertexCount => geometry("[maxvertexcount(«1¦2»)]"),
        Instance => geometry("[maxvertexcount(1)] «[instance(2)]»"),
        Domain => domain(r#"[domain(«"quad"¦"isoline"»)]"#),
        Partitioning => domain(r#"[domain("quad")] [partitioning(«"integer"¦"fractional_odd"»)]"#),
        OutputTopology => domain(r#"[domain("quad")] [outputtopology(«"triangle_cw"¦"triangle_ccw"»)]"#),
        OutputControlPoints => hull("[outputcontrolpoints(«4¦3»)]"),
        PatchConstantFunc => hull(r#"[patchconstantfunc(«"even"¦"fine"»)]"#),
        MaxTessFactor => hull("«[maxtessfactor(16.0)]»"),
        WaveSize => compute("«[WaveSize(32)]»", "o[0] = 1;"),
        Shader64BitIndexing => compute(&format!("«{mark}»"), "o[0] = 1;"),
        DerivativeGroupQuad => {
            compute("«[DerivativeGroupLinear]¦[DerivativeGroupQuad]»", "o[0] = int(ddx(float(id.x)));")
        }
        DerivativeGroupLinear => compute("«[DerivativeGroupLinear]»", "o[0] = int(ddx(float(id.x)));"),
        EarlyDepthStencil | QuadDerivatives | RequireFullQuads | MaximallyReconverges => {
            fragment(&format!("«{mark}»"), "", "return ddx(uv.x);")
        }
        NodeLaunch => on_function(r#"[NodeLaunch("thread")]"#),
        NodeId | NodeShareInputOf => on_function(&mark.replace(']', r#"("name")]"#)),
        NodeMaxInputRecords => on_function(&mark.replace(']', "(1, true)]")),
        NodeDispatchGrid | NodeMaxDispatchGrid => on_function(&mark.replace(']', "(1, 1, 1)]")),
        NodeMaxRecursionDepth | NodeLocalRootArgumentsTableIndex | MaxRecords | NodeArraySize => {
            on_function(&mark.replace(']', "(1)]"))
        }
        SpirvInstruction => on_function("[vk::spirv_instruction(128)]"),
        GlslExtension => on_function("__glsl_extension(GL_EXT_debug_printf)"),
        WgslExtension => on_function("__wgsl_extension(f16)"),
        RequirePrelude => {
            let preludes = ["hlsl", "glsl", "wgsl", "metal", "cuda", "cpp"]
                .map(|target| format!(r#"[RequirePrelude({target}, "// Mine.")]"#));
            on_function(&preludes.concat())
        }
        VulkanRayPayload | VulkanCallablePayload | VulkanHitAttributes | VulkanHitObjectAttributes => {
            compute(&format!("«{mark}» static int data;"), "data = o[1]; o[0] = data;")
        }
        Com => compute(
            r#"«[COM("00000000-0000-0000-0000-000000000000")]» interface IShape { int sides(); }
            struct Square {} extension Square : IShape { int sides() { return 4; } }
            struct Disc {} extension Disc : IShape { int sides() { return 0; } }"#,
            "IShape shape = Square(); if (o[1] > 0) shape = Disc(); o[0] = shape.sides();",
        ),
        DllImport => on_function(r#"[DllImport("library")]"#),
        AutoPyBindCuda => compute("[CudaKernel] «[AutoPyBindCUDA]» void helper() { o[0] = 1; }", "o[1] = 1;"),
        CudaKernel => compute("«[CudaKernel]» void helper() { o[0] = 1; }", "helper();"),
        _ => on_function(&mark),
    }
}

pub(super) fn modifier(modifier: Modifiers) -> String {
    let word = format!("«{}»", modifier.word());
    match modifier {
        Modifiers::NO_INTERPOLATION | Modifiers::NO_PERSPECTIVE | Modifiers::CENTROID | Modifiers::SAMPLE => {
            fragment("", &word, "return uv.x;")
        }
        Modifiers::PER_VERTEX => fragment("", &word, "return «uv¦GetAttributeAtVertex(uv, 1)».x;"),
        Modifiers::PRECISE => format!(
            r#"struct Out {{ {word} float4 at : SV_Position; }}; [shader("vertex")] Out run(float4 at : AT) {{ return {{ at * at + 1 }}; }}"#
        ),
        Modifiers::READ_ONLY => compute(&format!("{word} RWStructuredBuffer<int> data;"), "o[0] = data[0];"),
        Modifiers::UNORM | Modifiers::SNORM => image("", &format!("{word} float4")),
        Modifiers::GLOBAL => compute("«static¦__global» int data;", "data = o[1]; o[0] = data;"),
        _ => compute(&format!("{word} RWStructuredBuffer<int> data;"), "data[0] = 1;"),
    }
}
