//! Rules that differ a little from the real ones. A wrong program may be right for one of them.

use knight_moves::{
    Square,
    internal::{Area, Message},
};

use crate::{
    case::{JUMPS, distances},
    outcome::{Outcome, Verdict},
    task::CHESSBOARD,
};

/// The squares that may be landed on.
#[derive(Clone, Copy)]
enum Board {
    Real,
    /// With the lowest and the highest corner moved by so much.
    Moved(Square, Square),
    Transposed,
    Chessboard,
    /// Nothing lower than this, in x or in y.
    From(i32),
}

impl Board {
    fn area(self, Area { min, max }: Area) -> Area {
        match self {
            Self::Real => Area { min, max },
            Self::Moved(low, high) => Area { min: min + low, max: max + high },
            Self::Transposed => Area { min, max: max.transposed() },
            Self::Chessboard => Area { min, max: CHESSBOARD - Square::new(1, 1) },
            Self::From(low) => Area { min: Square::new(low, low), max },
        }
    }
}

#[derive(Clone, Copy)]
struct Variant<'a> {
    jumps: &'a [Square],
    board: Board,
    /// Gives the target that is solved in place of the real one.
    fold: fn(Square) -> Square,
}

impl Variant<'_> {
    fn on(board: Board) -> Self {
        Self { jumps: &JUMPS, board, fold: |target| target }
    }

    /// Whether it gives every answer that the program gave, right or wrong.
    fn explains(self, outcomes: &[Outcome]) -> bool {
        let answered: Vec<_> = outcomes.iter().filter(|one| one.answer.is_some()).collect();
        let wrong = answered.iter().position(|one| one.verdict == Verdict::Wrong).unwrap_or(0);
        // Most variants are ruled out by one case, and nearly all the rest by the near ones.
        [answered.get(wrong..=wrong), answered.get(..100), Some(&answered)]
            .into_iter()
            .flatten()
            .flat_map(|some| {
                some.chunk_by(|a, b| (a.asked.board, a.asked.from) == (b.asked.board, b.asked.from))
            })
            .all(|group| self.predicts(group))
    }

    /// The outcomes have one board and one start.
    fn predicts(self, outcomes: &[&Outcome]) -> bool {
        let first = outcomes[0].asked;
        let real = outcomes.iter().map(|one| one.asked.area()).fold(first.area(), Area::union);
        let area = self.board.area(real);
        let targets: Vec<_> = outcomes.iter().map(|one| (self.fold)(one.asked.to)).collect();
        let is_move =
            |pair: &[Square]| area.contains(pair[1]) && self.jumps.contains(&(pair[1] - pair[0]));
        outcomes.iter().zip(distances(self.jumps, area, first.from, &targets)).all(
            |(one, moves)| {
                // The count is not enough: a route must be a proper one under these rules.
                let is_proper = |route: &[Square]| {
                    f64::from(route.len() as u32 - 1) == moves
                        && (one.flaw.is_none()
                            || (one.asked.is_joined_by(route) && route.windows(2).all(is_move)))
                };
                one.moves() == Some(moves) && one.route().is_none_or(is_proper)
            },
        )
    }
}

/// A board that is not quite the one that was asked about.
pub fn wrong_board(outcomes: &[Outcome]) -> Option<Message> {
    // Any of the four edges may be the one that is out, and by so many rows.
    let edges = |rows: i32, key| {
        (1..16).map(move |edges| {
            let [a, b, c, d] = [1, 2, 4, 8].map(|edge| if edges & edge == 0 { 0 } else { rows });
            (Board::Moved(Square::new(-a, -b), Square::new(c, d)), key)
        })
    };
    // Both axes may be shifted, or one alone, as when a rank counts from 1 and a file from 0.
    let shifts = [(1, 1), (1, 0), (0, 1), (-1, -1), (-1, 0), (0, -1)]
        .map(|(x, y)| (Board::Moved(Square::new(x, y), Square::new(x, y)), "code-cause-origin"));
    let sizes =
        [(Board::Transposed, "code-cause-swapped"), (Board::Chessboard, "code-cause-fixed-size")];
    (edges(1, "code-cause-off").chain(edges(4, "code-cause-off")))
        .chain(edges(-1, "code-cause-edge"))
        .chain(shifts)
        .chain(sizes)
        .find(|&(board, _)| Variant::on(board).explains(outcomes))
        .map(|(_, key)| Message::new(key))
}

pub fn stays_in_quadrant(outcomes: &[Outcome]) -> bool {
    Variant { fold: Square::folded, ..Variant::on(Board::From(0)) }.explains(outcomes)
}

/// One or two jumps missing from the table, or one mistyped. It is named only if no other would do.
pub fn wrong_jumps(outcomes: &[Outcome]) -> Option<Message> {
    let without = |gone: &[Square]| -> Vec<_> {
        JUMPS.iter().copied().filter(|jump| !gone.contains(jump)).collect()
    };
    let about = |key, jump: Square| Message::new(key).with("jump", jump.to_string());
    let (mut one_missing, mut two_missing, mut mistyped) = (Vec::new(), Vec::new(), Vec::new());
    for (at, &jump) in JUMPS.iter().enumerate() {
        one_missing.push((without(&[jump]), about("code-cause-jump", jump)));
        for &other in &JUMPS[at + 1..] {
            let cause = about("code-cause-two-jumps", jump).with("other", other.to_string());
            two_missing.push((without(&[jump, other]), cause));
        }
        for typo in (-2..=2).flat_map(|x| (-2..=2).map(move |y| Square::new(x, y))) {
            if typo != Square::ORIGIN && !JUMPS.contains(&typo) {
                let jumps = [without(&[jump]), vec![typo]].concat();
                mistyped.push((jumps, about("code-cause-typo", typo)));
            }
        }
    }
    let mut settings = vec![Variant::on(Board::Real)];
    // On the infinite board most code drops the signs, and keeps near one quadrant.
    if outcomes.first()?.asked.board.is_none() {
        for fold in [Square::folded, Square::normalised] {
            let boards = [Board::Real, Board::From(-2), Board::From(-1)];
            settings.extend(boards.map(|board| Variant { fold, ..Variant::on(board) }));
        }
    }
    [one_missing, two_missing, mistyped].into_iter().find_map(|tables| {
        let mut causes = tables.into_iter().filter_map(|(jumps, cause)| {
            let explains = |&setting| Variant { jumps: &jumps, ..setting }.explains(outcomes);
            settings.iter().any(explains).then_some(cause)
        });
        let first = causes.next()?;
        Some(if causes.all(|one| one == first) {
            first
        } else {
            Message::new("code-cause-some-jump")
        })
    })
}
