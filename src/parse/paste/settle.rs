//! From a draft to changes of the problem on screen. What the text leaves open is asked in the form.

use super::{
    draft::Draft,
    form::Form,
    frame::{Frame, Framer},
    map::{Cell, Map},
    reading::{Changes, Screen, fits, size_name},
};
use crate::{
    Error, Leaper, Square,
    board::{notation::Style, square::distinct},
    message::message,
    parse::{
        grammar::Subject,
        statement::{Fill, Size, filled, is_single, may_be_diagonal},
        text::Text,
        token::{Kind, Role},
    },
};

pub struct Settled {
    pub changes: Result<Changes, Error>,
    /// Whether even an exact text has a second reading.
    pub is_doubtful: bool,
    /// Whether its squares are written out one by one, as the screen writes them.
    pub is_plain: bool,
}

struct Settler<'a> {
    draft: &'a Draft,
    text: &'a Text<'a>,
    screen: &'a Screen,
    framer: Framer<'a>,
    /// Whether the text is a problem of its own, so that nothing on screen has a part in it.
    is_whole: bool,
    is_doubtful: bool,
}

pub fn settle(draft: &Draft, text: &Text, screen: &Screen, form: &mut Form) -> Settled {
    let statement = &draft.statement;
    // Two squares typed into the box only move the ends.
    let is_whole =
        draft.has_ends() && (!draft.is_exact() || statement.size.is_some() || draft.map.is_some());
    let is_plain = !text.plain.trim_ascii().contains('\n')
        && statement.origin.is_none()
        && statement.ranges().iter().all(is_single);
    let framer = Framer::new(draft, text, screen, is_whole);
    let mut settler = Settler { draft, text, screen, framer, is_whole, is_doubtful: false };
    let changes = settler.changes(form, is_plain);
    Settled { changes, is_doubtful: settler.is_doubtful || settler.framer.is_doubtful, is_plain }
}

impl Settler<'_> {
    fn changes(&mut self, form: &mut Form, is_plain: bool) -> Result<Changes, Error> {
        // Each asks before any fails, so that the card has all its controls.
        let (frame, leaper, fill) = (self.framer.frame(form), self.leaper(form), self.fill(form));
        let keeps_ground = self.keeps_ground(form);
        let frame = frame?;
        let Self { draft, screen, .. } = *self;
        let statement = &draft.statement;
        let mut changes = Changes { leaper: leaper?, ..Changes::default() };
        changes.board = Some(frame.board).filter(|&board| board != screen.size());
        // One square does not overrule a notation that was chosen.
        let is_slight =
            is_plain && draft.is_exact() && changes.board.is_none() && !draft.has_ends();
        changes.writing =
            self.framer.writing(frame).filter(|_| !is_slight || screen.style == Style::Auto);

        let end = |role| {
            let written = statement.with_role(role).map(|mention| frame.place(mention.written));
            let mut symbols = draft.map.iter().flat_map(|map| &map.symbols);
            written.or(symbols.find(|symbol| symbol.role == role).map(|symbol| symbol.first))
        };
        (changes.from, changes.to) = (end(Role::Start), end(Role::Target));
        self.check_walls_fit(frame)?;
        let listed = filled(&statement.ranges(), fill, &|written| frame.place(written));
        let listed = listed.map_err(|fault| self.text.refuse(fault))?;
        if draft.subject == Subject::Costs {
            changes.costs = Some(listed);
        } else {
            self.set_ground(&mut changes, frame, listed, keeps_ground);
        }
        self.find_missing_ends(&mut changes, frame.board);
        Ok(changes)
    }

    /// The first piece that is named. A map in other symbols than ours is a maze for the walker.
    fn leaper(&self, form: &mut Form) -> Result<Option<Leaper>, Error> {
        let shown = self.screen.problem.leaper;
        let is_maze = self.draft.map.as_ref().is_some_and(|map| !map.is_ours());
        let named = self.draft.statement.legs.map(|(a, b)| Leaper::new(a, b));
        let guess = named.unwrap_or(Ok(if is_maze { Leaper::WALKER } else { shown }));
        let answer = form.answer("leaper");
        let leaper = answer.map_or(guess.clone(), str::parse);
        let name = |leaper: Leaper| match leaper.id() {
            "other" => format!("{},{}", leaper.short, leaper.long),
            id => id.to_owned(),
        };
        let offered = [Leaper::KNIGHT, Leaper::WALKER, shown].into_iter().chain(guess);
        let value = leaper.clone().map_or(answer.unwrap_or("?").to_owned(), name);
        form.show("leaper", value, offered.map(name).collect());
        leaper.map(|leaper| Some(leaper).filter(|_| leaper != shown))
    }

    fn fill(&mut self, form: &mut Form) -> Fill {
        let ranges = self.draft.statement.ranges();
        if ranges.iter().any(|&range| may_be_diagonal(range)) {
            self.is_doubtful = true;
            [Fill::Rectangle, Fill::Diagonal, Fill::Corners]
                [form.choose("fill", 0, &["rectangle", "diagonal", "corners"])]
        } else if !ranges.iter().all(is_single) {
            [Fill::Rectangle, Fill::Corners][form.choose("fill", 0, &["filled", "corners"])]
        } else {
            Fill::Rectangle
        }
    }

    /// Whether the walls and costs on screen stay.
    fn keeps_ground(&mut self, form: &mut Form) -> bool {
        if self.draft.map.is_some() || !self.screen.has_ground() {
            return false;
        }
        self.is_doubtful |= self.is_whole && !self.gives_walls();
        form.switch("keep", !self.is_whole && !self.gives_walls())
    }

    fn gives_walls(&self) -> bool {
        let Draft { statement, subject, map, .. } = self.draft;
        let is_said = *subject == Subject::Walls || statement.has(Kind::Label(Role::Wall));
        map.is_some() || self.draft.has(Role::Wall) || is_said && self.draft.is_exact()
    }

    /// Sets the walls and the costs. A square's own role beats that of a range or a symbol.
    fn set_ground(
        &mut self,
        changes: &mut Changes,
        frame: Frame,
        listed: Vec<(Square, i32)>,
        keeps: bool,
    ) {
        let Draft { statement, map, .. } = self.draft;
        let (mut walls, mut costs): (Vec<_>, _) =
            (listed.into_iter().map(|it| it.0).collect(), Vec::new());
        for (square, cell, role) in map.iter().flat_map(Map::squares) {
            match (role, cell) {
                (Role::Wall, _) => walls.push(square),
                (_, Cell::Number(cost)) if map.as_ref().is_some_and(|map| map.has_costs) => {
                    costs.push((square, cost));
                }
                _ => {}
            }
        }
        let sorted = |mut squares: Vec<Square>| {
            squares.sort_unstable();
            squares
        };
        let singles = statement.ranges().into_iter().filter(is_single);
        let singles = sorted(singles.map(|(wall, _)| frame.place(wall.written)).collect());
        let others = statement.mentions.iter().filter(|mention| mention.role != Role::Wall);
        let others = sorted(others.map(|mention| frame.place(mention.written)).collect());
        let count = walls.len();
        walls.retain(|wall| {
            others.binary_search(wall).is_err() || singles.binary_search(wall).is_ok()
        });
        self.is_doubtful |= walls.len() < count && map.as_ref().is_some_and(|map| !map.is_fen);
        if self.gives_walls() || !keeps && self.screen.has_ground() {
            let ends = [changes.from, changes.to];
            let stays = |wall: &&Square| {
                keeps && fits(frame.board, **wall) && !ends.contains(&Some(**wall))
            };
            walls.extend(self.screen.problem.blocked.iter().filter(stays));
            changes.blocked = Some(distinct(walls));
        }
        if !costs.is_empty()
            || (self.is_whole || map.is_some()) && !keeps && !self.screen.costs.is_empty()
        {
            changes.costs = Some(costs);
        }
    }

    /// On a new board, an end that is not given stays if it can, and otherwise goes to a corner.
    fn find_missing_ends(&mut self, changes: &mut Changes, board: Size) {
        let is_drawn = self.draft.map.is_some();
        let is_new = changes.board.is_some() || is_drawn;
        let Some((width, height)) = board.filter(|_| is_new && !self.draft.has_ends()) else {
            return;
        };
        let mut walls = changes.blocked.clone().unwrap_or_default();
        walls.sort_unstable();
        let is_free =
            |square: &Square| fits(board, *square) && walls.binary_search(square).is_err();
        let has_costs =
            self.draft.map.as_ref().is_some_and(|map| map.has_costs) && changes.board.is_some();
        // A drawing is read from its top left, and a chessboard from a1.
        let all = (0..width * height).map(|at| {
            Square::new(at % width, if is_drawn { height - 1 - at / width } else { at / width })
        });
        let old = &self.screen.problem;
        for (end, kept, corner) in [
            (&mut changes.from, old.start, all.clone().find(is_free)),
            (&mut changes.to, old.target, all.clone().rfind(is_free)),
        ] {
            if end.is_none() && (has_costs || !is_free(&kept)) {
                (*end, self.is_doubtful) = (corner, true);
            }
        }
    }

    /// A wall that is off the board is a slip, unless a smaller board left it there.
    fn check_walls_fit(&self, frame: Frame) -> Result<(), Error> {
        let mut walls = self.draft.statement.mentions.iter().filter(|it| it.role == Role::Wall);
        let Some(wall) = walls.find(|wall| !self.framer.may_stand(frame, wall.written)) else {
            return Ok(());
        };
        let Error { option, reason } = self.text.refuse(wall.span.fault("parse-off-board"));
        Err(Error {
            option,
            reason: reason.with("board", message!("verbatim", value = size_name(frame.board))),
        })
    }
}
