//! Takes and prints the figures. Only Linux tells memory and processor time.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use end_to_end::Client;

/// Prints the median and the 95th percentile.
pub fn time(name: &str, rounds: usize, mut step: impl FnMut()) {
    let round = |_| {
        let start = Instant::now();
        step();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..rounds).map(round).collect();
    times.sort_by(f64::total_cmp);
    println!("  {name:<42}{:>10.1}{:>10.1} ms", times[rounds / 2], times[(rounds * 95).div_ceil(100) - 1]);
}

/// `field` is `VmRSS` for the present resident set, and `VmHWM` for its peak.
pub fn memory(client: &Client, name: &str, field: &str) {
    match megabytes(client.process_id(), field) {
        Some(megabytes) => println!("  {name:<42}{megabytes:>10.1}{:>10} MB", ""),
        None => println!("  {name:<42}{:>10}", "unknown"),
    }
}

fn megabytes(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

/// The processor time of a running process, in all its threads.
pub fn processor_time(process: u32) -> Duration {
    const USER_TIME: usize = 14;
    time_in_stat(&process.to_string(), USER_TIME)
}

/// The processor time of all the child processes that have ended.
pub fn processor_time_of_children() -> Duration {
    const CHILDREN_USER_TIME: usize = 16;
    time_in_stat("self", CHILDREN_USER_TIME)
}

/// The sum of a field of `stat`, numbered as in its manual, and of the system time that follows it.
fn time_in_stat(process: &str, field: usize) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    const FIRST_AFTER_NAME: usize = 3;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.skip(field - FIRST_AFTER_NAME).take(2).filter_map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

/// Waits until a server has done nothing for `rest`.
pub fn await_rest(client: &Client, rest: Duration) {
    let mut earlier = None;
    while earlier.replace(processor_time(client.process_id())) != earlier {
        thread::sleep(rest);
    }
}

/// What one run of a command took.
pub struct Usage {
    /// `None` if it was killed, which it is after a minute.
    pub status: Option<i32>,
    wall: Duration,
    processor: Duration,
    peak_megabytes: f64,
}

impl Usage {
    pub fn print(&self, name: &str) {
        let (wall, processor) = (self.wall.as_millis(), self.processor.as_millis());
        println!("  {name:<42}{wall:>10} ms, {processor} ms of processor time, {:.0} MB", self.peak_megabytes);
    }
}

pub fn run_to_end(command: &mut Command) -> Usage {
    const POLL: Duration = Duration::from_millis(1);
    const PATIENCE: Duration = Duration::from_secs(60);
    let (start, before) = (Instant::now(), processor_time_of_children());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("cannot start the command");
    let mut peak_megabytes = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak_megabytes = megabytes(child.id(), "VmHWM").unwrap_or(peak_megabytes);
        if start.elapsed() > PATIENCE {
            child.kill().unwrap();
        }
        thread::sleep(POLL);
    }
    let status = child.wait().unwrap().code();
    Usage { status, wall: start.elapsed(), processor: processor_time_of_children() - before, peak_megabytes }
}
