//! What a paste leaves open, given the problem on screen. Each way that fits is a reading.

use super::{
    board_size,
    paste::Paste,
    reading::{Changes, Reading, Screen, Size, Writing, board_name, fits, size_of},
};
use crate::{
    Error, Leaper, Problem, Square,
    board::{
        notation::{Notation, Style},
        problem::board_area,
    },
    message::{Message, message},
    parse::{
        Role,
        entry::{Entry, Form},
        input::{Fault, Input, Parsed},
        ranges::{self, Range},
        tokens::{Axis, Kind, has},
    },
};

const CHESSBOARD: Size = Some((8, 8));
/// More buttons than this would be a list to search, not a choice.
const MAX_READINGS: usize = 8;

/// One way to settle all that a paste leaves open.
#[derive(Clone, Copy, Default)]
struct Choice {
    board: Size,
    /// The first number of a pair.
    base: i32,
    leaper: Option<Leaper>,
    /// Which of a grid's starts.
    knight: usize,
    has_diagonals: bool,
    clears_walls: bool,
    /// What it answers differently from the choice that it was made from.
    question: &'static str,
}

struct Choices(Vec<Choice>);

struct Reader<'a> {
    paste: &'a Paste<'a>,
    current: &'a Problem,
    screen: &'a Screen,
    walls: Option<Vec<Range<'a>>>,
    /// The entries that are ends or walls.
    squares: Vec<Entry<'a>>,
    size: Size,
    /// Whether the text gives the board, or says that it is infinite.
    is_stated: bool,
    /// Whether a chessboard is implied, in place of the infinite board on screen.
    is_chess: bool,
}

/// The readings that fit and, if there are several, the question that they answer.
pub(super) fn readings(
    paste: &Paste,
    input: &Input,
    screen: &Screen,
) -> Result<(Vec<Reading>, Option<Message>), Error> {
    let (statement, current) = (&paste.statement, &screen.problem);
    let refuse = |fault: Fault| input.refuse(&fault);
    let is_square = |entry: &&Entry| matches!(entry.role, Role::Start | Role::Target | Role::Wall);
    let squares: Vec<_> = statement.entries.iter().filter(is_square).copied().collect();
    let (size, walls) = (
        board_size::read(statement, paste.grid.as_ref()).map_err(refuse)?,
        paste.walls().map_err(refuse)?,
    );
    if squares.is_empty() && walls.is_none() && paste.grid.is_none() {
        return Err(refuse(Fault::whole("parse-many-squares", 0)));
    }
    size.map(|(width, height)| board_area(width, height)).transpose()?;
    let is_stated = size.is_some() || has(statement.tokens, Kind::Infinite);
    let is_chess = !is_stated
        && current.board.is_none()
        && squares.iter().any(|entry| entry.form == Form::Name);
    let reader = Reader { paste, current, screen, walls, squares, size, is_stated, is_chess };

    let read = |choice: &Choice| {
        let changes = reader.changes(choice).map_err(|fault| {
            let Error { option, reason } = refuse(fault);
            Error { option, reason: reason.with("board", board_name(choice.board)) }
        })?;
        Ok((*choice, Reading::new(changes, reader.writing(choice), screen)?))
    };
    let mut tried: Vec<Result<_, Error>> =
        reader.choices(paste.leaper()?).iter().map(read).collect();
    if tried.iter().all(Result::is_err) {
        tried.remove(0)?;
    }
    let (choices, mut readings): (Vec<_>, Vec<_>) = tried.into_iter().flatten().unzip();
    if readings.len() > MAX_READINGS {
        return Err(refuse(Fault::whole("parse-many-readings", MAX_READINGS)));
    }
    if choices.iter().any(|choice| choice.base != screen.origin) {
        for (choice, Reading { summary, .. }) in choices.iter().zip(&mut readings) {
            *summary = message!("parse-counted", base = choice.base, summary = summary.clone());
        }
    }
    Ok((readings, choices[1..].last().map(|choice| message!(choice.question))))
}

impl Choices {
    /// Adds a variant of each choice.
    fn fork(&mut self, question: &'static str, change: impl Fn(&mut Choice)) {
        for mut choice in self.0.clone() {
            change(&mut choice);
            self.0.push(Choice { question, ..choice });
        }
    }

    /// Adds a variant of the first.
    fn add(&mut self, question: &'static str, change: impl Fn(&mut Choice)) {
        let mut choice = self.0[0];
        change(&mut choice);
        self.0.push(Choice { question, ..choice });
    }
}

impl Reader<'_> {
    fn choices(&self, leaper: Option<Leaper>) -> Vec<Choice> {
        let Self { paste: paste @ Paste { statement, grid }, current, size, .. } = *self;
        let ends = [self.end(Role::Start), self.end(Role::Target)];
        let has_ends = ends.iter().all(Option::is_some);
        let may_be_chess = !self.is_stated
            && !self.is_chess
            && current.board.is_none()
            && has_ends
            && paste.hints_at_chess();
        let implied = if self.is_chess || may_be_chess { CHESSBOARD } else { size_of(current) };
        let board = if self.is_stated { size } else { implied };
        let base = statement.base().unwrap_or(self.screen.origin);
        let is_maze = leaper.is_none() && !paste.symbols().is_empty();
        let leaper = leaper.or(is_maze.then_some(Leaper::KNIGHT));
        let mut all = Choices(vec![Choice { board, base, leaper, ..Choice::default() }]);

        let is_unlabelled =
            grid.is_none() && statement.with_role(Role::Size).all(|size| size.axis.is_none());
        let is_by_row = ends.iter().flatten().any(|end| self.is_row_first(end));
        if let Some((a, b)) = size.filter(|(a, b)| a != b && is_unlabelled && is_by_row) {
            all.fork("parse-ask-size", |choice| choice.board = Some((b, a)));
        }
        let has_pairs = self.squares.iter().any(|entry| entry.form == Form::Pair);
        if (size.is_some() || may_be_chess) && statement.base().is_none() && has_pairs {
            all.fork("parse-ask-base", |choice| choice.base = 1 - base);
        }
        if let (Some(grid), [None, _]) = (grid, ends) {
            for knight in 1..grid.squares(Role::Start).len().min(MAX_READINGS + 1) {
                all.add("parse-ask-knight", |choice| choice.knight = knight);
            }
        }
        if is_maze {
            all.fork("parse-ask-piece", |choice| choice.leaper = Some(Leaper::WALKER));
        }
        if self.walls.iter().flatten().any(Range::may_be_diagonal) {
            all.fork("parse-ask-diagonal", |choice| choice.has_diagonals = true);
        }
        let is_open = size.is_some() && has_ends && grid.is_none() && self.walls.is_none();
        if is_open && current.blocked.iter().any(|&wall| fits(size, wall)) {
            all.fork("parse-ask-walls", |choice| choice.clears_walls = true);
        }
        let mut kept =
            [current.start, current.target].into_iter().zip(ends).filter(|(_, end)| end.is_none());
        if self.is_chess && kept.any(|(square, _)| !fits(CHESSBOARD, square)) {
            all.fork("parse-ask-chessboard", |choice| choice.board = None);
        } else if may_be_chess {
            all.add("parse-ask-board", |choice| choice.board = None);
        }
        all.0
    }

    fn changes(&self, choice: &Choice) -> Parsed<Changes> {
        let Self { paste, current, .. } = *self;
        self.check_fit(choice)?;
        let place = |entry: &Entry| self.place(entry, choice);
        let (mut from, mut to) =
            (self.end(Role::Start).map(place), self.end(Role::Target).map(place));
        let written =
            self.walls.as_ref().map(|walls| ranges::fill(walls, &place, choice.has_diagonals));
        let mut blocked = written.transpose()?.or(choice.clears_walls.then(Vec::new));
        if let Some(grid) = &paste.grid {
            let (starts, targets) = (grid.squares(Role::Start), grid.squares(Role::Target));
            if targets.len() + usize::from(to.is_some()) > 1
                || from.is_some() && !starts.is_empty() && !grid.is_fen
            {
                return Err(Fault::whole("parse-end-twice", 0));
            }
            (from, to) =
                (from.or(starts.get(choice.knight).copied()), to.or(targets.first().copied()));
            let knights = starts.into_iter().filter(|&knight| grid.is_fen && Some(knight) != from);
            blocked
                .get_or_insert_default()
                .extend(grid.squares(Role::Wall).into_iter().chain(knights));
        }
        // An end that is not given stays. If it cannot, it is asked for, or goes to a corner.
        let covered = blocked.as_deref().filter(|_| paste.grid.is_some()).unwrap_or_default();
        let settle = |given: Option<Square>, kept, corner, key| match given {
            None if !covered.contains(&kept) && fits(choice.board, kept) => Ok(None),
            None if self.is_chess => Ok(Some(Square::new(corner, corner))),
            _ => given.map(Some).ok_or(Fault::whole(key, 0)),
        };
        Ok(Changes {
            from: settle(from, current.start, 0, "parse-needs-start")?,
            to: settle(to, current.target, 7, "parse-needs-target")?,
            leaper: choice.leaper,
            board: (self.is_stated || choice.board != size_of(current)).then_some(choice.board),
            blocked,
        })
    }

    /// An end that is off the board on screen is left to be refused like a click there. A wall that
    /// a shrinking board left outside may stay.
    fn check_fit(&self, choice: &Choice) -> Parsed<()> {
        let is_new = choice.board != size_of(self.current) || self.is_stated;
        let off_board = |choice: &Choice| {
            self.squares.iter().find(|entry| {
                let square = self.place(entry, choice);
                let is_old =
                    entry.role != Role::Wall || self.current.blocked.binary_search(&square).is_ok();
                !fits(choice.board, square) && (is_new || !is_old)
            })
        };
        let Some(entry) = off_board(choice) else { return Ok(()) };
        Err(entry.span.fault(match off_board(&Choice { base: 1, ..*choice }) {
            _ if self.is_chess => "parse-off-chessboard",
            None if self.paste.statement.base().is_none() => "parse-off-board-from-1",
            _ => "parse-off-board",
        }))
    }

    /// Rows count from the top beside a map, and where the screen counts them so.
    fn counts_from_top(&self, entry: &Entry) -> bool {
        match &self.paste.grid {
            Some(grid) if !grid.is_fen => true,
            _ => {
                self.current.notation.is_by_row
                    && entry.axis.is_none_or(|axis| axis >= Axis::Column)
            }
        }
    }

    fn is_row_first(&self, entry: &Entry) -> bool {
        entry.form == Form::Pair
            && entry.axis.map_or(self.counts_from_top(entry), Axis::is_vertical)
    }

    fn place(&self, entry: &Entry, choice: &Choice) -> Square {
        let board = choice.board.and_then(|(width, height)| board_area(width, height).ok());
        match Notation::new(Style::RowCol, choice.base, board) {
            Ok(by_row) if entry.form == Form::Pair && self.counts_from_top(entry) => {
                let Square { x, y } = entry.square;
                if entry.axis.is_some() { by_row.square(y, x) } else { by_row.square(x, y) }
            }
            _ => entry.counted_from(choice.base),
        }
    }

    /// How the text writes its squares, if it keeps to one way that the screen has too.
    fn writing(&self, choice: &Choice) -> Option<Writing> {
        let style = |entry: &Entry| match entry.axis {
            _ if entry.form == Form::Name => Style::Chess,
            _ if self.counts_from_top(entry) => Style::RowCol,
            Some(Axis::Row | Axis::Column) => self.screen.style,
            _ => Style::Xy,
        };
        let first = style(self.squares.first()?);
        self.squares.iter().all(|entry| style(entry) == first).then_some((first, choice.base))
    }

    fn end(&self, role: Role) -> Option<&Entry<'_>> {
        self.squares.iter().find(|entry| entry.role == role)
    }
}
