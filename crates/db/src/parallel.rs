//! Running queries on several threads.

mod agenda;

use std::{sync::LazyLock, thread};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

pub use self::agenda::{Agenda, with_agenda};
use crate::Db;

/// The stack that queries get. Only the pages that are touched cost memory.
pub const STACK_SIZE: usize = 256 << 20;

/// A pool of our own, since the threads of rayon's global one have small stacks.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // Whole stacks count against a cap on memory. With the caller's, they may take half of it.
    let threads = match (memory_cap() / 2 / STACK_SIZE as u64).saturating_sub(1) {
        0 | 1 => return None,
        room if room < cores as u64 => room as usize,
        // Rayon's own choice, which `RAYON_NUM_THREADS` sets.
        _ => 0,
    };
    ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_SIZE).build().ok()
});

/// What `ulimit -v` and `ulimit -d` allow, in bytes.
fn memory_cap() -> u64 {
    #[cfg(target_os = "linux")]
    let caps = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|it| it.get_soft().ok());
    #[cfg(not(target_os = "linux"))]
    let caps = [None];
    caps.into_iter().flatten().min().unwrap_or(u64::MAX)
}

/// Maps `items` on all cores, keeping their order.
///
/// Never call this from inside a query: salsa would not see what the workers read.
pub fn par_map<T: Sync, R: Send>(
    db: &dyn Db,
    items: &[T],
    map: impl Fn(&dyn Db, &T) -> R + Send + Sync,
) -> Vec<R> {
    if items.len() > 1
        && let Some(pool) = &*POOL
    {
        let handle = Handle(db.fork());
        pool.install(|| items.par_iter().map_with(handle, |db, item| map(&*db.0, item)).collect())
    } else {
        items.iter().map(|item| map(db, item)).collect()
    }
}

/// Works through the parts of a unit: on all cores if they are many, else on this one, whose caches
/// hold the unit. Like [`par_map`], it is not for queries.
pub fn for_each<T: Sync>(db: &dyn Db, items: &[T], work: impl Fn(&dyn Db, &T) + Send + Sync) {
    const MANY: usize = 256;
    if items.len() < MANY {
        items.iter().for_each(|item| work(db, item));
    } else {
        par_map(db, items, work);
    }
}

/// Runs `work` once for each core, but no more than `limit` times.
pub fn on_each_thread(db: &dyn Db, limit: usize, work: impl Fn(&dyn Db) + Send + Sync) {
    let threads = POOL.as_ref().map_or(1, ThreadPool::current_num_threads);
    par_map(db, &vec![(); threads.min(limit)], |db, ()| work(db));
}

struct Handle(Box<dyn Db>);

impl Clone for Handle {
    fn clone(&self) -> Handle {
        Handle(self.0.fork())
    }
}
