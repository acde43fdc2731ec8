//! The interpreter's traps: each is on its line and names the thread and the values, and correct code raises none.

use serde_json::Value;

use crate::sandbox;

const PRELUDE: &str = "RWStructuredBuffer<int> output; groupshared int cells[128]; struct Pair { int a; int b; }";

/// Runs `body` in a group of `threads`, each with its `id`. Gives the trap's line in the body, from 1, and its message.
fn trap(threads: u32, flags: &str, body: &str) -> Option<(u64, String)> {
    let sandbox = sandbox("");
    sandbox.write(
        "a.slang",
        format!("{PRELUDE} [numthreads({threads}, 1, 1)] void main(int id : SV_GroupIndex) {{ {body} }}"),
    );
    let run = sandbox.run(&format!("run a.slang --format json --size output={threads} --out output=out.bin {flags}"));
    assert_eq!(sandbox.path("out.bin").exists(), run.status == Some(0), "{run:?}");
    let trap: Value = serde_json::from_str(run.stderr.lines().next()?).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.status, Some(1));
    Some((trap["line"].as_u64().unwrap(), trap["message"].as_str().unwrap().to_owned()))
}

#[track_caller]
fn traps(threads: u32, body: &str, line: u64, message: &str) {
    assert_eq!(trap(threads, "", body), Some((line, message.to_owned())));
}

#[track_caller]
fn passes(threads: u32, body: &str) {
    assert_eq!(trap(threads, "", body), None);
}

#[test]
fn an_index_out_of_range() {
    let outside = |thread, index, what, length| {
        format!(
            "in thread ({thread}, 0, 0), the index {index} is out of range for `{what}`, which has {length} elements"
        )
    };
    traps(4, "output[id + 1] = 1;", 1, &outside(3, 4, "output", 4));
    traps(4, "int near[2] = { id, 2 };\n output[id] = near[id];", 2, &outside(2, 2, "near", 2));
    traps(4, "cells[id - 1] = 0;", 1, &outside(0, -1, "cells", 128));
    passes(4, "if (id < 3) output[id + 1] = 1;");
    assert_eq!(trap(4, "--no-sanitizer", "output[id + 1] = cells[id - 1];"), None);
}

#[test]
fn a_read_of_what_was_never_written() {
    let never = |thread, what| format!("in thread ({thread}, 0, 0), `{what}` is read, but was never written");
    traps(4, "int x; if (id < 2) x = 1;\n int y = x * 2;\n output[id] = y;", 2, &never(2, "x"));
    traps(2, "Pair pairs[2]; pairs[0] = { 1, 2 };\n if (pairs[id].b > 0) output[0] = 1;", 2, &never(1, "pairs[1].b"));
    traps(2, "output[id] = cells[5];", 1, &never(0, "cells[5]"));
    traps(2, "InterlockedAdd(cells[0], 1);", 1, &never(0, "cells[0]"));
    passes(2, "Pair pair; pair.a = id; Pair copies[2]; copies[id] = pair; output[id] = copies[id].a;");
    passes(2, "int x; if (id > 0) x = 1; output[id] = select(id > 0, x + 1, 0);");
}

#[test]
fn a_data_race() {
    let message = "in thread (0, 0, 0), `cells[1]`, which holds 1, is read after thread (1, 0, 0) has written it, with no barrier in between";
    traps(2, "cells[id] = id;\n output[id] = cells[1 - id];", 2, message);
    let races = |threads, body| assert!(trap(threads, "", body).unwrap().1.contains("no barrier"), "{body}");
    races(2, "cells[0] = id;");
    races(128, "cells[id] = 1; GroupMemoryBarrierWithGroupSync(); output[id] = cells[127 - id]; cells[id] = 2;");
    races(2, "if (id == 0) cells[0] = 0; InterlockedAdd(cells[0], 1);");
    races(
        2,
        "cells[id] = 0; GroupMemoryBarrierWithGroupSync(); InterlockedAdd(cells[1 - id], 1); output[id] = cells[id];",
    );
    passes(128, "cells[id] = id; GroupMemoryBarrierWithGroupSync(); output[id] = cells[127 - id];");
    passes(128, "cells[0] = 0; GroupMemoryBarrierWithGroupSync(); if (id > cells[0]) InterlockedMax(cells[0], id);");
    passes(128, "cells[0] = 7; output[id] = cells[0];");
    passes(4, "cells[id] = id; GroupMemoryBarrierWithWaveSync(); output[id] = cells[3 - id];");
    passes(
        4,
        "cells[0] = 0; GroupMemoryBarrierWithGroupSync(); InterlockedMax(cells[0], id); output[id] = cells[0] >= id;",
    );
}

#[test]
fn a_barrier_under_divergent_control_flow() {
    let waits = |other| {
        format!("in thread (0, 0, 0), this barrier waits for thread ({other}, 0, 0), which has taken another path")
    };
    traps(4, "if (id == 3) return;\n GroupMemoryBarrierWithGroupSync();", 2, &waits(3));
    traps(128, "for (int i = id; i < 64; i += 64)\n GroupMemoryBarrierWithGroupSync();", 2, &waits(64));
    passes(128, "if (output[0] == 0) GroupMemoryBarrierWithGroupSync();");
}

#[test]
fn a_loop_past_the_step_limit() {
    let found = trap(2, "--max-steps 5000", "uint n = id;\n while (n != 0) n |= 2;\n output[id] = n;");
    assert_eq!(found, Some((2, "in thread (1, 0, 0), this loop has not ended after 5000 steps".to_owned())));
}

#[test]
fn the_first_nan_on_request() {
    let body = "float x = 1 - id;\n float y = sqrt(x);\n output[id] = isnan(y + 1);";
    assert_eq!(trap(3, "--stop-at-nan", body), Some((2, "in thread (2, 0, 0), `sqrt(-1.0)` gives NaN".to_owned())));
    passes(3, body);
}
