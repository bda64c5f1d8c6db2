//! Text that is not exact: it is shown on a card, with a guess that a person can change.

use super::{Setting, cause};
use crate::{
    Leaper,
    board::notation::Style,
    parse::{
        Role::{self, Ignore, Piece, Size, Start, Target, Wall},
        page::{Answers, Understood, understand},
    },
};

const CHESS: Option<(i32, i32)> = Some((8, 8));

fn answered(option: &str, text: &str, question: usize, roles: &[Role]) -> Understood {
    let answers = Answers { question, roles: roles.to_vec() };
    let understood =
        understand(option, text, &Setting::classic().screen(Style::Auto, 0), &answers).unwrap();
    assert!(understood.card.is_some(), "applied at once: {text}");
    understood
}

fn proposal(understood: &Understood) -> Option<Setting> {
    understood.readings.first().map(|reading| Setting::classic().with(reading))
}

#[test]
fn prose_is_never_applied_wrongly_and_is_mostly_guessed_rightly() {
    let lines: Vec<_> =
        include_str!("worded.txt").lines().filter(|line| !line.starts_with('#')).collect();
    let mut wrong = Vec::new();
    for (means, text) in lines.iter().map(|line| line.split_once(" | ").unwrap()) {
        let (board, squares) = means.split_once(' ').unwrap();
        let board = board.split_once('x').map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap()));
        let understood = Setting::classic().paste("to", &text.replace(" ⏎ ", "\n")).unwrap();
        if proposal(&understood) != Some(Setting::new(board, squares)) {
            assert!(understood.card.is_some(), "applied at once: {text}");
            wrong.push(text);
        }
    }
    assert!(lines.len() > 70 && 8 * wrong.len() < lines.len(), "{wrong:#?}");
}

#[test]
fn known_words_in_an_unclear_order_are_confirmed_too() {
    for (option, text, board, squares) in [
        ("to", "Mines: (2,1)\nTarget: (6,5)", None, "a1 g6 c2"),
        ("to", "Knight at (2,2).\nWalls: (1,2)", None, "c3 f6 b3"),
        ("to", "walls: c3, d4. Reach g2", CHESS, "a1 g2 c3 d4"),
        ("to", "walls: c3\nto g2", CHESS, "a1 g2 c3"),
        ("to", "from b1 avoiding c3 to g5", CHESS, "b1 g5 c3"),
        ("to", "c3 and d4 are blocked", CHESS, "a1 f6 c3 d4"),
        ("to", "1. Put the knight on b1.\n2. Block c3.\n3. Go to h8.", CHESS, "b1 h8 c3"),
        ("to", "knightMoves([0,0],[3,3]) == [[0,0],[2,1],[3,3]]", CHESS, "a1 d4"),
        ("blocked", "start b1, walls c3", CHESS, "b1 f6 c3"),
        ("blocked", "x,y,type\n1,2,wall\n3,4,floor", None, "a1 f6 b3"),
        ("blocked", "name,x,y\nrock,1,2\nTotal,3,3", None, "a1 f6 b3"),
        ("blocked", "x,y\n1,2\nTotal,3,3", None, "a1 f6 b3"),
        ("blocked", "x,y,blocked\n1,2,yes\n3,4,no", None, "a1 f6 b3"),
        ("blocked", "x,y,blocked\n1,2,1\n3,4,0", None, "a1 f6 b3"),
        ("to", "Lakes:\nc3 d4 e5", CHESS, "a1 f6 c3 d4 e5"),
        ("to", "Lakes:\n(2,1)\n(6,5)", None, "c2 g6"),
        ("to", "Measure the distance from\nc3 to d4", CHESS, "c3 d4"),
        ("from", "This time it sets off at (4, -2).", None, "4,-2 f6"),
    ] {
        assert_eq!(
            proposal(&answered(option, text, 0, &[])),
            Some(Setting::new(board, squares)),
            "{text}"
        );
    }
}

#[test]
fn the_card_gives_back_the_text_as_written() {
    let text = "On “6×6”, moves: （1，3）.\r\nGet <b>to</b> [4, 4] or e2…";
    let card = answered("to", text, 0, &[]).card.unwrap();
    let marks: Vec<_> = card.marks.iter().map(|mark| (&*mark.text, mark.role)).collect();
    assert_eq!(marks[..3], [("6×6", Size), ("（1，3）", Piece), ("[4, 4]", Target)]);
    let pieces = card.marks.iter().map(|mark| mark.lead.clone().unwrap() + &mark.text);
    assert_eq!(pieces.collect::<String>() + &card.rest, text);
}

#[test]
fn chosen_roles_take_the_place_of_the_guess() {
    let text = "Think of b1, then of d1-d3, and lastly of (1, 3).";
    let ranged = answered("to", text, 0, &[Target, Wall, Wall, Piece]);
    assert_eq!(proposal(&ranged), Some(Setting::new(CHESS, "a1 b1 d1 d2 d3")));
    assert_eq!(ranged.readings[0].changes.leaper, Leaper::new(1, 3).ok());
    let parted = answered("to", text, 0, &[Ignore, Start, Wall, Target]);
    assert_eq!(proposal(&parted), Some(Setting::new(CHESS, "d1 b4 d3")));

    let empty = answered("to", text, 0, &[Ignore; 4]);
    assert_eq!(proposal(&empty), None);
    assert_eq!(empty.card.unwrap().fault.unwrap().key, "parse-many-squares");
}

#[test]
fn numbered_questions_come_one_by_one_and_share_the_text_above() {
    for (text, board, problems) in [
        ("Q1. (7,7)\nQ2. (1,1)", None, ["a1 h8", "a1 b2"]),
        ("1. (3, 4) 2. (5, 6)", None, ["a1 d5", "a1 f7"]),
        (
            "Example 1:\nInput: x = 2, y = 1\nOutput: 1\nExample 2:\nInput: x = 6, y = 5",
            None,
            ["a1 c2", "a1 g6"],
        ),
        ("With a wall at c3, find:\n(a) a1 to h8\n(b) b2 to g7", CHESS, ["a1 h8 c3", "b2 g7 c3"]),
        ("Q1\nS..\n.#T\nMaze 2\nT#.\n..S", Some((3, 2)), ["a2 c1 b1", "c1 a2 b2"]),
    ] {
        for (number, squares) in problems.into_iter().enumerate() {
            let understood = answered("to", text, number, &[]);
            assert_eq!(proposal(&understood), Some(Setting::new(board, squares)), "{text}");
            assert_eq!(understood.card.unwrap().questions, 2, "{text}");
        }
    }
}

#[test]
fn a_map_of_other_symbols_is_offered_to_the_knight_and_the_walker() {
    for text in [
        "A  #\n #\n   B",
        "P  %\n %  \n   .",
        "Level 3\n  S  #\n   #\n     E",
        "A..#\n.#..\n...B",
        "SFFH\nFHFF\nFFFG",
        "🟩⬜⬜⬛\n⬜⬛⬜⬜\n⬜⬜⬜🟥",
        "Soox\noxoo\noooT",
        "2 0 0 1\n0 1 0 0\n0 0 0 3",
        "S,,,#\n,#,,\n,,,T",
        "maze = [\n  \"A  #\",\n  \" #  \",\n  \"   B\"\n]",
    ] {
        let understood = answered("to", text, 0, &[]);
        assert_eq!(
            proposal(&understood),
            Some(Setting::new(Some((4, 3)), "a3 d1 d3 b2")),
            "{text}"
        );
        let pieces: Vec<_> =
            understood.readings.iter().map(|reading| reading.changes.leaper).collect();
        assert_eq!(pieces, [Some(Leaper::KNIGHT), Leaper::new(0, 1).ok()], "{text}");
    }
    let card = answered("to", "A.o\n.oB", 0, &[]).card.unwrap();
    let swap = |role| {
        if role == Wall {
            Ignore
        } else if role == Ignore {
            Wall
        } else {
            role
        }
    };
    let roles: Vec<_> = card.marks.iter().map(|mark| swap(mark.role)).collect();
    assert_eq!(
        proposal(&answered("to", "A.o\n.oB", 0, &roles)),
        Some(Setting::new(Some((3, 2)), "a2 c1 b2 a1"))
    );
}

#[test]
fn what_cannot_be_confirmed_is_refused() {
    let many = "x,y,type\n".to_owned() + &"1,2,wall\n".repeat(300) + "3,4,floor";
    for (text, key) in [
        ("no squares here", "parse-unknown"),
        ("Go from (1, 1) to (3.5, 2).", "parse-not-whole"),
        (&many, "parse-unknown"),
        ("name,x,y\nrock,1,\ntree,3,4", "parse-row"),
    ] {
        assert_eq!(cause(Setting::classic().paste("blocked", text)), key, "{text}");
    }
}
