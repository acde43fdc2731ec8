//! Decides where a step ends. A step covers a line, however many statements are on it.

use codegen::ir::Origin;
use hir::File;

/// What the client has last asked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Continue,
    Entry,
    Pause,
    In,
    Over,
    Out,
}

/// A frame's stay on one line. It ends when a statement comes again, as in a loop on that line.
struct Visit {
    line: (File, u32),
    statements: Vec<Origin>,
    /// The ids of the breakpoints that have been hit.
    breakpoints: Vec<u32>,
}

/// Frames are counted from the outermost, and a depth is a number of them.
#[derive(Default)]
pub struct Stepper {
    pub motion: Motion,
    /// One for each frame, unless it has run no statement yet.
    visits: Vec<Option<Visit>>,
    /// That of the last stop.
    start_depth: usize,
    /// How many of the last stop's frames have not returned.
    surviving: usize,
}

impl Stepper {
    pub fn resume(&mut self, motion: Motion) {
        (self.motion, self.start_depth, self.surviving) = (motion, self.visits.len(), self.visits.len());
    }

    /// A call has begun, so any earlier one at that depth has returned.
    pub fn enter(&mut self, depth: usize) {
        self.visits.truncate(depth.saturating_sub(1));
        self.surviving = self.surviving.min(self.visits.len());
    }

    /// Returns whether the statement starts a visit.
    pub fn arrive(&mut self, depth: usize, line: (File, u32), statement: Origin) -> bool {
        self.surviving = self.surviving.min(depth);
        self.visits.resize_with(depth, || None);
        let Some(slot) = self.visits.last_mut() else { return true };
        slot.take_if(|visit| visit.line != line || visit.statements.contains(&statement));
        let visit = slot.get_or_insert_with(|| Visit { line, statements: Vec::new(), breakpoints: Vec::new() });
        visit.statements.push(statement);
        visit.statements.len() == 1
    }

    /// Returns whether that is the breakpoint's first hit in this visit.
    pub fn note_hit(&mut self, breakpoint: u32) -> bool {
        let Some(Some(visit)) = self.visits.last_mut() else { return true };
        let is_first = !visit.breakpoints.contains(&breakpoint);
        visit.breakpoints.push(breakpoint);
        is_first
    }

    /// The protocol's reason for stopping at the statement that has just arrived, if the motion ends there.
    pub fn reason(&self, starts_visit: bool) -> Option<&'static str> {
        let has_returned = self.surviving < self.start_depth;
        // The initialisers of globals and the entry point follow one another with no caller.
        let is_in_surviving = self.visits.len() <= self.surviving.max(1);
        match self.motion {
            Motion::Continue => None,
            Motion::Entry => Some("entry"),
            Motion::Pause => Some("pause"),
            Motion::In => (starts_visit || has_returned).then_some("step"),
            Motion::Over => (is_in_surviving && (starts_visit || has_returned)).then_some("step"),
            Motion::Out => (is_in_surviving && has_returned).then_some("step"),
        }
    }
}
