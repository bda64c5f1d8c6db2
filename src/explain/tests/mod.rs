//! What is shown of a run, checked by its content.

mod pictures;
mod trees;
mod truth;
mod words;

use crate::{Problem, Run, Square, search};

pub fn at(x: i32, y: i32) -> Square {
    Square::new(x, y)
}

pub fn run(algorithm: &str, x: i32, y: i32) -> Run {
    search(algorithm, &Problem::builder(at(x, y)).build().unwrap()).unwrap()
}

pub fn text_of(sentences: &[crate::message::Message]) -> String {
    sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

const COLOURS: super::raster::FillColours = super::raster::FillColours {
    ground: [255, 255, 255],
    done: [0, 0, 200],
    frontier: [250, 150, 0],
    back_done: [100, 0, 100],
    back_frontier: [250, 0, 150],
    wall: [90, 90, 90],
    mud: [120, 80, 40],
    target: [0, 150, 0],
    wrong: [200, 0, 0],
};
