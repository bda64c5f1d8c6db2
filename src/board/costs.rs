//! What each square of a finite board costs to enter.

use std::fmt;

use super::{
    area::Area,
    grid::{Cell, Grid},
    paged::Paged,
    square::Square,
};
use crate::{
    error::Error,
    message::{Argument, message},
};

/// What a square or a whole route costs. A route across a large board can pass 2³².
pub type Cost = u64;

/// The most that one square may cost.
pub const MAX_COST: u16 = 9_999;

/// How many squares may cost other than 1: enough for any map of 1,000 × 1,000.
pub const MAX_COSTS: usize = 1_000_000;

/// The error for a cost, already put into words, that a square cannot have.
pub fn bad_cost(square: impl Into<Argument>, value: String) -> Error {
    Error::new(
        "costs",
        message!("error-cost", square = square, value = value, limit = u32::from(MAX_COST)),
    )
}

pub fn too_many_costs() -> Error {
    Error::new("costs", message!("error-costs-many", limit = MAX_COSTS))
}

/// What one square costs to enter.
#[derive(Clone, Copy)]
struct Toll(u16);

impl Default for Toll {
    fn default() -> Self {
        Self(1)
    }
}

/// By default every square costs 1, and a route costs as much as it has moves.
#[derive(Default)]
pub struct Costs {
    /// Numbers the squares as every search of this board does. Nothing if they all cost 1.
    grid: Option<Grid>,
    tolls: Paged<Toll>,
    /// The least and the most that a free square costs.
    range: [Toll; 2],
}

impl Costs {
    /// The last entry for a square counts. One that is off the board counts for nothing.
    pub fn new(grid: Grid, entries: &[(Square, u16)], walls: &[Square]) -> Result<Self, Error> {
        let mut tolls = Paged::<Toll>::default();
        let cell = |square| grid.area.contains(square).then(|| grid.cell(square).index());
        let paid = entries.iter().filter_map(|&(square, cost)| Some((cell(square)?, cost)));
        // A wall is never entered, whatever lies under it.
        let walls = walls.iter().filter_map(|&wall| cell(wall));
        let mut priced = 0_u64;
        for (index, cost) in paid.clone().chain(walls.clone().map(|index| (index, 1))) {
            let toll = tolls.entry(index)?;
            priced = priced + u64::from(cost != 1) - u64::from(toll.0 != 1);
            *toll = Toll(cost);
        }
        if priced == 0 {
            return Ok(Self::default());
        } else if priced > MAX_COSTS as u64 {
            return Err(too_many_costs());
        }
        let is_all_priced = priced + walls.count() as u64 == grid.area.size();
        let costs = paid.map(|(index, _)| tolls[index].0).filter(|&cost| cost != 1);
        let costs = costs.chain((!is_all_priced).then_some(1));
        let (least, most) =
            costs.fold((MAX_COST, 0), |(least, most), cost| (least.min(cost), most.max(cost)));
        Ok(Self { grid: Some(grid), tolls, range: [Toll(least), Toll(most)] })
    }

    /// The board, if any of its squares costs other than 1.
    pub fn area(&self) -> Option<Area> {
        self.grid.map(|grid| grid.area)
    }

    /// Of a cell of the search's grid.
    pub fn to_enter(&self, cell: Cell) -> Cost {
        self.tolls.get(cell.index()).map_or(1, |toll| toll.0.into())
    }

    pub fn of(&self, square: Square) -> Cost {
        let grid = self.grid.as_ref().filter(|grid| grid.area.contains(square));
        grid.map_or(1, |grid| self.to_enter(grid.cell(square)))
    }

    /// A route pays for each square that it enters, so its first is free.
    pub fn of_route(&self, route: &[Square]) -> Cost {
        route.iter().skip(1).map(|&square| self.of(square)).sum()
    }

    pub fn least(&self) -> Cost {
        self.range[0].0.into()
    }

    pub fn most(&self) -> Cost {
        self.range[1].0.into()
    }
}

impl fmt::Debug for Costs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.least(), self.most())
    }
}
