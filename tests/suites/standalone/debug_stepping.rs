//! Where the debugger stops: steps, the call stack and breakpoints.

use end_to_end::{Debugger, Sandbox};
use serde_json::json;

use crate::sandbox;

fn program() -> Sandbox {
    sandbox(
        r#"
        //- main.slang
        import shapes;
        #include "twice.slangh"
        RWStructuredBuffer<int> output;
        static const int COUNT = 4;

        int unused()
        {
            return -1;
        }

        [numthreads(2, 1, 1)]
        void main(uint3 id : SV_DispatchThreadID)
        {
            Square square = { 3 };
            int sum = twice(1) + twice(2);
            // The odd thread goes round.
            for (int i = 0; i < COUNT * id.x; i++)
            {
                sum += i;
            }
            if (sum > 100) sum = 0; else sum++;
            output[id.x] = sum +
                square.area();
        }
        //- shapes.slang
        struct Square
        {
            int side;

            [ForceInline]
            int area()
            {
                int product = side * side;
                return product;
            }
        }
        //- twice.slangh
        int twice(int value)
        {
            return 2 * value;
        }
        "#,
    )
}

fn launch(sandbox: &Sandbox) -> Debugger<'_> {
    Debugger::launch(sandbox, json!({ "program": "main.slang", "thread": [1, 0, 0] }))
}

#[test]
fn stepping_over_visits_each_line_once_and_then_the_closing_brace() {
    let sandbox = program();
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang" }));
    debugger.run_to("main.slang", "void main");
    assert_eq!(debugger.stack(), ["main: Square square = { 3 };"]);
    for line in ["int sum =", "for (", "if (sum", "output[id.x]", "}"] {
        let frame = debugger.step("next");
        assert!(frame.starts_with(&format!("main: {line}")), "{frame}");
    }
    assert_eq!(debugger.evaluate("output[0] + sum"), "int 23");
    debugger.request("next", json!({ "threadId": 1 }));
    assert_eq!(debugger.finish().0, Some(0));
}

#[test]
fn steps_go_into_calls_and_out_of_them() {
    let sandbox = program();
    let mut debugger = launch(&sandbox);
    debugger.run_to("main.slang", "int sum");
    assert_eq!(debugger.step("stepIn"), "twice: return 2 * value;");
    assert_eq!(debugger.stack()[1], "main: int sum = twice(1) + twice(2);");
    assert_eq!(debugger.scope(1, "Locals"), ["uint3 id = (1, 0, 0)", "Square square = { side: 3 }"]);
    // The second call is stepped over.
    assert!(debugger.step("next").starts_with("main: for ("));
    assert_eq!(debugger.step("next"), "main: sum += i;");
    assert!(debugger.step("next").starts_with("main: for ("));

    debugger.set_breakpoints("main.slang", &[("output[id.x]", json!({}))]);
    debugger.step("continue");
    assert_eq!(debugger.step("stepIn"), "Square.area: int product = side * side;");
    assert_eq!(debugger.evaluate("side + this.side"), "int 6");
    assert_eq!(debugger.step("stepOut"), "main: }");
}

#[test]
fn a_breakpoint_moves_to_a_statement_of_its_own_function() {
    let sandbox = program();
    let mut debugger = launch(&sandbox);
    let lines = ["// The odd", "square.area()", "return -1", "COUNT = 4"].map(|piece| (piece, json!({})));
    let set = debugger.set_breakpoints("main.slang", &lines);
    assert_eq!(set[0]["line"], debugger.line("main.slang", "for ("));
    assert_eq!(set[1]["line"], debugger.line("main.slang", "output[id.x]"));
    let verified: Vec<_> = set.iter().map(|it| it["verified"] == true).collect();
    assert_eq!(verified, [true, true, false, false]);
    assert_eq!(set[2]["message"], "`main` runs no code here.");
}

#[test]
fn breakpoints_are_hit_in_included_and_imported_files() {
    let sandbox = program();
    let mut debugger = launch(&sandbox);
    debugger.set_breakpoints("shapes.slang", &[("return product", json!({}))]);
    debugger.run_to("twice.slangh", "return");
    assert_eq!(debugger.evaluate("value"), "int 1");
    debugger.step("continue");
    assert_eq!(debugger.evaluate("value"), "int 2");
    assert_eq!(debugger.step("continue"), "Square.area: return product;");
    assert_eq!(debugger.scope(0, "Locals"), ["Square this = { side: 3 }", "int product = 9"]);
}

#[test]
fn conditions_and_hit_counts_choose_the_stop() {
    let sandbox = program();
    for (line, members, expected) in [
        ("sum += i", json!({ "condition": "i == COUNT - 1 && id.x > 0" }), "int 3"),
        ("sum += i", json!({ "hitCondition": "3" }), "int 2"),
        ("sum += i", json!({ "condition": "i % 2 == 1", "hitCondition": ">1" }), "int 3"),
        ("for (", json!({ "condition": "i == 4" }), "int 4"),
    ] {
        let mut debugger = launch(&sandbox);
        debugger.set_breakpoints("main.slang", &[(line, members)]);
        debugger.run();
        debugger.stopped();
        assert_eq!(debugger.evaluate("i"), expected);
        debugger.request("continue", json!({ "threadId": 1 }));
        assert_eq!(debugger.finish().0, Some(0));
    }
}

#[test]
fn a_wrong_condition_is_never_taken_for_false() {
    let sandbox = program();
    let mut debugger = launch(&sandbox);
    let breakpoints = [("int sum", json!({ "condition": "1 +" })), ("sum += i", json!({ "condition": "j > 0" }))];
    let set = debugger.set_breakpoints("main.slang", &breakpoints);
    assert!(set[0]["verified"] == false && set[0]["message"].to_string().contains("The condition is wrong"));
    debugger.run();
    assert_eq!(debugger.stopped()["hitBreakpointIds"], json!([set[1]["id"]]));
    assert!(debugger.event("output")["output"].to_string().contains("there is no variable `j` here"));
}

#[test]
fn a_column_picks_one_statement_and_a_log_point_only_prints() {
    let sandbox = program();
    let mut debugger = launch(&sandbox);
    let column = "    if (sum > 100) sum = 0; else ".len() + 1;
    let log = json!({ "logMessage": "{i}: {sum * 2}" });
    debugger.set_breakpoints("main.slang", &[("sum += i", log), ("if (sum", json!({ "column": column }))]);
    debugger.run();
    debugger.stopped();
    assert_eq!(debugger.request("stackTrace", json!({ "threadId": 1 }))["stackFrames"][0]["column"], column);
    debugger.request("continue", json!({ "threadId": 1 }));
    assert_eq!(debugger.finish().1, "0: 12\n1: 12\n2: 14\n3: 18\noutput[0] = 16\noutput[1] = 22\n");
}
