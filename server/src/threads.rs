//! The threads on which analysis runs. The compiler recurses over nested code, so they have large stacks.

use std::any::Any;
use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Once};
use std::thread::{self, JoinHandle, Thread};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

/// Enough for the nesting limits of every pass. Only the part that is used takes memory.
const STACK_BYTES: usize = 32 << 20;
/// Bounds the address space that stacks reserve, for each of the two pools.
const MAX_THREADS: usize = 12;

pub fn spawn<T: Send + 'static>(name: &str, work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    try_spawn(name, work).expect("the system refused to start a thread")
}

fn try_spawn<T: Send + 'static>(name: &str, work: impl FnOnce() -> T + Send + 'static) -> io::Result<JoinHandle<T>> {
    thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES).spawn(work)
}

/// How much of a large machine parallel work takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Cores {
    Some,
    All,
}

/// Only Linux tells.
fn is_address_space_limited() -> bool {
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let limit = limits.lines().find_map(|line| line.strip_prefix("Max address space"));
    limit.is_some_and(|limit| !limit.trim_start().starts_with("unlimited"))
}

/// Sets up the pool that parallel iterators use. Call it before the first of them.
pub fn start_parallel_pool(cores_used: Cores) {
    static START: Once = Once::new();
    START.call_once(|| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = if cores > MAX_THREADS && (cores_used == Cores::Some || is_address_space_limited()) {
            MAX_THREADS
        } else {
            cores
        };
        if let Err(error) = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build_global()
        {
            tracing::warn!("cannot start the thread pool: {error}");
        }
    });
}

/// Drops a large value in the background, and has the allocator give the memory back to the system.
pub fn free(garbage: impl Send + 'static) {
    /// mimalloc keeps a free page for a second. After that it returns it once any thread ends.
    const PURGE_DELAY: Duration = Duration::from_millis(1100);
    let spawned = try_spawn("free", move || {
        drop(garbage);
        crate::allocator::trim();
        thread::sleep(PURGE_DELAY);
    });
    if let Err(error) = spawned {
        tracing::warn!("cannot return memory to the system: {error}");
    }
}

pub fn panic_message(payload: &(dyn Any + Send)) -> &str {
    payload
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(payload.downcast_ref::<&str>().copied())
        .unwrap_or("a panic")
}

type Job = Box<dyn FnOnce() + Send>;

/// A pool that grows whenever all of its threads are busy, so that a quick job does not wait behind slow ones.
#[derive(Default)]
pub struct Workers {
    shared: Arc<Mutex<Queue>>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    threads: usize,
    /// The last has the warmest caches and heap, so it gets the next job.
    idle: Vec<Thread>,
}

impl Workers {
    /// `job` must not panic.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let mut queue = self.shared.lock();
        queue.jobs.push_back(Box::new(job));
        if let Some(idle) = queue.idle.pop() {
            drop(queue);
            idle.unpark();
        } else if queue.threads < MAX_THREADS {
            let shared = self.shared.clone();
            match try_spawn("worker", move || work(&shared)) {
                Ok(_) => queue.threads += 1,
                Err(error) => tracing::warn!("cannot start another worker, so a job waits: {error}"),
            }
        }
    }
}

fn work(queue: &Mutex<Queue>) {
    let (mut queue, this) = (queue.lock(), thread::current());
    loop {
        while let Some(job) = queue.jobs.pop_front() {
            MutexGuard::unlocked(&mut queue, job);
        }
        queue.idle.push(this.clone());
        while queue.idle.iter().any(|idle| idle.id() == this.id()) {
            MutexGuard::unlocked(&mut queue, thread::park);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_job_runs_while_earlier_ones_are_stuck() {
        let workers = Workers::default();
        let (finish, finished) = mpsc::channel();
        let mut releases = Vec::new();
        for _ in 0..4 {
            let (release, released) = mpsc::channel::<()>();
            releases.push(release);
            workers.run(move || released.recv().unwrap_or_default());
        }
        workers.run(move || finish.send("done").unwrap());
        assert_eq!(finished.recv(), Ok("done"));
    }
}
