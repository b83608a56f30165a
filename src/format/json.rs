//! JSON text. The wasm builds only write it, and leave parsing to JavaScript, which has a parser already.

use alloc::string::String;
use alloc::string::ToString;

use serde_json::Value;

use super::field::{Field, Shape, Source, TEXT_PEEK};
use super::record::{json_of_save, not_json, replay};
use super::setup::read_setup;
use super::writer::to_json;
use crate::game::Game;
use crate::model::error::{Error, ErrorCode, Result, unboxed};
use crate::model::setup::Setup;
use crate::model::text::text;

impl Setup {
    /// Reads the shape of a setup. [`Game::new`] checks its values.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let value: Value = serde_json::from_str(text).map_err(|cause| {
            *Error::at(ErrorCode::BadSetup, "setup", &text!("is not JSON: ", &cause.to_string()))
        })?;
        unboxed(read_setup(&Field::new(&value, "setup", ErrorCode::BadSetup)))
    }
}

impl Game {
    /// What [`Game::record`] gives, as JSON text.
    pub fn save(&self) -> String {
        to_json(&self.saved())
    }

    /// Replays, and so checks, a text from [`Game::save`].
    pub fn load(text: &str) -> Result<Self, Error> {
        let value: Value = serde_json::from_str(unboxed(json_of_save(text))?)
            .map_err(|cause| *not_json(&cause.to_string()))?;
        unboxed(replay(&value))
    }
}

impl Source for &Value {
    fn shape(&self) -> Shape {
        match self {
            Value::Null => Shape::Other("null"),
            Value::Bool(flag) => Shape::Bool(*flag),
            Value::Number(number) => Shape::Number(number.as_f64().unwrap_or(f64::NAN)),
            Value::String(text) => Shape::Text(text.chars().take(TEXT_PEEK).collect()),
            Value::Array(items) => Shape::List(items.len()),
            Value::Object(_) => Shape::Object,
        }
    }

    fn item(&self, index: usize) -> Self {
        &self[index]
    }

    fn member(&self, key: &str) -> Option<Self> {
        self.get(key)
    }

    fn unknown_key(&self, known: &[&str]) -> Option<String> {
        self.as_object()?.keys().find(|key| !known.contains(&key.as_str())).cloned()
    }
}
