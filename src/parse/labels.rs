//! Gives each number its label: "x = 3", "8 wide". Two labels in a row are a heading: "row, col".

use super::tokens::{Axis, Kind, Token, count, kind_at};

/// The tokens without their labels. One that labels nothing stays, as a flaw.
pub fn attached(tokens: &[Token], is_list: bool) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    // The label that waits for a number and its place in `kept`, and the heading just read.
    let (mut waiting, mut heading): (Option<(Axis, usize)>, _) = (None, None);
    let mut has_array = false;
    for (at, &(mut token)) in tokens.iter().enumerate() {
        let (before, after) = (kind_at(tokens, at.wrapping_sub(1)), kind_at(tokens, at + 1));
        match token.kind {
            Kind::Colon | Kind::Equals if before.is_axis() => continue,
            Kind::Axis(axis) => {
                let is_suffix = before.is_number()
                    && !after.ends_label()
                    && (axis.is_extent()
                        || !token.is_spaced
                        || !(after.is_number() || after.is_axis()));
                if let Some(number) =
                    kept.last_mut().filter(|last| is_suffix && last.axis.is_none())
                {
                    (number.axis, number.span.end) = (Some(axis), token.span.end);
                    continue;
                }
                token.kind = Kind::Flaw("parse-dangling");
                match (heading, waiting.take()) {
                    // "x (col), y (row)" says one thing twice; "x = row, y = col" says two.
                    (Some(is_vertical), _) if is_vertical == axis.is_vertical() => {
                        token.kind = Kind::Doubt;
                    }
                    (Some(_), _) => continue,
                    (_, Some((first, place))) if axis.is_vertical() != first.is_vertical() => {
                        kept.remove(place);
                        (token.kind, heading) = (Kind::Heading(first), Some(!axis.is_vertical()));
                    }
                    (_, same) => {
                        same.map(|(_, place)| kept.remove(place));
                        waiting = Some((axis, kept.len()));
                    }
                }
            }
            Kind::Number | Kind::Name => {
                heading = None;
                if let Some((axis, place)) = waiting.take().filter(|_| token.kind.is_number()) {
                    let label = kept.remove(place);
                    token.axis = Some(axis);
                    // In "x2 = 5, y2 = 5, x1 = 0, y1 = 0" the target comes first.
                    if label.value.x == 2 && !is_list && count(&kept, Kind::is_value) == 0 {
                        kept.push(Token { kind: Kind::Target, ..label });
                    } else if place == kept.len() {
                        token.span.start = label.span.start;
                    }
                }
            }
            Kind::Break => heading = None,
            // "x = [1, 2]" is a square, but with "y = [3, 4]" the brackets hold none.
            Kind::Open if !after.is_axis() => {
                if let Some((_, place)) = waiting.take() {
                    kept[place].kind = if has_array { Kind::Doubt } else { Kind::Prose };
                    has_array = true;
                }
            }
            _ => {}
        }
        kept.push(token);
    }
    kept
}
