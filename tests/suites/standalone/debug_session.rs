//! The debug adapter from its start to its end: launching, output, traps, pausing and leaving.

use end_to_end::Debugger;
use serde_json::{Value, json};

use crate::sandbox;

const SCALE: &str = r#"
    //- main.slang
    RWStructuredBuffer<float> values;
    uniform float factor;

    [numthreads(2, 1, 1)]
    void scale(uint3 id : SV_DispatchThreadID)
    {
        float old = values[id.x];
        printf("thread %u\n", id.x);
        values[id.x] = old * factor;
    }

    [shader("fragment")]
    float4 shade(float4 position : SV_Position) : SV_Target
    {
        printf("at %.1f\n", position.x);
        return float4(position.xy, factor, 1);
    }
"#;

/// Only thread 0 leaves its loop.
const ENDLESS: &str = "
    //- main.slang
    RWStructuredBuffer<uint> counts;

    [numthreads(1, 1, 1)]
    void count(uint3 id : SV_DispatchThreadID)
    {
        uint rounds = 0;
        while (id.x > 0)
            rounds++;
        counts[0] = rounds;
    }
";

#[test]
fn a_run_prints_and_ends_with_its_buffers() {
    let sandbox = sandbox(SCALE);
    let values = json!({ "factor": 2, "values": [1, 2, 3, 4.5] });
    let mut debugger =
        Debugger::launch(&sandbox, json!({ "program": "main.slang", "thread": [3, 0, 0], "values": values }));
    debugger.run_to("main.slang", "printf");
    assert_eq!(debugger.request("threads", Value::Null)["threads"][0]["name"], "thread (3, 0, 0)");
    assert_eq!(debugger.scope(0, "Locals"), ["uint3 id = (3, 0, 0)", "float old = 4.5"]);
    assert_eq!(debugger.scope(0, "Globals"), ["float factor = 2.0", "float[] values = [2.0, 4.0, 3.0, 4.5]"]);

    debugger.request("continue", json!({ "threadId": 1 }));
    let printed = "thread 0\nthread 1\nthread 2\nthread 3\n";
    let buffers = "values[0] = 2.0\nvalues[1] = 4.0\nvalues[2] = 6.0\nvalues[3] = 9.0\n";
    assert_eq!(debugger.finish(), (Some(0), format!("{printed}{buffers}")));
    debugger.request("disconnect", Value::Null);
    assert_eq!(debugger.client.await_exit(), Some(0));
}

#[test]
fn a_pixel_chooses_the_fragment_shader_and_prints_alone() {
    let sandbox = sandbox(SCALE);
    let mut debugger =
        Debugger::launch(&sandbox, json!({ "program": "main.slang", "pixel": [600, 3], "stopOnEntry": true }));
    debugger.run();
    assert_eq!(debugger.stopped()["reason"], "entry");
    assert_eq!(debugger.scope(0, "Locals"), ["float4 position = (600.5, 3.5, 0.0, 1.0)"]);
    debugger.request("continue", json!({ "threadId": 1 }));
    assert_eq!(debugger.finish().1, "at 600.5\npixel (600, 3) = (600.5, 3.5, 0.0, 1.0)\n");
}

#[test]
fn a_client_may_configure_first_and_count_from_zero() {
    let sandbox = sandbox(SCALE);
    let mut debugger = Debugger::start(&sandbox, json!({ "linesStartAt1": false, "columnsStartAt1": false }));
    let (source, line) = (json!({ "path": sandbox.path("main.slang") }), debugger.line("main.slang", "float old") - 1);
    let set = debugger.request("setBreakpoints", json!({ "source": source, "breakpoints": [{ "line": line - 1 }] }));
    assert_eq!(set["breakpoints"][0]["verified"], false);
    debugger.run();
    debugger.request("launch", json!({ "program": sandbox.path("main.slang"), "entryPoint": "scale", "values": [] }));

    let bound = debugger.event("breakpoint")["breakpoint"].take();
    assert_eq!(bound, json!({ "line": line, "id": set["breakpoints"][0]["id"], "verified": true }));
    assert_eq!(debugger.stopped()["hitBreakpointIds"], json!([bound["id"]]));
    let frame = debugger.request("stackTrace", json!({ "threadId": 1 }))["stackFrames"][0].take();
    assert_eq!((&frame["line"], &frame["column"]), (&json!(line), &json!(4)));
}

#[test]
fn wrong_requests_fail_alone() {
    let sandbox = sandbox(SCALE);
    sandbox.write("broken.slang", "[numthreads(1, 1, 1)]\nvoid main() { int a = b; }");
    let mut debugger = Debugger::start(&sandbox, json!({}));
    debugger.client.send_body(b"{ not JSON");
    for (command, arguments, message) in [
        ("restartFrame", json!({}), "'restartFrame' is not supported"),
        ("next", json!({}), "not stopped"),
        ("launch", json!({}), "'program' must name"),
        ("launch", json!({ "program": "none.slang" }), "cannot read"),
        ("launch", json!({ "program": "broken.slang" }), "broken.slang:2:23: error E30015"),
        ("launch", json!({ "program": "main.slang" }), "with 'entryPoint'; the choices are: scale, shade"),
        ("launch", json!({ "program": "main.slang", "thread": "first" }), "thread: invalid type"),
        ("launch", json!({ "program": "main.slang", "thread": [2], "groups": [1] }), "outside the 2x1x1 threads"),
        ("launch", json!({ "program": "main.slang", "thread": [0], "values": { "facto": 1 } }), "no uniform 'facto'"),
        ("launch", json!({ "program": "main.slang", "entryPoint": "shade", "thread": [0] }), "give a 'pixel'"),
    ] {
        let refusal = debugger.try_request(command, arguments).unwrap_err();
        assert!(refusal.contains(message), "{refusal}");
    }
    debugger.request("launch", json!({ "program": "main.slang", "entryPoint": "scale", "noDebug": true }));
    debugger.set_breakpoints("main.slang", &[("float old", json!({}))]);
    debugger.run();
    assert_eq!(debugger.finish().0, Some(0));
}

#[test]
fn the_server_says_how_to_build_what_the_editor_shows() {
    let sandbox = sandbox("//- main.slang\n");
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.predefinedMacros": ["SEVEN=7"] }));
    let text = "RWStructuredBuffer<int> output;\n[numthreads(1, 1, 1)] void main()\n{\n    output[0] = SEVEN;\n}";
    for name in ["main.slang", "untitled:new"] {
        server.open_text(name, text);
        let mut arguments = server.request("slang/debugConfiguration", server.document(name));
        arguments["stopOnEntry"] = true.into();
        let mut debugger = Debugger::launch(&sandbox, arguments.clone());
        debugger.run();
        debugger.stopped();
        let frame = debugger.request("stackTrace", json!({ "threadId": 1 }))["stackFrames"][0].take();
        assert_eq!((&frame["source"]["path"], &frame["line"]), (&arguments["program"], &json!(4)));
        debugger.request("continue", json!({ "threadId": 1 }));
        assert_eq!(debugger.finish().1, "output[0] = 7\n");
    }
}

#[test]
fn a_trap_stops_as_an_exception_in_the_thread_that_has_it() {
    let sandbox = sandbox(
        "
        //- main.slang
        RWStructuredBuffer<int> output;

        int pick(int index)
        {
            int table[2] = { 5, 6 };
            return table[index];
        }

        [numthreads(4, 1, 1)]
        void main(uint3 id : SV_DispatchThreadID)
        {
            output[id.x] = pick(id.x);
        }
        ",
    );
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang" }));
    debugger.run();
    assert_eq!(debugger.stopped()["reason"], "exception");
    assert_eq!(debugger.request("threads", Value::Null)["threads"][0]["name"], "thread (2, 0, 0)");
    assert_eq!(debugger.stack(), ["pick: return table[index];", "main: output[id.x] = pick(id.x);"]);
    assert_eq!(debugger.scope(0, "Locals"), ["int index = 2", "int[2] table = [5, 6]"]);
    let description = debugger.request("exceptionInfo", json!({ "threadId": 1 }))["description"].to_string();
    assert!(description.contains("in thread (2, 0, 0), the index 2 is out of range"), "{description}");

    debugger.request("next", json!({ "threadId": 1 }));
    let (code, output) = debugger.finish();
    assert!(code == Some(1) && output.starts_with("main.slang:6:"), "{output}");
}

#[test]
fn the_first_nan_is_an_exception_on_request() {
    let sandbox = sandbox(
        "
        //- main.hlsl
        float4 shade(float2 uv : TEXCOORD) : SV_Target
        {
            float below = -uv.x;
            return sqrt(below);
        }
        ",
    );
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.hlsl", "image": [1, 1] }));
    debugger.request("setExceptionBreakpoints", json!({ "filters": ["nan"] }));
    debugger.run();
    assert!(debugger.stopped()["text"].to_string().contains("`sqrt(-0.5)` gives NaN"));
    assert_eq!(debugger.evaluate("below"), "float -0.5");
}

#[test]
fn an_endless_loop_can_be_paused_and_terminated() {
    let sandbox = sandbox(ENDLESS);
    let mut debugger =
        Debugger::launch(&sandbox, json!({ "program": "main.slang", "thread": [1], "maxSteps": u64::MAX }));
    debugger.run_to("main.slang", "rounds++");
    debugger.set_breakpoints("main.slang", &[]);
    debugger.request("continue", json!({ "threadId": 1 }));
    debugger.request("pause", json!({ "threadId": 1 }));
    assert_eq!(debugger.stopped()["reason"], "pause");
    assert_eq!(debugger.evaluate("rounds > 0"), "bool true");

    debugger.request("continue", json!({ "threadId": 1 }));
    debugger.request("terminate", Value::Null);
    assert_eq!(debugger.finish().0, None);
}

#[test]
fn a_client_can_leave_while_another_thread_never_ends() {
    let sandbox = sandbox(ENDLESS);
    for says_goodbye in [true, false] {
        let arguments = json!({ "program": "main.slang", "groups": [2], "maxSteps": u64::MAX });
        let mut debugger = Debugger::launch(&sandbox, arguments);
        debugger.run_to("main.slang", "counts[0]");
        debugger.request("continue", json!({ "threadId": 1 }));
        if says_goodbye {
            _ = debugger.request("disconnect", Value::Null)
        } else {
            debugger.client.close_input()
        }
        assert_eq!(debugger.client.await_exit(), Some(0));
    }
}

#[test]
fn a_long_dispatch_pauses_between_groups() {
    let sandbox = sandbox("//- main.slang\n[numthreads(1, 1, 1)] void main()\n{\n}");
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang", "groups": [u32::MAX] }));
    debugger.run_to("main.slang", "}");
    debugger.request("continue", json!({ "threadId": 1 }));
    debugger.request("pause", json!({ "threadId": 1 }));
    assert!(debugger.stopped()["description"].to_string().contains("of 4294967295 groups"));
    assert_eq!(debugger.stack(), ["main: [numthreads(1, 1, 1)] void main()"]);
}
