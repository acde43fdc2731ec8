//! The `slang-analyzer` binary: a language server and a command line over the same analysis.

mod cli;
mod lsp;
mod threads;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The status of any Rust program that panics.
const CRASHED: i32 = 101;

fn main() {
    threads::share_the_system_heap();
    let status = threads::spawn("main", cli::main).join();
    std::process::exit(status.unwrap_or(CRASHED));
}
