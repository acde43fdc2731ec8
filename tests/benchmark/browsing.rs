//! Opening and closing many files, as in a working day, and what memory that leaves in use.

use std::path::Path;
use std::time::Duration;

use serde_json::json;

use crate::Plan;
use crate::measure::{await_rest, memory};

/// Longer than the server waits before its slow checks.
const PAUSE: Duration = Duration::from_millis(250);
/// Longer than it waits before it collects garbage, and then before the allocator returns it.
const REST: Duration = Duration::from_secs(4);

pub fn run(plan: &Plan, root: &Path, files: &[String]) {
    let (mut client, count) = (plan.serve(root), files.len());
    for file in files {
        client.open(file);
        client.diagnostics(file);
        await_rest(&client, PAUSE);
        client.close(file);
    }
    await_rest(&client, REST);
    memory(&client, &format!("memory after {count} files, one at a time"), "VmRSS");
    memory(&client, "peak memory so far", "VmHWM");

    files.iter().for_each(|file| client.open(file));
    files.iter().for_each(|file| drop(client.diagnostics(file)));
    await_rest(&client, REST);
    memory(&client, &format!("memory with {count} files open"), "VmRSS");
    files.iter().for_each(|file| client.close(file));
    await_rest(&client, REST);
    memory(&client, "memory after closing them", "VmRSS");

    client.configure(json!({ "slang": { "workspaceDiagnostics": "all" } }));
    await_rest(&client, REST);
    memory(&client, "memory after checking every closed file", "VmRSS");
}
