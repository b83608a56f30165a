//! Values that JavaScript holds: reading them, and making them.

use alloc::boxed::Box;
use alloc::string::String;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::format::field::{Shape, Source, TEXT_PEEK};
use crate::format::record;
use crate::format::writer::to_json;
use crate::model::error::{Error, Result};

#[wasm_bindgen(module = "/src/wasm/host.js")]
extern "C" {
    fn threw(result: &JsValue) -> bool;
    fn property(value: &JsValue, key: &str) -> JsValue;
    #[wasm_bindgen(js_name = property)]
    fn element(list: &JsValue, index: usize) -> JsValue;
    #[wasm_bindgen(js_name = ownKeys)]
    fn own_keys(value: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = classTag)]
    fn class_tag(value: &JsValue) -> JsValue;
    fn cut(text: &JsValue, length: usize) -> String;
    fn failure(code: &str, field: &str, message: &str) -> JsValue;
    fn parse(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = complaintIn)]
    fn complaint_in(parsed: &JsValue) -> JsValue;
}

fn peek(text: &JsValue) -> String {
    cut(text, TEXT_PEEK)
}

fn length_of(value: &JsValue) -> Option<usize> {
    property(value, "length").as_f64().map(|length| length as usize)
}

impl Source for JsValue {
    fn shape(&self) -> Shape {
        const UNREADABLE: Shape = Shape::Other("a value that throws when read");
        if let Some(number) = self.as_f64() {
            return Shape::Number(number);
        }
        if let Some(flag) = self.as_bool() {
            return Shape::Bool(flag);
        }
        if self.is_string() {
            return Shape::Text(peek(self));
        }
        let tag = class_tag(self);
        if threw(self) || threw(&tag) {
            return UNREADABLE;
        }
        match peek(&tag).as_str() {
            "[object Object]" if !threw(&own_keys(self)) => Shape::Object,
            "[object Object]" => UNREADABLE,
            "[object Array]" => length_of(self).map_or(UNREADABLE, Shape::List),
            "[object Null]" => Shape::Other("null"),
            "[object Undefined]" => Shape::Other("undefined"),
            "[object Function]" => Shape::Other("a function"),
            "[object BigInt]" => Shape::Other("a BigInt"),
            _ => Shape::Other("a value that JSON cannot hold"),
        }
    }

    fn item(&self, index: usize) -> Self {
        element(self, index)
    }

    fn member(&self, key: &str) -> Option<Self> {
        Some(property(self, key)).filter(|found| !found.is_undefined())
    }

    fn unknown_key(&self, known: &[&str]) -> Option<String> {
        let keys = own_keys(self);
        (0..length_of(&keys)?).map(|index| peek(&keys.item(index))).find(|key| !known.contains(&key.as_str()))
    }
}

/// What the text of a saved game holds. `text` is a string.
pub(super) fn parse_save(text: &JsValue) -> Result<JsValue> {
    let length = length_of(text).unwrap_or_default();
    // Before the copy, so that an enormous text never enters wasm memory.
    record::check_size(length)?;
    let parsed = parse(record::json_of_save(&cut(text, length))?);
    let complaint = complaint_in(&parsed);
    if complaint.is_string() { Err(record::not_json(&peek(&complaint))) } else { Ok(parsed) }
}

/// JavaScript's own parser makes the value, which takes less code than building it piece by piece.
pub(super) fn plain(value: &impl Serialize) -> JsValue {
    parse(&to_json(value))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        failure(error.code.as_str(), &error.field, &error.message)
    }
}

impl From<Box<Error>> for JsValue {
    fn from(error: Box<Error>) -> Self {
        (*error).into()
    }
}
