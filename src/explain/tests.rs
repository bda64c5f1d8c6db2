use crate::{Problem, Run, Square, search};

pub fn at(x: i32, y: i32) -> Square {
    Square::new(x, y)
}

pub fn run(algorithm: &str, x: i32, y: i32) -> Run {
    search(algorithm, &Problem::builder(at(x, y)).build().unwrap()).unwrap()
}

pub fn said(sentences: &[crate::message::Message]) -> String {
    sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
