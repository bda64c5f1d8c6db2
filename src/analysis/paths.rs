//! All the shortest routes at once.

use num_bigint::BigUint;

use crate::{
    board::{
        area::{Area, MAX_AREA},
        orientation::Orientation,
        paged::{Log, SquareMap},
        problem::Problem,
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{Pacer, part, report},
    message::message,
    solvers::bfs,
    trace::{BfsTrace, Explain, Trace},
};

/// The most digits that a count may have. The work grows with their square, and only a long, thin
/// board comes near it: the walker's count across 4,096 × 4,096 has 2,464.
const MAX_DIGITS: u32 = 10_000;

/// About how much of the time goes to the search that comes before the counting.
const SEARCH_SHARE: f64 = 0.15;

pub struct ShortestPaths {
    pub count: BigUint,
    /// Of the real squares that lie on at least one.
    pub bounds: Option<Area>,
    /// Not 0 for each of those squares, folded.
    places: SquareMap<u32>,
    /// Their indices in `places`.
    order: Log<u32>,
    orientation: Orientation,
}

impl ShortestPaths {
    /// A window that keeps the distance can still cut off some routes, so they are counted without.
    pub fn setup(problem: &Problem, moves: u32) -> Result<Setup, Error> {
        let setup = Setup::unbounded(problem).and_then(|setup| setup.reaching(moves, false));
        setup.map_err(|_| {
            let most = const { (MAX_AREA.isqrt() as i32 - 1) / 2 } / problem.leaper.long;
            Error::new("to", message!("error-paths", limit = MAX_AREA, most = most, moves = moves))
        })
    }

    /// `moves` is the problem's answer.
    pub async fn find(problem: &Problem, moves: Option<u32>) -> Result<Self, Error> {
        let mut paths = Self {
            count: BigUint::ZERO,
            bounds: None,
            places: SquareMap::new(Area::of(problem.start)),
            order: Log::default(),
            orientation: Orientation::UNTURNED,
        };
        if problem.has_costs() {
            return Err(Error::new("costs", message!("error-paths-costs")));
        }
        let Some(moves) = moves else { return Ok(paths) };
        let setup = Self::setup(problem, moves)?;
        (paths.places, paths.orientation) = (SquareMap::new(setup.area), setup.orientation);
        let trace = part(0.0..SEARCH_SHARE, bfs::solve(&setup)).await?;
        paths.count = part(SEARCH_SHARE..1.0, paths.walk_back(&setup, &trace, moves)).await?;
        Ok(paths)
    }

    /// Goes a level at a time, passing each square's count to the neighbours one move nearer.
    async fn walk_back(
        &mut self,
        setup: &Setup,
        trace: &BfsTrace,
        moves: u32,
    ) -> Result<BigUint, Error> {
        let (too_many, mut pacer) = (BigUint::from(10_u32).pow(MAX_DIGITS), Pacer::default());
        let mut level = vec![(setup.goal, BigUint::from(1_u32))];
        self.add(setup.goal, 1)?;
        for distance in (0..moves).rev() {
            let mut nearer: Vec<(Square, BigUint)> = Vec::new();
            for (square, routes) in level {
                let neighbours = setup.jumps.iter().map(|&jump| square + jump);
                for before in neighbours.filter(|&next| trace.distance(next) == Some(distance)) {
                    if let Some(place @ 1..) = self.places.get(before) {
                        nearer[place as usize - 1].1 += &routes;
                    } else {
                        nearer.push((before, routes.clone()));
                        self.add(before, nearer.len() as u32)?;
                    }
                }
                pacer.spend(32 + routes.iter_u32_digits().len()).await;
            }
            // No square has more routes than the start will, so the refusal need not wait for it.
            if nearer.iter().any(|(_, routes)| *routes >= too_many) {
                return Err(Error::new(
                    "board",
                    message!("error-paths-digits", limit = MAX_DIGITS),
                ));
            }
            level = nearer;
            // The steps of the search say how many squares lie beyond this level.
            report(trace.steps() - trace.levels()[distance as usize], trace.steps());
        }
        Ok(level.swap_remove(0).1)
    }

    fn add(&mut self, square: Square, place: u32) -> Result<(), Error> {
        *self.places.entry(square)? = place;
        let real = self.orientation.real(square);
        self.bounds = Some(self.bounds.unwrap_or(Area::of(real)).with(real));
        self.order.push(self.places.index(square))
    }

    pub fn contains(&self, square: Square) -> bool {
        matches!(self.places.get(self.orientation.folded(square)), Some(1..))
    }

    /// The real squares that lie on at least one, the target first.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        let indices = (0..self.order.len()).map(|place| self.order[place]);
        indices.map(|index| self.orientation.real(self.places.square(index)))
    }
}
