//! Cuts typed or pasted text into numbers, chess names, words and signs.

use crate::{Square, board::square::MAX_COORDINATE, error::quoted};

/// What is wrong with a text, worded to follow it: `"1.5, 2"` *has 1.5, which is not…*
pub type Fault = String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i32),
    /// A chess name, such as e4.
    Named(Square),
    /// In lower case.
    Word(String),
    Sign(char),
}

/// Maps what word processors and other keyboards produce to plain lower-case ASCII.
pub fn plain(text: &str) -> String {
    let plain = text.chars().filter_map(|c| match c {
        _ if is_invisible(c) => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '‐'..='―' | '−' | '˗' | '⁃' | '➖' | '﹘' | '﹣' | 'ー' | 'ｰ' => Some('-'),
        '、' | '､' | '،' | '﹐' | '‚' => Some(','),
        '‘'..='‟' | '«' | '»' | '′' | '″' | '「' | '」' | '\'' | '`' => Some('"'),
        '⟨' | '〈' | '【' | '〔' => Some('('),
        '⟩' | '〉' | '】' | '〕' => Some(')'),
        '→' | '⇒' | '⟶' | '↦' | '➔' | '➜' | '➡' => Some('>'),
        '。' => Some('.'),
        '×' | '✕' => Some('*'),
        '♘' | '♞' | '•' => Some(' '),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    });
    plain.map(|c| c.to_ascii_lowercase()).collect()
}

/// Soft hyphens, zero-width spaces, direction marks and the like.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

pub fn tokens(text: &str) -> Result<Vec<Token>, Fault> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        rest = if starts_number(before, rest)? {
            let (number, after) = number(before, rest)?;
            tokens.push(Token::Number(number));
            after
        } else if is_letter(first) {
            let (word, after) = split_while(rest, |c| is_letter(c) || c.is_ascii_digit());
            push_word(word, after, &mut tokens)?;
            after
        } else {
            tokens.push(Token::Sign(first));
            &rest[1..]
        }
        .trim_start();
    }
    Ok(tokens)
}

/// Labels come in any script, so whatever is not ASCII counts as a letter.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

fn starts_number(before: &str, rest: &str) -> Result<bool, Fault> {
    let Some(after) = rest.strip_prefix(['-', '+']) else {
        let is_fraction = !before.ends_with(is_letter)
            && rest.strip_prefix('.').is_some_and(|after| after.starts_with(is_digit));
        return Ok(is_fraction || rest.starts_with(is_digit));
    };
    let signs_a_number = after.trim_start().starts_with(is_digit);
    let is_unclear = if signs_a_number {
        // "3 -4" is clear; "3-4", "3 - 4" and "--4" are not.
        let is_spaced_like_a_sign = before.ends_with(' ') && after.starts_with(is_digit);
        let follows_number = before.trim_end().ends_with(is_digit);
        before.ends_with(['-', '+']) || (follows_number && !is_spaced_like_a_sign)
    } else {
        before.trim_end().is_empty() && after.starts_with(['(', '['])
    };
    if is_unclear {
        return Err(format!("has a \"{}\" that could be a sign or a separator", &rest[..1]));
    }
    Ok(signs_a_number)
}

fn number<'a>(before: &str, text: &'a str) -> Result<(i32, &'a str), Fault> {
    let (digits, mut rest) = split_while(text.trim_start_matches(['-', '+', ' ']), is_digit);
    let mut is_whole = !digits.is_empty();
    if let Some(after) = rest.strip_prefix('.').filter(|after| after.starts_with(is_digit)) {
        let decimals;
        (decimals, rest) = split_while(after, is_digit);
        // "1.000" is a thousand in much of the world.
        is_whole &= decimals.len() != 3 && decimals.bytes().all(|digit| digit == b'0');
    }
    let (suffix, rest) = split_while(rest, |c| is_letter(c) || is_digit(c));
    let written = quoted(&text[..text.len() - rest.len()]);
    if !is_whole || !suffix.is_empty() {
        return Err(format!("has {written}, which is not a plain whole number"));
    }
    let follows_digits = before.strip_suffix([',', ' ']).is_some_and(|b| b.ends_with(is_digit));
    if follows_digits && digits.len() == 3 && text.starts_with('0') {
        return Err("seems to have a thousands separator, which also separates x from y".to_owned());
    }
    match digits.parse() {
        Ok(size @ ..=MAX_COORDINATE) => {
            Ok((if text.starts_with('-') { -size } else { size }, rest))
        }
        _ => Err(format!("has {written}, which is past the limit of ±1,000,000,000")),
    }
}

fn push_word(word: &str, after: &str, tokens: &mut Vec<Token>) -> Result<(), Fault> {
    let is_label = after.trim_start_matches([' ', '"']).starts_with(['=', ':']);
    let is_call = after.starts_with(['(', '[', '{']);
    if is_label || is_call || !word.contains(is_digit) {
        tokens.push(Token::Word(word.to_owned()));
        return Ok(());
    }
    // "nf3" is a knight's move to f3; "e2e4" is two squares.
    let names = chess_names(word).or_else(|| chess_names(word.strip_prefix('n')?));
    let unknown = || format!("has {}, which is neither a number nor a chess square", quoted(word));
    tokens.extend(names.ok_or_else(unknown)?.into_iter().map(Token::Named));
    Ok(())
}

fn chess_names(mut word: &str) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    while let Some(file) = word.bytes().next() {
        let (rank, rest) =
            split_while(word.get(1..).filter(|_| file.is_ascii_lowercase())?, is_digit);
        let rank: i32 = rank.parse().ok().filter(|rank| (1..=MAX_COORDINATE).contains(rank))?;
        squares.push(Square::new(i32::from(file - b'a'), rank - 1));
        // A capture, as in "g1xf3".
        word = rest.strip_prefix('x').filter(|after| after.starts_with(is_letter)).unwrap_or(rest);
    }
    Some(squares)
}
