//! Long work, done a piece at a time.
//!
//! Work is an `async fn` that awaits a [`Pacer`] as it goes, so a loop that can be interrupted still
//! reads as a plain loop. Nothing here waits for anything: a [`Job`] runs whenever it is asked to.

use std::{
    cell::Cell,
    future::poll_fn,
    ops::Range,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// The work between two pauses: a few tenths of a millisecond. The unit is what it costs
/// breadth-first search to expand one square.
pub const PIECE: usize = 1 << 14;

pub type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

thread_local! {
    /// Carries a report from the running work out to its job.
    static REPORTED: Cell<f64> = const { Cell::new(0.0) };
}

pub struct Job<'a, T> {
    work: Work<'a, T>,
    /// From 0 to 1. It never goes back.
    pub progress: f64,
}

impl<'a, T> Job<'a, T> {
    pub fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self { work: Box::pin(work), progress: 0.0 }
    }

    /// Works until the next pause. Returns the result once there is one, which ends the job.
    pub fn advance(&mut self) -> Option<T> {
        let poll = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.progress = self.progress.max(REPORTED.take());
        if let Poll::Ready(result) = poll { Some(result) } else { None }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

/// Tells the running job how far along it is.
pub fn report(done: u32, total: u32) {
    REPORTED.set(f64::from(done.min(total)) / f64::from(total.max(1)));
}

/// Does one part of a job's work, whose own progress is this share of the whole.
pub async fn part<T>(share: Range<f64>, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        REPORTED.set(0.0);
        let poll = work.as_mut().poll(context);
        REPORTED.set(share.start + (share.end - share.start) * REPORTED.get());
        poll
    })
    .await
}

/// Hands control back to whoever is running the job.
pub fn pause() -> Pause {
    Pause { is_due: true }
}

/// Counts work, and pauses after each [`PIECE`] of it.
#[derive(Default)]
pub struct Pacer {
    spent: usize,
}

impl Pacer {
    pub fn spend(&mut self, cost: usize) -> Pause {
        self.spent += cost;
        let is_due = self.spent >= PIECE;
        if is_due {
            self.spent = 0;
        }
        Pause { is_due }
    }
}

#[must_use = "a pause does nothing unless it is awaited"]
pub struct Pause {
    pub is_due: bool,
}

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.is_due) { Poll::Pending } else { Poll::Ready(()) }
    }
}
