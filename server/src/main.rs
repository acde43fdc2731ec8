//! The `slang-analyzer` binary: a language server, a debug adapter and a command line over the same analysis.

mod allocator;
mod cli;
mod dap;
mod lsp;
mod run_options;
mod threads;

#[global_allocator]
static ALLOCATOR: allocator::BySize = allocator::BySize;

/// The status of any Rust program that panics.
const CRASHED: i32 = 101;

fn main() {
    allocator::share_the_system_heap();
    let status = threads::spawn("main", cli::main).join();
    std::process::exit(status.unwrap_or(CRASHED));
}
