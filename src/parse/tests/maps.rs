//! Boards that are drawn.

use super::{CHESS, Setting, cause};

fn small() -> Setting {
    Setting::new(Some((4, 3)), "a3 d1 c2")
}

#[test]
fn a_map_in_our_symbols_applies_at_once_and_keeps_the_piece() {
    for text in [
        "S...\n..#.\n...T",
        "3 4\r\nK...\r\n..*.\r\n...H\r\n\r\n",
        "```\nN . . .\n. . X .\n. . . G\n```",
        "s\t.\t.\t.\n.\t.\tx\t.\n.\t.\t.\te",
        "| S | . | . | . |\n|---|---|---|---|\n| . | . | # | . |\n| . | . | . | T |",
        "board = [\"S...\", \"..#.\", \"...T\"]",
        "[['S','.','.','.'],['.','.','#','.'],['.','.','.','T']]",
        "    S…\n    ..#.\n    …T",
        "S...\n\n..#.\n\n...T",
        "Ｓ．．．\n．．＃．\n．．．Ｔ",
        "S,,,\n,,#,\n,,,T",
        "S...\n..#.\n....\ntarget d1",
        "....\n..#.\n....\n0 0\n2 3",
        "+----+\n|S...|\n|..#.|\n|...T|\n+----+",
        "+-+-+-+-+\n|S| | | |\n+-+-+-+-+\n| | |#| |\n+-+-+-+-+\n| | | |T|\n+-+-+-+-+",
        "  a b c d\n3 S . . . 3\n2 . . # . 2\n1 . . . T 1\n  a b c d",
        "  0123\n0 S...\n1 ..#.\n2 ...T",
        "  +---------+\n3 | S . . . |\n2 | . . # . |\n1 | . . . T |\n  +---------+\n    a b c d",
        "| | a | b | c | d |\n|-|-|-|-|-|\n| 3 | S | . | . | . |\n| 2 | . | . | # | . |\n| 1 | . | . | . | T |",
        "S...\n \n..#.\n \n...T",
        "    S...\n    \n    ..#.\n    ...T\n    ",
        "\tS...\n\t\n\t..#.\n\t...T\n\t",
        "\tA\tB\tC\tD\n1\tS\t\t\t\n2\t\t\t#\t\n3\t\t\t\tT",
    ] {
        let shown = Setting::new(CHESS, "b1 h8 g7").piece("camel");
        assert_eq!(shown.at_once("to", text), Some(small().piece("camel")), "{text}");
    }
}

#[test]
fn a_matrix_or_a_map_with_a_title_gets_the_card() {
    for text in [
        "Maze for sheet 2\n\nS...\n..#.\n...T",
        "MAZE\nS...\n..#.\n...T",
        "4 4\nS...\n..#.\n...T",
        "S...\n..#\n...T",
        "[[0,0,0,0],[0,0,1,0],[0,0,0,0]]\nsource = [0, 0] destination = [2, 3]",
        "Input: grid = [[0,0,0,0],\n [0,0,1,0],\n [0,0,0,0]], src = (1,1), dest = (3,4)\nOutput: 3",
        "3 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 2 3",
        "0000\n0010\n0000\nfrom row 0, col 0 to row 2, col 3",
        "   0  1  2  3\n0  0  0  0  0\n1  0  0  1  0\n2  0  0  0  0\nstart 0,0 end 2,3",
        "| |0|1|2|3|\n|-|-|-|-|-|\n|0|0|0|0|0|\n|1|0|0|1|0|\n|2|0|0|0|0|\nstart 0,0 end 2,3",
        "S 0 0 0\n0 0 1 0\n0 0 0 T",
    ] {
        assert_eq!(Setting::classic().by_card("to", text, ""), Some(small()), "{text}");
    }
}

#[test]
fn each_digit_of_a_matrix_has_a_role() {
    let text = "1 1 1 1\n1 1 0 1\n1 1 1 1\nstart (0, 0), end (2, 3)";
    assert_eq!(Setting::classic().by_card("to", text, "2=wall 3=ignore"), Some(small()));
}

#[test]
fn a_map_in_other_symbols_comes_with_the_walker() {
    for text in [
        "A  #\n #\n   B",
        "P  %\n %  \n   .",
        "A..#\n.#..\n...B",
        "SFFH\nFHFF\nFFFG",
        "🟩⬜⬜⬛\n⬜⬛⬜⬜\n⬜⬜⬜🟥",
        "Soox\noxoo\noooT",
        "2 0 0 1\n0 1 0 0\n0 0 0 3",
        "maze = [\n  \"A  #\",\n  \" #  \",\n  \"   B\"\n]",
    ] {
        let meant = Setting::new(Some((4, 3)), "a3 d1 d3 b2");
        assert_eq!(
            Setting::classic().by_card("to", text, ""),
            Some(meant.clone().piece("walker")),
            "{text}"
        );
        assert_eq!(Setting::classic().by_card("to", text, "leaper=knight"), Some(meant), "{text}");
    }
}

#[test]
fn spaces_are_floor_wherever_they_are_drawn() {
    for (text, size, squares) in [
        ("A #\n   \n# B", (3, 3), "a3 c1 c3 a1"),
        ("A #\n\n# B", (3, 3), "a3 c1 c3 a1"),
        ("   \nA #\n# B\n", (3, 3), "a2 c1 c2 a1"),
        ("  A#\n B  ", (4, 2), "c2 b1 d2"),
        ("    ###\n    A B\n    ###", (3, 3), "a2 c2 a1 b1 c1 a3 b3 c3"),
        ("+-+ +\n|A  |\n+ +B+", (5, 3), "b2 d1 a1 a2 a3 b3 c3 c1 e1 e2 e3"),
    ] {
        let meant = Setting::new(Some(size), squares).piece("walker");
        assert_eq!(Setting::classic().by_card("to", text, ""), Some(meant), "{text}");
    }
}

#[test]
fn an_empty_row_is_kept() {
    for (text, squares) in [
        ("S..#\n    \n.#.T", "a3 d1 d3 b1"),
        ("S . . #\n       \n. # . T", "a3 d1 d3 b1"),
        ("S\t\t\t#\n\t\t\t\n\t#\t\tT\n", "a3 d1 d3 b1"),
        ("\t\t\t\r\nS\t\t\t#\r\n\t#\t\tT\r\n", "a2 d1 d2 b1"),
        ("S\t\t\t#\n\t#\t\tT\n\t\t\t\n", "a3 d2 d3 b2"),
        ("S,,,#\n,,,\n,#,,T", "a3 d1 d3 b1"),
        ("\tA\tB\tC\tD\n1\tS\t\t\t#\n2\t\t\t\t\n3\t\t#\t\tT", "a3 d1 d3 b1"),
    ] {
        let meant = Setting::new(Some((4, 3)), squares).piece("walker");
        assert_eq!(Setting::classic().piece("walker").after("to", text), Some(meant), "{text:?}");
    }
}

#[test]
fn a_grid_of_digits_keeps_all_its_columns() {
    for (option, text) in [
        ("to", "| a | b | c |\n|---|---|---|\n| 1 | 5 | 3 |\n| 2 | 1 | 1 |\n| 3 | 9 | 1 |"),
        ("to", "a b c\n1 5 3\n2 1 1\n3 9 1"),
        ("to", "  a b c\n3 1 5 3\n2 2 1 1\n1 3 9 1"),
        ("costs", "153\n211\n391"),
    ] {
        let read = Setting::classic().by_card(option, text, "").unwrap();
        assert_eq!(read.board, Some((3, 3)), "{text}");
    }
}

#[test]
fn a_row_of_pieces_is_no_title() {
    let text = "r b q\n. . .\n. N .\nP P P";
    let read = Setting::classic().by_card("to", text, "").unwrap();
    assert_eq!((read.board, read.from), (Some((3, 4)), super::named("b2")[0]));
}

#[test]
fn a_fen_has_its_knight_as_the_start() {
    for (text, squares) in [
        ("8/8/2p5/8/8/4P3/8/1N6", "b1 f6 c6 e3"),
        ("8/8/2p5/8/8/4P3/8/1n6 b KQkq e3 0 12", "b1 f6 c6 e3"),
        ("8/8/8/8/4p3/8/8/1N4N1 w - - 0 1 from g1 to e4", "g1 e4 b1"),
    ] {
        assert_eq!(
            Setting::classic().after("to", text),
            Some(Setting::new(CHESS, squares)),
            "{text}"
        );
    }
}

#[test]
fn an_end_that_is_not_drawn_stays_or_is_proposed() {
    let text = "S...\n..#.\n....";
    assert_eq!(Setting::new(CHESS, "a1 d1").at_once("blocked", text), Some(small()));
    assert_eq!(Setting::classic().by_card("blocked", text, ""), Some(small()));
}

#[test]
fn a_map_may_have_a_million_squares() {
    let map = |rows: usize| {
        format!(
            "S{}\n{}{}T",
            ".".repeat(999),
            (".#".repeat(500) + "\n").repeat(rows - 2),
            ".".repeat(999)
        )
    };
    let read = Setting::classic().at_once("to", &map(1000)).unwrap();
    assert_eq!((read.board, read.walls.len()), (Some((1000, 1000)), 499_000));
    assert_eq!(cause(Setting::classic().paste("to", &map(1001), "")), "parse-map-large");
}
