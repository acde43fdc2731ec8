//! Which file an include or import means, where more than one has its name.

use serde_json::json;

use crate::{NO_ERRORS, sandbox};

const NESTED: &str = r#"
    //- slang-analyzer.toml
    version = 1
    search-paths = ["include"]
    //- app/a.hlsl
    #include "../middle/m.hlsli"
    //- middle/m.hlsli
    #include "../lib/b.hlsli"
    //- lib/b.hlsli
    #include "cfg.hlsli"
"#;

#[test]
fn hlsl_looks_beside_every_includer_before_the_search_paths() {
    let sandbox = sandbox(NESTED);
    for folder in ["lib/other", "include", "app", "middle", "lib"] {
        sandbox.write(&format!("{folder}/cfg.hlsli"), format!("int {};", folder.replace('/', "_")));
        sandbox.run("compile -E app/a.hlsl").expect(0, &[&format!("int {};", folder.replace('/', "_"))]);
    }
}

#[test]
fn slang_looks_beside_the_including_file_alone() {
    let sandbox = sandbox(NESTED);
    sandbox.write("app/cfg.hlsli", "int app;");
    sandbox.write("include/cfg.hlsli", "int include;");
    sandbox.run("compile -E -lang slang app/a.hlsl").expect(0, &["int include;"]);
}

#[cfg(unix)]
#[test]
fn each_language_climbs_out_of_a_linked_folder_as_its_compiler_does() {
    let sandbox = sandbox(
        r#"
        //- game/a.hlsl
        #include "common/b.h"
        //- game/c.h
        int besideLink;
        //- support/b.h
        #include "../c.h"
        //- c.h
        int besideTarget;
        "#,
    );
    std::os::unix::fs::symlink("../support", sandbox.path("game/common")).unwrap();
    sandbox.run("compile -E game/a.hlsl").expect(0, &["besideTarget"]);
    sandbox.run("compile -E -lang slang game/a.hlsl").expect(0, &["besideLink"]);
}

#[test]
fn the_longest_prefix_matches_first() {
    let sandbox = sandbox("//- a.hlsl\n#include \"/E/G/x.h\"\n//- e/G/x.h\nint outer;\n//- g/x.h\nint inner;");
    for flags in ["--include-prefix /E=e --include-prefix /E/G=g", "--include-prefix /E/G=g --include-prefix /E=e"] {
        sandbox.run(&format!("compile -E a.hlsl {flags}")).expect(0, &["int inner;"]);
    }
}

#[test]
fn no_code_is_generated_from_a_guess_between_files() {
    for (name, reference) in [("cfg.h", "#include \"cfg.h\""), ("cfg.slang", "import cfg;")] {
        let sandbox = sandbox("//- slang-analyzer.toml\nversion = 1");
        sandbox.write("app/a.slang", format!("{reference}\n[numthreads(1, 1, 1)] void main() {{}}"));
        sandbox.write(&format!("one/{name}"), "");
        sandbox.run("compile app/a.slang -target hlsl").expect(0, &[]);

        sandbox.write(&format!("two/{name}"), "");
        let refused = sandbox.run("compile app/a.slang -target hlsl").expect(1, &["a.slang:1", "one", "two"]);
        assert_eq!(refused.stdout, "");
        sandbox.run("compile app/a.slang -target hlsl -I two").expect(0, &[]);
        sandbox.run("check app/a.slang").expect(0, &["0 warnings"]);

        let mut server = sandbox.serve();
        server.open("app/a.slang");
        assert_eq!(server.errors("app/a.slang"), NO_ERRORS);
        let mut params = server.document("app/a.slang");
        params["target"] = json!("hlsl");
        let preview = server.request("slang/preview", params);
        assert_eq!(preview["text"], "");
        assert!(preview["diagnostics"][0]["message"].as_str().unwrap().contains("matches 2 files"), "{preview}");
    }
}
