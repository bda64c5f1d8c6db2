mod cards;
mod lists;
mod maps;
mod notation;
mod options;
mod page;
mod properties;

use super::paste::{Reading, Screen, Understood, understand};
use crate::{Error, Leaper, Problem, Square, board::notation::Style};

const CHESS: Option<(i32, i32)> = Some((8, 8));

/// The key of the message that refuses.
fn cause<T>(result: Result<T, Error>) -> &'static str {
    result.map_or_else(|error| error.reason.key, |_| "accepted")
}

/// The squares of a list such as "e4 -2,1".
fn named(names: &str) -> Vec<Square> {
    let square = |name: &str| match name.split_once(',') {
        Some((x, y)) => Square::new(x.parse().unwrap(), y.parse().unwrap()),
        None => {
            Square::new(i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
        }
    };
    names.split_whitespace().map(square).collect()
}

/// A problem as the tests compare it.
#[derive(Clone, Debug, PartialEq)]
struct Setting {
    board: Option<(i32, i32)>,
    leaper: Leaper,
    from: Square,
    to: Square,
    /// Sorted.
    walls: Vec<Square>,
}

impl Setting {
    /// `squares` are the start, the target and the walls.
    fn new(board: Option<(i32, i32)>, squares: &str) -> Self {
        let mut squares = named(squares);
        squares[2..].sort();
        let (from, to, walls) = (squares[0], squares[1], squares[2..].to_vec());
        Self { board, leaper: Leaper::KNIGHT, from, to, walls }
    }

    fn classic() -> Self {
        Self::new(None, "a1 f6")
    }

    fn piece(self, name: &str) -> Self {
        Self { leaper: name.parse().unwrap(), ..self }
    }

    fn screen(&self, style: Style, origin: i32) -> Screen {
        let mut builder = Problem::builder(self.to).start(self.from).blocked(self.walls.clone());
        if let Some((width, height)) = self.board {
            builder = builder.board(width, height);
        }
        let problem = builder.leaper(self.leaper).notation(style, origin).build().unwrap();
        Screen { problem, costs: Vec::new(), style, origin }
    }

    /// `answers` are clicks on the card, such as "origin=1 0=target".
    fn paste(&self, option: &str, text: &str, answers: &str) -> Result<Understood, Error> {
        let answers = answers.split_whitespace().filter_map(|answer| answer.split_once('='));
        let answers: Vec<_> = answers.map(|(name, value)| (name.into(), value.into())).collect();
        understand(option, text, &self.screen(Style::Auto, 0), &answers)
    }

    /// The problem after a text that applies at once.
    fn at_once(&self, option: &str, text: &str) -> Option<Self> {
        let understood = self.paste(option, text, "").ok().filter(|it| it.card.is_none())?;
        Some(self.with(&understood.reading?))
    }

    /// The problem after a text that gets a card, and those answers.
    #[track_caller]
    fn by_card(&self, option: &str, text: &str, answers: &str) -> Option<Self> {
        let unanswered = self.paste(option, text, "").map(|understood| understood.card.is_some());
        assert_eq!(unanswered, Ok(true), "no card for {text}");
        Some(self.with(&self.paste(option, text, answers).unwrap().reading?))
    }

    /// The problem after a text, with its card confirmed as it stands.
    fn after(&self, option: &str, text: &str) -> Option<Self> {
        Some(self.with(&self.paste(option, text, "").ok()?.reading?))
    }

    fn with(&self, Reading { changes, .. }: &Reading) -> Self {
        let mut walls = changes.blocked.clone().unwrap_or(self.walls.clone());
        walls.sort();
        Self {
            board: changes.board.unwrap_or(self.board),
            leaper: changes.leaper.unwrap_or(self.leaper),
            from: changes.from.unwrap_or(self.from),
            to: changes.to.unwrap_or(self.to),
            walls,
        }
    }
}
