//! The debug adapter: follows one thread or pixel of a shader through the interpreter. See `docs/debugging.md`.
//!
//! One thread reads requests ([`connection`]). The other runs the shader, and answers from inside the interpreter's hooks
//! ([`run`]), so a stop is simply a hook that has not returned. The sources are read once, at the launch.

mod breakpoints;
mod connection;
mod debuggee;
mod run;
mod session;
mod sources;
mod stepping;
mod stop;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The body of a response, or a message for the user.
type Answer<T = Value> = Result<T, String>;

/// The protocol's id for the invocation that is shown, which is the only thread that a client sees.
const THREAD: u32 = 1;

/// Serves one client on standard input and output, until it leaves.
pub fn serve() -> std::io::Result<()> {
    session::Session::new(connection::Connection::open()?).serve();
    Ok(())
}

fn parse<T: DeserializeOwned>(arguments: &Value) -> Answer<T> {
    serde_path_to_error::deserialize(arguments).map_err(|error| format!("wrong arguments: {error}"))
}
