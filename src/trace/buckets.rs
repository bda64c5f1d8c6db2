//! The order of a priority queue, kept without comparing anything.
//!
//! The lowest total goes first; on a tie the lowest estimate, and then the oldest entry. A move
//! changes the estimate by at most 1, so only three totals can be waiting at a time.

use std::mem;

use crate::{board::paged::Paged, error::Error};

#[derive(Default)]
pub struct Buckets {
    /// The total that is being served.
    pub total: u32,
    /// Its best entries, with the very best last.
    stack: Vec<u32>,
    /// How high the stack was left by the last pop.
    height: usize,
    /// The others, by their total modulo 3.
    rows: [Row; 3],
}

/// Entries with one total, by estimate and then by age.
#[derive(Default)]
struct Row {
    by_estimate: Paged<Vec<u32>>,
    /// Every entry's estimate is from `low` up to just under `high`.
    low: u32,
    high: u32,
}

impl Buckets {
    pub fn starting_at(total: u32) -> Self {
        Self { total, ..Self::default() }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: u32, total: u32, estimate: u32) -> Result<(), Error> {
        if total == self.total {
            // One move nearer than the entry just served, so it beats all but its elder siblings.
            self.stack.insert(self.height, entry);
            return Ok(());
        }
        let row = &mut self.rows[total as usize % 3];
        (row.low, row.high) = if row.low < row.high {
            (row.low.min(estimate), row.high.max(estimate + 1))
        } else {
            (estimate, estimate + 1)
        };
        row.by_estimate.entry(estimate)?.push(entry);
        Ok(())
    }

    /// The best entry. Its total is then `self.total`.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        if self.stack.is_empty() {
            self.refill();
        }
        let entry = self.stack.pop();
        self.height = self.stack.len();
        entry
    }

    /// Frees a little of its memory, and says whether it did. There can be millions of buckets.
    pub fn shed(&mut self) -> bool {
        self.rows.iter_mut().any(|row| row.by_estimate.shed())
    }

    fn refill(&mut self) {
        for total in self.total..self.total + 3 {
            let row = &mut self.rows[total as usize % 3];
            while row.low < row.high {
                row.low += 1;
                if row.by_estimate.get(row.low - 1).is_some_and(|bucket| !bucket.is_empty()) {
                    self.stack.extend(mem::take(&mut row.by_estimate[row.low - 1]).iter().rev());
                    self.total = total;
                    return;
                }
            }
        }
    }
}
