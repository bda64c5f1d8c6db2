//! Puts a run's path together from stretches.

use super::{At, Explain, Route};
use crate::{board::square::Square, error::Error, job::pause};

/// Every square of the trace's path between these two ends. Empty if it has none to spell out.
pub async fn whole_path(
    trace: &dyn Explain,
    at: At,
    ends: [Square; 2],
) -> Result<Vec<Square>, Error> {
    let mut path = match trace.path() {
        Some(Route::Whole(path)) => return Ok(path),
        Some(Route::Stretch(stretch)) => stretch,
        Some(Route::Corners(_)) | None => return Ok(Vec::new()),
    };
    path.try_reserve_exact(trace.answer().moves().unwrap_or(0) as usize + 1 - path.len())?;
    // The stretch is lengthened toward the start, and then toward the goal.
    for end in ends {
        path.reverse();
        while let Some(&last) = path.last().filter(|&&last| last != end)
            && let Some(route) = trace.route(at, last)
        {
            path.extend(route.squares().iter().rev().skip(1));
            pause().await;
        }
    }
    Ok(path)
}
