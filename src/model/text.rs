//! Joins words and numbers. `format!` would add 2 KB to the small wasm.

use alloc::string::String;

pub(crate) enum Part<'a> {
    Words(&'a str),
    Number(usize),
}

impl<'a> From<&'a str> for Part<'a> {
    fn from(words: &'a str) -> Self {
        Self::Words(words)
    }
}

impl<'a> From<&'a String> for Part<'a> {
    fn from(words: &'a String) -> Self {
        Self::Words(words)
    }
}

impl From<usize> for Part<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

/// `text!("space ", 7)` is the `String` "space 7".
macro_rules! text {
    ($($part:expr),+ $(,)?) => {
        $crate::model::text::join(&[$($part.into()),+])
    };
}

pub(crate) use text;

pub(crate) fn join(parts: &[Part]) -> String {
    let mut text = String::new();
    for part in parts {
        match *part {
            Part::Words(words) => text.push_str(words),
            Part::Number(number) => push_number(&mut text, number as u64),
        }
    }
    text
}

pub(crate) fn push_number(text: &mut String, number: u64) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
