//! The threads on which analysis runs. The compiler recurses over nested code, so they have large stacks.

use std::any::Any;
use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Once};
use std::thread::{self, JoinHandle};

use parking_lot::{Condvar, Mutex, MutexGuard};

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

/// glibc reserves 64 MiB for each thread's `malloc`, which the analysis does not use. Under a limit on the address
/// space, that leaves no room for the stacks.
pub fn share_the_system_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        #[expect(unsafe_code, reason = "`mallopt` takes two integers, and ignores what it does not know")]
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        const M_ARENA_MAX: c_int = -8;
        mallopt(M_ARENA_MAX, 1);
    }
}

/// Sets up the pool that parallel iterators use. Call it before the first of them.
pub fn start_parallel_pool() {
    static START: Once = Once::new();
    START.call_once(|| {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        if let Err(error) = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build_global()
        {
            tracing::warn!("cannot start the thread pool: {error}");
        }
    });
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
    shared: Arc<(Mutex<Queue>, Condvar)>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    threads: usize,
    idle: usize,
}

impl Workers {
    /// `job` must not panic.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let (queue, wake) = &*self.shared;
        let mut queue = queue.lock();
        queue.jobs.push_back(Box::new(job));
        if queue.jobs.len() > queue.idle && queue.threads < MAX_THREADS {
            let shared = self.shared.clone();
            match try_spawn("worker", move || work(&shared.0, &shared.1)) {
                Ok(_) => queue.threads += 1,
                Err(error) => tracing::warn!("cannot start another worker, so a job waits: {error}"),
            }
        }
        wake.notify_one();
    }
}

fn work(queue: &Mutex<Queue>, wake: &Condvar) {
    let mut queue = queue.lock();
    loop {
        if let Some(job) = queue.jobs.pop_front() {
            MutexGuard::unlocked(&mut queue, job);
        } else {
            queue.idle += 1;
            wake.wait(&mut queue);
            queue.idle -= 1;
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
