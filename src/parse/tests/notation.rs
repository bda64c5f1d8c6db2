//! The boxes read squares as the screen writes them, and a paste brings its own way.

use super::{CHESS, Setting};
use crate::{
    board::notation::Style::{self, Auto, RowCol, Xy},
    parse::paste::understand,
};

type Writing = (Style, i32);

/// The problem and the notation after a text.
fn read(shown: &Setting, writing: Writing, option: &str, text: &str) -> (Setting, Writing) {
    let screen = shown.screen(writing.0, writing.1);
    let reading = understand(option, text, &screen, &[]).unwrap().reading.unwrap();
    (shown.with(&reading), reading.changes.writing.unwrap_or(writing))
}

#[test]
fn c2_is_typed_in_each_notation() {
    let shown = Setting::new(CHESS, "a1 h8");
    for (writing, texts) in [
        ((Xy, 0), ["2, 1", "y=1 x=2", "c2"]),
        ((Xy, 1), ["3, 2", "y=2 x=3", "c2"]),
        ((RowCol, 0), ["6, 2", "col 2, row 6", "x=2 y=1"]),
        ((RowCol, 1), ["7, 3", "row 7, col 3", "c2"]),
    ] {
        for text in texts {
            assert_eq!(read(&shown, writing, "to", text), (Setting::new(CHESS, "a1 c2"), writing));
            assert_eq!(read(&shown, writing, "blocked", text).0, Setting::new(CHESS, "a1 h8 c2"));
        }
    }
}

#[test]
fn a_paste_sets_the_notation() {
    let (chess, open) = (Setting::new(CHESS, "a1 h8"), Setting::classic());
    for (shown, before, text, after) in [
        (&chess, (Auto, 0), "[3,3]", (Xy, 0)),
        (&chess, (Xy, 1), "b1 to g7", (Auto, 1)),
        (&chess, (RowCol, 0), "x=1, y=0 to x=6, y=6", (Xy, 0)),
        (&chess, (Auto, 0), "b1 to (6, 6)", (Auto, 0)),
        (&open, (Auto, 0), "(1, 0) to (6, 6)", (Auto, 0)),
        (&open, (Auto, 0), "(4, 5), counting from 1", (Auto, 1)),
        (&open, (Auto, 0), "8\n4 5\n8 8", (Xy, 1)),
        (&open, (Auto, 0), "[[0,0,0],[0,1,0]] from [0,0] to [1,2]", (RowCol, 0)),
        (&open, (Auto, 0), "On 8x8, go from row 1, column 1 to row 8, column 7", (RowCol, 1)),
        (&open, (Xy, 1), "S..\n.#T", (Xy, 1)),
    ] {
        assert_eq!(read(shown, before, "to", text).1, after, "{text}");
    }
}

#[test]
fn walls_that_a_smaller_board_left_outside_may_stay() {
    let shrunk = Setting::new(Some((6, 6)), "a1 f6 c3 h8");
    let meant = Setting::new(shrunk.board, "a1 f6 c3 d4 h8");
    assert_eq!(shrunk.at_once("blocked", "c3 7,7 d4"), Some(meant));
    assert_eq!(read(&shrunk, (RowCol, 1), "blocked", "4,3 -1,8").0, shrunk);
    assert!(shrunk.paste("blocked", "c3 7,7 6,7", "").is_err());
}

#[test]
fn squares_keep_their_rows_and_columns_on_another_size() {
    let shown = Setting::new(CHESS, "a8 f3 b7 b1");
    let resized = |size| read(&shown, (RowCol, 1), "board", size).0;
    assert_eq!(resized("8x10"), Setting::new(Some((8, 10)), "a10 f5 b9 b3"));
    assert_eq!(resized("6x6"), Setting::new(Some((6, 6)), "a6 f1 b5"));
    let error = understand("board", "5x5", &shown.screen(RowCol, 1), &[]).err().unwrap();
    assert!(format!("{error:?}").contains("(6, 6)"), "{error:?}");
}
