//! A snapshot equals what a naive search holds after that many steps, whatever was asked before.

mod support;

use std::collections::{HashMap, HashSet, VecDeque};

use knight_moves::search;
use proptest::prelude::*;
use support::{Case, Xy, any_case, classic, pairs, seeded};

/// Current square, frontier, back frontier, stored.
type Held = (Option<Xy>, Vec<Xy>, Vec<Xy>, usize);

fn goal(case: &Case) -> Xy {
    let ((sx, sy), (tx, ty)) = (case.from, case.to);
    if case.is_open() { (sx + (tx - sx).abs(), sy + (ty - sy).abs()) } else { case.to }
}

/// The window as docs/algorithms.md states it.
fn neighbours(case: &Case, at: Xy) -> Vec<Xy> {
    let ((sx, sy), (gx, gy)) = (case.from, goal(case));
    let margin = case.long() * if case.is_open() { 2 } else { 5 };
    let near = |value: i32, axis: fn(&Xy) -> i32| {
        let held = || case.blocked.iter().chain([&case.from]).map(axis).chain([axis(&(gx, gy))]);
        (held().min().unwrap() - margin..=held().max().unwrap() + margin).contains(&value)
    };
    let mut all = case.neighbours(at);
    all.retain(|&(x, y)| match () {
        () if !case.window || case.board.is_some() => true,
        () if case.is_classic() => {
            [x - sx, y - sy].iter().all(|c| (-2..=(gx - sx).max(gy - sy) + 4).contains(c))
        }
        () => near(x, |s| s.0) && near(y, |s| s.1),
    });
    all
}

fn naive_bfs(case: &Case) -> Vec<Held> {
    let (mut queue, mut seen) = (VecDeque::from([case.from]), HashSet::from([case.from]));
    let mut states = vec![(None, vec![case.from], vec![], 1)];
    while let Some(at) = queue.pop_front() {
        if at != goal(case) {
            queue.extend(neighbours(case, at).into_iter().filter(|&next| seen.insert(next)));
        }
        states.push((Some(at), queue.clone().into(), vec![], seen.len()));
        if at == goal(case) {
            break;
        }
    }
    states
}

fn naive_bidirectional(case: &Case) -> Vec<Held> {
    if case.from == case.to {
        return vec![(None, vec![], vec![], 0)];
    }
    let mut queues = [case.from, goal(case)].map(|end| VecDeque::from([end]));
    let mut seen = [case.from, goal(case)].map(|end| HashSet::from([end]));
    let mut states = vec![(None, vec![case.from], vec![goal(case)], 2)];
    while queues.iter().all(|queue| !queue.is_empty()) {
        let side = usize::from(queues[1].len() < queues[0].len());
        for _ in 0..queues[side].len() {
            let at = queues[side].pop_front().unwrap();
            let met = neighbours(case, at).into_iter().any(|next| {
                let meets = seen[1 - side].contains(&next);
                if !meets && seen[side].insert(next) {
                    queues[side].push_back(next);
                }
                meets
            });
            let [front, back] = queues.clone().map(Vec::from);
            states.push((Some(at), front, back, seen[0].len() + seen[1].len()));
            if met {
                return states;
            }
        }
    }
    states
}

fn naive_astar(case: &Case) -> Vec<Held> {
    let (long, both) = (case.long(), case.leaper.0 + case.leaper.1);
    let estimate = |(x, y): Xy| {
        let (dx, dy) = ((goal(case).0 - x).abs(), (goal(case).1 - y).abs());
        let enough = |n: i32| n * long >= dx.max(dy) && n * both >= dx + dy;
        (0..99).find(|&n| enough(n) && (both % 2 == 0 || (n + dx + dy) % 2 == 0)).unwrap()
    };
    let (mut open, mut best) = (vec![case.from], HashMap::from([(case.from, 0)]));
    let mut states = vec![(None, open.clone(), vec![], 1)];
    while !open.is_empty() {
        let at = open.remove(0);
        for next in neighbours(case, at).into_iter().filter(|_| at != goal(case)) {
            if best.get(&next).is_none_or(|&known| best[&at] + 1 < known) {
                best.insert(next, best[&at] + 1);
                open.retain(|&waiting| waiting != next);
                open.push(next);
            }
        }
        open.sort_by_cached_key(|&square| (best[&square] + estimate(square), estimate(square)));
        states.push((Some(at), open.clone(), vec![], best.len()));
        if at == goal(case) {
            break;
        }
    }
    states
}

struct Recursion<'a> {
    case: &'a Case,
    stack: Vec<Xy>,
    memo: HashMap<Xy, u32>,
    states: Vec<Held>,
}

impl Recursion<'_> {
    fn record(&mut self, at: Xy) {
        self.states.push((Some(at), self.stack.clone(), vec![], self.memo.len()));
    }

    fn call(&mut self, x: i32, y: i32) -> u32 {
        let (x, y) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        let at = (self.case.from.0 + x, self.case.from.1 + y);
        let base = HashMap::from([((0, 0), 0), ((1, 0), 3), ((1, 1), 2)]);
        let known = base.get(&(x, y)).or(self.memo.get(&at)).copied();
        let moves = known.unwrap_or_else(|| {
            self.stack.push(at);
            self.record(at);
            let moves = 1 + self.call(x - 2, y - 1).min(self.call(x - 1, y - 2));
            self.stack.pop();
            self.memo.extend(self.case.memo.then_some((at, moves)));
            moves
        });
        self.record(at);
        moves
    }
}

fn naive_dfs(case: &Case) -> Vec<Held> {
    let states = vec![(None, vec![], vec![], 0)];
    let mut recursion = Recursion { case, stack: vec![], memo: HashMap::new(), states };
    recursion.call(case.to.0 - case.from.0, case.to.1 - case.from.1);
    recursion.states
}

fn assert_replays(case: &Case, algorithm: &str, shuffle: usize) {
    let run = case.run(algorithm);
    let states = match algorithm {
        "bfs" => naive_bfs(case),
        "bidirectional" => naive_bidirectional(case),
        "astar" => naive_astar(case),
        _ => naive_dfs(case),
    };
    assert_eq!(run.steps() as usize, states.len() - 1, "{algorithm}");
    for step in (0..40).map(|i| (shuffle * i + i * i) % states.len()).chain([states.len() - 1]) {
        let got = run.snapshot(step as u32).unwrap();
        let current = got.current.map(|square| (square.x, square.y));
        let held = (current, pairs(&got.frontier), pairs(&got.back_frontier), got.stored as usize);
        assert_eq!(held, states[step], "{algorithm} at step {step}");
        assert!(got.narration.ends_with('.') && !got.line.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn snapshots_match_a_naive_search(case in any_case(), window: bool, memo: bool, shuffle in 0..9999_usize) {
        let case = Case { window, memo, ..case };
        // Endless searches are refused; variants.rs checks that no others are.
        let ends = |algorithm: &&&str| search(algorithm, &case.problem().unwrap()).is_ok();
        for algorithm in case.algorithms().iter().filter(ends) {
            assert_replays(&case, algorithm, shuffle);
        }
    }
}

#[test]
fn a_search_from_a_walled_in_target_never_feels_its_allocation() {
    // The target's pen is wide, so the start's side must spread far before it is the larger.
    let pen = (-30..=30_i32).flat_map(|x| (-30..=30_i32).map(move |y| (x, y)));
    let blocked = pen.filter(|(x, y)| x.abs().max(y.abs()) >= 29).collect();
    let case = Case { from: (33, 0), blocked, window: false, ..classic((0, 0)) };
    assert_replays(&case, "bidirectional", 77);
}
