//! Jobs whose results give rise to more jobs.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::{Handle, POOL};
use crate::Db;

/// A growing list of jobs. All cores work on it, and one thread takes the results in order.
pub struct Agenda<'a, T> {
    work: &'a (dyn Fn(&dyn Db, T) + Sync),
    state: Mutex<State<T>>,
    changed: Condvar,
}

struct State<T> {
    /// Each job, and whether it is done.
    jobs: Vec<(T, bool)>,
    started: usize,
    waiting_helpers: usize,
    is_closed: bool,
}

/// Runs `lead` on this thread, and `work` for each job that it adds. Like [`super::par_map`], it is
/// not for queries.
pub fn with_agenda<T: Copy + Send, R>(
    db: &dyn Db,
    work: impl Fn(&dyn Db, T) + Sync,
    lead: impl FnOnce(&Agenda<'_, T>) -> R,
) -> R {
    let state = State { jobs: Vec::new(), started: 0, waiting_helpers: 0, is_closed: false };
    let agenda = &Agenda { work: &work, state: Mutex::new(state), changed: Condvar::new() };
    let Some(pool) = &*POOL else { return lead(agenda) };
    pool.in_place_scope(|scope| {
        let _closing = Closing(agenda);
        for _ in 1..pool.current_num_threads() {
            let handle = Handle(db.fork());
            scope.spawn(move |_| agenda.help(&*handle.0));
        }
        lead(agenda)
    })
}

impl<T: Copy> Agenda<'_, T> {
    pub fn add(&self, job: T) {
        let mut state = self.lock();
        state.jobs.push((job, false));
        if state.waiting_helpers > 0 {
            self.changed.notify_one();
        }
    }

    /// The job that was added `index`th, once it is done or there is nothing else to do. Until then
    /// this thread works too. A query waits by itself for a helper that is still computing it.
    pub fn get(&self, db: &dyn Db, index: usize) -> Option<T> {
        let mut state = self.lock();
        loop {
            let (job, is_done) = *state.jobs.get(index)?;
            if is_done || state.started == state.jobs.len() {
                return Some(job);
            }
            state = self.do_next(db, state);
        }
    }

    fn help(&self, db: &dyn Db) {
        let mut state = self.lock();
        while !state.is_closed {
            if state.started < state.jobs.len() {
                state = self.do_next(db, state);
            } else {
                state.waiting_helpers += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.waiting_helpers -= 1;
            }
        }
    }

    fn do_next(
        &self,
        db: &dyn Db,
        mut state: MutexGuard<'_, State<T>>,
    ) -> MutexGuard<'_, State<T>> {
        let (index, (job, _)) = (state.started, state.jobs[state.started]);
        state.started += 1;
        drop(state);
        (self.work)(db, job);
        let mut state = self.lock();
        state.jobs[index].1 = true;
        state
    }
}

impl<T> Agenda<'_, T> {
    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sends the helpers home, also when the lead is cancelled.
struct Closing<'a, T>(&'a Agenda<'a, T>);

impl<T> Drop for Closing<'_, T> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}
