//! Reads untrusted values, from JSON or straight from JavaScript.
//!
//! Reading follows the expected shape and never walks a whole value, so a cyclic or enormous one costs
//! no more than a small one, and each complaint carries the path of its cause.

use alloc::borrow::ToOwned;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::too_long;
use crate::model::named::Named;
use crate::model::text::text;

/// How much of a text is looked at: more than any valid text has.
pub(crate) const TEXT_PEEK: usize = 200;

pub(crate) enum Shape {
    Bool(bool),
    Number(f64),
    /// A text, which may be cut after [`TEXT_PEEK`] code units.
    Text(String),
    List(usize),
    Object,
    /// Anything else, as words for a message.
    Other(&'static str),
}

/// A value from outside: parsed JSON, or a value that JavaScript holds.
pub(crate) trait Source: Sized {
    fn shape(&self) -> Shape;
    fn item(&self, index: usize) -> Self;
    fn member(&self, key: &str) -> Option<Self>;
    fn unknown_key(&self, known: &[&str]) -> Option<String>;
}

/// A value, with where it was found.
pub(crate) struct Field<S> {
    value: S,
    pub(crate) shape: Shape,
    path: String,
    code: ErrorCode,
}

impl<S: Source> Field<S> {
    pub(crate) fn new(value: S, path: &str, code: ErrorCode) -> Self {
        Self { shape: value.shape(), value, path: path.to_owned(), code }
    }

    pub(crate) fn error(&self, complaint: &str) -> Box<Error> {
        Error::at(self.code, &self.path, complaint)
    }

    pub(crate) fn expected(&self, wanted: &str) -> Box<Error> {
        let found = match &self.shape {
            Shape::Bool(flag) => if *flag { "true" } else { "false" }.to_owned(),
            Shape::Number(number) => describe(*number),
            Shape::Text(text) => quote(text),
            Shape::List(_) => "a list".to_owned(),
            Shape::Object => "an object".to_owned(),
            Shape::Other(words) => (*words).to_owned(),
        };
        self.error(&text!("must be ", wanted, ", not ", &found))
    }

    pub(crate) fn object(&self) -> Result<()> {
        if matches!(self.shape, Shape::Object) { Ok(()) } else { Err(self.expected("an object")) }
    }

    pub(crate) fn only_keys(&self, known: &[&str]) -> Result<()> {
        self.object()?;
        self.value.unknown_key(known).map_or(Ok(()), |key| {
            Err(self.error(&text!("has an unknown key ", &quote(&key), "; its keys are ", &listed(known))))
        })
    }

    fn member(&self, key: &str) -> Option<Self> {
        let value = self.value.member(key)?;
        Some(Self::new(value, &text!(&self.path, ".", key), self.code))
    }

    pub(crate) fn optional<T>(&self, key: &str, read: impl Fn(&Self) -> Result<T>) -> Result<Option<T>> {
        self.member(key).map(|field| read(&field)).transpose()
    }

    pub(crate) fn required(&self, key: &str) -> Result<Self> {
        self.member(key).ok_or_else(|| Error::at(self.code, &text!(&self.path, ".", key), "is missing"))
    }

    pub(crate) fn list<T>(&self, most: usize, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for index in 0..self.length(most)? {
            items.push(read(&self.item(index))?);
        }
        Ok(items)
    }

    fn length(&self, most: usize) -> Result<usize> {
        match self.shape {
            Shape::List(length) if length <= most => Ok(length),
            Shape::List(length) => {
                Err(self.error(&text!("has too many entries: ", most, " at most, not ", length)))
            }
            _ => Err(self.expected("a list")),
        }
    }

    fn item(&self, index: usize) -> Self {
        Self::new(self.value.item(index), &text!(&self.path, "[", index, "]"), self.code)
    }

    pub(crate) fn whole(&self) -> Result<usize> {
        match self.shape {
            Shape::Number(number) if f64::from(number as u32) == number => Ok(number as usize),
            _ => Err(self.expected("a whole number in range")),
        }
    }

    pub(crate) fn flag(&self) -> Result<bool> {
        match self.shape {
            Shape::Bool(flag) => Ok(flag),
            _ => Err(self.expected("true or false")),
        }
    }

    pub(crate) fn text(&self, longest: usize) -> Result<String> {
        match &self.shape {
            Shape::Text(text) if text.chars().nth(longest).is_some() => Err(self.error(&too_long(longest))),
            Shape::Text(text) => Ok(text.clone()),
            _ => Err(self.expected("text")),
        }
    }

    pub(crate) fn named<T: Named>(&self) -> Result<T> {
        Ok(T::VALUES[self.one_of(T::NAMES)?])
    }

    /// The index of this text in `names`.
    pub(crate) fn one_of(&self, names: &[&str]) -> Result<usize> {
        let index = match &self.shape {
            Shape::Text(text) => names.iter().position(|name| name == text),
            _ => None,
        };
        index.ok_or_else(|| self.expected(&text!("one of ", &listed(names))))
    }
}

/// Avoids the float formatter, which is a fifth of the small wasm build.
fn describe(number: f64) -> String {
    let whole = number as i32;
    if f64::from(whole) == number {
        text!(if whole < 0 { "-" } else { "" }, whole.unsigned_abs() as usize)
    } else if number.is_nan() {
        "NaN".to_owned()
    } else if number.abs() < 2e9 {
        "a fraction".to_owned()
    } else {
        "a huge number".to_owned()
    }
}

fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for (index, letter) in text.chars().enumerate().take(41) {
        quoted.push(if index == 40 { '…' } else { letter });
    }
    quoted + "\""
}

fn listed(names: &[&str]) -> String {
    names.iter().fold(String::new(), |list, name| if list.is_empty() { list } else { list + ", " } + name)
}
