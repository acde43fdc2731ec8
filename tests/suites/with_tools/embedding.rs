//! Compiles the headers of `-source-embed-style`, and has a program write their arrays out again.

use std::process::Command;

use end_to_end::{Sandbox, tools};

use crate::BINARY;

const FILES: &str = r#"
//- main.slang
[numthreads(1, 1, 1)] void run() { printf("\"why??/\"\\\t1"); }
//- host.cpp
#include <stdint.h>
#include <stdio.h>
#include "code.h"
int main() { fwrite(code, 1, code_sizeInBytes, stdout); }
"#;

#[test]
fn every_style_holds_the_same_bytes() {
    let sandbox = Sandbox::new(BINARY, FILES);
    for (target, style) in
        [("spirv", "text"), ("spirv", "binary-text"), ("spirv", "u64"), ("hlsl", "text"), ("hlsl", "u8")]
    {
        sandbox.run(&format!("main.slang -target {target} -o {target}.out")).expect(0, &[]);
        let embedding = format!("-source-embed-style {style} -source-embed-name code");
        sandbox.run(&format!("main.slang -target {target} {embedding} -o code")).expect(0, &[]);
        let mut compiler = tools::cpp_compiler();
        tools::succeed(compiler.current_dir(sandbox.root()).args(["-Werror", "host.cpp", "-o", "host"])).unwrap();
        let printed = Command::new(sandbox.path("host")).output().unwrap().stdout;
        assert_eq!(printed, std::fs::read(sandbox.path(&format!("{target}.out"))).unwrap(), "{target} as {style}");
    }
}
