//! Barriers on the CPU: each thread of a group has a stack of its own, and they take turns from barrier to barrier.

use super::{Printer, TargetLanguage};
use crate::ir::*;

/// Its state is per host thread, so an application may still run groups in parallel.
pub(super) const SCHEDULER: &str = "\
#include <ucontext.h>

namespace fibers {

struct Fiber {
    ucontext_t context;
    bool isDone;
    char stack[256 << 10];
};

static thread_local ucontext_t scheduler;
static thread_local Fiber *all, *running;

static void wait() { swapcontext(&running->context, &scheduler); }

template <class Thread>
static void run(uint32_t count, Thread thread) {
    static thread_local Thread* start;
    start = &thread;
    all = new Fiber[count];
    for (running = all; running != all + count; running++) {
        getcontext(&running->context);
        running->context.uc_stack.ss_sp = running->stack;
        running->context.uc_stack.ss_size = sizeof running->stack;
        running->context.uc_link = &scheduler;
        running->isDone = false;
        makecontext(&running->context, [] { (*start)(uint32_t(running - all)); running->isDone = true; }, 0);
    }
    for (bool isBusy = true; isBusy;) {
        isBusy = false;
        for (running = all; running != all + count; running++) {
            if (!running->isDone) swapcontext(&scheduler, &running->context);
            isBusy |= !running->isDone;
        }
    }
    delete[] all;
}

} // namespace fibers";

impl<L: TargetLanguage> Printer<'_, L> {
    pub fn waits_for_group(&self, entry: &EntryPoint) -> Result<bool> {
        let waits = |(query, _): &(Intrinsic, Type)| matches!(query, Intrinsic::Barrier(it) if it.waits_for_group());
        Ok(self.queries_of(entry)?.iter().any(waits))
    }
}
