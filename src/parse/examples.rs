//! Cuts a judge's page into the inputs of its examples.

use super::{input::Span, vocabulary::starts_with};

const ANSWERS: [&str; 7] =
    ["sample output", "expected output", "output", "explanation", "salida:", "样例输出", "输出"];
const INPUTS: [&str; 5] = ["sample input", "input:", "entrada:", "样例输入", "输入"];

/// The input of each example, without its answer. Most texts are one example.
pub fn examples(plain: &str) -> Vec<Span> {
    let mut examples = vec![Span { start: 0, end: plain.len() }];
    let (mut is_in_answer, mut has_data, mut is_in_word) = (false, false, false);
    for (at, c) in plain.char_indices() {
        let headings: &[&str] = if is_in_answer { &INPUTS } else { &ANSWERS };
        let is_here = |word: &&str| starts_with(&plain[at..], word);
        if !is_in_word && has_data && headings.iter().any(is_here) && !is_here(&"output the ") {
            if is_in_answer {
                examples.push(Span { start: at, end: plain.len() });
                has_data = false;
            } else if let Some(example) = examples.last_mut() {
                example.end = at;
            }
            is_in_answer = !is_in_answer;
        }
        has_data |= matches!(c, '0'..='9' | '.');
        is_in_word = c.is_ascii_alphabetic();
    }
    examples
}
