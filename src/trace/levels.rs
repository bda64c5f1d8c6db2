//! An order of squares cut into levels, with a quick way from a place in it to its level.

use std::ops::Range;

use crate::{board::area::Area, error::Error};

/// Places that share one hint.
const SPAN: u32 = 64;

pub struct Levels {
    /// The place at which each level ends.
    pub ends: Vec<u32>,
    /// The level of every 64th place, so that painting needs no search for each pixel.
    hints: Vec<u32>,
}

/// Room for a number to each level. A thin board has millions, and copying them as they grew would
/// be a long task.
pub fn room_for_levels(area: Area) -> Result<Vec<u32>, Error> {
    let mut numbers = Vec::new();
    numbers.try_reserve_exact((area.width() + area.height()) as usize)?;
    Ok(numbers)
}

impl Levels {
    pub fn over(area: Area) -> Result<Self, Error> {
        Ok(Self { ends: room_for_levels(area)?, hints: Vec::new() })
    }

    /// Everything from the end of the last level up to this place is one more.
    pub fn close(&mut self, end: u32) {
        self.hints.resize(end.div_ceil(SPAN) as usize, self.ends.len() as u32);
        self.ends.push(end);
    }

    #[inline(always)]
    pub fn of(&self, place: u32) -> u32 {
        let mut level = self.hints.as_slice()[(place / SPAN) as usize];
        while self.ends.as_slice()[level as usize] <= place {
            level += 1;
        }
        level
    }

    pub fn places(&self, level: u32) -> Range<u32> {
        let start = level.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        start..self.ends[level as usize]
    }
}
