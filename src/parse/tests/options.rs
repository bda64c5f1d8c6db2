//! Options as links, attributes and calls give them.

use super::cause;
use crate::{
    Leaper, Square,
    board::area::Area,
    parse::options::{area, blocked, board, ends, switch},
};

#[test]
fn ordinary_spellings_of_a_square_all_read_the_same() {
    for text in [
        "-3,4",
        " ( -3 ; +4 )\r\n",
        "–3\u{a0}4",
        "\u{feff}—3,\u{200b}4.",
        "（－３，４）",
        "“−3, 4”",
        "**-3, 4**",
        "-3.0, 4.0",
        "Target: (-3, 4)",
        "目标：-3、4",
        "Input: x = -3, y = 4",
        "{\"y\": 4, \"x\": -3}",
        "{ x: -3, y: 4 }",
        "(x, y) = (-3, 4)",
        "(y, x) = (4, -3)",
        "x, y = -3, 4",
        "y, x = 4, -3",
        "row 4, col -3",
        "targetY: 4, targetX: -3",
        "['-3', '4']",
        "Q2 (-3,4)",
        "Q3) (-3, 4)",
        "1. (-3, 4)",
        "(b) -3, 4",
        "Case #2: -3 4",
        "Exercise 3.2: (-3, 4)",
        "-3\n4",
        "-3 and 4",
        "y 4 x -3",
        "x=-3\ny=4",
        "[\n  -3,\n  4\n]",
        "(r, c) = (4, -3)",
        "4, -3 (row, col)",
        "fila 4 y columna -3",
        "第4行第-3列",
        "target_x = -3; target_y = 4",
        "(-2, 5), 1-based",
        "示例 1：\n输入：x = -3, y = 4\n输出：3",
    ] {
        assert_eq!(ends(text), Ok((None, Square::new(-3, 4))), "{text}");
    }
}

#[test]
fn two_squares_are_a_start_and_a_target() {
    for text in [
        "g1 f3",
        "G1F3",
        "Ng1–f3",
        "Ng1xf3",
        "6 0 5 2",
        "6,0 5,2",
        "6 0\n5 2",
        "(6,0)-(5,2)",
        "6,0 -> 5,2",
        "[[6,0],[5,2]]",
        "from (6, 0) to (5, 2)",
        "target = [5, 2], start = [6, 0]",
        "f3 ← g1",
        "5,2 <- 6,0",
        "f3 from g1",
        "从g1到f3",
        "startRow=0 startCol=6 endRow=2 endCol=5",
        "(row, col): (0, 6) to (2, 5)",
        "Q4. g1 f3",
    ] {
        assert_eq!(ends(text), Ok((Some(Square::new(6, 0)), Square::new(5, 2))), "{text}");
    }
}

#[test]
fn an_unknown_word_is_named() {
    for (error, word) in [
        (ends("Skip c2 and go to h8").err(), "Skip"),
        (ends("zebra to 5,5").err(), "zebra"),
        (ends("g1 nach f3").err(), "nach"),
        (blocked("near c3 d4").err(), "near"),
        (board("36 cells").err(), "cells"),
        (board("9x9 cylinder").err(), "cylinder"),
        ("fast camel".parse::<Leaper>().err(), "fast"),
    ] {
        let message = error.unwrap().to_string();
        assert!(message.contains(&format!("has \"{word}\", which was not")), "{message}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ", "names no square"),
        ("7", "needs two numbers"),
        ("7 8 9", "do not fall into pairs"),
        ("3-4", "a sign or a separator"),
        ("3 - 4", "a sign or a separator"),
        ("-(3, 4)", "a sign or a separator"),
        ("2.5, 1", "not a plain whole number"),
        (".5, 1", "not a plain whole number"),
        ("1e3, 1", "not a plain whole number"),
        ("1.000, 1", "not a plain whole number"),
        ("5½, 1", "not a plain whole number"),
        ("1,000", "thousands separator"),
        ("1,200, 1,500", "do not fall into pairs"),
        ("y=1 y=2", "same coordinate twice"),
        ("x5 y3", "a square or a label"),
        ("2 ^ 3", "not understood"),
        ("a0", "neither a number nor a chess square"),
        ("a1 b2 c3", "names 3 squares"),
        ("4294967297, 0", "past the limit"),
    ] {
        let message = ends(text).unwrap_err().to_string();
        assert!(message.starts_with("to: \"") && message.contains(cause), "{message}");
    }
    assert!(ends(&"1".repeat(1 << 20)).unwrap_err().to_string().len() < 200);
}

#[test]
fn boards_leapers_and_lists_read_as_typed() {
    for text in [
        "8x5",
        "8 × 5",
        "8X5 board",
        "8 by 5",
        "[8, 5]",
        "8*5",
        "height: 5, width: 8",
        "5 rows, 8 columns",
        "columns: 8, rows: 5",
        "5 high, 8 wide",
        "y=5, x=8",
        "n = 8, m = 5",
        "8 x5",
        "5 filas y 8 columnas",
        "5行8列",
    ] {
        assert_eq!(board(text), Ok(Some((8, 5))), "{text}");
    }
    assert_eq!((board("8"), board(" Infinite")), (Ok(Some((8, 8))), Ok(None)));
    assert!(board("e4").is_err());

    for text in ["Camel ", "3,1", "(1, 3)-leaper", "1x3"] {
        assert_eq!(text.parse(), Leaper::new(1, 3), "{text}");
    }
    assert!("bishop".parse::<Leaper>().is_err());

    for text in ["2,1 1,2", "[[2, 1], [1, 2]]", "c2, b3", "2 1\n1 2\n", "(2,1);(1,2)"] {
        assert_eq!(blocked(text), Ok(vec![Square::new(2, 1), Square::new(1, 2)]), "{text}");
    }
    assert_eq!(blocked("[]"), Ok(vec![]));
    assert!(blocked("2,1 1").is_err() && blocked("walls").is_err());
    // Files x and y are ordinary in a list.
    assert_eq!(blocked("x1 y1").map(|squares| squares.len()), Ok(2));
}

#[test]
fn what_has_two_readings_is_refused() {
    for (text, key) in [
        ("e4 (row 4, col 5)", "parse-label-or-name"),
        ("e4 (5, 4)", "parse-label-or-name"),
        ("p1 (4, 7)", "parse-label-or-name"),
        ("x2=5, y2=5, x1=0, y1=1", "parse-unknown"),
        ("target,start\na1,h8", "parse-dangling"),
        ("r4c3", "parse-label-or-name"),
        ("Target - 5, 5", "parse-sign"),
        ("(0,0) - 5,5", "parse-sign"),
        ("minus 3, 4", "parse-unknown"),
        ("3 left, 4 up", "parse-unknown"),
        ("(i, j) = (4, 3)", "parse-unknown"),
        ("x = row, y = col: 4, 3", "parse-unknown"),
        ("h8 target, a1 start", "parse-dangling"),
        ("target: a1 h8", "parse-which-end"),
        ("1 2 3\n4", "parse-not-pairs"),
        ("5万, 3", "parse-not-whole"),
    ] {
        assert_eq!(cause(ends(text)), key, "{text}");
    }
    assert_eq!(cause(board("10 hoch, 8 breit")), "parse-unknown");
    assert_eq!(cause(board("width 8, width 5")), "parse-unknown");
}

#[test]
fn an_area_is_two_corners_in_any_order() {
    let expected = Area { min: Square::new(0, 0), max: Square::new(3, 3) };
    for text in ["0,0 3,3", "a1 d4", "d1:a4", "(3, 0) to (0, 3)"] {
        assert_eq!(area("view", text), Ok(expected), "{text}");
    }
    assert_eq!(cause(area("view", "a1")), "parse-many-squares");
}

#[test]
fn a_switch_is_on_or_off() {
    for (text, is_on) in
        [("", true), ("Memo", true), (" YES ", true), ("'off'", false), ("0", false)]
    {
        assert_eq!(switch("memo", text), Ok(is_on), "{text}");
    }
    assert_eq!(cause(switch("memo", "maybe")), "parse-not-switch");
}
