//! The card's controls. Whatever is guessed is asked here, so that each guess can be changed.

/// The name of a control, or the number of a mark, and the value that a person gave it.
pub type Answer = (String, String);

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Control {
    pub name: &'static str,
    pub value: String,
    /// Empty for a switch, whose value is "on" or "off".
    pub options: Vec<String>,
}

pub struct Form<'a> {
    pub answers: &'a [Answer],
    pub controls: Vec<Control>,
}

impl<'a> Form<'a> {
    pub fn new(answers: &'a [Answer]) -> Self {
        Self { answers, controls: Vec::new() }
    }

    pub fn answer(&self, name: &str) -> Option<&'a str> {
        self.answers.iter().rfind(|answer| answer.0 == name).map(|answer| answer.1.as_str())
    }

    /// Adds a control, whose options come to include its value.
    pub fn show(&mut self, name: &'static str, value: String, offered: Vec<String>) {
        let mut options = Vec::new();
        for option in offered.into_iter().chain([value.clone()]) {
            if !options.contains(&option) {
                options.push(option);
            }
        }
        self.controls.push(Control { name, value, options });
    }

    /// The index of the chosen option.
    pub fn choose(&mut self, name: &'static str, guess: usize, options: &[&str]) -> usize {
        let answer = self.answer(name);
        let chosen = options.iter().position(|&option| Some(option) == answer).unwrap_or(guess);
        let offered = options.iter().map(|&option| option.to_owned()).collect();
        self.show(name, options[chosen].to_owned(), offered);
        chosen
    }

    pub fn switch(&mut self, name: &'static str, guess: bool) -> bool {
        let is_on = self.answer(name).map_or(guess, |answer| answer == "on");
        let value = if is_on { "on" } else { "off" }.to_owned();
        self.controls.push(Control { name, value, options: Vec::new() });
        is_on
    }
}
