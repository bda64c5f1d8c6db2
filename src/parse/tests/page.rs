//! Exact text in the page's boxes, and what it does to the problem on screen.

use super::{CHESS, Setting, cause};

#[test]
fn a_size_and_two_squares() {
    for text in [
        "9\n0 2\n6 7",
        "1\r\n9\r\n0 2\r\n6 7\r\n",
        "9 0 2 6 7",
        "9 9\n0 2 6 7",
        "9 9 0 2 6 7",
        "9\na3 g8",
        "board: 9 x 9\nfrom: a3\nto: g8",
        "9×9 board, a3 → g8",
        "{\"n\": 9, \"target\": [6, 7], \"start\": [0, 2]}",
        "n = 9, start = [1, 3], end = [7, 8] (1-indexed)",
        "Example 1: Input: n = 9, start = [0, 2], end = [6, 7] Output: 5",
        "tablero 9x9, inicio: (0, 2), destino: (6, 7)",
        "棋盘：9×9，起点：（0，2），终点：（6，7）",
    ] {
        let meant = Setting::new(Some((9, 9)), "a3 g8");
        assert_eq!(Setting::classic().at_once("to", text), Some(meant), "{text}");
    }
    for text in [
        "6x4, a1 to f4, blocked: c2-c3",
        "4 rows, 6 columns\nwalls: c2 c3\nstart: a1\ntarget: f4",
        "width=6 height=4 from 1,1 to 6,4 walls (3,2), (3,3)",
        "n = 4, m = 6, (row, col): start (3,0), end (0,5), obstacles = [[1,2],[2,2]]",
    ] {
        let meant = Setting::new(Some((6, 4)), "a1 f4 c2 c3");
        assert_eq!(Setting::classic().at_once("to", text), Some(meant), "{text}");
    }
}

#[test]
fn two_squares_only_move_the_ends() {
    let shown = Setting::new(Some((20, 20)), "a1 f6 c3").piece("camel");
    for (text, squares, piece) in [
        ("b1 q2", "b1 q2 c3", "camel"),
        ("0 0\n1 1", "a1 b2 c3", "camel"),
        ("knight from (0,0) to (4,3)", "a1 e4 c3", "knight"),
        ("rank 3 file 5", "a1 e3 c3", "camel"),
    ] {
        let meant = Setting::new(shown.board, squares).piece(piece);
        assert_eq!(shown.at_once("to", text), Some(meant), "{text}");
    }
    for text in ["100 101", "100 100\n100 101"] {
        assert_eq!(Setting::classic().at_once("to", text).unwrap().to.to_string(), "(100, 101)");
    }
}

#[test]
fn chess_names_mean_a_chessboard() {
    for text in ["a1 b2", "b2", "Q2. b2", "a1b2"] {
        assert_eq!(
            Setting::classic().at_once("to", text),
            Some(Setting::new(CHESS, "a1 b2")),
            "{text}"
        );
    }
}

#[test]
fn a_slip_in_an_exact_text_is_refused() {
    let shown = Setting::new(CHESS, "a1 h7");
    for (option, text, key) in [
        ("to", "8,8", "error-off-board"),
        ("to", "8\n0 0\n8 8", "error-off-board"),
        ("to", "7", "parse-lone-number"),
        ("to", "7 8 9", "parse-not-pairs"),
        ("to", "3-4", "parse-sign"),
        ("blocked", "c3 i4", "parse-off-board"),
        ("blocked", "c3 h7", "error-end-blocked"),
    ] {
        assert_eq!(cause(shown.paste(option, text, "")), key, "{text}");
    }
}

#[test]
fn a_list_that_fits_only_from_1_is_confirmed() {
    let (shown, meant) = (Setting::new(CHESS, "a1 h7"), Setting::new(CHESS, "a1 h7 c3 h8"));
    assert_eq!(shown.by_card("blocked", "(3,3) (8,8)", ""), Some(meant.clone()));
    assert_eq!(shown.at_once("blocked", "(3,3) (8,8) 1-based"), Some(meant.clone()));
    for text in ["", " \n", "none", "[]"] {
        assert_eq!(meant.at_once("blocked", text), Some(shown.clone()));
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
        let understood = shown.paste(option, text, "").unwrap();
        let said = understood.is_notable.then(|| understood.reading.unwrap().summary.to_string());
        assert_eq!(said.as_deref(), summary, "{text}");
    }
}
