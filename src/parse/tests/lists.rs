//! Lists of blocked squares, which read the same in an attribute and in the page.

use super::{CHESS, Setting, cause, named};
use crate::parse::options::{blocked, costs};

fn check(squares: &str, texts: &[&str]) {
    let meant = Setting::new(CHESS, &format!("a1 h8 {squares}"));
    for text in texts {
        assert_eq!(blocked(text), Ok(named(squares)), "{text}");
        assert_eq!(
            Setting::new(CHESS, "a1 h8").at_once("blocked", text),
            Some(meant.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_list_with_unknown_words_is_refused_to_a_program_and_offered_to_a_person() {
    for text in [
        "Weekly report,\n# Exported: 2018-06-03\nrow,col,status\n1,2,checked\n3,4,new",
        "# Source: survey\ny,x,note\n1,2,\"plot 40\"\n3,4,",
        "Walls as (row, col)\n1,2 3,4",
        "Walls for sheet 3\nx;y\n2;1\n4;3",
        "Walls for run 7\n2,1\n4,3",
        "Wall 1: 2,1\nWall 2: 4,3",
        "1. c2 2. e4",
        "a: 2,1\nb: 4,3",
        "2,1 tree\n4,3 rock",
        "c2 and e4 are blocked.",
    ] {
        assert!(blocked(text).is_err(), "{text}");
        let read = Setting::new(CHESS, "a1 h8").by_card("blocked", text, "");
        assert_eq!(read, Some(Setting::new(CHESS, "a1 h8 c2 e4")), "{text}");
    }
}

#[test]
fn a_heading_governs_every_row() {
    check(
        "c2 e4",
        &[
            "(row, col): (1,2), (3,4)",
            "r c\n1 2\n3 4",
            "y\tx\r\n1\t2\r\n3\t4\r\n\r\n",
            "\u{feff}\"Row\";\"Column\"\r\"1\";\"2\"\r;\r\"3\";\"4\"",
            "| row | col |\n|:---|---:|\n| 1 | 2 |\n| 3 | 4 |",
            "| # | y | x |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 3 | 4 |",
            "id,row,col,note\n7,1,2,left (old)\n8,3,4,",
            ",y,x\n0,1,2\n1,3,4",
            "name\trow\tcol\nrock\t1\t2\ntree\t3\t4",
            "y,x,note\n1,2,\"big, grey\"\n3,4,\"two\nlines, 5\"",
            "\"y,x\n1,2\n3,4\"",
            "Walls: y x\n1 2\n3 4",
            "id y x\n7 1 2\n8 3 4",
            "fila,columna\n1,2\n3,4",
            "行，列\n１，２\n３，４",
            "(1,2) (3,4) (row, col)",
            "[{\"row\": 1, \"col\": 2}, {\"col\": 4, \"row\": 3}]",
            "row, col (1-based)\n2,3\n4,5",
        ],
    );
}

#[test]
fn a_table_of_ones_and_zeros_is_no_matrix() {
    check("b1 b2", &["id,x,y\n0,1,0\n1,1,1"]);
}

#[test]
fn titles_bullets_and_numbering_are_not_squares() {
    check(
        "c2 e4",
        &[
            "- 2,1\n- 4,3",
            "• (2, 1)\n• (4, 3)",
            "1: 2,1\n2: 4,3",
            "1) (2, 1)\n2) (4, 3)",
            "(1) 2 1\n(2) 4 3",
            "a) c2\nb) e4",
            "Q2. c2, e4",
            "Obstáculos: c2 y e4",
            "障碍：c2、e4",
            "```\n2 1\n4 3\n```",
            "[\n  [\n    2,\n    1\n  ],\n  [\n    4,\n    3\n  ]\n]",
            "2, 1 4, 3",
            "c2 e4 c2",
        ],
    );
}

#[test]
fn lines_and_rectangles_are_filled_in() {
    check(
        "d1 d2 d3 d4",
        &[
            "d1-d4",
            "D1 – D4",
            "d1..d4",
            "d1:d4",
            "d1 through d4",
            "d1, d2, …, d4",
            "(3,0) to (3,3)",
            "(3,0)-(3,3)",
            "3,0..3,3",
            "3,0:3,3",
            "d1到d4",
            "(row, col): (0,3) to (3,3)",
            "d1-d2, d3-d4",
        ],
    );
    check("c3 c4 d3 d4", &["c3:d4", "(2,2):(3,3)"]);
    check("c3 c4 d3 d4 e3 e4", &["c3-e4"]);
}

#[test]
fn a_row_stays_a_row_and_nothing_is_skipped() {
    let page = Setting::new(Some((8, 8)), "a1 h8");
    for (text, key) in [
        ("2,1\n3\n4,5\n6", "parse-lone-number"),
        ("x,y\n2,\n,1", "parse-row"),
        ("x\ty\n2\t1\n3\tn/a\n?\t4", "parse-row"),
        ("x;y\n2,0;1,0", "parse-row"),
        (",x,y\n0,2,\n1,3,4", "parse-row"),
        ("2,1,5\n3,4,6", "parse-not-pairs"),
        ("2,1,5,6\n3,4,7,2", "parse-not-pairs"),
        ("abc,3\n2,1", "parse-unknown"),
        ("7 1. 2,1\n2. 4,3", "parse-unknown"),
        ("2,1\nabc,def\n4,3", "parse-unknown"),
        ("Zeile,Spalte\n2,1", "parse-unknown"),
        ("2,1,3 4,5,6", "parse-not-pairs"),
        ("(1,2,3) (4,5,6)", "parse-not-pairs"),
        ("x = [1, 2], y = [3, 4]", "parse-unknown"),
        ("x: 1 2\ny: 3 4", "parse-unknown"),
        ("row 1 col 2, 3,4", "parse-unlabelled"),
        ("d1-d8 except d4", "parse-unknown"),
        ("between d1 and d6", "parse-unknown"),
        ("[[2,1,2,4], [3,1,3,4]]", "parse-not-pairs"),
        ("x,y,state\n2,1,rock\n4,3,open", "parse-unknown"),
        ("x,y,type\n2,1,wall\n4,3,floor", "parse-unknown"),
        ("name,x,y\nrock,2,1\nTotal,3,3", "parse-no-wall"),
        ("x,y,note\n2,1,\"open\n4,3,b", "parse-row"),
        ("c3, d4. How many moves to g2?", "parse-unknown"),
        ("d1 blocked to from d4", "parse-dangling"),
        ("x,y\nNaN,1\n4,3", "parse-row"),
        ("Walls for run 3 4\n2,1", "parse-unknown"),
        ("x;y\n2;0;1;0", "parse-row"),
        ("d1 bis d6", "parse-unknown"),
        ("d1, d3, ..., d7", "parse-range"),
        ("c3-d5-e7", "parse-range"),
        ("d1, d2, ...", "parse-unknown"),
        ("start a1, walls c3", "parse-unknown"),
        ("Walls:\n- 2,1", "parse-sign"),
    ] {
        assert_eq!(cause(blocked(text)), key, "{text}");
        assert_eq!(page.at_once("blocked", text), None, "{text}");
    }
    let error = blocked("x,y\n\n2,1\n3,\n4,5").unwrap_err().to_string();
    assert!(error.starts_with("blocked: \"3,\" on line 4 "), "{error}");
}

#[test]
fn attributes_keep_squares_off_any_board() {
    assert_eq!(blocked("q2 r4 z30"), Ok(named("q2 r4 z30")));
    assert_eq!(cause(blocked("a1-h8")), "parse-diagonal");
}

#[test]
fn the_limit_comes_before_the_filling() {
    assert_eq!(blocked("(0,0):(999,999) (5,5)").map(|squares| squares.len()), Ok(1_000_000));
    for text in [
        "(-1000000000,-1000000000):(1000000000,1000000000)",
        "a1-a1000000000",
        &"(0,0):(99,99) ".repeat(20_000),
    ] {
        assert_eq!(cause(blocked(text)), "parse-too-many");
    }
}

#[test]
fn a_cost_follows_its_square_or_range() {
    let meant: Vec<_> = named("c2 d2").into_iter().map(|square| (square, 5)).collect();
    for text in [
        "2,1,5 3,1,5",
        "c2=5 d2=5",
        "C2 = 5, D2 = 5",
        "c2:d2=5",
        "c2: 5\nd2: 5",
        "2,1=5 3,1=5",
        "(2, 1) = 5; (3, 1) = 5",
        "[[2, 1, 5], [3, 1, 5]]",
        "2 1 5\n3 1 5",
        "cost,y,x\n5,1,2\n5,1,3",
        "id\tx\tcost\ty\tnote\n1\t2\t5\t1\tbog\n2\t3\t5\t1\t",
        "| x | y | Cost |\n|---|---|---|\n| 2 | 1 | 5 |\n| 3 | 1 | 5 |",
        "row,col,cost\n1,2,5\n1,3,5",
        "[{\"x\": 2, \"y\": 1, \"cost\": 5}, {\"x\": 3, \"y\": 1, \"cost\": 5}]",
    ] {
        assert_eq!(costs(text), Ok(meant.clone()), "{text}");
    }
    assert_eq!(costs("none"), Ok(vec![]));
    for text in ["c2", "c2=5 d2", "c2=2.5", "c2=mud", "2,1"] {
        assert_eq!(cause(costs(text)), "parse-no-cost", "{text}");
    }
}

#[test]
fn a_row_with_an_empty_first_cell_is_blamed_itself() {
    let errors = [blocked("x,y\n,1\n2,2").err(), costs("x,y,cost\n,1,5\n2,2,5").err()];
    for error in errors.map(|error| error.unwrap().to_string()) {
        assert!(error.contains("line 2"), "{error}");
    }
}
