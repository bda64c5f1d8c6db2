//! A board that is drawn: a map, a matrix or a FEN, with a role for each of its symbols.

pub use super::rows::Cell;
use super::rows::{Drawing, drawing};
use crate::{
    Square,
    parse::{
        table::table,
        text::{Fault, Parsed, Span},
        token::Role,
    },
};

const MAX_SQUARES: usize = 1_000_000;
/// With more kinds of symbol it is no map, and more kinds of number can only be costs.
const MAX_SYMBOLS: usize = 24;
/// Up to this many copies of an end's symbol are each offered as that end.
const MAX_COPIES: usize = 8;

/// Our own symbols, in either case, and then those that other maps often use.
const OURS: [(Role, &str); 4] =
    [(Role::Ignore, "."), (Role::Wall, "#*X"), (Role::Start, "SKN"), (Role::Target, "TGEH")];
const OTHERS: [(Role, &str); 4] = [
    (Role::Ignore, " 0F_⬜□"),
    (Role::Wall, "1%█⬛■|+"),
    (Role::Start, "AP@"),
    (Role::Target, "B"),
];

pub struct Map {
    pub span: Span,
    pub width: usize,
    /// Row by row, from the top.
    cells: Vec<Cell>,
    pub symbols: Vec<Symbol>,
    /// A row that is shorter than the others, and was filled up with floor.
    pub short_row: Option<Span>,
    pub is_fen: bool,
    /// Whether its numbers are what their squares cost.
    pub has_costs: bool,
}

#[derive(Clone, Copy)]
pub struct Symbol {
    pub cell: Cell,
    pub role: Role,
    /// Where it first stands.
    pub first: Square,
    /// Whether it stands for that copy alone.
    pub is_one_copy: bool,
    count: usize,
}

impl Cell {
    fn role_among(self, legend: [(Role, &str); 4]) -> Option<Role> {
        let symbol = match self {
            Self::Symbol(symbol) => symbol.to_ascii_uppercase(),
            Self::Number(number) => char::from_digit(number as u32, 10)?,
        };
        legend.iter().find(|(_, symbols)| symbols.contains(symbol)).map(|&(role, _)| role)
    }
}

impl Map {
    pub fn find(text: &str) -> Parsed<Option<Self>> {
        let fen = fen(text);
        let is_fen = fen.is_some();
        let Some(mut drawing) =
            fen.or_else(|| drawing(text).filter(|_| table(text, false).is_none()))
        else {
            return Ok(None);
        };
        leave_out_numbers(text, &mut drawing);
        let Drawing { span, rows } = drawing;
        let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
        if width.saturating_mul(rows.len()) > MAX_SQUARES {
            return Err(Fault::whole("parse-map-large", MAX_SQUARES));
        }
        // Editors drop the spaces that end a line, so only other floors make a short row a slip.
        let has = |cell| rows.iter().any(|(_, row)| row.contains(&cell));
        let floors = [Cell::Symbol(' '), Cell::Symbol('.'), Cell::Number(0)];
        let floor = floors.into_iter().find(|&floor| has(floor)).unwrap_or(floors[0]);
        let short_row =
            rows.iter().find(|(_, row)| row.len() < width && floor != floors[0]).map(|row| row.0);
        let mut cells = Vec::with_capacity(width * rows.len());
        for (_, mut row) in rows {
            row.resize(width, floor);
            cells.append(&mut row);
        }
        let mut map =
            Self { span, width, cells, symbols: Vec::new(), short_row, is_fen, has_costs: false };
        Ok(map.list_symbols().map(|()| map))
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width as i32, (self.cells.len() / self.width) as i32)
    }

    /// Whether it has one reading: all its symbols are ours, and no end is drawn twice.
    pub fn is_exact(&self) -> bool {
        let is_sure =
            |it: &Symbol| it.cell.role_among(OURS) == Some(it.role) || self.is_fen && it.count == 1;
        self.short_row.is_none() && !self.has_numbers() && self.symbols.iter().all(is_sure)
    }

    /// A matrix of ones and zeros counts as ours.
    pub fn is_ours(&self) -> bool {
        let is_ours =
            |cell: Cell| matches!(cell, Cell::Number(0 | 1)) || cell.role_among(OURS).is_some();
        self.symbols.iter().all(|symbol| is_ours(symbol.cell)) && !self.has_costs
    }

    pub fn has_numbers(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Number(_)))
    }

    /// A maze of numbers has a floor, walls and two ends, and so keeps to 0 to 3.
    pub fn looks_like_costs(&self) -> bool {
        let has = |is_wanted: fn(i32) -> bool| {
            self.cells.iter().any(|&cell| matches!(cell, Cell::Number(number) if is_wanted(number)))
        };
        let is_end =
            |symbol: &Symbol| symbol.role.is_end() && matches!(symbol.cell, Cell::Number(_));
        let is_maze =
            self.symbols.len() <= 4 && self.symbols.iter().filter(|it| is_end(it)).count() == 2;
        !is_maze
            && has(|number| number > 1)
            && (has(|number| number > 3) || !has(|number| number == 0))
    }

    /// Each square with what is drawn on it, and its role.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Cell, Role)> {
        self.cells.iter().enumerate().map(|(index, &cell)| {
            let square = self.square(index);
            let is_it = |it: &&Symbol| it.cell == cell && (!it.is_one_copy || it.first == square);
            (square, cell, self.symbols.iter().find(is_it).map_or(Role::Ignore, |it| it.role))
        })
    }

    fn square(&self, index: usize) -> Square {
        Square::new((index % self.width) as i32, self.size().1 - 1 - (index / self.width) as i32)
    }

    /// Fails if there are too many.
    fn list_symbols(&mut self) -> Option<()> {
        let mut symbols: Vec<Symbol> = Vec::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            if let Some(known) = symbols.iter_mut().find(|known| known.cell == cell) {
                known.count += 1;
            } else if symbols.len() < MAX_SYMBOLS || !matches!(cell, Cell::Number(0..)) {
                let first = self.square(index);
                symbols.push(Symbol {
                    cell,
                    role: Role::Wall,
                    first,
                    is_one_copy: false,
                    count: 1,
                });
                (symbols.len() <= 2 * MAX_SYMBOLS).then_some(())?;
            }
        }
        // Numbers go in order, so that a 2 is the start and a 3 the target.
        if symbols.iter().all(|symbol| matches!(symbol.cell, Cell::Number(_))) {
            symbols.sort_unstable_by_key(|symbol| symbol.cell);
        }
        guess_roles(&mut symbols);
        for symbol in symbols {
            if !symbol.role.is_end() || symbol.count == 1 {
                self.symbols.push(symbol);
                continue;
            }
            let spare = if self.is_fen { Role::Wall } else { Role::Ignore };
            let copies = (0..self.cells.len()).filter(|&index| self.cells[index] == symbol.cell);
            for first in copies.map(|index| self.square(index)).collect::<Vec<_>>() {
                let role = if first == symbol.first { symbol.role } else { spare };
                self.symbols.push(Symbol { role, first, is_one_copy: true, ..symbol });
            }
        }
        Some(())
    }
}

/// Known symbols get their usual roles. Of the others, one that occurs once is a missing end, the
/// commonest is the floor if that is missing, and the rest are walls.
fn guess_roles(symbols: &mut [Symbol]) {
    let most = symbols.iter().map(|symbol| symbol.count).max().unwrap_or(0);
    let has_spaces = symbols.iter().any(|symbol| symbol.cell == Cell::Symbol(' '));
    let usual = |symbol: &Symbol| match symbol.cell {
        // A lone dot among spaces is Pac-Man's food.
        Cell::Symbol('.') if has_spaces && symbol.count == 1 => Some(Role::Target),
        cell => cell.role_among(OURS).or(cell.role_among(OTHERS)),
    };
    let mut roles: Vec<_> =
        symbols.iter().map(|it| usual(it).filter(|role| !role.is_end())).collect();
    let mut give = |role: Role, fits: &dyn Fn(&Symbol) -> bool| {
        let free =
            (0..symbols.len()).find(|&index| roles[index].is_none() && fits(&symbols[index]));
        if let (Some(index), false) = (free, roles.contains(&Some(role))) {
            roles[index] = Some(role);
        }
    };
    for end in [Role::Start, Role::Target] {
        give(end, &|symbol| usual(symbol) == Some(end) && symbol.count == 1);
        give(end, &|symbol| usual(symbol) == Some(end) && symbol.count <= MAX_COPIES);
    }
    give(Role::Ignore, &|symbol| symbol.count == most);
    for end in [Role::Start, Role::Target] {
        give(end, &|symbol| symbol.count == 1);
    }
    for (symbol, role) in symbols.iter_mut().zip(roles) {
        symbol.role = role.unwrap_or(Role::Wall);
    }
}

/// A judge's lines of numbers above and below a map are not its rows.
fn leave_out_numbers(text: &str, Drawing { span, rows }: &mut Drawing) {
    let width = rows[rows.len() / 2].1.len();
    let is_numbers = |row: &[Cell]| row.iter().all(|cell| matches!(cell, Cell::Number(_)));
    let is_matrix = is_numbers(&rows[rows.len() / 2].1);
    let is_apart =
        |(_, row): &(Span, Vec<Cell>)| is_numbers(row) && (row.len() != width || !is_matrix);
    if rows.len() > 2 && is_apart(&rows[0]) && rows[0].1.len() != width {
        rows.remove(0);
        span.start = rows[0].0.start;
    }
    let above = text[..span.start].lines().next_back().unwrap_or_default();
    let stated: Vec<usize> =
        above.split_ascii_whitespace().map_while(|it| it.parse().ok()).collect();
    let has_extra = stated == [rows.len() - 1, width] && is_numbers(&rows[rows.len() - 1].1);
    if rows.len() > 2
        && (has_extra || is_apart(&rows[rows.len() - 1]) && rows[rows.len() - 1].1.len() != width)
    {
        rows.pop();
        span.end = rows[rows.len() - 1].0.end;
    }
}

/// A chess position, in which knights are starts and every other piece is a wall.
fn fen(text: &str) -> Option<Drawing> {
    let is_part = |c: char| c == '/' || matches!(c, '1'..='8') || "pnbrqkPNBRQK".contains(c);
    let placement = text.split(|c| !is_part(c)).find(|word| word.matches('/').count() == 7)?;
    let row = |rank: &str| {
        let cells = rank.chars().flat_map(|c| match c {
            '1'..='8' => vec![Cell::Symbol('.'); c as usize - '0' as usize],
            'n' | 'N' => vec![Cell::Symbol('N')],
            _ => vec![Cell::Symbol('#')],
        });
        (Span::within(text, rank), cells.collect())
    };
    let mut span = Span::within(text, placement);
    // Whose move it is, castling, en passant and two counters.
    let after = text[span.end..].lines().next().unwrap_or_default();
    let fields = after.split([' ', '"']).filter(|field| !field.is_empty()).take(5);
    let kinds = ["wb", "KQkq-", "abcdefgh36-", "0123456789", "0123456789"];
    let fields =
        fields.zip(kinds).take_while(|(field, kind)| field.chars().all(|c| kind.contains(c)));
    span.end = fields.last().map_or(span.end, |(field, _)| Span::within(text, field).end);
    Some(Drawing { span, rows: placement.split('/').map(row).collect() })
}
