//! Splits what a program returned or printed into numbers, words and signs.

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    /// In lower case. It may end in digits, as `a1` does.
    Word(String),
    Sign(char),
    LineEnd,
}

impl Token {
    /// Whether it is one of these words, which are separated by spaces.
    pub fn is_among(&self, words: &str) -> bool {
        matches!(self, Self::Word(word) if words.split(' ').any(|one| one == word))
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

/// Quotes and spaces are left out.
pub fn tokens(text: &str) -> Vec<Token> {
    // A returned string is shown with its line ends escaped.
    let chars: Vec<_> = text.replace("\\n", "\n").to_lowercase().chars().collect();
    let is_digit = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(&first) = chars.get(at) {
        let start = at;
        at += 1;
        // In "1-2" the dash joins two numbers.
        let is_minus = first == '-' && is_digit(at) && !is_digit(start.wrapping_sub(1));
        if first.is_ascii_digit() || is_minus {
            while is_digit(at) || (chars.get(at) == Some(&'.') && is_digit(at + 1)) {
                at += 1;
            }
            tokens.extend(String::from_iter(&chars[start..at]).parse().map(Token::Number));
        } else if first.is_alphabetic() {
            // Chinese has no spaces, so each of its characters is a word.
            let is_latin = |letter: &char| letter.is_alphanumeric() && *letter < '\u{250}';
            while is_latin(&first) && chars.get(at).is_some_and(is_latin) {
                at += 1;
            }
            tokens.push(Token::Word(String::from_iter(&chars[start..at])));
        } else if first == '\n' {
            tokens.push(Token::LineEnd);
        } else if !first.is_whitespace() && !"\"'".contains(first) {
            tokens.push(Token::Sign(first));
        }
    }
    tokens
}
