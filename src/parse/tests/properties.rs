//! Any problem in any form reads back the same, and no slip changes it in silence.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::Setting;
use crate::{
    Square,
    parse::options::{area, blocked, board, ends},
};

fn problems() -> impl Strategy<Value = Setting> {
    let sizes = prop_oneof![Just((8, 8)), (3..13, 3..13)];
    sizes.prop_flat_map(|(width, height)| {
        let all: Vec<_> =
            (0..width * height).map(|at| Square::new(at % width, at / width)).collect();
        (Just(all).prop_shuffle(), 3..9_usize).prop_map(move |(squares, count)| {
            let mut walls = squares[2..count].to_vec();
            walls.sort();
            Setting {
                board: Some((width, height)),
                from: squares[0],
                to: squares[1],
                walls,
                ..Setting::classic()
            }
        })
    })
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "it is mapped over slices")]
fn name(square: &Square) -> String {
    format!("{}{}", char::from(b'a' + square.x as u8), square.y + 1)
}

fn joined(squares: &[Square], write: impl Fn(&Square) -> String, joint: &str) -> String {
    squares.iter().map(write).collect::<Vec<_>>().join(joint)
}

/// The walls, in each form of list.
fn lists(walls: &[Square]) -> Vec<String> {
    let numbered = walls.iter().zip(1..).map(|(s, item)| format!("{item}. {} {}", s.x, s.y));
    vec![
        joined(walls, name, ", "),
        joined(walls, |s| format!("{},{}", s.x, s.y), " "),
        joined(walls, |s| format!("- ({}, {})", s.x, s.y), "\n"),
        format!("[{}]", joined(walls, |s| format!("{{\"y\": {}, \"x\": {}}}", s.y, s.x), ", ")),
        format!("(row, col): {}", joined(walls, |s| format!("({}, {})", s.y, s.x), "; ")),
        format!("Walls\nx;y\n{}\n\n", joined(walls, |s| format!("{};{}", s.x, s.y), "\n")),
        format!("r\tc\r\n{}", joined(walls, |s| format!("{}\t{}", s.y, s.x), "\r\n")),
        format!(
            "| y | x |\n|---|---|\n{}",
            joined(walls, |s| format!("| {} | {} |", s.y, s.x), "\n")
        ),
        numbered.collect::<Vec<_>>().join("\n"),
    ]
}

/// The whole problem, in each form.
fn wholes(problem: &Setting) -> Vec<String> {
    let Setting { from, to, ref walls, .. } = *problem;
    let (width, height) = problem.board.unwrap();
    let drawn = |[free, wall, start, target]: [&str; 4], joint: &str, row_joint: &str| {
        let cell = |square| match square {
            _ if square == from => start,
            _ if square == to => target,
            _ if walls.contains(&square) => wall,
            _ => free,
        };
        let row = |y| (0..width).map(|x| cell(Square::new(x, y))).collect::<Vec<_>>().join(joint);
        (0..height).rev().map(row).collect::<Vec<_>>().join(row_joint)
    };
    let cell = |square: Square| format!("[{}, {}]", height - 1 - square.y, square.x);
    let matrix = drawn(["0", "1", "0", "0"], ", ", "],\n[");
    let mut texts = vec![
        drawn([".", "#", "S", "T"], "", "\n"),
        format!("{width} {height}\r\n{}\r\n", drawn([".", "*", "K", "H"], "", "\r\n")),
        drawn([".", "X", "N", "G"], " ", "\n"),
        format!("[[{matrix}]]\nsource = {} destination = {}", cell(from), cell(to)),
        format!(
            "{width}x{height}, {} to {}, blocked: {}",
            name(&from),
            name(&to),
            joined(walls, name, " ")
        ),
        format!(
            "rows = {height}, cols = {width}\nstart = {from}\nend = {to}\nwalls = [{}]",
            joined(walls, Square::to_string, ", ")
        ),
    ];
    if problem.board == Some((8, 8)) {
        let runs = (1..=8).rev().map(|length| (".".repeat(length), length.to_string()));
        let fen = runs.fold(drawn([".", "p", "N", "."], "", "/"), |fen, (run, digit)| {
            fen.replace(&run, &digit)
        });
        texts.push(format!("{fen} w - - 0 1 to {}", name(&to)));
    }
    texts
}

/// Each form of a problem: the box, the text, the problem on screen and the one meant.
fn pastes(problem: &Setting) -> Vec<(&'static str, String, Setting, Setting)> {
    let Setting { from, to, .. } = *problem;
    let (width, height) = problem.board.unwrap();
    let open = Setting { walls: Vec::new(), ..problem.clone() };
    let turned = Setting { from: to, to: from, ..open.clone() };
    let judged =
        format!("{width} {height}\n{} {}\n{} {}", from.x + 1, from.y + 1, to.x + 1, to.y + 1);
    let mut pastes = vec![("to", judged, Setting::classic(), open.clone())];
    for text in [format!("{} {}", name(&from), name(&to)), format!("from {from} to {to}")] {
        pastes.push(("to", text, turned.clone(), open.clone()));
    }
    pastes.extend(
        lists(&problem.walls)
            .into_iter()
            .map(|text| ("blocked", text, open.clone(), problem.clone())),
    );
    pastes.extend(
        wholes(problem).into_iter().map(|text| ("to", text, Setting::classic(), problem.clone())),
    );
    pastes
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1197), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_problem_in_any_form_reads_back_the_same(problem in problems()) {
        for (option, text, shown, meant) in pastes(&problem) {
            // Numbers that fit from 0 and from 1 take one click.
            let read = shown.after(option, &text).filter(|read| *read == meant);
            prop_assert_eq!(read.or_else(|| shown.by_card(option, &text, "origin=1")), Some(meant), "{}", text);
        }
        for text in lists(&problem.walls) {
            prop_assert_eq!(blocked(&text), Ok(problem.walls.clone()), "{}", text);
        }
    }

    #[test]
    fn a_stray_word_or_number_changes_nothing_in_silence(
        problem in problems(),
        stray in select(&["banana", "Zug", "été", "香蕉", "not", "the", "0", "1", "2", "7", "12", "-3", "2.5"][..]),
        place: Index,
    ) {
        for (option, text, shown, meant) in pastes(&problem) {
            // Anywhere but inside a number or a name, where it would make others.
            let is_inside = |at: usize| at > 0 && text.as_bytes()[at - 1..].iter().take(2).all(u8::is_ascii_alphanumeric);
            let places: Vec<_> = (0..=text.len()).filter(|&at| at == text.len() || !is_inside(at)).collect();
            let (before, after) = text.split_at(*place.get(&places));
            let slipped = format!("{before} {stray} {after}");
            if let Some(read) = shown.at_once(option, &slipped) {
                // A number before two squares is a size, which the page then says.
                let is_size = before.is_empty() && option == "to" && read.board != shown.board;
                prop_assert!(read == meant || is_size, "{slipped}\n{read:?}");
            }
            if let ("blocked", Ok(squares)) = (option, blocked(&slipped)) {
                prop_assert_eq!(squares, meant.walls, "{}", slipped);
            }
        }
    }

    #[test]
    fn any_text_gets_a_reading_or_a_sentence(pieces in prop::collection::vec(select(&[
        "0", "1", "23", "-", "+", ".", ",", ";", ":", "(", ")", "[", "]", "=", "<", ">", "|", "/", "#", "*", " ", "\t", "\n",
        "x", "y", "n", "e4", "Q2", "to", "row", "id", "walls", "case", "S.#", "input", "output", "based", "é", "行", "、", "😀", "8/8/8", "\"", "+-+", "S", "0 1 1", "a b c", "%",
    ][..]), 0..14)) {
        let text = pieces.concat();
        let mut errors = vec![ends(&text).err(), blocked(&text).err(), board(&text).err(), area("view", &text).err()];
        errors.extend(["to", "from", "blocked", "costs", "board", "leaper"].map(|option| Setting::classic().paste(option, &text, "").err()));
        for error in errors.into_iter().flatten() {
            prop_assert!(error.to_string().ends_with('.'), "{error}");
        }
    }
}
