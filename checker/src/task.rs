//! The tasks that learners are set, and their cases.

use std::{cmp::Reverse, collections::BTreeSet};

use knight_moves::Square;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::case::Case;

pub const CHESSBOARD: Square = Square::new(8, 8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Infinite,
    Chessboard,
    Board,
}

/// One start, and the rectangle of targets from `min` to `max`.
#[derive(Clone, Copy, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CaseMap {
    pub board: Option<Square>,
    pub from: Square,
    pub min: Square,
    pub max: Square,
}

impl CaseMap {
    fn whole(board: Square, from: Square) -> Self {
        Self { board: Some(board), from, min: Square::ORIGIN, max: board - Square::new(1, 1) }
    }

    pub fn by_column(self) -> impl Iterator<Item = Case> {
        let Self { board, from, min, max } = self;
        (min.x..=max.x).flat_map(move |x| {
            (min.y..=max.y).map(move |y| Case { board, from, to: Square::new(x, y) })
        })
    }

    pub fn nearest_first(self) -> Vec<Case> {
        sorted(self.by_column())
    }
}

/// A task's cases, in the order of their use.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cases {
    /// Quick cases with differing answers, which show whether a call works.
    pub probes: Vec<Case>,
    pub maps: Vec<CaseMap>,
    /// The cases of the maps, simplest first. They are all tried.
    pub near: Vec<Case>,
    /// Ever larger cases, tried until one is too slow.
    pub ladder: Vec<Case>,
    /// Tried if nothing has failed, for up to `extra_seconds`.
    pub extra: Vec<Case>,
    pub extra_seconds: u32,
    /// A case whose run is long enough to read, and whose ends are not mistaken for each other.
    pub sample_case: Case,
    /// The case that is played for a right solution. It is on a map, and so is its route.
    pub shown_case: Case,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::Infinite, Self::Chessboard, Self::Board];

    pub fn id(self) -> &'static str {
        match self {
            Self::Infinite => "infinite",
            Self::Chessboard => "chessboard",
            Self::Board => "board",
        }
    }

    /// `is_square` leaves out the boards that one size cannot describe.
    pub fn cases(self, is_square: bool) -> Cases {
        let mut cases = match self {
            Self::Infinite => infinite(),
            Self::Chessboard => chessboard(),
            Self::Board => any_board(),
        };
        let fits = |board: Option<Square>| !is_square || board.is_none_or(|size| size.x == size.y);
        cases.maps.retain(|map| fits(map.board));
        cases.ladder.retain(|case| fits(case.board));
        cases.near = cases.maps.iter().flat_map(|map| map.nearest_first()).collect();
        let mut known: BTreeSet<_> = cases.near.iter().chain(&cases.ladder).copied().collect();
        cases.extra.retain(|&case| fits(case.board) && known.insert(case));
        cases
    }
}

fn sorted(cases: impl Iterator<Item = Case>) -> Vec<Case> {
    let mut cases: Vec<_> = cases.collect();
    cases.sort_by_key(|case| ((case.to - case.from).normalised(), Reverse(case.to)));
    cases
}

/// Lehmer's generator, so that everyone gets the same cases.
struct Random(u64);

impl Random {
    const SEEDED: Self = Self(20_240_229);

    /// From 0 up to 1.
    fn share(&mut self) -> f64 {
        const MODULUS: u32 = (1 << 31) - 1;
        self.0 = self.0 * 48_271 % u64::from(MODULUS);
        f64::from(self.0 as u32) / f64::from(MODULUS)
    }

    fn below(&mut self, limit: i32) -> i32 {
        (f64::from(limit) * self.share()) as i32
    }

    fn signed(&mut self, value: i32) -> i32 {
        if self.share() < 0.5 { value } else { -value }
    }
}

type Pair = (i32, i32);

fn square((x, y): Pair) -> Square {
    Square::new(x, y)
}

pub fn endless(to: Pair) -> Case {
    Case { board: None, from: Square::ORIGIN, to: square(to) }
}

pub fn chess(from: Pair, to: Pair) -> Case {
    Case { board: Some(CHESSBOARD), from: square(from), to: square(to) }
}

fn all_pairs(board: Square) -> impl Iterator<Item = Case> {
    let starts = CaseMap::whole(board, Square::ORIGIN).nearest_first();
    starts.into_iter().flat_map(move |case| CaseMap::whole(board, case.to).nearest_first())
}

fn infinite() -> Cases {
    // Beyond the map, and within the usual statement's |x| + |y| ≤ 300. Most are cheap to reach.
    let (mut random, mut far) = (Random::SEEDED, BTreeSet::new());
    while far.len() < 300 {
        let walk = 14 + (286.0 * random.share().powi(3)) as i32;
        let x = random.below(walk);
        far.insert(endless((random.signed(x), random.signed(walk - x))));
    }
    let ladder =
        [(9, 6), (-13, 8), (20, 20), (-17, -40), (70, -33), (2, 112), (150, 150), (300, 0)];
    let (min, max) = (square((-6, -6)), square((6, 6)));
    Cases {
        probes: [(2, 1), (3, 3), (3, 0), (2, 2), (4, 5), (-1, 3)].map(endless).into(),
        maps: vec![CaseMap { board: None, from: Square::ORIGIN, min, max }],
        near: Vec::new(),
        ladder: ladder.map(endless).into(),
        extra: sorted(far.into_iter()),
        extra_seconds: 1,
        sample_case: endless((13, 8)),
        shown_case: endless((5, 5)),
    }
}

fn chessboard() -> Cases {
    Cases {
        // The corners tell code that counts from 0 from code that counts from 1.
        probes: vec![
            chess((2, 5), (4, 4)),
            chess((2, 5), (6, 5)),
            chess((3, 3), (4, 3)),
            chess((1, 1), (0, 0)),
            chess((6, 6), (7, 7)),
            chess((3, 3), (0, 0)),
            chess((5, 6), (7, 7)),
        ],
        maps: [(0, 0), (3, 3), (7, 7), (6, 1)]
            .map(|from| CaseMap::whole(CHESSBOARD, square(from)))
            .into(),
        near: Vec::new(),
        ladder: Vec::new(),
        extra: all_pairs(CHESSBOARD).collect(),
        extra_seconds: 5,
        sample_case: chess((2, 5), (7, 0)),
        shown_case: chess((0, 0), (7, 7)),
    }
}

fn any_board() -> Cases {
    let maps = [
        ((8, 8), (0, 0)),
        ((6, 6), (5, 5)),
        ((4, 4), (1, 2)),
        ((3, 3), (0, 0)),
        ((2, 2), (0, 0)),
        ((1, 1), (0, 0)),
        ((7, 2), (0, 0)),
        ((3, 7), (1, 3)),
    ];
    let across = |(width, height)| Case {
        board: Some(square((width, height))),
        from: Square::ORIGIN,
        to: square((width - 1, height - 1)),
    };
    // Every pair on the small boards, where routes are scarce, and some on larger ones.
    let small = [(3, 3), (4, 4), (4, 3)].into_iter().flat_map(|size| all_pairs(square(size)));
    let mut random = Random::SEEDED;
    let larger = (0..200).map(|index| {
        let width = 5 + index / 8;
        let height = if index % 2 == 1 { width } else { 2 + random.below(width) };
        let [from, to] = [(); 2].map(|()| square((random.below(width), random.below(height))));
        Case { board: Some(square((width, height))), from, to }
    });
    Cases {
        maps: maps.map(|(size, from)| CaseMap::whole(square(size), square(from))).into(),
        ladder: [(20, 20), (40, 9), (60, 60), (200, 200)].map(across).into(),
        extra: small.chain(larger).collect(),
        extra_seconds: 2,
        ..chessboard()
    }
}
