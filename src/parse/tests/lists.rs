//! Lists of blocked squares, which read the same in an attribute and in the page.

use super::{Setting, cause, named};
use crate::parse::{options::blocked, page::Understood};

/// How the texts start that have words which the page does not know.
const CONFIRMED: [&str; 3] = ["Weekly report", "Walls as", "a: 2,1"];

fn check(squares: &str, texts: &[&str]) {
    let page = Setting::new(Some((8, 8)), "a1 h8");
    let expected = Setting::new(page.board, &format!("a1 h8 {squares}"));
    for text in texts {
        assert_eq!(blocked(text), Ok(named(squares)), "{text}");
        let Understood { readings, card, .. } = page.paste("blocked", text).unwrap();
        assert_eq!((readings.len(), &page.with(&readings[0])), (1, &expected), "{text}");
        assert_eq!(card.is_some(), CONFIRMED.iter().any(|start| text.starts_with(start)), "{text}");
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
            "Weekly report,\n# Exported: 2018-06-03\n# Units: none\nrow,col,status\n1,2,checked\n3,4,new",
            "name\trow\tcol\nrock\t1\t2\ntree\t3\t4",
            "y,x,note\n1,2,\"big, grey\"\n3,4,\"two\nlines, 5\"",
            "\"y,x\n1,2\n3,4\"",
            "# Source: survey\ny,x,note\n1,2,\"plot 40\"\n3,4,",
            "Walls: y x\n1 2\n3 4",
            "id y x\n7 1 2\n8 3 4",
            "y (row), x (col)\n1, 2\n3, 4",
            "fila,columna\n1,2\n3,4",
            "行，列\n１，２\n３，４",
            "Walls as (row, col)\n1,2 3,4",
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
            "Walls for sheet 3\nx;y\n2;1\n4;3",
            "Walls for run 7\n2,1\n4,3",
            "Exported 2024-01-05 10:30,,\n\nx,y\n2,1\n4,3",
            "## Sheet A1\n\n* c2\n* e4",
            "- 2,1\n- 4,3",
            "• (2, 1)\n• (4, 3)",
            "1: 2,1\n2: 4,3",
            "1. c2 2. e4",
            "1) (2, 1)\n2) (4, 3)",
            "(1) 2 1\n(2) 4 3",
            "a) c2\nb) e4",
            "1、(2,1)\n2、(4,3)",
            "Wall 1: 2,1\nWall 2: 4,3",
            "Q2. c2, e4",
            "a: 2,1\nb: 4,3",
            "Obstáculos: c2 y e4",
            "障碍：c2、e4",
            "c2 and e4 are blocked.",
            "```\n2 1\n4 3\n```",
            "[\n  [\n    2,\n    1\n  ],\n  [\n    4,\n    3\n  ]\n]",
            "2,1,4,3",
            "2:1 4:3",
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
            "from d1 to d4",
            "d1 through d4",
            "d1, d2, …, d4",
            "(3,0) to (3,3)",
            "(3,0)-(3,3)",
            "3,0..3,3",
            "3,0:3,3",
            "de d1 a d4",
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
        ("2,1\n3\n4,5\n6", "parse-row"),
        ("x,y\n2,\n,1", "parse-row"),
        ("x\ty\n2\t1\n3\tn/a\n?\t4", "parse-row"),
        ("x;y\n2,0;1,0", "parse-row"),
        (",x,y\n0,2,\n1,3,4", "parse-row"),
        ("2,1,5\n3,4,6", "parse-row"),
        ("2,1,5,6\n3,4,7,2", "parse-row"),
        ("abc,3\n2,1", "parse-row"),
        ("7 1. 2,1\n2. 4,3", "parse-unknown"),
        ("2,1\nabc,def\n4,3", "parse-unknown"),
        ("Zeile,Spalte\n2,1", "parse-heading"),
        ("2,1,3 4,5,6", "parse-not-pairs"),
        ("(1,2,3) (4,5,6)", "parse-row"),
        ("x = [1, 2], y = [3, 4]", "parse-unknown"),
        ("x: 1 2\ny: 3 4", "parse-unlabelled"),
        ("row 1 col 2, 3,4", "parse-unlabelled"),
        ("d1-d8 except d4", "parse-unknown"),
        ("between d1 and d6", "parse-unknown"),
        ("[[2,1,2,4], [3,1,3,4]]", "parse-row"),
        ("x,y,state\n2,1,rock\n4,3,open", "parse-unknown"),
        ("x,y,type\n2,1,wall\n4,3,floor", "parse-unknown"),
        ("name,x,y\nrock,2,1\nTotal,3,3", "parse-unknown"),
        ("x,y,note\n2,1,\"open\n4,3,b", "parse-row"),
        ("c3, d4. How many moves to g2?", "parse-range"),
        ("d1 blocked to from d4", "parse-range"),
        ("x,y\nNaN,1\n4,3", "parse-row"),
        ("Walls for run 3 4\n2,1", "parse-unknown"),
        ("x;y\n2;0;1;0", "parse-row"),
        ("d1 bis d6", "parse-unknown"),
        ("d1, d3, ..., d7", "parse-range"),
        ("c3-d5-e7", "parse-range"),
        ("d1, d2, ...", "parse-dangling"),
        ("start a1, walls c3", "parse-end-in-list"),
        ("Walls:\n- 2,1", "parse-sign"),
    ] {
        assert_eq!(cause(blocked(text)), key, "{text}");
        assert_eq!(page.after("blocked", text).unwrap_or_default(), [], "{text}");
    }
    let error = blocked("x,y\n\n2,1\n3,\n4,5").unwrap_err().to_string();
    assert!(error.starts_with("blocked: \"3,\" on line 4 "), "{error}");
}

#[test]
fn attributes_keep_squares_off_any_board_and_words_beside_them() {
    assert_eq!(blocked("q2 r4 z30"), Ok(named("q2 r4 z30")));
    assert_eq!(blocked("2,1 tree\n4,3 rock"), Ok(named("c2 e4")));
    assert_eq!(blocked("Rocks:\n2,1\nTrees:\n4,3"), Ok(named("c2 e4")));
    assert_eq!(blocked("x2=2, y2=1, x1=4, y1=3"), Ok(named("c2 e4")));
    assert_eq!(blocked("wall d1 to wall d3"), Ok(named("d1 d2 d3")));
    assert_eq!(cause(blocked("a1-h8")), "parse-diagonal");
}
