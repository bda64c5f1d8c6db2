//! All the shortest routes at once.

use num_bigint::BigUint;

use crate::{Error, Problem, Square, arena::Arena, board::grid::Grid, reach::Reach, solvers::bfs};

pub struct ShortestPaths {
    pub count: BigUint,
    /// The real squares that lie on at least one.
    pub squares: Vec<Square>,
}

impl ShortestPaths {
    pub fn find(problem: &Problem) -> Result<Self, Error> {
        let Reach::Moves(moves) = problem.reach()? else {
            return Ok(Self { count: BigUint::ZERO, squares: Vec::new() });
        };
        // A window that keeps the distance can still cut off some of the routes.
        let arena = Arena::unbounded(problem, false)?;
        let flood = bfs::solve(&arena)?;
        let jumps = problem.leaper.moves();

        // Walk back a level at a time, passing each square's count to the neighbours one move nearer.
        let mut places = Grid::over(arena.area, &[])?;
        let mut level = vec![(arena.goal, BigUint::from(1_u32))];
        let mut squares = vec![problem.target];
        for distance in (0..moves).rev() {
            let mut nearer: Vec<(Square, BigUint)> = Vec::new();
            for (square, routes) in &level {
                let neighbours = jumps.iter().map(|&jump| *square + jump);
                for before in neighbours.filter(|&next| flood.distance(next) == Some(distance)) {
                    if let Some(place) = places.note_at(before) {
                        nearer[place as usize].1 += routes;
                    } else {
                        places.visit(places.cell(before), nearer.len() as u32);
                        nearer.push((before, routes.clone()));
                        squares.push(arena.unfold(before));
                    }
                }
            }
            level = nearer;
        }
        Ok(Self { count: level.swap_remove(0).1, squares })
    }
}
