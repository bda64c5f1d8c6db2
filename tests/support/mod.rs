//! Oracles and generators that share no code with the crate.
#![allow(dead_code, reason = "each test file uses its own part")]

use knight_moves::{Estimate, Leaper, Problem, Run, Square, search};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub type Xy = (i32, i32);

pub fn square((x, y): Xy) -> Square {
    Square::new(x, y)
}

pub fn pairs(squares: &[Square]) -> Vec<Xy> {
    squares.iter().map(|square| (square.x, square.y)).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1197), failure_persistence: None, ..Config::default() }
}

/// The knight's distance on the open board, in closed form.
pub fn closed_form((x, y): Xy) -> u32 {
    let (x, y) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let delta = x - y;
    (match (x, y) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ if y > delta => delta - 2 * (delta - y).div_euclid(3),
        _ => delta - 2 * (delta - y).div_euclid(4),
    }) as u32
}

#[derive(Clone, Debug)]
pub struct Case {
    pub from: Xy,
    pub to: Xy,
    pub leaper: Xy,
    pub board: Option<Xy>,
    pub blocked: Vec<Xy>,
    pub costs: Vec<(Xy, i32)>,
    pub window: bool,
    pub memo: bool,
    pub estimate: Estimate,
}

pub fn classic(to: Xy) -> Case {
    Case {
        from: (0, 0),
        to,
        leaper: (1, 2),
        board: None,
        blocked: vec![],
        costs: vec![],
        window: true,
        memo: true,
        estimate: Estimate::Bound,
    }
}

impl Case {
    pub fn problem(&self) -> Result<Problem, knight_moves::Error> {
        let builder = Problem::builder(square(self.to))
            .start(square(self.from))
            .leaper(Leaper::new(self.leaper.0, self.leaper.1)?)
            .blocked(self.blocked.iter().copied().map(square))
            .costs(self.costs.iter().map(|&(at, cost)| (square(at), cost)))
            .window(self.window)
            .memo(self.memo)
            .estimate(self.estimate);
        self.board.into_iter().fold(builder, |builder, (w, h)| builder.board(w, h)).build()
    }

    pub fn run(&self, algorithm: &str) -> Run {
        search(algorithm, &self.problem().unwrap()).unwrap()
    }

    pub fn refusal(&self, algorithm: &str) -> String {
        self.problem().and_then(|problem| search(algorithm, &problem)).unwrap_err().to_string()
    }

    pub fn is_open(&self) -> bool {
        self.board.is_none() && self.blocked.is_empty()
    }

    pub fn is_classic(&self) -> bool {
        self.is_open() && matches!(self.leaper, (1, 2) | (2, 1))
    }

    pub fn algorithms(&self) -> &'static [&'static str] {
        &["bfs", "bidirectional", "astar", "dfs"][..3 + usize::from(self.is_classic())]
    }

    pub fn long(&self) -> i32 {
        self.leaper.0.max(self.leaper.1)
    }

    pub fn jumps(&self) -> Vec<Xy> {
        let (l, s) = (self.long(), self.leaper.0.min(self.leaper.1));
        let all = [(l, s), (s, l), (-s, l), (-l, s), (-l, -s), (-s, -l), (s, -l), (l, -s)];
        (0..8).filter(|&i| !all[..i].contains(&all[i])).map(|i| all[i]).collect()
    }

    pub fn is_free(&self, (x, y): Xy) -> bool {
        self.board.is_none_or(|(w, h)| (0..w).contains(&x) && (0..h).contains(&y))
            && !self.blocked.contains(&(x, y))
    }

    pub fn cost(&self, at: Xy) -> u64 {
        self.costs.iter().rfind(|entry| entry.0 == at).map_or(1, |entry| entry.1 as u64)
    }

    pub fn neighbours(&self, (x, y): Xy) -> Vec<Xy> {
        let landings = self.jumps().into_iter().map(|(dx, dy)| (x + dx, y + dy));
        landings.filter(|&next| self.is_free(next)).collect()
    }

    /// Neighbours for an oracle, within a window several times as wide as the crate's.
    pub fn wide_neighbours(&self, at: Xy) -> Vec<Xy> {
        let reach = 20 + 14 * self.long();
        let mut all = self.neighbours(at);
        all.retain(|&(x, y)| x.abs().max(y.abs()) <= reach);
        all
    }

    pub fn assert_legal(&self, run: &Run) {
        let path = pairs(&run.path());
        let Some(moves) = run.moves() else { return assert_eq!(path, []) };
        assert_eq!(path.len(), moves as usize + 1, "{self:?}");
        assert_eq!((path[0], path[path.len() - 1]), (self.from, self.to));
        for pair in path.windows(2) {
            assert!(self.neighbours(pair[0]).contains(&pair[1]), "{pair:?} in {self:?}");
        }
    }
}

/// Any valid problem of modest size: classic, another leaper, a board, obstacles.
pub fn any_case() -> impl Strategy<Value = Case> {
    let xy = || (-7..=7, -7..=7);
    let leaper = prop_oneof![Just((1, 2)), (0..=4, 1..=4), (1..=4, 0..=4)];
    let board = proptest::option::weighted(0.35, (1..=9, 1..=9));
    let blocked = prop_oneof![Just(vec![]), proptest::collection::vec(xy(), 1..140)];
    (xy(), xy(), leaper, board, blocked).prop_map(|(from, to, leaper, board, blocked)| {
        let onto = |(x, y): Xy| board.map_or((x, y), |(w, h)| (x.rem_euclid(w), y.rem_euclid(h)));
        let (from, to) = (onto(from), onto(to));
        let blocked = blocked.into_iter().filter(|&wall| wall != from && wall != to).collect();
        Case { from, leaper, board, blocked, ..classic(to) }
    })
}
