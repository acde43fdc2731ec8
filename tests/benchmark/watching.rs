//! Many files change on disk, as when a branch is switched. The time is that until the next hover is answered.

use std::fs;
use std::time::Duration;

use serde_json::json;

use crate::Plan;
use crate::measure::{await_rest, time};

const FILES: usize = 4000;
const CHANGED: u8 = 2;

pub fn run(plan: &Plan) {
    let folder = tempfile::tempdir().unwrap();
    let names: Vec<_> = (0..FILES).map(|index| format!("part{index}.slang")).collect();
    let write = |version: usize| {
        let text = format!("#include \"base.h\"\nint version{version}() {{ return BASE; }}\n");
        names.iter().for_each(|name| fs::write(folder.path().join(name), &text).unwrap());
    };
    fs::write(folder.path().join("base.h"), "#define BASE 1\n").unwrap();
    write(0);

    let mut client = plan.serve_watching(folder.path());
    client.open_text("main.slang", "float weight;");
    // The first round also meets a server that has not seen these files change before.
    for (batch, version) in [FILES / 10, FILES].repeat(2).into_iter().zip(1..) {
        await_rest(&client, Duration::from_secs(1));
        write(version);
        time(&format!("{FILES} changes, {batch} in each notification"), 1, || {
            for names in names.chunks(batch) {
                let changes =
                    Vec::from_iter(names.iter().map(|name| json!({ "uri": client.uri(name), "type": CHANGED })));
                client.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
            }
            assert!(client.hover("main.slang", "wei$0ght").contains("weight"), "wrong hover");
        });
    }
}
