//! A visited set that also records the order in which its squares were discovered.

use crate::{
    board::{
        area::Area,
        grid::{Cell, Grid},
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{PIECE, Pacer},
};

const UNSEEN: u32 = u32::MAX;
/// A blocked square, or the grid's padding.
const WALL: u32 = UNSEEN - 1;

pub struct Visited {
    pub(super) grid: Grid,
    /// For each cell: `UNSEEN`, `WALL`, or how many squares were discovered before it.
    slots: Vec<u32>,
    len: u32,
}

impl Visited {
    /// An empty set, to which no blocked square and none outside the area can be added.
    pub async fn new(setup: &Setup) -> Result<Self, Error> {
        let (grid, mut slots, mut pacer) = (setup.grid(), Vec::new(), Pacer::default());
        slots.try_reserve_exact(grid.len())?;
        while slots.len() < grid.len() {
            slots.resize(grid.len().min(slots.len() + PIECE), UNSEEN);
            pacer.spend(PIECE / 8).await;
        }
        for cells in grid.barred(&setup.problem.blocked) {
            slots[cells].fill(WALL);
            pacer.spend(1).await;
        }
        Ok(Self { grid, slots, len: 0 })
    }

    /// Adds a square. Returns false if it was there already, or cannot be landed on.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let slot = &mut self.slots[cell.index() as usize];
        let is_new = *slot == UNSEEN;
        if is_new {
            *slot = self.len;
            self.len += 1;
        }
        is_new
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.discovery_index(cell).is_some()
    }

    /// How many squares were added before this one, if it was added.
    pub(super) fn discovery_index(&self, cell: Cell) -> Option<u32> {
        Some(self.slots[cell.index() as usize]).filter(|&slot| slot < WALL)
    }

    /// The smallest area that holds `seed` and every square of the set.
    pub(super) async fn bounds(&self, seed: Square) -> Area {
        let (mut bounds, mut pacer) = (Area::of(seed), Pacer::default());
        let is_visited = |&slot: &u32| slot < WALL;
        for (first, row) in self.grid.rows() {
            let row = &self.slots[row];
            if let Some(left) = row.iter().position(is_visited) {
                let right = row.iter().rposition(is_visited).unwrap_or(left);
                for column in [left, right] {
                    bounds = bounds.with(first + Square::new(column as i32, 0));
                }
            }
            pacer.spend(1 + row.len() / 4).await;
        }
        bounds
    }
}
