//! A pasted text with a role for each of its squares and symbols: from the grammar, or else guessed.

use super::{
    form::Form,
    guess,
    map::{Cell, Map},
};
use crate::parse::{
    grammar::{self, Subject},
    phrases::{kinds, phrases},
    statement::Statement,
    text::{Fault, Parsed},
    token::{Kind, Role, Token, Written},
};

pub const ROLES: [(Role, &str); 4] = [
    (Role::Start, "start"),
    (Role::Target, "target"),
    (Role::Wall, "wall"),
    (Role::Ignore, "ignore"),
];

pub struct Draft {
    pub statement: Statement,
    pub map: Option<Map>,
    pub subject: Subject,
    /// Why the text beside the map is not exact.
    pub fault: Option<Fault>,
}

impl Draft {
    pub fn new(text: &str, subject: Subject) -> Parsed<Self> {
        // A list of costs has rows of three separate numbers, which are no map.
        let is_list = |map: &Map| {
            map.width <= 3 && map.span.of(text).contains(|c: char| !c.is_ascii_digit() && c != '\n')
        };
        let map = Map::find(text)?.filter(|map| subject != Subject::Costs || !is_list(map));
        let (mut tokens, subject) = match &map {
            None => (grammar::tokens(text, subject), subject),
            Some(map) => {
                let mut tokens = phrases(text, &text[..map.span.start], false);
                tokens.push(Token { kind: Kind::Map, span: map.span });
                tokens.extend(phrases(text, &text[map.span.end..], false));
                let has_target = map.symbols.iter().any(|symbol| symbol.role == Role::Target);
                (tokens, Subject::Problem(if has_target { Role::Start } else { Role::Target }))
            }
        };
        if !subject.is_list() {
            read_leading_size(text, &mut tokens);
        }
        let mut statement = Statement::new(tokens);
        let fault = grammar::assign_roles(text, &mut statement, subject).err();
        if fault.is_some() {
            guess::roles(text, &mut statement, subject);
        }
        let mut draft = Self { statement, map, subject, fault };
        if let Some(map) = &mut draft.map {
            // An end that the text gives takes the place of one that is drawn.
            for symbol in map.symbols.iter_mut().filter(|symbol| symbol.role.is_end()) {
                if draft.statement.with_role(symbol.role).is_some() {
                    symbol.role = if map.is_fen { Role::Wall } else { Role::Ignore };
                }
            }
        }
        Ok(draft)
    }

    /// An exact list may be empty.
    pub fn is_empty(&self) -> bool {
        let Self { statement, map, subject, fault } = self;
        let is_list = subject.is_list() || statement.has(Kind::Label(Role::Wall));
        statement.mentions.is_empty() && map.is_none() && (fault.is_some() || !is_list)
    }

    pub fn is_exact(&self) -> bool {
        self.fault.is_none() && self.map.as_ref().is_none_or(Map::is_exact)
    }

    /// The role of each mark: the squares, and then the symbols.
    pub fn roles(&self) -> impl Iterator<Item = Role> {
        let symbols = self.map.iter().flat_map(|map| &map.symbols).map(|symbol| symbol.role);
        self.statement.mentions.iter().map(|mention| mention.role).chain(symbols)
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles().any(|other| other == role)
    }

    pub fn has_ends(&self) -> bool {
        self.has(Role::Start) && self.has(Role::Target)
    }

    /// Gives the marks the roles that a person picked. There is only one of each end.
    pub fn pick_roles(&mut self, form: &mut Form) {
        if let Some(map) = self.map.as_mut().filter(|map| map.has_numbers()) {
            map.has_costs =
                form.switch("costs", self.subject == Subject::Costs || map.looks_like_costs());
            for symbol in map.symbols.iter_mut().filter(|_| map.has_costs) {
                if let Cell::Number(number) = symbol.cell {
                    symbol.role = if number < 0 { Role::Wall } else { Role::Ignore };
                }
            }
        }
        let squares = self.statement.mentions.len();
        let symbols = self.map.iter_mut().flat_map(|map| &mut map.symbols).map(|it| &mut it.role);
        let mentions = self.statement.mentions.iter_mut().map(|it| &mut it.role);
        let mut roles: Vec<_> = mentions.chain(symbols).collect();
        for (name, value) in form.answers {
            let picked = ROLES.iter().find(|(_, id)| id == value);
            let mark = name.parse::<usize>().ok().filter(|&mark| mark < roles.len());
            let Some((mark, &(picked, _))) = mark.zip(picked) else { continue };
            // Two ends change places, and so do two symbols, such as the knights of a FEN.
            let vacated = *roles[mark];
            let displaced =
                if vacated.is_end() || mark >= squares { vacated } else { Role::Ignore };
            for role in roles.iter_mut().filter(|role| picked.is_end() && ***role == picked) {
                **role = displaced;
            }
            *roles[mark] = picked;
        }
    }
}

/// A judge gives the size first and unlabelled: `12`, or `9 9`, and before it perhaps a `1` for one case.
fn read_leading_size(text: &str, tokens: &mut [Token]) {
    let is_value = |kind| matches!(kind, Kind::Number(_) | Kind::Square(_) | Kind::Map);
    let starts_line = |token: &Token| {
        text[..token.span.start].trim_end_matches(' ').ends_with('\n') || token.span.start == 0
    };
    let Some(first) = tokens.iter().position(|token| is_value(token.kind) && starts_line(token))
    else {
        return;
    };
    let mut places: Vec<_> =
        (first..tokens.len()).filter(|&at| is_value(tokens[at].kind)).take(5).collect();
    let values = |tokens: &[Token], places: &[usize]| -> [Kind; 4] {
        kinds(&places.iter().map(|&at| tokens[at]).collect::<Vec<_>>())
    };
    if let [Kind::Number(1), Kind::Number(_), ..] = values(tokens, &places) {
        tokens[places.remove(0)].kind = Kind::Filler;
    }
    let Token { kind, span } = tokens[places[0]];
    let (width, height) = match kind {
        Kind::Number(side) => (side, side),
        Kind::Square(Written::Pair(a, b)) if !span.of(text).contains([',', '(', '[']) => (a, b),
        _ => return,
    };
    let fits = |written: Written| {
        let square = written.counted_from(0);
        square.x.max(square.y) <= width.max(height)
    };
    let is_size = match values(tokens, &places) {
        [_, Kind::Map, ..] | [Kind::Number(_), Kind::Square(_), Kind::Square(_), _] => true,
        [_, Kind::Square(start), Kind::Square(target), Kind::Break] => fits(start) && fits(target),
        _ => false,
    };
    if is_size && width > 0 && height > 0 {
        tokens[places[0]].kind = Kind::Size { width, height, is_labelled: false };
    }
}
