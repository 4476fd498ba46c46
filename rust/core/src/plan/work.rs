//! The work that one search has done, so that it can be stopped.

use super::Plan;
use crate::error::{Error, ErrorKind, Result};

/// The steps between two questions to the plan's watcher.
const BETWEEN_ASKING: u32 = 4096;

/// Counts the steps of a search up to a limit.
pub struct Work<'a> {
    go_on: &'a dyn Fn() -> bool,
    steps: u32,
    limit: u32,
    /// What the caller can lower to need fewer steps.
    remedy: &'static str,
    stopped: Option<Error>,
}

impl<'a> Work<'a> {
    pub fn new(plan: &Plan<'a>, limit: u32, remedy: &'static str) -> Self {
        Self { go_on: plan.go_on, steps: 0, limit, remedy, stopped: None }
    }

    /// Counts some steps, and says whether the search may go on.
    #[inline]
    pub fn add(&mut self, steps: u8) -> bool {
        self.steps = self.steps.saturating_add(steps.into());
        if self.steps % BETWEEN_ASKING < steps.into() {
            self.ask();
        }
        self.stopped.is_none()
    }

    /// Marks a pass over all the steps so far, which counts none but may be interrupted.
    pub fn pass(&mut self) -> Result<()> {
        if self.steps >= BETWEEN_ASKING {
            self.ask();
        }
        self.check()
    }

    /// The reason why the search was stopped, if it was.
    pub fn check(&self) -> Result<()> {
        self.stopped.clone().map_or(Ok(()), Err)
    }

    #[cold]
    fn ask(&mut self) {
        if self.stopped.is_some() {
            return;
        }
        if self.steps > self.limit {
            let millions = self.limit / 1_000_000;
            let remedy = self.remedy;
            let why =
                format!("the search is past its limit of {millions} million steps: lower {remedy}");
            self.stopped = Some(Error::new(ErrorKind::TooLarge, why));
        } else if !(self.go_on)() {
            self.stopped = Some(Error::new(ErrorKind::Argument, "the search was interrupted"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_search_past_its_limit_is_too_large() {
        let stop = |limit, go_on: &dyn Fn() -> bool| {
            let mut work = Work { go_on, steps: 0, limit, remedy: "most", stopped: None };
            while work.add(100) {}
            work.check().unwrap_err().kind()
        };
        assert_eq!(stop(10_000, &|| true), ErrorKind::TooLarge);
        assert_eq!(stop(10_000, &|| false), ErrorKind::Argument);
    }
}
