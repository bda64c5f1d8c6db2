//! One pasted question: its grid, if it has one, and the words around that.

use super::{
    board_size, drawing, fen,
    grid::{Grid, MAX_MARKS},
};
use crate::{
    Error, Leaper,
    parse::{
        Mode, Role,
        entry::{Entry, Form},
        input::{Parsed, Span},
        lexer, ranges, roles, sizes,
        statement::{Statement, tidied},
        table::starts_table,
        tokens::{Kind, Token, has, kind_at, lines},
    },
};

pub struct Paste<'a> {
    pub statement: Statement<'a>,
    pub grid: Option<Grid>,
}

/// In the Blocked box a table comes first, since its rows can look like a matrix's.
pub fn find_grid(plain: &str, is_list: bool) -> Parsed<Option<Grid>> {
    if is_list && lines(&lexer::tokens(plain, Span::within(plain, plain))).any(starts_table) {
        return Ok(None);
    }
    fen::find(plain)?.map_or_else(|| drawing::find(plain), |fen| Ok(Some(fen)))
}

/// The tokens before and after the grid.
pub fn tokens_around(plain: &str, grid: Option<&Grid>, mode: Mode) -> Vec<Token> {
    let end = grid.map_or(plain.len(), |grid| grid.span.start);
    let mut tokens = lexer::tokens(plain, Span { start: 0, end });
    if let Some(grid) = grid {
        // The labels of the grid itself, as in "Q2" and "board = [[", label nothing else.
        let is_label = |kind: Kind| kind.is_role() || kind.is_sign() && kind != Kind::Close;
        while tokens
            .pop_if(|token| is_label(token.kind) || token.span.of(plain).starts_with('Q'))
            .is_some()
        {}
        tokens.push(Token::new(Kind::Break, Span { start: end, end }));
        tokens.extend(lexer::tokens(plain, Span { start: grid.span.end, end: plain.len() }));
    }
    tidied(plain, &tokens, mode)
}

impl<'a> Paste<'a> {
    pub fn new(mut statement: Statement<'a>, grid: Option<Grid>) -> Self {
        board_size::mark(&mut statement, grid.as_ref());
        Self { statement, grid }
    }

    /// Gives each square the role that the grammar gives it, or says why the text is not exact.
    pub fn read(&mut self, lone: Role) -> Parsed<()> {
        roles::assign(&mut self.statement, lone)?;
        let statement @ Statement { tokens, entries, tail, mode, .. } = &self.statement;
        if let Some(word) = tokens.iter().find(|token| token.kind >= Kind::Prose) {
            return Err(word.fault());
        }
        if mode.is_list {
            return Ok(());
        }
        // "c3 d4 blocked" is no route, "knight at e4" no target, and "avoid c3 to c8" no range.
        if !statement.has_no_walls() {
            roles::dangling(tail, &[Kind::Blocked])?;
        }
        let is_fen = self.grid.as_ref().is_some_and(|grid| grid.is_fen);
        let lacks = |role| statement.with_role(role).next().is_none();
        let is_unsure = |entry: &&Entry| match (entry.role, entry.label()) {
            (Role::Target, Some(Kind::Knight)) => {
                entries.len() > 1 || entry.follows(Kind::Filler) || entry.follows(Kind::Colon)
            }
            // The counters of a damaged FEN are not a square.
            (_, None) if is_fen => entry.form == Form::Pair && !entry.follows(Kind::Open),
            (Role::Wall, Some(Kind::To)) => lacks(Role::Target),
            (Role::Wall, None) => entry.follows(Kind::Stop),
            _ => false,
        };
        entries
            .iter()
            .find(is_unsure)
            .map_or(Ok(()), |entry| Err(entry.span.fault("parse-which-end")))
    }

    /// Whether it names chess, or is a call such as `knightMoves([0, 0], [1, 1])`. Assignments of
    /// that form are set on a chessboard.
    pub fn hints_at_chess(&self) -> bool {
        let text = self.statement.plain.to_ascii_lowercase().replace(' ', "");
        let name = kind_at(self.statement.tokens, 0);
        let is_call =
            name.is_word() && text.contains("([") || name == Kind::Knight && text.contains("((");
        is_call || ["chess", "ajedrez", "象棋"].iter().any(|word| text.contains(word))
    }

    /// The symbols whose roles are only guessed.
    pub fn symbols(&self) -> &[(char, Role)] {
        self.grid.as_ref().filter(|grid| !grid.is_exact()).map_or(&[], |grid| &grid.legend)
    }

    /// The walls that are written out, or nothing if the text leaves them as they are.
    pub fn walls(&self) -> Parsed<Option<Vec<ranges::Range<'a>>>> {
        let Statement { plain, entries, mode, .. } = &self.statement;
        let walls = ranges::walls(entries, *mode)?;
        let is_none = self.statement.has_no_walls() || mode.is_list && plain.trim().is_empty();
        Ok((is_none || !walls.is_empty()).then_some(walls))
    }

    pub fn leaper(&self) -> Result<Option<Leaper>, Error> {
        let Statement { plain, tokens, .. } = self.statement;
        let legs = self.statement.with_role(Role::Piece).next().map(|entry| entry.square);
        let name = tokens.iter().find(|token| token.kind == Kind::Piece);
        let named = name.and_then(|name| sizes::piece(name.span.of(plain)));
        Ok(legs.map(|legs| Leaper::new(legs.x, legs.y)).transpose()?.or(named))
    }

    /// A slip in the numbers of a list or a table is for its writer to mend. In prose, stray
    /// numbers are ordinary.
    pub fn is_confirmable(&self) -> bool {
        let Statement { plain, tokens, entries, .. } = &self.statement;
        let is_prose = tokens.iter().any(|token| token.kind >= Kind::Prose);
        let marks = entries.iter().filter(|entry| entry.is_marked()).count();
        let has_slip = marks < entries.len() || tokens.iter().any(|token| token.kind.is_flaw());
        // The card must not leave out "(3.5, 2)" as if it were a word.
        let is_broken = |three: &[Token]| match [three[0].kind, three[1].kind, three[2].kind] {
            [Kind::Open, Kind::Flaw(_), Kind::Comma] | [Kind::Comma, Kind::Flaw(_), _] => {
                three[1].span.of(plain).ends_with(|c: char| c.is_ascii_digit())
            }
            _ => false,
        };
        (self.grid.is_some() || entries.iter().any(Entry::is_square))
            && (is_prose || !has_slip)
            && !has(tokens, Kind::Flaw("parse-row"))
            && !tokens.windows(3).any(is_broken)
            && marks + self.symbols().len() <= MAX_MARKS
    }
}
