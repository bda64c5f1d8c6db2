//! A board drawn in characters: a map, a matrix or a FEN. The first row is on top.

use crate::{
    Square,
    parse::{
        Role,
        input::{Parsed, Span},
    },
};

/// More squares or symbols than this could not be checked one by one.
pub const MAX_MARKS: usize = 200;
/// A map with any other symbol has to be confirmed.
pub const MAP_SYMBOLS: &str = ".#*XKNS♘♞THEG";
const MEANINGS: [(Role, &str); 4] = [
    (Role::Ignore, ". 0_⬜□"),
    (Role::Wall, "#*X1%|+-⬛■█"),
    (Role::Start, "KNS♘♞AP@"),
    (Role::Target, "THEGB$"),
];

/// A piece of the text, and the symbol in each of its cells.
pub type Row = (Span, Vec<char>);

pub struct Grid {
    pub span: Span,
    rows: Vec<Vec<char>>,
    /// Each symbol once, in order of appearance. It stops growing one past the limit.
    pub legend: Vec<(char, Role)>,
    /// In a FEN, the knights that do not start are in the way, and numbers are x and y. Beside
    /// other grids they are a row from the top and a column.
    pub is_fen: bool,
}

impl Grid {
    pub fn new(rows: Vec<Row>) -> Parsed<Self> {
        let (width, span) = (rows[0].1.len(), rows[0].0.through(rows[rows.len() - 1].0));
        if let Some((ragged, _)) = rows.iter().find(|(_, cells)| cells.len() != width) {
            return Err(ragged.counted("parse-ragged", width));
        }
        let rows: Vec<_> = rows.into_iter().map(|(_, cells)| cells).collect();
        let mut legend = Vec::new();
        for &symbol in rows.iter().flatten() {
            if legend.len() <= MAX_MARKS && legend.iter().all(|&(known, _)| known != symbol) {
                legend.push((symbol, meaning(symbol).unwrap_or(Role::Wall)));
            }
        }
        Ok(Self { span, rows, legend, is_fen: false })
    }

    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    pub fn is_exact(&self) -> bool {
        let has_all =
            |all: &&str| self.legend.iter().all(|(c, _)| all.contains(c.to_ascii_uppercase()));
        [MAP_SYMBOLS, "01"].iter().any(has_all)
    }

    pub fn count(&self, symbol: char) -> usize {
        self.rows.iter().flatten().filter(|&&cell| cell == symbol).count()
    }

    pub fn squares(&self, role: Role) -> Vec<Square> {
        let rows = self.rows.iter().zip((0..self.size().1).rev());
        let cells = rows
            .flat_map(|(row, y)| row.iter().zip(0..).map(move |(&c, x)| (c, Square::new(x, y))));
        cells.filter(|&(c, _)| self.legend.contains(&(c, role))).map(|(_, square)| square).collect()
    }
}

/// What a symbol usually stands for.
pub fn meaning(symbol: char) -> Option<Role> {
    let known = MEANINGS.iter().find(|(_, symbols)| symbols.contains(symbol.to_ascii_uppercase()));
    known.map(|&(role, _)| role)
}
