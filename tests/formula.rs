//! The closed form, against BFS and out to the limit on coordinates.

mod support;

use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use support::{Case, Xy, classic, closed_form, seeded};

const LIMIT: i32 = 1_000_000_000;

#[test]
fn it_agrees_with_bfs_on_every_square_out_to_300() {
    let board = classic((0, 0));
    let near = |&(x, y): &Xy| x.abs().max(y.abs()) <= 310;
    let moves = |&at: &Xy| board.neighbours(at).into_iter().filter(near).map(|next| (next, 1_u32));
    let distances = dijkstra_all(&(0, 0), moves);
    for to in (-300..=300).flat_map(|x| (-300..=300).map(move |y| (x, y))) {
        let (case, expected) = (classic(to), distances.get(&to).map_or(0, |found| found.1));
        let run = case.run("formula");
        assert_eq!(run.moves(), Some(expected), "{to:?}");
        if to.0.abs().max(to.1.abs()) <= 30 {
            case.assert_legal(&run);
        }
    }
}

fn narrations(to: Xy) -> Vec<String> {
    let run = classic(to).run("formula");
    (0..=run.steps()).map(|step| run.snapshot(step).unwrap().narration).collect()
}

#[test]
fn each_step_gives_its_reason() {
    let said = narrations((-7, 5));
    for (step, part) in [
        (1, "⌈7 / 2⌉ = 4"),
        (2, "⌈12 / 3⌉ = 4"),
        (3, "even, as 4 is"),
        (5, "4 moves are enough: 1 × (-1, 2), 3 × (-2, 1)."),
    ] {
        assert!(said[step].contains(part), "{}", said[step]);
    }
    assert!(narrations((1, 1))[3].contains("add 1"));
    assert!(narrations((2, -2))[4].contains("add 2"));
}

#[test]
fn its_estimate_of_bfs_is_close() {
    for (to, said) in [((300, 0), "79,000"), ((400, 400), "160,000")] {
        let expanded = classic(to).run("bfs").expanded();
        assert!(narrations(to)[0].contains(said), "{}", narrations(to)[0]);
        assert!(said.replace(',', "").parse::<u32>().unwrap().abs_diff(expanded) < expanded / 25);
    }
}

#[test]
fn its_path_is_legal_up_to_100_000_moves_and_absent_beyond() {
    let longest = classic((200_000, 0));
    longest.assert_legal(&longest.run("formula"));
    let beyond = classic((200_001, 0)).run("formula");
    assert_eq!((beyond.moves(), beyond.path()), (Some(100_001), vec![]));
    assert_eq!(classic((LIMIT, 7)).run("formula").moves(), Some(500_000_001));
    assert!(beyond.shortest_paths().is_err());
}

#[test]
fn it_applies_only_to_a_knight_on_the_open_board() {
    let base = classic((5, 5));
    for case in [
        Case { leaper: (1, 3), ..base.clone() },
        Case { board: Some((8, 8)), ..base.clone() },
        Case { blocked: vec![(2, 1)], ..base },
    ] {
        assert!(case.refusal("formula").contains("only for a knight on the open"));
    }
}

fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![-LIMIT..=LIMIT, LIMIT - 5..=LIMIT, -LIMIT..=5 - LIMIT, -5..=5]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_jumps_add_up_to_the_target_in_the_fewest_moves(
        from in (coordinate(), coordinate()),
        to in (coordinate(), coordinate()),
    ) {
        let run = Case { from, ..classic(to) }.run("formula");
        let offset = (to.0 - from.0, to.1 - from.1);
        prop_assert_eq!(run.moves(), Some(closed_form(offset)));

        // "3 × (2, 1)" is the one public form of the counts.
        let said = run.snapshot(run.steps()).unwrap().narration.replace(", ", " ").replace(',', "");
        let numbers = said.split([' ', '(', ')']).filter_map(|word| word.parse::<i64>().ok());
        let mut sums = [0; 3];
        for &[count, dx, dy] in numbers.skip(1).collect::<Vec<_>>().as_chunks().0 {
            prop_assert!(count > 0 && (dx * dy).abs() == 2);
            sums = [sums[0] + count, sums[1] + count * dx, sums[2] + count * dy];
        }
        prop_assert_eq!(sums, [closed_form(offset).into(), offset.0.into(), offset.1.into()]);
    }
}
