//! Prints a shortest route and how the search began: `cargo run --example route -- "-4, 2"`.

use knight_moves::{Error, Problem, search};

fn main() -> Result<(), Error> {
    let target = std::env::args().nth(1).as_deref().unwrap_or("5, 5").parse()?;
    let run = search("bidirectional", &Problem::builder(target).build()?)?;

    let route: Vec<_> = run.path().iter().map(ToString::to_string).collect();
    println!("{}", route.join(" → "));
    for step in 0..=run.steps().min(3) {
        println!("{step}: {}", run.snapshot(step)?.narration);
    }
    Ok(())
}
