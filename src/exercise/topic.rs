//! What a question is about.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Which square leaves the queue?
    Next,
    /// Which squares does it add?
    Adds,
    Side,
    Total,
    /// Base case, memo hit or new work?
    Kind,
    Value,
    /// What lower bound does the next line of a formula give?
    Bound,
    /// Which square is pushed, if any?
    Push,
}

impl Topic {
    /// In the order of their declaration.
    const ALL: [(Self, &str); 8] = [
        (Self::Next, "next"),
        (Self::Adds, "adds"),
        (Self::Side, "side"),
        (Self::Total, "total"),
        (Self::Kind, "kind"),
        (Self::Value, "value"),
        (Self::Bound, "bound"),
        (Self::Push, "push"),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().find(|known| known.1 == id).map(|known| known.0)
    }
}
