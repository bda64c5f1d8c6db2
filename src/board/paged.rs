//! Arrays that take their memory a page at a time. They cost what is written to them, and growing
//! never copies them, so no single write is slow.

use std::ops::{Index, IndexMut};

use super::{area::Area, square::Square};
use crate::error::Error;

const PAGE: usize = 256;

/// An endless array of default values.
#[derive(Default)]
pub struct Paged<T> {
    /// Nothing for a page that was never written to.
    pages: Vec<Option<Box<[T; PAGE]>>>,
}

impl<T: Default> Paged<T> {
    /// Nothing stands for the default.
    pub fn get(&self, index: u32) -> Option<&T> {
        Some(&self.pages.get(index as usize / PAGE)?.as_ref()?[index as usize % PAGE])
    }

    #[inline]
    pub fn entry(&mut self, index: u32) -> Result<&mut T, Error> {
        if self.get(index).is_none() {
            self.allocate(index as usize / PAGE)?;
        }
        Ok(&mut self[index])
    }

    #[cold]
    fn allocate(&mut self, page: usize) -> Result<(), Error> {
        if self.pages.len() <= page {
            self.pages.try_reserve(page + 1 - self.pages.len())?;
            self.pages.resize_with(page + 1, || None);
        }
        let mut values = Vec::new();
        values.try_reserve_exact(PAGE)?;
        values.resize_with(PAGE, T::default);
        self.pages[page] = values.try_into().ok();
        Ok(())
    }
}

/// For entries that have been written.
impl<T> Index<u32> for Paged<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        let page = self.pages[index as usize / PAGE].as_ref();
        &page.expect("a written entry")[index as usize % PAGE]
    }
}

impl<T> IndexMut<u32> for Paged<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        let page = self.pages[index as usize / PAGE].as_mut();
        &mut page.expect("a written entry")[index as usize % PAGE]
    }
}

/// An `Option<u32>` in half its size, for tables with millions of them.
#[derive(Clone, Copy, Default)]
pub struct MaybeIndex(u32);

impl MaybeIndex {
    pub fn get(self) -> Option<u32> {
        self.0.checked_sub(1)
    }
}

impl From<Option<u32>> for MaybeIndex {
    fn from(index: Option<u32>) -> Self {
        Self(index.map_or(0, |index| index + 1))
    }
}

/// A list that only grows.
#[derive(Default)]
pub struct Log<T> {
    items: Paged<T>,
    len: u32,
}

impl<T: Default> Log<T> {
    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn iter_from(&self, first: u32) -> impl Iterator<Item = &T> {
        let pages = self.items.pages[first as usize / PAGE..].iter().flatten();
        let items = pages.flat_map(|page| page.iter());
        items.skip(first as usize % PAGE).take((self.len - first) as usize)
    }

    pub fn push(&mut self, item: T) -> Result<(), Error> {
        *self.items.entry(self.len)? = item;
        self.len += 1;
        Ok(())
    }
}

impl<T> Index<u32> for Log<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.items[index]
    }
}

impl<T> IndexMut<u32> for Log<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index]
    }
}

/// A value for each square of an area.
pub struct SquareMap<T> {
    area: Area,
    values: Paged<T>,
}

impl<T: Copy + Default> SquareMap<T> {
    pub fn new(area: Area) -> Self {
        Self { area, values: Paged::default() }
    }

    pub fn size(&self) -> u32 {
        self.area.size() as u32
    }

    /// The index of a square that is inside the area.
    pub fn index(&self, square: Square) -> u32 {
        let Square { x, y } = square - self.area.min;
        y as u32 * self.area.width() + x as u32
    }

    pub fn square(&self, index: u32) -> Square {
        self.area.min
            + Square::new((index % self.area.width()) as i32, (index / self.area.width()) as i32)
    }

    /// Nothing for a square outside the area.
    pub fn get(&self, square: Square) -> Option<T> {
        let value = || self.values.get(self.index(square)).copied().unwrap_or_default();
        self.area.contains(square).then(value)
    }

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
