//! A progress bar on a terminal's standard error, which appears only once the work has taken noticeably long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const NOTICEABLE: Duration = Duration::from_millis(400);

pub struct Progress(ProgressBar);

impl Progress {
    /// `activity` is such as "Checking".
    pub fn new(activity: &str, total: u64) -> Self {
        let style = ProgressStyle::with_template(&format!("{activity} {{bar:40}} {{pos}}/{{len}}"));
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())))
    }

    pub fn advance(&self, steps: u64) {
        if self.0.is_hidden() && self.0.elapsed() > NOTICEABLE {
            // This target draws only on a terminal.
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(steps);
    }

    pub fn set(&self, done: u64, total: u64) {
        self.0.set_length(total);
        self.0.set_position(done);
        self.advance(0);
    }

    /// Hides the bar while something else is printed.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
