//! Generated workspaces. Scale 1 is a large real project; scale 10 is ten times that.

use std::fmt::Write;
use std::fs;
use std::path::Path;

pub const SHAPES: [&str; 5] = ["modules", "single", "headers", "hlsl", "glsl"];

const LINES_PER_PIECE: usize = 25;

/// Writes a workspace into `root`, and returns the file to edit.
pub fn generate(shape: &str, scale: usize, root: &Path) -> String {
    let write = |name: &str, text: String| {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        name.to_owned()
    };
    let base = "interface IShape\n{\n    float measure(float3 place);\n}\n\n\
                float soften<S : IShape>(S shape, float3 place)\n{\n    return saturate(shape.measure(place));\n}\n";
    match shape {
        // 400 modules of 125 lines. Each imports two others, so one reaches a share that grows with the logarithm.
        "modules" => {
            write("base.slang", base.to_owned());
            let name = |index: usize| format!("group{}.part{index}", index / 50);
            let mut last = String::new();
            for index in 0..400 * scale {
                let parents = if index == 0 { Vec::new() } else { vec![index / 2, index / 4] };
                let imports: String = parents.iter().map(|&parent| format!("import {};\n", name(parent))).collect();
                let callee = parents.first().map(|parent| format!("m{parent}_4"));
                let text = format!("import base;\n{imports}{}", pieces(&format!("m{index}"), 125, callee));
                last = write(&format!("{}.slang", name(index).replace('.', "/")), text);
            }
            last
        }
        // One file of 2,000 lines.
        "single" => write("large.slang", format!("{base}{}", pieces("s", 2000 * scale, None))),
        // One file of 2,000 lines in the other two languages.
        "hlsl" => write("large.hlsl", plain_pieces(2000 * scale, "float3", "lerp")),
        "glsl" => write(
            "large.frag",
            format!("#version 450\n{}void main() {{}}\n", plain_pieces(2000 * scale, "vec3", "mix")),
        ),
        // 20 shaders that each include the same 2,000 lines.
        _ => {
            write("include/base.hlsli", format!("#pragma once\n{base}"));
            let mut includes = String::new();
            for index in 0..4 * scale {
                let text =
                    format!("#pragma once\n#include \"base.hlsli\"\n{}", pieces(&format!("h{index}"), 500, None));
                write(&format!("include/part{index}.hlsli"), text);
                writeln!(includes, "#include \"include/part{index}.hlsli\"").unwrap();
            }
            let shader = |index| {
                let text = format!("#define PASS {index}\n{includes}{}", pieces("own", 125, Some("h0_0".to_owned())));
                write(&format!("shader{index}.slang"), text)
            };
            (0..20 * scale).map(shader).collect::<Vec<_>>().pop().unwrap()
        }
    }
}

/// About `lines` of types and functions, each function calling the one before it.
fn pieces(prefix: &str, lines: usize, mut callee: Option<String>) -> String {
    let mut text = String::new();
    for index in 0..lines / LINES_PER_PIECE {
        let name = format!("{prefix}_{index}");
        let seed = callee.map_or_else(|| "0.0".to_owned(), |callee| format!("shade_{callee}(place.zxy, count - 1)"));
        write!(
            text,
            "
/// A ball that is squeezed along its axes.
struct Shape_{name} : IShape
{{
    float3 centre;
    float3 stretch;

    float measure(float3 place)
    {{
        return length((place - centre) * stretch) - {index}.5;
    }}
}};

float shade_{name}(float3 place, int count)
{{
    Shape_{name} shape = {{ float3(0.0, 1.0, {index}.0), abs(place) }};
    float total = {seed};
    for (int step = 0; step < count; step++)
    {{
        float3 probe = lerp(place, normalize(shape.centre), step / 8.0);
        if (dot(probe, probe) > 0.25)
            total += soften(shape, probe) * max(probe.x, probe.y);
    }}
    return total;
}}
"
        )
        .unwrap();
        callee = Some(name);
    }
    text
}

/// As [`pieces`], in what HLSL and GLSL have in common.
fn plain_pieces(lines: usize, vector: &str, blend: &str) -> String {
    let piece = |index: usize| {
        let seed =
            index.checked_sub(1).map_or_else(|| "0.0".to_owned(), |last| format!("shade{last}(place.zxy, count - 1)"));
        format!(
            "
// A ball that is squeezed along its axes.
struct Shape{index}
{{
    {vector} centre;
    {vector} stretch;
}};

float measure{index}(Shape{index} shape, {vector} place)
{{
    return length((place - shape.centre) * shape.stretch) - {index}.5;
}}

float shade{index}({vector} place, int count)
{{
    Shape{index} shape = {{ {vector}(0.0, 1.0, {index}.0), abs(place) }};
    float total = {seed};
    for (int turn = 0; turn < count; turn++)
    {{
        {vector} probe = {blend}(place, normalize(shape.centre), turn / 8.0);
        if (dot(probe, probe) > 0.25)
            total += measure{index}(shape, probe) * max(probe.x, probe.y);
    }}
    return total;
}}
"
        )
    };
    (0..lines / LINES_PER_PIECE).map(piece).collect()
}
