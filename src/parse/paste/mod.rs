//! What a person types or pastes into one of the page's boxes. An exact text with one reading
//! applies at once. Any other is shown on a card, with a guess at each thing that it leaves open.
//!
//! ```text
//! questions ─► draft ─► settle ─► reading
//!   map, guess ─┘         └► frame, form, card
//! ```

mod card;
mod cues;
mod draft;
mod form;
mod frame;
mod guess;
mod map;
mod questions;
mod reading;
mod rows;
mod settle;

pub use self::{
    card::Card,
    form::Answer,
    reading::{Changes, Reading, Screen},
};
use self::{draft::Draft, form::Form, settle::Settled};
use super::{
    grammar::Subject,
    options,
    text::{Fault, MAX_LONG_TEXT, Text},
    token::Role,
};
use crate::Error;

pub struct Understood {
    /// Absent if what is chosen on the card makes no problem.
    pub reading: Option<Reading>,
    /// Present if the reading has to be confirmed.
    pub card: Option<Card>,
    /// Whether the text did more than fill its own box, so that the page says what was understood.
    pub is_notable: bool,
}

/// Reads the text of the box for `option`. `answers` are what was changed on its card, oldest first.
pub fn understand(
    option: &str,
    written: &str,
    screen: &Screen,
    answers: &[Answer],
) -> Result<Understood, Error> {
    let (subject, advice) = match option {
        "to" => (Subject::Problem(Role::Target), "parse-use-square"),
        "from" => (Subject::Problem(Role::Start), "parse-use-square"),
        "blocked" => (Subject::Walls, "parse-use-blocked"),
        "costs" => (Subject::Costs, "parse-use-costs"),
        _ => return one_option(option, written, screen),
    };
    let mut form = Form::new(answers);
    let whole = Text::new(option, written, MAX_LONG_TEXT, advice)?;
    let text = questions::chosen(whole, subject, &mut form);
    let mut draft = Draft::new(&text.plain, subject).map_err(|fault| text.refuse(fault))?;
    let has_questions = !form.controls.is_empty();
    if draft.is_empty() && !has_questions {
        return Err(text.refuse(draft.fault.unwrap_or(Fault::whole("parse-many-squares", 0))));
    }
    // The card has roles to offer, and no costs.
    if let (Subject::Costs, None, Some(fault)) = (subject, &draft.map, draft.fault) {
        return Err(text.refuse(fault));
    }
    draft.pick_roles(&mut form);
    let Settled { changes, is_doubtful, is_plain } =
        settle::settle(&draft, &text, screen, &mut form);
    let reading = changes.and_then(|changes| Reading::new(changes, screen));
    if draft.is_exact() && !is_doubtful && !has_questions && answers.is_empty() {
        let reading = reading?;
        let is_notable = !is_plain || !reading.changes.is_only(option);
        return Ok(Understood { reading: Some(reading), card: None, is_notable });
    }
    let card = Card::new(&draft, &text, form.controls, reading.as_ref().err());
    Ok(Understood { reading: reading.ok(), card: Some(card), is_notable: true })
}

fn one_option(option: &str, written: &str, screen: &Screen) -> Result<Understood, Error> {
    let changes = match option {
        "board" => screen.resized(options::board(written)?),
        _ => Changes { leaper: Some(written.parse()?), ..Changes::default() },
    };
    let reading = Reading::new(changes, screen)?;
    Ok(Understood { is_notable: reading.dropped > 0, reading: Some(reading), card: None })
}
