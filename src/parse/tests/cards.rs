//! Text that is not exact, or has two readings: it gets a card, on which each guess can be changed.

use super::{CHESS, Setting, cause};
use crate::parse::options::board;

/// Whether some clicks on the card give the meant problem.
fn is_correctable(text: &str, meant: &Setting) -> bool {
    let shown = Setting::classic();
    let card = shown.paste("to", text, "question=all").unwrap().card.unwrap();
    let size = meant.board.map_or("infinite".into(), |(width, height)| format!("{width}x{height}"));
    let piece = format!("{},{}", meant.leaper.short, meant.leaper.long);
    let (marks, roles) = (card.marks.len() as u32, ["start", "target", "wall", "ignore"]);
    (0..4_usize.pow(marks.min(6) + 1)).any(|choice| {
        let picks =
            (0..marks).map(|mark| format!("{mark}={}", roles[(choice >> (2 * mark + 2)) % 4]));
        let (order, origin) = (["xy", "rowcol"][choice % 2], choice / 2 % 2);
        let picks = picks.collect::<Vec<_>>().join(" ");
        let answers = format!(
            "question=all board={size} leaper={piece} order={order} origin={origin} {picks}"
        );
        shown.by_card("to", text, &answers).as_ref() == Some(meant)
    })
}

/// Returns how many of a file's texts are right as they stand, and how many there are.
fn score(file: &str, has_piece: bool) -> (usize, usize) {
    let lines: Vec<_> = file.lines().filter(|line| !line.starts_with('#')).collect();
    let is_right = |line: &&&str| {
        let (label, text) = line.split_once(" | ").unwrap();
        let text = text.replace('⏎', "\n");
        let (size, rest) = label.split_once(' ').unwrap();
        let (piece, squares) =
            if has_piece { rest.split_once(' ').unwrap() } else { ("knight", rest) };
        let meant = Setting::new(board(size).unwrap(), squares).piece(piece);
        let is_right = Setting::classic().after("to", &text).as_ref() == Some(&meant);
        if !is_right {
            assert_eq!(Setting::classic().at_once("to", &text), None, "applied at once: {text}");
            assert!(is_correctable(&text, &meant), "cannot be corrected: {text}");
        }
        is_right
    };
    (lines.iter().filter(is_right).count(), lines.len())
}

#[test]
fn no_text_applies_wrongly_each_can_be_corrected_and_most_need_not_be() {
    for (right, all) in
        [score(include_str!("fresh.txt"), true), score(include_str!("worded.txt"), false)]
    {
        assert!(all >= 30 && 4 * right >= 3 * all, "{right} of {all}");
    }
}

#[test]
fn roles_are_guessed_from_the_words_nearby() {
    for (option, text, board, squares) in [
        ("to", "Mines: (2,1)\nTarget: (6,5)", None, "a1 g6 c2"),
        ("to", "Knight at (2,2).\nWalls: (1,2)", None, "c3 f6 b3"),
        ("to", "Knight (2,2)\nWalls: (1,2)", None, "c3 f6 b3"),
        ("to", "walls: c3, d4. Reach g2", CHESS, "a1 g2 c3 d4"),
        ("to", "from b1 avoiding c3 to g5", CHESS, "b1 g5 c3"),
        ("to", "c3 and d4 are blocked", CHESS, "a1 f6 c3 d4"),
        ("to", "1. Put the knight on b1.\n2. Block c3.\n3. Go to h8.", CHESS, "b1 h8 c3"),
        ("to", "knightMoves([0,0],[3,3]) == [[0,0],[2,1],[3,3]]", None, "a1 d4"),
        ("to", "sx = 1, sy = 0, tx = 6, ty = 7", None, "b1 g8"),
        ("to", "tx = 6, ty = 7, sx = 1, sy = 0", None, "b1 g8"),
        ("to", "x1=6, y1=0, x2=5, y2=2", None, "g1 f3"),
        ("blocked", "start b1, walls c3", CHESS, "b1 f6 c3"),
        ("blocked", "safe squares: c3 d4", None, "a1 f6"),
        ("blocked", "x,y,type\n1,2,wall\n3,4,floor\n5,1,wall", None, "a1 f6 b3 f2"),
        ("blocked", "name,x,y\nrock,1,2\nTotal,3,3", None, "a1 f6 b3"),
        ("blocked", "x,y,blocked\n1,2,yes\n3,4,no", None, "a1 f6 b3"),
        ("blocked", "x,y,blocked\n1,2,1\n3,4,0", None, "a1 f6 b3"),
        ("to", "Lakes:\nc3 d4 e5", CHESS, "a1 f6 c3 d4 e5"),
        ("to", "Measure the distance from\nc3 to d4", CHESS, "c3 d4"),
        ("from", "This time it sets off at (4, -2).", None, "4,-2 f6"),
    ] {
        assert_eq!(
            Setting::classic().by_card(option, text, ""),
            Some(Setting::new(board, squares)),
            "{text}"
        );
    }
}

#[test]
fn a_text_with_both_ends_starts_clean_and_offers_the_old_walls() {
    let shown = Setting::new(Some((10, 10)), "a1 j10 b3 h8 j1").piece("camel");
    let text = "A knight stands on a1 of an empty chessboard. Can it get to h8?";
    assert_eq!(shown.by_card("to", text, ""), Some(Setting::new(CHESS, "a1 h8")));
    assert_eq!(shown.by_card("to", text, "keep=on"), Some(Setting::new(CHESS, "a1 h8 b3")));
    let open = Setting::new(None, "b1 e4").piece("camel");
    assert_eq!(shown.by_card("to", "Go from (1, 0) to (4, 3).", ""), Some(open));
    let moved = Setting { to: shown.from + shown.leaper.moves()[0], ..shown.clone() };
    assert_eq!(shown.by_card("to", "Now get to d2.", ""), Some(moved));
}

#[test]
fn the_piece_is_the_first_that_is_named() {
    let shown = Setting::classic().piece("zebra");
    for (text, answers, piece) in [
        ("A knight, unlike a camel, gets to (5, 5).", "", "knight"),
        ("A camel, unlike a knight, gets to (5, 5).", "", "camel"),
        ("A (2, 5)-leaper gets to (5, 5).", "", "2,5"),
        ("Moves: (1,3)\nTarget: (5,5)", "", "camel"),
        ("It gets to (5, 5).", "", "zebra"),
        ("It gets to (5, 5).", "leaper=4,3", "3,4"),
    ] {
        assert_eq!(
            shown.by_card("to", text, answers),
            Some(Setting::classic().piece(piece)),
            "{text}"
        );
    }
}

#[test]
fn rows_and_columns_are_counted_as_the_sheet_says() {
    for numbering in [
        "Rows and columns are numbered 1 to 8.",
        "The rows and columns are numbered from 1 to 8.",
        "Number the rows and columns 1 through 8.",
        "Rows and columns run 1-8.",
        "Both rows and columns are indexed 1..8.",
        "The 8x8 board has rows and columns that start at 1.",
        "Las filas y columnas están numeradas de 1 a 8 en un tablero de 8x8.",
    ] {
        let text = format!("{numbering} Go from (1, 2) to (8, 7).");
        assert_eq!(
            Setting::classic().by_card("to", &text, ""),
            Some(Setting::new(CHESS, "b8 g1")),
            "{text}"
        );
    }
}

#[test]
fn a_squares_own_role_beats_that_of_a_range() {
    let (shown, text) = (Setting::new(CHESS, "a1 h8"), "d1-d4, except d3");
    for (answers, squares) in [
        ("", "a1 h8 d1 d2 d4"),
        ("2=wall", "a1 h8 d1 d2 d3 d4"),
        ("2=target", "a1 d3 d1 d2 d4"),
        ("fill=corners", "a1 h8 d1 d4"),
    ] {
        assert_eq!(shown.by_card("blocked", text, answers), Some(Setting::new(CHESS, squares)));
    }
}

#[test]
fn each_second_reading_of_an_exact_text_is_one_click() {
    let on = |width, height, squares| Setting::new(Some((width, height)), squares);
    let (chess, far) = (on(8, 8, "a1 h8"), Setting::new(None, "a1 z20"));
    for (shown, option, text, first, answer, second) in [
        (
            &chess,
            "to",
            "n = 7, start = [1, 2], end = [2, 3]",
            on(7, 7, "b3 c4"),
            "origin=1",
            on(7, 7, "a2 b3"),
        ),
        (
            &chess,
            "to",
            "4x5, (row, col): (0, 0) to (3, 3)",
            on(5, 4, "a4 d1"),
            "board=4×5",
            on(4, 5, "a5 d2"),
        ),
        (
            &chess,
            "to",
            "8/8/8/8/8/8/8/1N4n1",
            on(8, 8, "b1 h8 g1"),
            "2=start",
            on(8, 8, "g1 h8 b1"),
        ),
        (
            &chess,
            "blocked",
            "c3-d4",
            on(8, 8, "a1 h8 c3 c4 d3 d4"),
            "fill=diagonal",
            on(8, 8, "a1 h8 c3 d4"),
        ),
        (
            &on(8, 8, "a1 h8 c3 g7"),
            "to",
            "6\n0 0\n5 5",
            on(6, 6, "a1 f6"),
            "keep=on",
            on(6, 6, "a1 f6 c3"),
        ),
        (&far, "from", "b1", on(8, 8, "b1 h8"), "board=infinite", Setting::new(None, "b1 z20")),
        (
            &far,
            "to",
            "knightMoves([0,0],[1,1])",
            Setting::new(None, "a1 b2"),
            "board=8×8",
            on(8, 8, "a1 b2"),
        ),
    ] {
        assert_eq!(shown.by_card(option, text, ""), Some(first), "{text}");
        assert_eq!(shown.by_card(option, text, answer), Some(second), "{text}");
        let card = shown.paste(option, text, "").unwrap().card.unwrap();
        let (name, value) = answer.split_once('=').unwrap();
        let is_offered = card.controls.iter().any(|control| {
            control.name == name
                && (value == "on" || control.options.iter().any(|option| option == value))
        });
        assert!(is_offered || card.marks.iter().any(|mark| mark.name == name), "{text}");
    }
}

#[test]
fn the_card_gives_back_the_text_with_its_squares_marked() {
    let text = "On a 6×6 board, get <b>to</b> [4, 4] or e2.\nThanks";
    let card = Setting::classic().paste("to", text, "").unwrap().card.unwrap();
    let marks: Vec<_> = card.marks.iter().map(|mark| &*mark.text).collect();
    assert_eq!(marks, ["[4, 4]", "e2"]);
    assert_eq!(card.passages.into_iter().map(|(text, _)| text).collect::<String>(), text);
}

#[test]
fn choices_that_make_no_problem_say_why() {
    let shown = Setting::classic();
    for (answers, key) in [
        ("board=3x3", "error-off-board"),
        ("board=torus", "parse-unknown"),
        ("leaper=0,0", "error-leaper"),
        ("0=wall", "error-end-blocked"),
    ] {
        let understood = shown.paste("to", "Get to (5, 5).", answers).unwrap();
        let card = understood.card.unwrap();
        assert_eq!((understood.reading.is_none(), card.fault.unwrap().key), (true, key));
        assert_eq!(card.controls.len(), 4, "{answers}");
    }
}

#[test]
fn numbered_questions_come_one_by_one_and_share_the_text_above() {
    for (text, board, problems) in [
        ("Q1. (7,7)\nQ2. (1,1)", None, ["a1 h8", "a1 b2"]),
        (
            "Example 1:\nInput: x = 2, y = 1\nOutput: 1\nExample 2:\nInput: x = 6, y = 5",
            None,
            ["a1 c2", "a1 g6"],
        ),
        ("With a wall at c3, find:\n(a) a1 to h8\n(b) b2 to g7", CHESS, ["a1 h8 c3", "b2 g7 c3"]),
        ("Maze 1\nS..\n.#T\nMaze 2\nT#.\n..S", Some((3, 2)), ["a2 c1 b1", "c1 a2 b2"]),
    ] {
        for (number, squares) in (1..).zip(problems) {
            let read = Setting::classic().by_card("to", text, &format!("question={number}"));
            assert_eq!(read, Some(Setting::new(board, squares)), "{text}");
        }
    }
    let whole = Setting::classic().by_card("to", "1. (3, 4)\n2. (5, 6)", "question=all");
    assert_eq!(whole, Some(Setting::new(None, "d5 f7")));
}

#[test]
fn any_text_with_a_square_gets_a_card_which_warns_of_what_it_left_out() {
    let shown = Setting::classic();
    for text in ["Go from (1, 1) to (3.5, 2).", "name,x,y\nrock,1,\ntree,3,4", "S...\n..#\n...T"] {
        let card = shown.paste("blocked", text, "").unwrap().card.unwrap();
        assert!(card.warning.is_some(), "{text}");
    }
    let card = shown.paste("blocked", "x,y\n1,2\n3,\nNaN,2", "").unwrap().card.unwrap();
    assert_eq!(
        card.warning.unwrap().to_string(),
        "2 parts could not be read, and are left out. The first is \"3,\"."
    );
    let rows: Vec<_> = (0..300).map(|x| format!("{x},9,wall\n")).collect();
    let many = format!("x,y,type\n{}3,4,floor", rows.concat());
    let understood = shown.paste("blocked", &many, "").unwrap();
    let card = understood.card.unwrap();
    assert_eq!((card.marks.len(), card.unlisted, card.marks[100].role), (101, 200, "ignore"));
    assert_eq!(understood.reading.unwrap().changes.blocked.unwrap().len(), 300);
    assert_eq!(cause(shown.paste("blocked", "no squares here", "")), "parse-unknown");
}
