//! Seeded random sessions of the debug adapter: whatever a request holds, it is answered and the adapter lives on.
//!
//! `TYPING_SEEDS=FIRST..END` runs other seeds.

use end_to_end::Debugger;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::sandbox;
use crate::typing::seeds;

const SHADER: &str = "
    //- main.slang
    struct Item { float3 at; int counts[2]; float2x2 turn; }
    RWStructuredBuffer<Item> items;
    int twice(int n) { return 2 * n; }
    [numthreads(2, 1, 1)]
    void main(uint3 id : SV_DispatchThreadID)
    {
        for (int n = 0; n < 1000; n++)
        {
            var item = items[id.x];
            item.counts[n % 2] += twice(n);
            items[id.x] = item;
        }
    }";

#[rustfmt::skip]
const COMMANDS: &[&str] = &[
    "next", "stepIn", "stepOut", "stackTrace", "scopes", "variables", "variables", "evaluate", "evaluate", "evaluate",
    "setBreakpoints", "threads", "source", "exceptionInfo", "launch", "restart",
];

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "item", "items", "id", "n", ".at", ".counts", ".turn", ".xyz", ".w", "._m11", "[", "]", "[0]", "[n]", "[-1]", "(", ")", ",",
    "+", "-", "*", "/", "%", "<<", "==", "&&", "!", "?", ":", "0", "1.5", "4294967295u", "-2147483648", "float3(", "int(",
    "float2x2(", "dot(", "mul(", "length(", "{", "}", "θ",
];

fn expression(rng: &mut Rng) -> String {
    (0..rng.usize(1..7)).map(|_| TOKENS[rng.usize(..TOKENS.len())]).collect()
}

/// Mostly a small number, as a client would send.
fn number(rng: &mut Rng) -> Value {
    let odd = [json!(-1), json!(u32::MAX), json!(u64::MAX), json!("1"), Value::Null];
    if rng.u8(..6) == 0 { odd[rng.usize(..odd.len())].clone() } else { json!(rng.u8(..6)) }
}

#[test]
fn every_request_is_answered() {
    for seed in seeds() {
        let (sandbox, mut rng) = (sandbox(SHADER), Rng::with_seed(seed));
        let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang", "thread": [1, 0, 0] }));
        debugger.run_to("main.slang", "items[id.x] = item");
        let mut answered = 0;
        for _ in 0..300 {
            let (line, column, condition) = (rng.u8(..15), number(&mut rng), expression(&mut rng));
            let mut arguments = json!({
                "expression": expression(&mut rng),
                "source": { "path": sandbox.path("main.slang") },
                "breakpoints": [{ "line": line, "column": column, "condition": condition, "logMessage": expression(&mut rng) }],
            });
            for name in ["threadId", "frameId", "variablesReference", "start", "count", "startFrame", "levels"] {
                arguments[name] = number(&mut rng);
            }
            answered += usize::from(debugger.try_request(COMMANDS[rng.usize(..COMMANDS.len())], arguments).is_ok());
        }
        assert!(answered > 0, "seed {seed}");
        debugger.request("disconnect", Value::Null);
        assert_eq!(debugger.client.await_exit(), Some(0), "seed {seed}");
    }
}
