//! Work that is done on another thread, so that it never stands between a key and the screen.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use oraksil_engine::{Millis, Wake};

type Errand = Box<dyn FnOnce() + Send>;

/// A thread that runs errands in order. It starts with the first, and ends after the last copy
/// of this is dropped.
#[derive(Clone, Default)]
pub(crate) struct Errands {
    queue: Rc<Queue>,
    tally: Arc<Tally>,
}

#[derive(Default)]
struct Queue {
    thread: OnceCell<Sender<Errand>>,
    /// Those that the thread has not been given yet.
    held: RefCell<Vec<Errand>>,
}

/// Shared by all of an arcade's threads.
#[derive(Default)]
struct Tally {
    begun: AtomicU64,
    done: AtomicU64,
}

impl Errands {
    /// A thread of its own, for thinking that must not hold up these errands.
    pub(crate) fn another(&self) -> Self {
        Self { queue: Rc::default(), tally: Arc::clone(&self.tally) }
    }

    /// The errand is run whether or not anyone waits for it.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        errand: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let pending = self.run_after_drawing(errand);
        self.release();
        pending
    }

    /// Holds a long errand back until the screen has been drawn or another errand is run, since
    /// the system may give its thread the core that was about to draw.
    pub(crate) fn run_after_drawing<T: Send + 'static>(
        &self,
        errand: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let (sender, result) = mpsc::sync_channel(1);
        let tally = Arc::clone(&self.tally);
        tally.begun.fetch_add(1, Ordering::SeqCst);
        self.queue.held.borrow_mut().push(Box::new(move || {
            let _ = sender.send(errand());
            tally.done.fetch_add(1, Ordering::SeqCst);
        }));
        Pending(result)
    }

    fn release(&self) {
        for errand in self.queue.held.take() {
            let thread = self.queue.thread.get_or_init(|| {
                let (queue, errands) = mpsc::channel::<Errand>();
                thread::spawn(move || errands.into_iter().for_each(|errand| errand()));
                queue
            });
            thread.send(errand).expect("the thread listens for as long as its queue lives");
        }
    }

    /// Waits for every errand given so far.
    pub(crate) fn finish(&self) {
        self.release();
        if self.queue.thread.get().is_some() {
            self.run(|| ()).wait();
        }
    }
}

/// Locks what is shared with an errand.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What an errand will bring back.
pub(crate) struct Pending<T>(Receiver<T>);

impl<T> Pending<T> {
    /// One that needed no errand.
    pub(crate) fn ready(value: T) -> Self {
        let (sender, result) = mpsc::sync_channel(1);
        let _ = sender.send(value);
        Self(result)
    }

    /// The result, once, when it has come.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// Blocks until the result comes.
    pub(crate) fn wait(self) -> T {
        self.0.recv().expect("an errand does not panic, and its result is taken once")
    }
}

/// Wakes the arcade until every result has been looked for, less often as the wait grows long.
#[derive(Default)]
pub(crate) struct Lookout {
    seen_done: u64,
    seen_begun: u64,
    since: Millis,
}

impl Lookout {
    /// Call this before the screens look for results: one that comes later is then still awaited.
    pub(crate) fn look(&mut self, errands: &Errands) {
        self.seen_done = errands.tally.done.load(Ordering::SeqCst);
        // Only a drawing counts the errands that were begun.
        if self.seen_begun > self.seen_done {
            errands.release();
        }
    }

    pub(crate) fn wake(&mut self, errands: &Errands, now: Millis) -> Wake {
        let begun = errands.tally.begun.load(Ordering::SeqCst);
        if std::mem::replace(&mut self.seen_begun, begun) != begun {
            self.since = now;
        }
        let pause = ((now - self.since).0 / 8).clamp(4, 50);
        (begun > self.seen_done).then_some(now + Millis(pause)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_errand_starts_no_thread_until_the_event_after_a_drawing() {
        let (errands, mut lookout) = (Errands::default(), Lookout::default());
        let answer = errands.run_after_drawing(|| 42);
        lookout.look(&errands);
        assert_eq!(lookout.wake(&errands, Millis::ZERO), Wake::At(Millis(4)));
        assert!(errands.queue.thread.get().is_none());
        lookout.look(&errands);
        assert!(errands.queue.thread.get().is_some());
        assert_eq!(answer.wait(), 42);
    }
}
