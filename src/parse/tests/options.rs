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
        "- 3, 4",
        "–3\u{a0}4",
        "\u{feff}—3,\u{200b}4.",
        "（－３，４）",
        "“−3, 4”",
        "<-3, 4>",
        "**-3, 4**",
        "-3.0, 4.0",
        "Target: (-3, 4)",
        "目标：-3、4",
        "Input: x = -3, y = 4",
        "Example 1:\nInput: x = -3, y = 4\nOutput: 3\nExplanation: [0, 0] → [-1, 2]",
        "{\"y\": 4, \"x\": -3}",
        "{ x: -3, y: 4 }",
        "Point(x=-3, y=4)",
        "(x, y) = (-3, 4)",
        "(y, x) = (4, -3)",
        "x, y = -3, 4",
        "y, x = 4, -3",
        "row 4, col -3",
        "targetY: 4, targetX: -3",
        "p1 = [-3][4]",
        "['-3', '4']",
        "new int[]{-3, 4}",
        "Q2 (-3,4)",
        "Q3) (-3, 4)",
        "1. (-3, 4)",
        "(b) -3, 4",
        "Case #2: -3 4",
        "A1. (-3, 4)",
        "Ex2 (-3, 4)",
        "Exercise 3.2: (-3, 4)",
        "test -3, 4",
        "-3\n4",
        "-3:4",
        "-3 and 4",
        "-3 y 4",
        "y 4 x -3",
        "x=-3\ny=4",
        "[\n  -3,\n  4\n]",
        "(r, c) = (4, -3)",
        "4, -3 (row, col)",
        "fila 4 y columna -3",
        "第4行第-3列",
        "target_x = -3; target_y = 4",
        "(-2, 5), 1-based",
        "minKnightMoves(-3, 4)",
        "Wie weit ist es bis (-3, 4), bitte?",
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
        "x1=6, y1=0, x2=5, y2=2",
        "f3 ← g1",
        "5,2 <- 6,0",
        "f3 from g1",
        "g1:f3",
        "♘g1 x f3",
        "g1 nach f3",
        "de g1 a f3",
        "从g1到f3",
        "tx=5, ty=2, sx=6, sy=0",
        "startRow=0 startCol=6 endRow=2 endCol=5",
        "(row, col): (0, 6) to (2, 5)",
        "g1 (6, 0) to f3 (5, 2)",
        "<6,0> <5,2>",
        "p1 = (6, 0), p2 = (5, 2)",
        "Q4. g1 f3",
        "T: (5, 2) S: (6, 0)",
        "between g1 and f3",
    ] {
        assert_eq!(ends(text), Ok((Some(Square::new(6, 0)), Square::new(5, 2))), "{text}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ", "names no square"),
        ("7", "one number"),
        ("7 8 9", "three numbers"),
        ("3-4", "a sign or a separator"),
        ("3 - 4", "a sign or a separator"),
        ("-(3, 4)", "a sign or a separator"),
        ("2.5, 1", "not a plain whole number"),
        (".5, 1", "not a plain whole number"),
        ("1e3, 1", "not a plain whole number"),
        ("1.000, 1", "not a plain whole number"),
        ("5½, 1", "not a plain whole number"),
        ("1,000", "thousands separator"),
        ("1,200, 1,500", "four numbers"),
        ("y=1 y=2", "y twice"),
        ("x5 y3", "two chess squares"),
        ("2 ^ 3", "between x and y"),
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
        "5 rows by 8",
        "rows × cols: 5 × 8",
        "5h x 8w",
        "y=5, x=8",
        "n = 8, m = 5",
        "8 tiles x 5 tiles",
        "8 x5",
        "5 filas y 8 columnas",
        "5行8列",
    ] {
        assert_eq!(board(text), Ok(Some((8, 5))), "{text}");
    }
    assert_eq!((board("8"), board(" Infinite")), (Ok(Some((8, 8))), Ok(None)));
    assert!(board("e4").is_err());

    for text in ["Camel ", "3,1", "(1, 3)-leaper", "1x3", "a = 1, b = 3"] {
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
        ("x2=5, y2=5, x1=0, y1=1", "parse-which-end"),
        ("target,start\na1,h8", "parse-heading"),
        ("r4c3", "parse-axes-or-names"),
        ("Target - 5, 5", "parse-sign"),
        ("(0,0) - 5,5", "parse-sign"),
        ("minus 3, 4", "parse-unknown"),
        ("3 left, 4 up", "parse-unknown"),
        ("(i, j) = (4, 3)", "parse-unknown"),
        ("x = row, y = col: 4, 3", "parse-unknown"),
        ("h8 target, a1 start", "parse-dangling"),
        ("target: a1 h8", "parse-which-end"),
        ("1 2 3\n4", "parse-row"),
        ("5万, 3", "parse-not-whole"),
    ] {
        assert_eq!(cause(ends(text)), key, "{text}");
    }
    assert_eq!(cause(board("10 hoch, 8 breit")), "parse-unknown");
    assert_eq!(cause(board("width 8, width 5")), "parse-twice");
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
