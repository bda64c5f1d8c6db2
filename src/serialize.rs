//! A square as data is the pair `[x, y]`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::square::Square;

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <(i32, i32)>::deserialize(deserializer).map(|(x, y)| Self::new(x, y))
    }
}
