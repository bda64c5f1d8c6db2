use super::*;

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
