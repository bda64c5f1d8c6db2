//! Questions about what a search does next, drawn from its trace. A run always gives the same ones.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Run, Square,
    trace::{Action, At, ListKind, Outcome, State, Step, Structure},
    words::exercise,
};

/// The most squares offered as the next to leave a queue.
const CANDIDATES: usize = 8;
/// Every kind of call turns up within the first descent and its first few returns.
const OPENING_STEPS: u32 = 6000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    /// Which square leaves the queue?
    Next,
    /// Which squares does it add?
    Adds,
    Side,
    Total,
    /// Base case, memo hit or new work?
    Kind,
    Value,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Question {
    topic: Topic,
    /// The step that is asked about.
    about: u32,
    /// The point to show meanwhile, which is before the answer can be seen.
    step: u32,
    tries: Option<usize>,
    prompt: String,
    /// The square that the question is about, if the picture does not mark it already.
    subject: Option<Square>,
    choices: Vec<Offer>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Offer {
    label: String,
    square: Option<Square>,
    /// A short tag to draw on that square.
    badge: String,
    correct: bool,
    /// Why it is right, or the misconception behind it.
    feedback: String,
}

impl Offer {
    fn text(label: String, correct: bool, feedback: String) -> Self {
        Self { label, square: None, badge: String::new(), correct, feedback }
    }
}

#[derive(Serialize, Tsify)]
pub struct Judgement {
    correct: bool,
    feedback: String,
}

impl Run {
    pub(crate) fn questions(&self) -> Vec<Question> {
        self.syllabus().into_iter().map(|(about, topic)| self.question(about, topic)).collect()
    }

    /// Which steps to ask about: an early one, a middle one and a last one of each sort.
    fn syllabus(&self) -> Vec<(u32, Topic)> {
        let mut plan = Vec::new();
        let levels = self.trace.levels();
        match self.algorithm.structure {
            Structure::Queue | Structure::PriorityQueue => {
                // The first step has only the start to choose from.
                let mut steps = spread(levels.get(1..).unwrap_or_default());
                steps.extend(steps.is_empty().then_some(1));
                for step in steps {
                    plan.push((step, Topic::Next));
                    plan.extend(self.trace.step(step).tried.first().map(|_| (step, Topic::Adds)));
                }
            }
            Structure::TwoFrontiers => {
                plan.extend(spread(&levels).into_iter().map(|step| (step, Topic::Side)));
                let meeting = self.trace.step(self.steps()).meeting();
                plan.extend(meeting.map(|_| (self.steps(), Topic::Total)));
            }
            Structure::CallStack => {
                let mut asked = Vec::new();
                for step in (1..self.steps().min(OPENING_STEPS)).chain([self.steps()]) {
                    let (sort, topic) = match self.trace.step(step).action {
                        Action::Call { outcome: Outcome::Enter, .. } => (0, Topic::Kind),
                        Action::Call { outcome: Outcome::BaseCase(_), .. } => (1, Topic::Kind),
                        Action::Call { .. } => (2, Topic::Kind),
                        _ => (3, Topic::Value),
                    };
                    if !asked.contains(&sort) || step == self.steps() {
                        asked.push(sort);
                        plan.push((step, topic));
                    }
                }
            }
        }
        plan
    }

    fn question(&self, about: u32, topic: Topic) -> Question {
        let step = self.trace.step(about);
        let at = match topic {
            Topic::Adds => At { step: about, tries: Some(0) },
            Topic::Total => At { step: about, tries: Some(step.tried.len() - 1) },
            _ => At::after(about - 1),
        };
        let subject = match topic {
            Topic::Kind | Topic::Value => step.current(),
            Topic::Total => step.meeting().map(|(square, _)| square),
            _ => None,
        };
        let choices = match topic {
            Topic::Next => self.waiting_squares(at, &step),
            Topic::Adds => self.landings(&step),
            _ => {
                let offers = exercise::offers(self, topic, &step).into_iter();
                offers.map(|(label, correct, why)| Offer::text(label, correct, why)).collect()
            }
        };
        let prompt = exercise::prompt(self, topic, &step);
        Question { topic, about, step: at.step, tries: at.tries, prompt, subject, choices }
    }

    /// Squares from all along the queue, in board order so that their position tells nothing.
    fn waiting_squares(&self, at: At, step: &Step) -> Vec<Offer> {
        let queue = self.trace.list(at, ListKind::Frontier);
        let mut by_square = Vec::new();
        for index in (0..CANDIDATES).map(|n| n * (queue.len - 1) / (CANDIDATES - 1)) {
            let candidate = (queue.get(index).square, index);
            if let Err(place) = by_square.binary_search(&candidate) {
                by_square.insert(place, candidate);
            }
        }
        let offers = by_square.into_iter().map(|(square, index)| {
            let (label, badge) = exercise::waiting(self, queue.get(index));
            let feedback = exercise::about_waiting(self, step, &queue, index);
            Offer { label, square: Some(square), badge, correct: index == 0, feedback }
        });
        offers.collect()
    }

    fn landings(&self, step: &Step) -> Vec<Offer> {
        let offers = (1..).zip(&step.tried).map(|(number, tried): (u32, _)| Offer {
            label: self.problem().name(tried.square),
            square: Some(tried.square),
            badge: format!("#{number}"),
            correct: tried.verdict.stores(),
            feedback: exercise::about_landing(self, tried),
        });
        offers.collect()
    }

    /// Judges the offers that were `picked`, and the `strays`: other squares clicked on the board.
    pub(crate) fn judge(
        &self,
        question: &Question,
        picked: &[u32],
        strays: &[Square],
    ) -> Judgement {
        let at = At { step: question.step, tries: question.tries };
        let step = self.trace.step(question.about);
        if let Some(&square) = strays.first() {
            let feedback = self.about_stray(question.topic, at, &step, square);
            return Judgement { correct: false, feedback };
        }
        let offers = || (0..).zip(&question.choices).map(|(i, offer)| (picked.contains(&i), offer));
        let wrong_pick = offers().find(|(is_picked, offer)| *is_picked && !offer.correct);
        let missed = offers().find(|(is_picked, offer)| !is_picked && offer.correct);
        let mistake = wrong_pick.or(missed);
        let feedback =
            match (mistake.or(offers().find(|(is_picked, _)| *is_picked)), question.topic) {
                (_, Topic::Adds) if mistake.is_none() => exercise::about_additions(self, &step),
                (Some((_, offer)), _) => offer.feedback.clone(),
                (None, _) => String::new(),
            };
        Judgement { correct: mistake.is_none(), feedback }
    }

    fn about_stray(&self, topic: Topic, at: At, step: &Step, square: Square) -> String {
        if topic == Topic::Adds {
            return exercise::not_a_move(self, step, square);
        }
        let queue = self.trace.list(at, ListKind::Frontier);
        match queue.squares().position(|waiting| waiting == square) {
            Some(index) => exercise::about_waiting(self, step, &queue, index),
            None => exercise::not_waiting(self, square, self.is_any(at, square, &[State::Done])),
        }
    }

    /// The offer that a click on `square` stands for.
    pub(crate) fn offer_at(&self, question: &Question, square: Square) -> Option<usize> {
        if question.topic != Topic::Side {
            return question.choices.iter().position(|offer| offer.square == Some(square));
        }
        let sides = [[State::Done, State::Frontier], [State::BackDone, State::BackFrontier]];
        sides.iter().position(|states| self.is_any(At::after(question.step), square, states))
    }

    fn is_any(&self, at: At, square: Square, states: &[State]) -> bool {
        let mark = self.trace.marks(at, &[square.x], &[square.y])[0];
        states.iter().any(|state| state.is_in(mark))
    }
}

/// The first, middle and last of some steps.
fn spread(steps: &[u32]) -> Vec<u32> {
    let picks = [0, steps.len() / 2, steps.len().saturating_sub(1)];
    let mut chosen: Vec<_> = picks.into_iter().filter_map(|i| steps.get(i).copied()).collect();
    chosen.dedup();
    chosen
}
