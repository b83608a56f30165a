//! Writes our own values as JSON, to the byte as `serde_json` does.
//!
//! Unlike that, it cannot fail, so the derived code has no error to check after each field. That keeps the wasm small.

use alloc::string::String;
use core::fmt;

use serde::ser::{self, Impossible, Serialize, SerializeSeq, SerializeStruct, Serializer};

use crate::model::text::push_number;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    let mut writer = Writer(String::new());
    let Ok(()) = value.serialize(&mut writer);
    writer.0
}

struct Writer(String);

impl Writer {
    fn put(&mut self, text: &str) -> Written {
        self.0.push_str(text);
        Ok(())
    }

    fn next_entry(&mut self) {
        if !matches!(self.0.as_bytes().last(), Some(b'[' | b'{')) {
            self.0.push(',');
        }
    }

    fn key(&mut self, key: &str) -> Written {
        self.next_entry();
        self.put("\"")?;
        self.put(key)?;
        self.put("\":")
    }

    fn letter(&mut self, letter: char) {
        let text = &mut self.0;
        match letter {
            '"' => text.push_str("\\\""),
            '\\' => text.push_str("\\\\"),
            '\u{8}' => text.push_str("\\b"),
            '\t' => text.push_str("\\t"),
            '\n' => text.push_str("\\n"),
            '\u{c}' => text.push_str("\\f"),
            '\r' => text.push_str("\\r"),
            ..' ' => {
                text.push_str(if letter < '\u{10}' { "\\u000" } else { "\\u001" });
                text.push(char::from(b"0123456789abcdef"[letter as usize % 16]));
            }
            _ => text.push(letter),
        }
    }
}

#[derive(Debug)]
enum Never {}

type Written<T = ()> = Result<T, Never>;

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl ser::StdError for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!()
    }
}

/// Declares the methods for shapes that none of our values has. A field of such a type needs its method written.
macro_rules! unused {
    ($($name:ident $(<$generic:ident>)? ($($argument:ty),*) -> $result:ty;)*) => {
        $(fn $name $(<$generic: ?Sized>)? (self, $(_: $argument),*) -> Written<$result> {
            unimplemented!()
        })*
    };
}

type Unused = Impossible<(), Never>;

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeStruct = Self;
    type SerializeTuple = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeMap = Unused;
    type SerializeStructVariant = Unused;

    fn serialize_bool(self, flag: bool) -> Written {
        self.put(if flag { "true" } else { "false" })
    }

    fn serialize_u64(self, number: u64) -> Written {
        push_number(&mut self.0, number);
        Ok(())
    }

    /// Only the odds have fractions, so only a build with them holds the code for this.
    fn serialize_f64(self, number: f64) -> Written {
        self.put(&serde_json::to_string(&number).unwrap_or_default())
    }

    fn serialize_str(self, text: &str) -> Written {
        self.put("\"")?;
        text.chars().for_each(|letter| self.letter(letter));
        self.put("\"")
    }

    fn serialize_none(self) -> Written {
        self.put("null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Written {
        self.serialize_str(name)
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Self> {
        self.put("[")?;
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Self> {
        self.put("{")?;
        Ok(self)
    }

    unused! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i32(i32) -> ();
        serialize_i64(i64) -> ();
        serialize_u8(u8) -> ();
        serialize_u16(u16) -> ();
        serialize_u32(u32) -> ();
        serialize_f32(f32) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&str) -> ();
        serialize_newtype_struct<T>(&str, &T) -> ();
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> ();
        serialize_tuple(usize) -> Unused;
        serialize_tuple_struct(&str, usize) -> Unused;
        serialize_tuple_variant(&str, u32, &str, usize) -> Unused;
        serialize_map(Option<usize>) -> Unused;
        serialize_struct_variant(&str, u32, &str, usize) -> Unused;
    }
}

impl SerializeSeq for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.next_entry();
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.put("]")
    }
}

impl SerializeStruct for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Written {
        self.key(key)?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.put("}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bot, Game, LIMITS, Mode, Setup};

    fn agrees(value: &impl Serialize) {
        assert_eq!(to_json(value), serde_json::to_string(value).unwrap());
    }

    #[test]
    fn every_character_is_written_as_serde_json_writes_it() {
        for letter in char::MIN..=char::MAX {
            agrees(&vec![letter.to_string(); 2]);
        }
    }

    #[test]
    fn so_is_every_kind_of_number() {
        agrees(&vec![0, 9, 10, 100, u64::MAX]);
        agrees(&vec![Some(0.0), Some(1.0 / 3.0), Some(1e-20), Some(f64::NAN), None]);
    }

    #[test]
    fn so_is_all_that_a_game_gives() {
        agrees(&LIMITS);
        for &mode in Mode::ALL {
            agrees(&mode.facts());
            let setup = Setup { seed: Some("writer".into()), ..Setup::new(mode, mode.facts().max_riders) };
            let mut game = Game::new(setup).unwrap();
            while let Ok(action) = game.advice(Bot::Novice) {
                agrees(&game.legal());
                agrees(&game.act(action).unwrap());
                agrees(&game.state());
            }
            agrees(&game.record());
        }
    }
}
