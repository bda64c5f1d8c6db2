//! What a person types or pastes into one of the page's boxes.

pub use super::reading::{Changes, Reading};
use super::{
    Mode,
    choices::add_readings,
    examples::examples,
    fen,
    grid::{self, Grid},
    input::{Fault, Input, MAX_LIST_TEXT, Parsed, Span, is_multiline},
    lexer, options,
    paste::Paste,
    reading::reading,
    statement::statement,
    tokens::{Token, TokenKind},
};
use crate::{
    Error, Problem, Square,
    message::{Message, message},
};

/// More buttons than this would be a list to search, not a choice.
const MAX_READINGS: usize = 8;

pub struct Understood {
    /// One is taken. More are offered under the question.
    pub readings: Vec<Reading>,
    pub question: Option<Message>,
    /// Whether the text did more than fill its own box.
    pub is_notable: bool,
}

/// Reads the text of the box for `option`: to, from, board, leaper or blocked.
pub fn understand(option: &str, text: &str, current: &Problem) -> Result<Understood, Error> {
    let mut changes = Changes::default();
    match option {
        "board" => changes.board = Some(options::board(text)?),
        "leaper" => changes.leaper = Some(text.parse()?),
        _ => return understand_squares(option, text, current),
    }
    let reading = reading(changes, current)?;
    let is_notable = reading.changes.blocked.is_some();
    Ok(Understood { readings: vec![reading], question: None, is_notable })
}

fn understand_squares(option: &str, text: &str, current: &Problem) -> Result<Understood, Error> {
    let is_list = option == "blocked";
    let advice = if is_list { "parse-use-blocked" } else { "parse-use-square" };
    let input = Input::new(option, text, MAX_LIST_TEXT, advice)?;
    let examples = examples(&input.plain);
    let mut question = (examples.len() > 1).then_some("parse-ask-example");
    let mut readings = Vec::new();
    let mut is_elaborate = is_multiline(&input.plain);
    for &example in examples.iter().take(MAX_READINGS + 1) {
        let paste = paste(&input.plain, option, example).map_err(|fault| input.refuse(&fault))?;
        is_elaborate |= paste.is_elaborate();
        add_readings(&paste, &input, current, &mut readings, &mut question)?;
    }
    if readings.len() > MAX_READINGS {
        return Err(input.refuse(&Fault::whole("parse-many-readings", MAX_READINGS)));
    }
    let Changes { to, from, leaper, board, blocked } = &readings[0].changes;
    let set = [to.is_some(), from.is_some(), leaper.is_some(), board.is_some(), blocked.is_some()];
    let is_own = match option {
        "to" => to.is_some(),
        "from" => from.is_some(),
        _ => true,
    };
    let is_notable = is_elaborate || !is_own || set.iter().filter(|&&is_set| is_set).count() > 1;
    let question = question.filter(|_| readings.len() > 1).map(|key| message!(key));
    Ok(Understood { readings, question, is_notable })
}

fn paste(plain: &str, option: &str, part: Span) -> Parsed<Paste> {
    let read = |tokens: &[Token], is_list, grid: Option<Grid>| {
        let drawn = grid.as_ref().map(|grid| grid.span);
        let mut statement = statement(plain, tokens, Mode { is_list, is_page: true }, drawn)?;
        if is_list && options::bare(plain).is_empty() {
            statement.walls = Some(Vec::new());
        }
        Paste::new(plain, statement, grid, option == "from")
    };
    // In the Blocked box a list comes first, since a table's rows can look like a matrix's.
    let list = match (option == "blocked").then(|| read(&lexer::tokens(plain, part), true, None)) {
        Some(Ok(list)) => return Ok(list),
        refused => refused,
    };
    let grid = match fen::find(plain, part)? {
        None => grid::find(plain, part)?,
        fen => fen,
    };
    match grid {
        Some(grid) => read(&around(plain, part, grid.span), false, Some(grid)),
        None => list.unwrap_or_else(|| read(&lexer::tokens(plain, part), false, None)),
    }
}

/// The tokens before and after a grid.
fn around(plain: &str, part: Span, grid: Span) -> Vec<Token> {
    let mut tokens = lexer::tokens(plain, Span { end: grid.start, ..part });
    // The labels of the grid itself, as in "board = [[", label nothing else.
    let is_label = |token: &mut Token| {
        token.kind.is_role()
            || matches!(
                token.kind,
                TokenKind::Open | TokenKind::Equals | TokenKind::Colon | TokenKind::Break
            )
    };
    while tokens.pop_if(is_label).is_some() {}
    let span = Span { end: grid.start, ..grid };
    tokens.push(Token { kind: TokenKind::Break, value: Square::ORIGIN, span, is_spaced: true });
    tokens.extend_from_slice(&lexer::tokens(plain, Span { start: grid.end, ..part }));
    tokens
}
