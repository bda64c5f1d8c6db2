//! The cases that a driver runs, and how its output is read. docs/your-code.md has the format.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use knight_moves::{Square, internal::Message};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    answer::Returned,
    case::Case,
    convention::{Convention, Notation, Printing},
    outcome::{Call, Ending, Limit, Outcome, Trial, Verdict},
    task::{CHESSBOARD, CaseMap, Task, chess},
};

/// No task goes farther, and every case is solved here.
const FARTHEST: i32 = 300;
const MOST_CASES: usize = 5000;
/// So many of the extra cases keep a driver short.
const EXTRAS: usize = 40;
/// Characters of an answer that are read.
const LONGEST: usize = 8000;

#[derive(Serialize, Tsify)]
pub struct Plan {
    pub header: String,
    /// One case twice, which shows state that is kept between calls.
    pub first: [Case; 2],
    /// These are on the board even if it counts from the other number, and their answers then
    /// differ. They come early, since a call that is off the board may end the program.
    pub corners: Vec<Case>,
    /// Each is run column by column.
    pub maps: Vec<CaseMap>,
    pub last: Vec<Case>,
}

impl Plan {
    pub fn of(convention: Convention) -> Self {
        let cases = convention.cases();
        let corners = [chess((1, 1), (2, 2)), chess((6, 6), (5, 5))];
        let corners = if convention.has_origin() { corners.into() } else { Vec::new() };
        // The end of the extra cases is their slowest part.
        let extras = (0..EXTRAS).map(|at| cases.extra[at * cases.extra.len() * 9 / (10 * EXTRAS)]);
        let last = extras.chain(cases.ladder.iter().copied()).collect();
        let first = [cases.probes[1]; 2];
        Self { header: header_of(convention), first, corners, maps: cases.maps, last }
    }

    fn mapped(&self) -> impl Iterator<Item = Case> {
        self.maps.iter().flat_map(|map| map.by_column())
    }

    fn in_order(&self) -> impl Iterator<Item = Case> {
        let opening = self.first.iter().chain(&self.corners).copied();
        opening.chain(self.mapped()).chain(self.last.iter().copied())
    }
}

fn header_of(Convention { task, notation, origin, is_square, .. }: Convention) -> String {
    let rest = match notation {
        Notation::Name => " name",
        Notation::Index => " index",
        Notation::Coordinates if is_square => " square",
        Notation::Coordinates => "",
    };
    format!("knight-moves {} from {origin}{rest}", task.id())
}

fn convention_named(header: &str) -> Option<Convention> {
    let words: Vec<_> = header.split(' ').collect();
    let ["knight-moves", task, "from", origin, rest @ ..] = words.as_slice() else { return None };
    let task = Task::ALL.into_iter().find(|one| one.id() == *task)?;
    let origin = origin.parse().ok()?;
    let (notation, is_square) = match (task, origin, rest) {
        (Task::Infinite, 0, []) | (Task::Chessboard | Task::Board, 0 | 1, []) => {
            (Notation::Coordinates, false)
        }
        (Task::Board, 0 | 1, ["square"]) => (Notation::Coordinates, true),
        (Task::Chessboard, 0, ["name"]) => (Notation::Name, false),
        (Task::Chessboard, 0, ["index"]) => (Notation::Index, false),
        _ => return None,
    };
    Some(Convention { task, notation, origin, is_square, printing: Printing::default() })
}

/// With single spaces, however the text was copied.
fn lines_of(text: &str) -> Vec<String> {
    let is_space = |c: char| c.is_whitespace() || c == '\u{200b}' || c == '\u{feff}';
    let words = |line: &str| {
        line.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    text.split(['\n', '\r']).map(words).filter(|line| !line.is_empty()).collect()
}

fn is_header(line: &str) -> bool {
    line.starts_with("knight-moves ") && line.split(' ').nth(2) == Some("from")
}

fn numbers_in(text: &str) -> Option<Vec<f64>> {
    let whole = |word: &str| word.parse().ok().filter(|number: &f64| number.fract() == 0.0);
    text.split_whitespace().map(whole).collect()
}

/// What was printed before it on its line, its numbers, and its answer.
fn case_line(line: &str) -> Option<(&str, Vec<f64>, &str)> {
    line.match_indices("case ").find_map(|(at, word)| {
        let (numbers, answer) = line[at + word.len()..].split_once(':')?;
        Some((&line[..at], numbers_in(numbers).filter(|all| !all.is_empty())?, answer.trim()))
    })
}

/// Whether a text is a driver's output, or a good part of one, and so no program.
pub fn is_output(text: &str) -> bool {
    let is_case = |line| matches!(case_line(line), Some(("", numbers, _)) if numbers.len() > 1);
    lines_of(text).iter().any(|line| is_header(line) || is_case(line))
}

fn case_of(numbers: &[f64], convention: Convention) -> Option<Case> {
    if numbers.iter().any(|number| number.abs() > f64::from(FARTHEST)) {
        return None;
    }
    let (pairs, []) = numbers.as_chunks() else { return None };
    let pairs: Vec<_> = pairs.iter().map(|&[x, y]| Square::new(x as i32, y as i32)).collect();
    let (board, from, to) = match (convention.task, pairs.as_slice()) {
        (Task::Infinite, &[to]) => (None, Square::ORIGIN, to),
        (Task::Chessboard, &[from, to]) => (Some(CHESSBOARD), from, to),
        (Task::Board, &[size, from, to]) if size.x > 0 && size.y > 0 => (Some(size), from, to),
        _ => return None,
    };
    on_its_board(Case { board, from: from - convention.shift(), to: to - convention.shift() })
}

fn on_its_board(case: Case) -> Option<Case> {
    (case.area().contains(case.from) && case.area().contains(case.to)).then_some(case)
}

fn ending_of(text: &str, printed: &str) -> Ending {
    let shortened = |text: &str, most| text.chars().take(most).collect();
    if text == "slow" {
        return Ending::Stopped { limit: Limit::Time };
    }
    if let Some(error) = text.strip_prefix("error") {
        return Ending::Threw { text: shortened(error.trim(), 500), line: None, cause: None };
    }
    let start = printed.char_indices().nth_back(LONGEST).map_or(0, |(at, _)| at);
    Ending::Returned(Returned {
        value: text.parse().ok(),
        text: shortened(text, LONGEST),
        printed: printed[start..].to_owned(),
        is_nothing: ["", "nil", "null", "none"].contains(&text.to_lowercase().as_str()),
    })
}

/// The squares that were reported for one case.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Visits {
    asked: Case,
    squares: Vec<[f64; 2]>,
    /// The driver left out the rest.
    is_cut: bool,
}

/// A header, and the lines up to the next one.
struct Section {
    convention: Convention,
    calls: Vec<Call>,
    visits: Vec<Visits>,
}

fn bad_line(line: &str) -> Message {
    Message::new("code-output-bad-line").with("line", line.chars().take(80).collect::<String>())
}

impl Section {
    /// What comes before a case's line belongs to that case.
    fn read(lines: &[String]) -> Result<Self, Message> {
        let convention = convention_named(&lines[0]).ok_or_else(|| bad_line(&lines[0]))?;
        let mut section = Self { convention, calls: Vec::new(), visits: Vec::new() };
        let (mut printed, mut squares, mut is_cut) = (String::new(), Vec::new(), false);
        for line in &lines[1..] {
            let (asked, before, answer) = if let Some((before, numbers, answer)) = case_line(line) {
                (case_of(&numbers, convention), before, answer)
            } else if let Some((before, answer)) = line.split_once("next case: ") {
                // What outlives a crash does not know the case that it was on.
                (Plan::of(convention).in_order().nth(section.calls.len()), before, answer)
            } else if line == "call" {
                printed.clear();
                continue;
            } else {
                let (mut before, visit) = line.rsplit_once("visit ").unwrap_or((line, ""));
                match numbers_in(visit).as_deref() {
                    Some(&[x, y]) => squares.push([x, y]),
                    _ if visit == "more" => is_cut = true,
                    _ => before = line,
                }
                printed.extend([before, "\n"]);
                continue;
            };
            let asked = asked.ok_or_else(|| bad_line(line))?;
            let ending = ending_of(answer, &(std::mem::take(&mut printed) + before));
            section.calls.push(Call { asked, ending, seconds: 0.0 });
            let (squares, is_cut) = (std::mem::take(&mut squares), std::mem::take(&mut is_cut));
            section.visits.push(Visits { asked, squares, is_cut });
            if section.calls.len() > MOST_CASES {
                return Err(Message::new("code-output-too-long").with("count", MOST_CASES));
            }
        }
        Ok(section)
    }

    /// Whether its answers are right for a board that counts from the other number, and not for this.
    fn has_other_origin(&self, trial: &Trial) -> bool {
        let here = trial.convention;
        let other = Convention { origin: 1 - here.origin, ..here };
        if !here.has_origin() {
            return false;
        }
        let shift = here.shift() - other.shift();
        let mut is_better = false;
        for (call, outcome) in self.calls.iter().zip(&trial.outcomes) {
            let Case { board, from, to } = call.asked;
            let Some(asked) = on_its_board(Case { board, from: from + shift, to: to + shift })
            else {
                continue;
            };
            if Outcome::of(Call { asked, ..call.clone() }, other).verdict != Verdict::Right {
                return false;
            }
            is_better |= outcome.verdict != Verdict::Right;
        }
        is_better
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Output {
    pub convention: Convention,
    /// The latest for each case, simplest first.
    pub outcomes: Vec<Outcome>,
    pub visits: Vec<Visits>,
    /// The first case that it should have and lacks.
    pub missing: Option<Case>,
    /// A case that was right as the first call, and failed later.
    pub right_alone: Option<Case>,
    /// The program was called with the wrong origin, so its answers say nothing against it.
    pub has_other_origin: bool,
    /// Most answers are those of a solution to this task, right or wrong.
    pub is_plausible: bool,
    pub unreadable: Option<Message>,
}

impl Output {
    /// Of several runs, the last counts.
    pub fn read(text: &str) -> Result<Self, Message> {
        let lines = lines_of(text);
        let parts = last_run(&lines);
        let is_ended = parts.last().is_some_and(|part| part.iter().any(|line| line == "end"));
        let mut sections = Vec::new();
        for (count, part) in (1..).zip(&parts) {
            let mut section = Section::read(part)?;
            let mut trial = Trial::of(&section.calls, section.convention);
            // The last line of an output with no end may be cut in the middle of its answer.
            let is_open = !is_ended && count == parts.len();
            if is_open && trial.outcomes.last().is_some_and(|one| one.verdict == Verdict::Wrong) {
                section.calls.pop();
                trial = Trial::of(&section.calls, section.convention);
            }
            sections.push((section, trial));
        }
        let first = sections.first().ok_or(Message::new("code-output-no-header"))?;
        let first = first.1.outcomes.first().cloned();
        // Where both origins were tried, the one with the smaller share of failures is meant.
        sections.sort_by_key(|(_, Trial { outcomes, .. })| {
            let failures = outcomes.iter().filter(|one| one.verdict != Verdict::Right).count();
            (failures * MOST_CASES / outcomes.len().max(1), Reverse(outcomes.len()))
        });
        let (last, trial) = sections.swap_remove(0);
        let missing = first_missing(&last, is_ended);
        let has_other_origin = parts.len() == 1 && last.has_other_origin(&trial);

        let mut latest: BTreeMap<_, _> =
            trial.outcomes.iter().map(|one| (one.asked, one)).collect();
        let is_right = |outcome: &Outcome| outcome.verdict == Verdict::Right;
        let fails_later =
            |one: &Outcome| latest.get(&one.asked).is_some_and(|last| !is_right(last));
        let right_alone = first.filter(|one| is_right(one) && fails_later(one));
        let cases = last.convention.cases();
        let order = cases.near.into_iter().chain(cases.ladder);
        let order = order.chain(last.calls.iter().map(|call| call.asked));
        Ok(Self {
            convention: trial.convention,
            right_alone: right_alone.map(|one| one.asked),
            outcomes: order.filter_map(|case| latest.remove(&case).cloned()).collect(),
            visits: last.visits,
            missing,
            has_other_origin,
            is_plausible: 2 * trial.plausible > trial.outcomes.len(),
            unreadable: trial.unreadable,
        })
    }
}

/// The lines from the last header on. If it counts from 1, those that count from 0 may come first.
fn last_run(lines: &[String]) -> Vec<&[String]> {
    let parts = lines.chunk_by(|_, next| !is_header(next)).filter(|part| is_header(&part[0]));
    let mut parts: Vec<_> = parts.collect();
    // A header that is cut short begins a part with nothing in it.
    if parts.len() > 1 && matches!(parts.last(), Some([cut]) if convention_named(cut).is_none()) {
        parts.pop();
    }
    let is_pair = matches!(parts[..], [.., first, second]
        if first[0] != second[0]
            && first[0].replace("from 0", "from 1") == second[0]
            && !first.iter().any(|line| line == "end"));
    parts.split_off(parts.len().saturating_sub(1 + usize::from(is_pair)))
}

/// An output that is ended needs the cases of the maps. One that is not needs the rest too.
fn first_missing(section: &Section, is_ended: bool) -> Option<Case> {
    let plan = Plan::of(section.convention);
    let found: BTreeSet<_> = section.calls.iter().map(|call| call.asked).collect();
    let rest = plan.last.iter().copied().filter(|_| !is_ended);
    plan.mapped().chain(rest).find(|case| !found.contains(case))
}
