//! A user's name must not meet a macro of the headers that generated C++ includes.

use end_to_end::{Sandbox, tools};

use crate::BINARY;

/// It needs every header that the output can include.
const SHADER: &str = r#"
RWStructuredBuffer<Names> names;
RWByteAddressBuffer bytes;
[numthreads(2, 1, 1)]
void run()
{
    GroupMemoryBarrierWithGroupSync();
    printf("%f", sin(bytes.Load<float>(0)));
    names[0] = names[1];
}
"#;

#[test]
fn a_field_can_have_the_name_of_any_macro() {
    let sandbox = Sandbox::new(BINARY, "//- main.slang\n");
    let compile_with = |fields: &str, flags: &[&str]| {
        sandbox.write("main.slang", format!("struct Names {{ {fields} }}{SHADER}"));
        sandbox.run("compile main.slang -target cpp -o shader.cpp").expect(0, &[]);
        tools::succeed(tools::cpp_compiler().args(flags).arg(sandbox.path("shader.cpp"))).unwrap()
    };

    let definitions = compile_with("int only;", &["-dM", "-E"]);
    let names = definitions.lines().filter_map(|line| line.split([' ', '(']).nth(1));
    let fields: String = names.filter(|name| !name.starts_with("__")).map(|name| format!("int {name};\n")).collect();
    assert!(fields.contains("int M_PI_2;"), "{fields}");
    compile_with(&fields, &["-fsyntax-only"]);
}
