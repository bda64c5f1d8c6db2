//! Why a program fails. A cause is named only if it explains every failing answer, or a recorded
//! run shows it. The code is never read for hints.

pub mod diagnosis;
pub mod framing;
pub mod playback;
pub mod rules;
mod symptoms;
mod variants;
