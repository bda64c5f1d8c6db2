//! Layers, close up and from far out.

use super::{COLOURS, at, run};
use crate::{
    Problem,
    analysis::paths::ShortestPaths,
    board::area::Area,
    explain::{
        layer::Layer,
        raster::{Rgb, Rgba, Viewport, marks, raster},
    },
    job::Job,
    search,
    trace::{At, SquareState},
};

fn opaque([red, green, blue]: Rgb) -> Rgba {
    [red, green, blue, 255]
}

fn pixels(layer: &dyn Layer, step: u32, view: Viewport) -> Vec<Rgba> {
    raster(layer, At::after(step), view, &COLOURS).into_iter().map(u32::to_ne_bytes).collect()
}

#[test]
fn far_out_shows_the_same_colours_as_close_up() {
    let view = Viewport { corner: at(-20, 20), stride: 1, width: 41, height: 37, brush: 1 };
    let area = Area { min: at(-20, -16), max: at(20, 20) };
    for algorithm in ["bfs", "bidirectional", "dfs", "stack", "greedy", "astar"] {
        for run in [run(algorithm, -4, 13), run(algorithm, 12, -5)] {
            let step = run.steps() / 2;
            let mut expected = vec![[0; 4]; 41 * 37];
            for mark in marks(&run, At::after(step), area, &COLOURS) {
                expected[((20 - mark.square.y) * 41 + mark.square.x + 20) as usize] = mark.fill;
            }
            assert!(expected.contains(&opaque(COLOURS.frontier)));
            assert_eq!(pixels(&run, step, view), expected, "{algorithm}");
        }
    }
}

#[test]
fn done_squares_fade_with_distance() {
    let run = run("bfs", 9, 9);
    let fill = |x, y| marks(&run, run.end(), Area::of(at(x, y)), &COLOURS)[0].fill;
    assert_eq!(fill(0, 0), opaque(COLOURS.done));
    assert!(fill(0, 0)[0] < fill(2, 1)[0] && fill(2, 1)[0] < fill(6, 6)[0]);
}

#[test]
fn a_piece_that_keeps_its_colour_is_not_sampled_away() {
    let camel = Problem::builder(at(61, 60)).start(at(1, 0)).leaper("camel".parse().unwrap());
    let run = search("bfs", &camel.build().unwrap()).unwrap();
    let view = Viewport { corner: at(0, 20), stride: 2, width: 10, height: 10, brush: 1 };
    assert!(!pixels(&run, run.steps(), view).contains(&[0; 4]));
}

#[test]
fn the_walls_of_a_maze_leave_its_floor_in_sight() {
    let walls = (0..141).flat_map(|y| (1..141).step_by(2).map(move |x| at(x, y)));
    let problem = Problem::builder(at(140, 140)).blocked(walls).build().unwrap();
    let view = Viewport { corner: at(0, 9), stride: 1, width: 10, height: 10, brush: 2 };
    assert_eq!(pixels(&problem, 0, view).iter().filter(|&&pixel| pixel == [0; 4]).count(), 50);
}

#[test]
fn a_lone_wall_shows_at_any_distance() {
    let problem = Problem::builder(at(1, 1)).blocked([at(-50, 7), at(333, 777)]).build().unwrap();
    let view = Viewport { corner: at(0, 999), stride: 100, width: 10, height: 10, brush: 2 };
    let pixels = pixels(&problem, 0, view);
    let walls: Vec<_> = (0..100).filter(|&pixel| pixels[pixel] == opaque(COLOURS.wall)).collect();
    assert_eq!(walls, [23, 24, 33, 34]);
    let near = marks(&problem, At::after(0), Area::of(at(-50, 0)).grown(9), &COLOURS);
    assert_eq!(
        near.iter().map(|mark| (mark.square, mark.state)).collect::<Vec<_>>(),
        [(at(-50, 7), SquareState::Wall)]
    );
}

#[test]
fn the_shortest_paths_lie_toward_the_real_target() {
    let problem = Problem::builder(at(-3, 3)).build().unwrap();
    let paths = Job::new(ShortestPaths::find(&problem, Some(2))).finish().unwrap();
    let marked = marks(&paths, At::after(0), Area::of(at(0, 0)).grown(9), &COLOURS);
    let squares: Vec<_> = marked.iter().map(|mark| mark.square).collect();
    assert_eq!(squares, [at(-3, 3), at(-1, 2), at(-2, 1), at(0, 0)]);
}
