//! What a person types or pastes into one of the page's boxes.
//!
//! ```text
//! questions ─► drawing, fen ─► paste ─► choices ─► reading
//!                                └► guess ─► card, if the text is not exact
//! ```

mod board_size;
mod card;
mod choices;
mod drawing;
mod fen;
mod grid;
mod guess;
mod paste;
mod questions;
mod reading;

pub use self::{
    card::Card,
    reading::{Changes, Reading, Screen},
};
use self::{
    choices::readings,
    grid::MAX_MARKS,
    paste::{Paste, find_grid, tokens_around},
    questions::questions,
};
use super::{
    Mode, Role,
    entry::Form,
    input::{Fault, Input, MAX_LIST_TEXT, is_multiline},
    options,
    statement::Statement,
};
use crate::{Error, board::notation::Style, message::Message};

/// What a person has chosen on the card.
#[derive(Default)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, tsify::Tsify))]
pub struct Answers {
    /// Which of the numbered questions, from 0.
    pub question: usize,
    /// One for each mark, or none to have them guessed.
    #[cfg_attr(feature = "web", tsify(type = "MarkRole[]"))]
    pub roles: Vec<Role>,
}

#[derive(Default)]
pub struct Understood {
    /// Without a card, one is taken. More are offered under the question.
    pub readings: Vec<Reading>,
    pub question: Option<Message>,
    /// Present if the text is to be confirmed.
    pub card: Option<Card>,
    /// Whether the text did more than fill its own box.
    pub is_notable: bool,
}

/// Reads the text of the box for `option`: to, from, board, leaper or blocked.
pub fn understand(
    option: &str,
    text: &str,
    screen: &Screen,
    answers: &Answers,
) -> Result<Understood, Error> {
    let changes = match option {
        "board" => Changes { board: Some(options::board(text)?), ..Changes::default() },
        "leaper" => Changes { leaper: Some(text.parse()?), ..Changes::default() },
        _ => return understand_squares(option, text, screen, answers),
    };
    let reading = Reading::new(changes, None, screen)?;
    let is_notable = reading.changes.blocked.is_some();
    Ok(Understood { readings: vec![reading], is_notable, ..Understood::default() })
}

fn understand_squares(
    option: &str,
    text: &str,
    screen: &Screen,
    answers: &Answers,
) -> Result<Understood, Error> {
    let is_list = option == "blocked";
    let advice = if is_list { "parse-use-blocked" } else { "parse-use-square" };
    let whole = Input::new(option, text, MAX_LIST_TEXT, advice)?;
    let questions = questions(&whole, is_list);
    if questions.len() > MAX_MARKS {
        return Err(whole.refuse(&Fault::whole("parse-many-readings", MAX_MARKS)));
    }
    let text = questions.get(answers.question).unwrap_or(&questions[0]).concat();
    let input = Input::new(option, &text, MAX_LIST_TEXT, advice)?;
    let (plain, refuse) = (&input.plain, |fault: Fault| input.refuse(&fault));

    let grid = find_grid(plain, is_list).map_err(refuse)?;
    let mode = Mode { is_list: is_list && grid.is_none(), is_page: true, has_grid: grid.is_some() };
    let tokens = tokens_around(plain, grid.as_ref(), mode);
    let is_lone_start =
        grid.as_ref().map_or(option == "from", |grid| !grid.squares(Role::Target).is_empty());
    let lone = if is_lone_start { Role::Start } else { Role::Target };
    let mut paste = Paste::new(Statement::new(plain, &tokens, mode), grid);

    let doubt = paste.read(lone).err();
    if doubt.is_none() && paste.symbols().is_empty() && questions.len() == 1 {
        return exact(option, &paste, &input, screen);
    }
    if !paste.is_confirmable() {
        let error = refuse(doubt.unwrap_or(Fault::whole("parse-many-symbols", MAX_MARKS)));
        if questions.len() == 1 {
            return Err(error);
        }
        // The other questions stay within reach.
        let (questions, rest, fault) = (questions.len(), text.clone(), Some(error.reason));
        let card = Card { questions, rest, fault, ..Card::default() };
        return Ok(Understood { card: Some(card), ..Understood::default() });
    }
    if doubt.is_some() {
        guess::squares(&mut paste.statement, lone);
    }
    let mut grid = paste.grid.as_mut().filter(|grid| !grid.is_exact());
    if let Some(grid) = &mut grid {
        guess::symbols(grid);
    }
    let squares = paste.statement.entries.iter_mut().filter(|entry| entry.is_marked());
    let symbols = grid.into_iter().flat_map(|grid| &mut grid.legend).map(|(_, role)| role);
    for (role, &chosen) in squares.map(|entry| &mut entry.role).chain(symbols).zip(&answers.roles) {
        *role = chosen;
    }
    let mut card = Card::new(&input, &paste, questions.len());
    let (readings, question) = readings(&paste, &input, screen).unwrap_or_else(|error| {
        card.fault = Some(error.reason);
        (Vec::new(), None)
    });
    Ok(Understood { readings, question, card: Some(card), is_notable: true })
}

fn exact(option: &str, paste: &Paste, input: &Input, screen: &Screen) -> Result<Understood, Error> {
    let (mut readings, question) = readings(paste, input, screen)?;
    let is_plain =
        !is_multiline(&input.plain) && fills_own_box(option, paste, &readings[0].changes);
    // One square does not overrule a notation that was chosen.
    readings[0].writing.take_if(|_| is_plain && screen.style != Style::Auto);
    Ok(Understood { readings, question, card: None, is_notable: !is_plain })
}

/// Whether only the box's own option changes, with no square filled in or turned.
fn fills_own_box(option: &str, paste: &Paste, changes: &Changes) -> bool {
    let Changes { to, from, leaper, board, blocked } = changes;
    let written = paste
        .statement
        .with_role(Role::Wall)
        .filter(|wall| wall.form == Form::Name || wall.axis.is_none());
    let set = [("to", to.is_some()), ("from", from.is_some()), ("blocked", blocked.is_some())];
    set.iter().all(|&(name, is_set)| is_set == (name == option))
        && leaper.is_none()
        && board.is_none()
        && paste.statement.base().is_none()
        && blocked.as_ref().map_or(0, Vec::len) <= written.count()
}
