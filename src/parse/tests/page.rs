//! Whole problems, and what a paste does to the problem on screen.

use super::{Setting, cause};
use crate::{Leaper, Square};

const CHESS: Option<(i32, i32)> = Some((8, 8));

fn check(expected: &Setting, texts: &[&str]) {
    for text in texts {
        assert_eq!(Setting::classic().after("to", text), Ok(vec![expected.clone()]), "{text}");
    }
}

/// Checks the question, and what each answer to it gives.
fn check_asks(shown: &Setting, (option, text): (&str, &str), key: &str, answers: &[Setting]) {
    let question = shown.paste(option, text).unwrap().question;
    assert_eq!(question.map(|question| question.key), Some(key), "{text}");
    assert_eq!(shown.after(option, text).unwrap(), answers, "{text}");
}

#[test]
fn a_size_and_two_squares() {
    check(
        &Setting::new(Some((9, 9)), "a3 g8"),
        &[
            "9\n0 2\n6 7",
            "1\r\n9\r\n0 2\r\n6 7\r\n",
            "9 0 2 6 7",
            "Week 3 homework\n\n9\n0 2\n6 7",
            "9 9\n0 2 6 7",
            "9\na3 g8",
            "board: 9 x 9\nfrom: a3\nto: g8",
            "9×9 board, a3 → g8",
            "Knight on a 9 by 9 chessboard from (0, 2) to (6, 7).",
            "N = 9, knightPos[] = {0, 2}, targetPos[] = {6, 7}",
            "{\"n\": 9, \"target\": [6, 7], \"start\": [0, 2]}",
            "n = 9, start = [1, 3], end = [7, 8] (1-indexed)",
            "Sample Input 1\n9\n0 2\n6 7\nSample Output 1\n5",
            "Example 1:\nInput: n = 9, kx = 0, ky = 2, tx = 6, ty = 7\nOutput: 5",
            "tablero de 9x9, inicio: (0, 2), destino: (6, 7)",
            "棋盘：9×9，起点：（0，2），终点：（6，7）",
        ],
    );
    check(
        &Setting::new(Some((6, 4)), "a1 f4 c2 c3"),
        &[
            "6x4, a1 to f4, blocked: c2-c3",
            "4 rows, 6 columns\nwalls: c2 c3\nstart: a1\ntarget: f4",
            "width=6 height=4 from 1,1 to 6,4 avoiding (3,2), (3,3)",
            "n = 4, m = 6, (row, col): start (0,0), end (3,5), obstacles = [[1,2],[2,2]]",
        ],
    );
}

#[test]
fn a_map_a_matrix_or_a_fen() {
    check(
        &Setting::new(Some((4, 3)), "a3 d1 c2"),
        &[
            "S...\n..#.\n...T",
            "3 4\r\nK...\r\n..*.\r\n...H\r\n\r\n",
            "Maze for sheet 2\n```\nN . . .\n. . X .\n. . . G\n```",
            "s\t.\t.\t.\n.\t.\tx\t.\n.\t.\t.\te",
            "| S | . | . | . |\n|---|---|---|---|\n| . | . | # | . |\n| . | . | . | T |",
            "board = [\"S...\", \"..#.\", \"...T\"]",
            "[['S','.','.','.'],['.','.','#','.'],['.','.','.','T']]",
            "Map\nS… ..#. …T",
            "Ｓ．．．\n．．＃．\n．．．Ｔ",
            "S...\n..#.\n....\ntarget d1",
            "....\n..#.\n....\n0 0\n2 3",
            "[[0,0,0,0],[0,0,1,0],[0,0,0,0]]\nsource = [0, 0] destination = [2, 3]",
            "Input: grid = [[0,0,0,0],\n [0,0,1,0],\n [0,0,0,0]], src = (1,1), dest = (3,4)\nOutput: 3",
            "3 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 2 3",
            "0000\n0010\n0000\nfrom row 0, col 0 to row 2, col 3",
        ],
    );
    check(
        &Setting::new(CHESS, "b1 f6 c6 e3"),
        &["8/8/2p5/8/8/4P3/8/1N6", "[FEN \"8/8/2p5/8/8/4P3/8/1n6 b KQkq e3 0 12\"]"],
    );
    check(&Setting::new(CHESS, "g1 e4 b1"), &["8/8/8/8/8/8/8/1N4N1 w - - 0 1 from g1 to e4"]);
}

#[test]
fn a_slip_in_a_whole_problem_is_refused() {
    for (text, key) in [
        ("S...\n..#\n...T", "parse-ragged"),
        ("4 4\nS...\n..#.\n...T", "parse-size-differs"),
        ("S..T\n..#.\n...T", "parse-end-twice"),
        ("S...\n..#.\n....", "parse-needs-target"),
        ("8/8/2p4/8/8/4P3/8/1N6", "parse-fen"),
        ("8/8/2p5/8/4P3/8/1N6", "parse-fen-ranks"),
        ("8/8/5p2/8/8/8/8/1N6", "parse-needs-target"),
        ("8\n0 0\n8 8", "parse-off-board"),
        ("2\n8\n0 0\n7 0\n9\n0 0\n3 5", "parse-second-size"),
        ("8 e4", "parse-no-partner"),
        ("7", "parse-one-number"),
        ("7 8 9", "parse-three-numbers"),
        ("k10", "parse-off-chessboard"),
    ] {
        assert_eq!(cause(Setting::classic().paste("to", text)), key, "{text}");
    }
}

#[test]
fn numbers_of_ones_and_zeros_are_still_squares() {
    for (text, to) in
        [("100 101", (100, 101)), ("0 0\n1 1", (1, 1)), ("100 100\n101 110", (101, 110))]
    {
        let readings = Setting::classic().after("to", text).unwrap();
        assert_eq!((readings[0].board, readings[0].to), (None, Square::new(to.0, to.1)));
    }
}

#[test]
fn chess_names_mean_a_chessboard() {
    check(&Setting::new(CHESS, "a1 b2"), &["a1 b2", "b2", "Q2. b2"]);
    let wide = Setting::new(Some((20, 20)), "a1 f6");
    assert_eq!(wide.after("to", "q2").unwrap(), [Setting::new(wide.board, "a1 q2")]);

    let far = Setting::new(None, "a1 z20 c3 z1");
    let answers = [Setting::new(CHESS, "b1 h8 c3"), Setting::new(None, "b1 z20 c3 z1")];
    check_asks(&far, ("from", "b1"), "parse-ask-chessboard", &answers);
}

#[test]
fn two_readings_are_offered() {
    let shown = Setting::new(CHESS, "a1 h8");
    let on = |side, squares| Setting::new(Some((side, side)), squares);
    for (paste, key, answers) in [
        (
            ("to", "n = 7, start = [1, 2], end = [2, 3]"),
            "parse-ask-base",
            [on(7, "b3 c4"), on(7, "a2 b3")],
        ),
        (("to", "8/8/8/8/8/8/8/1N4n1"), "parse-ask-knight", [on(8, "b1 h8 g1"), on(8, "g1 h8 b1")]),
        (
            ("blocked", "c3-d4"),
            "parse-ask-diagonal",
            [on(8, "a1 h8 c3 c4 d3 d4"), on(8, "a1 h8 c3 d4")],
        ),
    ] {
        check_asks(&shown, paste, key, &answers);
    }
    let (call, answers) =
        (("to", "knightMoves([0,0],[1,1])"), [on(8, "a1 b2"), Setting::new(None, "a1 b2")]);
    check_asks(&Setting::classic(), call, "parse-ask-board", &answers);
    let answers = [on(6, "a1 f6 c3"), on(6, "a1 f6")];
    check_asks(&on(8, "a1 h8 c3 g7"), ("to", "6\n0 0\n5 5"), "parse-ask-walls", &answers);
}

#[test]
fn blocked_squares_must_be_on_the_board() {
    let shown = Setting::new(CHESS, "a1 h7");
    assert_eq!(cause(shown.paste("blocked", "c3 i4")), "parse-off-board");
    assert_eq!(cause(shown.paste("blocked", "(3,3) (8,8)")), "parse-off-board-from-1");
    assert_eq!(
        shown.after("blocked", "(3,3) (8,8) 1-based").unwrap(),
        [Setting::new(CHESS, "a1 h7 c3 h8")]
    );
    for text in ["", " \n", "none", "[]"] {
        assert_eq!(Setting::new(CHESS, "a1 h7 c3").after("blocked", text), Ok(vec![shown.clone()]));
    }
}

#[test]
fn what_was_understood_is_said_when_it_is_more_than_the_box() {
    let shown = Setting::new(None, "a1 f6 c3 z9");
    for (option, text, summary) in [
        ("to", "Q2 (4, 7)", None),
        ("from", "1, 1", None),
        ("blocked", "2,1 1,2", None),
        ("board", "30x30", None),
        ("leaper", "camel", None),
        ("to", "0,1 4,4", Some("Infinite board, (0, 1) to (4, 4), 2 blocked")),
        ("to", "b2", Some("8×8, a1 to b2, 1 blocked (1 no longer fits)")),
        ("blocked", "d1-d6", Some("8×8, a1 to f6, 6 blocked")),
        ("board", "6", Some("6×6, a1 to f6, 1 blocked (1 no longer fits)")),
        ("to", "5x5 from 1,1 to 5,5, blocked: none", Some("Count from 1: 5×5, (1, 1) to (5, 5)")),
    ] {
        let understood = shown.paste(option, text).unwrap();
        let shown = understood.is_notable.then(|| understood.readings[0].summary.to_string());
        assert_eq!(shown.as_deref(), summary, "{text}");
    }
    let camel = shown.paste("to", "camel from 0,0 to 1,3").unwrap();
    assert_eq!(camel.readings[0].changes.leaper, Leaper::new(1, 3).ok());
}
