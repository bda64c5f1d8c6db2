//! Arrays that take their memory a page at a time. They cost what is written to them, and growing
//! never copies them, so no single write is slow.

use std::ops::{Index, IndexMut};

use super::{area::Area, square::Square};
use crate::error::Error;

const PAGE: usize = 256;

/// An endless array of default values.
#[derive(Default)]
pub struct Paged<T> {
    /// A page that was never written to is empty.
    pages: Vec<Box<[T]>>,
}

impl<T: Default> Paged<T> {
    /// Nothing stands for the default.
    #[inline(always)]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.pages.get(index as usize / PAGE)?.get(index as usize % PAGE)
    }

    #[inline(always)]
    pub fn entry(&mut self, index: u32) -> Result<&mut T, Error> {
        if self.get(index).is_none() {
            self.allocate(index as usize / PAGE)?;
        }
        Ok(&mut self[index])
    }

    /// Frees the last page, and says whether there was one.
    pub fn shed(&mut self) -> bool {
        self.pages.pop().is_some()
    }

    #[cold]
    #[inline(never)]
    fn allocate(&mut self, page: usize) -> Result<(), Error> {
        if self.pages.len() <= page {
            self.pages.try_reserve(page + 1 - self.pages.len())?;
            self.pages.resize_with(page + 1, Box::default);
        }
        let mut values = Vec::new();
        values.try_reserve_exact(PAGE)?;
        values.resize_with(PAGE, T::default);
        self.pages[page] = values.into();
        Ok(())
    }
}

/// For entries that have been written.
impl<T> Index<u32> for Paged<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.pages.as_slice()[index as usize / PAGE][index as usize % PAGE]
    }
}

impl<T> IndexMut<u32> for Paged<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.pages.as_mut_slice()[index as usize / PAGE][index as usize % PAGE]
    }
}

/// A list that only grows.
#[derive(Default)]
pub struct Log<T> {
    pub items: Paged<T>,
    pub len: u32,
}

impl<T: Default> Log<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        *self.items.entry(self.len)? = item;
        self.len += 1;
        Ok(())
    }
}

/// A value for each square of an area.
pub struct Sheet<T> {
    corner: Square,
    width: u32,
    height: u32,
    pub values: Paged<T>,
}

impl<T: Copy + Default> Sheet<T> {
    pub fn new(area: Area) -> Self {
        Self {
            corner: area.min,
            width: area.width(),
            height: area.height(),
            values: Paged::default(),
        }
    }

    pub fn size(&self) -> u32 {
        self.width * self.height
    }

    /// The index of a square that is inside the area.
    #[inline(always)]
    pub fn index(&self, square: Square) -> u32 {
        let Square { x, y } = square - self.corner;
        y as u32 * self.width + x as u32
    }

    #[inline(always)]
    pub fn square(&self, index: u32) -> Square {
        self.corner + Square::new((index % self.width) as i32, (index / self.width) as i32)
    }

    /// Nothing for a square outside the area.
    #[inline(always)]
    pub fn get(&self, square: Square) -> Option<T> {
        // What lies before the corner wraps round to far beyond it.
        let x = square.x.wrapping_sub(self.corner.x) as u32;
        let y = square.y.wrapping_sub(self.corner.y) as u32;
        if x >= self.width || y >= self.height {
            return None;
        }
        Some(match self.values.get(y * self.width + x) {
            Some(&value) => value,
            None => T::default(),
        })
    }

    #[inline(always)]
    pub fn entry(&mut self, square: Square) -> Result<&mut T, Error> {
        self.values.entry(self.index(square))
    }
}

/// The first of `0..end` that fails a test which holds for all before it and none after.
pub fn bisect(end: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
