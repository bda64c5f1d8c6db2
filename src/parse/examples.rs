//! Cuts a judge's page into the inputs of its examples.

use super::{input::Span, vocabulary::starts_with};

const ANSWERS: [&str; 7] =
    ["sample output", "expected output", "output", "explanation", "salida:", "样例输出", "输出"];
const INPUTS: [&str; 5] = ["sample input", "input:", "entrada:", "样例输入", "输入"];

/// The input of each example, without its answer. Most texts are one example.
pub fn examples(plain: &str) -> Vec<Span> {
    let text = plain.as_bytes();
    let mut examples = vec![Span { start: 0, end: text.len() }];
    let (mut is_in_answer, mut has_data, mut is_in_word) = (false, false, false);
    for (at, &byte) in text.iter().enumerate() {
        let headings: &[&str] = if is_in_answer { &INPUTS } else { &ANSWERS };
        let starts_word = !is_in_word && (byte.is_ascii_alphabetic() || byte >= 0xe0);
        if starts_word
            && has_data
            && headings.iter().any(|word| starts_with(&text[at..], word.as_bytes()))
        {
            if is_in_answer {
                examples.push(Span { start: at, end: text.len() });
                has_data = false;
            } else if let Some(example) = examples.last_mut() {
                example.end = at;
            }
            is_in_answer = !is_in_answer;
        }
        has_data |= matches!(byte, b'0'..=b'9' | b'.');
        is_in_word = byte.is_ascii_alphabetic();
    }
    examples
}
