//! Shares the items of a run among the cores, with the result of doing them in order.
//!
//! A round runs several tasks of items at once, each on a log of its own, and then applies the logs in order. From the first
//! task that has read stale data or has trapped, the round is done again in turn. Such rounds make it wait ever longer
//! before it tries again, so a shader whose groups depend on each other costs little more than on one core.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use crate::limits::MAX_RUN_REGISTERS;
use crate::machine::{Environment, Machine, SharedMemory};
use crate::resources::{Log, Memory, Written};
use crate::shader::Program;
use crate::{Halt, Observer, Resources, Settings};

const BATCHES_PER_TASK: u64 = 8;
const TASKS_PER_CORE: u64 = 16;

/// A task that prints more is done again in turn, where nothing has to be kept.
const MAX_KEPT_TEXT: usize = 1 << 20;

/// Thread groups, tiles, or batches of vertices.
pub(super) trait Work<'s>: Sync {
    type Output: Send;

    fn program(&self) -> &'s Program;

    fn items(&self) -> Range<u64>;

    /// Those of one item.
    fn batches(&self) -> usize {
        1
    }

    /// The item that has the invocation which a debugger follows.
    fn focus(&self) -> Option<u64> {
        None
    }

    /// There is a machine for each batch.
    fn run(
        &self,
        item: u64,
        machines: &mut [Machine<'s>],
        environment: &mut Environment<'_, 's>,
    ) -> Result<Self::Output, Halt>;
}

/// What one core keeps between items.
struct Core<'s> {
    machines: Vec<Machine<'s>>,
    shared: SharedMemory,
}

struct Task<T> {
    items: Range<u64>,
    /// None if it has to be done again.
    outputs: Option<Vec<T>>,
    log: Log,
    transcript: Transcript,
}

#[derive(Default)]
struct Transcript(String);

impl Observer for Transcript {
    fn printed(&mut self, text: &str) {
        if self.0.len() <= MAX_KEPT_TEXT {
            self.0 += text;
        }
    }
}

pub(super) struct Scheduler<'a, 's> {
    pub resources: &'a mut Resources<'s>,
    pub settings: &'a Settings,
    pub observer: &'a mut dyn Observer,
}

impl<'s> Scheduler<'_, 's> {
    /// `collect` gets each item's output, in order.
    pub fn run<W: Work<'s>>(&mut self, work: &W, mut collect: impl FnMut(u64, W::Output)) -> Result<(), Halt> {
        if !Settings::WAVE_SIZES.contains(&self.settings.wave_size) {
            return Err(format!("the wave size must be 4, 8, 16, 32 or 64, not {}", self.settings.wave_size).into());
        }
        let (items, batches) = (work.items(), work.batches() as u64);
        let task_size = (BATCHES_PER_TASK / batches).max(1);
        let available = thread::available_parallelism().map_or(1, usize::from) as u64;
        let affordable = MAX_RUN_REGISTERS / (work.program().code.register_count as u64 * batches);
        let core_count = available.min(affordable).min((items.end - items.start).div_ceil(task_size)).max(1);
        let machine = || Machine::new(self.resources, work.program(), self.settings.clone());
        let core = |_| Core { machines: (0..batches).map(|_| machine()).collect(), shared: SharedMemory::default() };
        let mut cores: Vec<_> = (0..core_count).map(core).collect();

        let (mut next, mut rounds_to_wait, mut patience) = (items.start, 0, 1u64);
        while next < items.end {
            // The item in focus is a round of its own.
            let boundary = work.focus().filter(|&focus| focus >= next).map_or(items.end, |focus| focus.max(next + 1));
            let end = next.saturating_add(task_size * TASKS_PER_CORE * core_count).min(boundary);
            if rounds_to_wait > 0 {
                rounds_to_wait -= 1;
            } else if core_count > 1 && end - next > task_size {
                next = self.run_at_once(work, &mut cores, next..end, task_size, &mut collect);
                (rounds_to_wait, patience) = if next < end { (patience, patience.saturating_mul(4)) } else { (0, 1) };
            }
            for item in next..end {
                let (Core { machines, shared }, memory) = (&mut cores[0], Memory::Direct(self.resources));
                collect(
                    item,
                    run_item(work, item, machines, &mut Environment { memory, shared, observer: self.observer })?,
                );
            }
            next = end;
            self.observer.progressed(next - items.start, items.end - items.start);
        }
        Ok(())
    }

    /// Gives the first item that is not done.
    fn run_at_once<W: Work<'s>>(
        &mut self,
        work: &W,
        cores: &mut [Core<'s>],
        items: Range<u64>,
        task_size: u64,
        collect: &mut impl FnMut(u64, W::Output),
    ) -> u64 {
        let (resources, claimed) = (&*self.resources, AtomicU64::new(items.start));
        let run_tasks = |core: &mut Core<'s>| {
            let starts = std::iter::repeat_with(|| claimed.fetch_add(task_size, Ordering::Relaxed));
            let mut tasks = Vec::new();
            for start in starts.take_while(|&start| start < items.end) {
                let task = run_task(work, core, resources, start..items.end.min(start + task_size));
                if task.outputs.is_none() {
                    claimed.fetch_max(items.end, Ordering::Relaxed);
                }
                tasks.push(task);
            }
            tasks
        };
        let mut tasks = thread::scope(|scope| {
            let (own, others) = cores.split_at_mut(1);
            // What a thread that cannot start would have done is left to the others.
            let threads: Vec<_> = others
                .iter_mut()
                .filter_map(|core| thread::Builder::new().spawn_scoped(scope, || run_tasks(core)).ok())
                .collect();
            let mut tasks = run_tasks(&mut own[0]);
            tasks.extend(threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()));
            tasks
        });
        tasks.sort_by_key(|task| task.items.start);

        let (mut next, mut written) = (items.start, Written::default());
        for Task { items, outputs, log, transcript } in tasks {
            let Some(outputs) = outputs.filter(|_| items.start == next && log.apply(self.resources, &mut written))
            else {
                break;
            };
            if !transcript.0.is_empty() {
                self.observer.printed(&transcript.0);
            }
            next = items.end;
            items.zip(outputs).for_each(|(item, output)| collect(item, output));
        }
        next
    }
}

fn run_task<'s, W: Work<'s>>(
    work: &W,
    core: &mut Core<'s>,
    resources: &Resources<'s>,
    items: Range<u64>,
) -> Task<W::Output> {
    let (mut log, mut transcript) = (Log::default(), Transcript::default());
    let memory = Memory::Logged(resources, &mut log);
    let mut environment = Environment { memory, shared: &mut core.shared, observer: &mut transcript };
    let outputs: Option<_> =
        items.clone().map(|item| run_item(work, item, &mut core.machines, &mut environment).ok()).collect();
    Task { items, outputs: outputs.filter(|_| transcript.0.len() <= MAX_KEPT_TEXT), log, transcript }
}

fn run_item<'s, W: Work<'s>>(
    work: &W,
    item: u64,
    machines: &mut [Machine<'s>],
    environment: &mut Environment<'_, 's>,
) -> Result<W::Output, Halt> {
    if machines[0].settings.is_cancelled.load(Ordering::Relaxed) {
        return Err(Halt::Cancelled);
    }
    work.run(item, machines, environment)
}
