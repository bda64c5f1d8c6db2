//! The search area as a graph, for searches that touch little of it. It needs no array of the
//! area's size, unlike a [`Grid`](super::grid::Grid).

use super::{paged::SquareMap, setup::Setup, square::Square};
use crate::error::Error;

pub struct Graph {
    jumps: Vec<Square>,
    is_blocked: SquareMap<bool>,
}

impl Graph {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut is_blocked = SquareMap::new(setup.area);
        for &wall in setup.problem.blocked.iter().filter(|&&wall| setup.area.contains(wall)) {
            *is_blocked.entry(wall)? = true;
        }
        Ok(Self { jumps: setup.problem.leaper.moves(), is_blocked })
    }

    /// The free squares of the area that one move reaches, in the order that moves are tried.
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        let landings = self.jumps.iter().map(move |&jump| square + jump);
        landings.filter(|&next| self.is_blocked.get(next) == Some(false))
    }
}
