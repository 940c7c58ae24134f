//! The bridge from parsed TOML to serde.
//!
//! The `toml` crate has a bridge of its own. This one differs in taking keys and choices in any
//! letter case, and in wording mistakes for someone who has never heard of Rust's types.

mod collections;

use super::document::{Value, entries, integer};
use super::mistake::{Mistake, must_be};
use super::text::Source;
use crate::common::error::{find, number_advice, quoted};
use collections::{ListReader, TableReader, dotted_entries};
use serde::de::{DeserializeSeed, Deserializer, Error, Expected, IntoDeserializer, Visitor};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::de::DeValue;

/// Hands one TOML value to whichever type asks for it.
#[derive(Clone, Copy)]
pub struct ValueReader<'a> {
    source: &'a Source,
    /// The key that the value stands under. An entry of a list has the list's key.
    key: &'a str,
    value: &'a Value<'a>,
    is_in_list: bool,
}

impl<'a> ValueReader<'a> {
    pub fn new(source: &'a Source, key: &'a str, value: &'a Value<'a>) -> Self {
        Self { source, key, value, is_in_list: false }
    }

    /// Deserializes the value, and gives any mistake its key and its place.
    pub fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mistake> {
        seed.deserialize(self).map_err(|mistake| mistake.placed(self.key, self.value.span().start))
    }

    /// The value as it would be typed after `--set KEY=`.
    fn as_typed(&self) -> String {
        match (self.value.get_ref(), integer(self.value)) {
            (DeValue::String(text), _) => text.to_string(),
            (DeValue::Float(number), _) => number.as_str().to_owned(),
            (_, Some(number)) => number.to_string(),
            _ => self.source.text.get(self.value.span()).unwrap_or_default().to_owned(),
        }
    }

    /// The one of `words` that the value is.
    fn choose(&self, words: &[&'static str]) -> Result<&'static str, Mistake> {
        let what = self.key.to_lowercase();
        let index = find(&what, &self.as_typed(), words.iter().copied());
        Ok(words[index.map_err(Mistake::custom)?])
    }

    fn require_table(&self) -> Result<(), Mistake> {
        if self.value.get_ref().is_table() {
            return Ok(());
        }
        Err(must_be(&format!("a table, under a line `[{}]`", self.key)))
    }
}

impl<'de> Deserializer<'de> for ValueReader<'_> {
    type Error = Mistake;

    /// This serves a type that can be written in several ways, and so looks at what is there.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Array(list) => visitor.visit_seq(ListReader::new(self, list)),
            DeValue::Table(_) => visitor.visit_map(TableReader::new(self, entries(self.value))),
            DeValue::Boolean(on) => visitor.visit_bool(*on),
            _ => match integer(self.value) {
                Some(number) => visitor.visit_i64(number),
                None => Err(Mistake::custom(&visitor as &dyn Expected)),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_bool(self.choose(&["false", "true"])? == "true")
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.as_typed().parse() {
            Ok(number) => visitor.visit_i32(number),
            Err(_) => Err(must_be("a whole number")),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.as_typed().parse() {
            Ok(number) => visitor.visit_u32(number),
            Err(_) => Err(must_be("a whole number from 0")),
        }
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let text = self.as_typed();
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() && !self.value.get_ref().is_str() => {
                visitor.visit_f64(number)
            }
            _ => {
                let advice = number_advice(&text);
                Err(Mistake::custom(format!("{} is not a finite number{advice}", quoted(&text))))
            }
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.value.get_ref().as_str() {
            Some(text) => visitor.visit_str(text),
            None => Err(must_be("text in quotes")),
        }
    }

    /// An identifier is a key that is about to be matched to a struct's field.
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_string(self.as_typed().to_ascii_lowercase())
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_enum(self.choose(variants)?.into_deserializer())
    }

    /// TOML has no null: `None` is a key that is left out.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    /// Three of the types in `values` ask by name for a value to be adapted.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match name {
            "AsTyped" => visitor.visit_newtype_struct(self.as_typed().into_deserializer()),
            "OneOrMany" if !self.value.get_ref().is_array() => {
                let list = ListReader::new(self, std::slice::from_ref(self.value));
                visitor.visit_newtype_struct(serde::de::value::SeqAccessDeserializer::new(list))
            }
            "Undotted" => {
                self.require_table()?;
                let table = TableReader::new(self, entries(self.value));
                visitor.visit_newtype_struct(serde::de::value::MapAccessDeserializer::new(table))
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.value.get_ref().as_array() {
            Some(list) => visitor.visit_seq(ListReader::new(self, list)),
            None => Err(must_be("a list in square brackets")),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.value.get_ref().as_array() {
            Some(list) if list.len() == length => visitor.visit_seq(ListReader::new(self, list)),
            _ => Err(Mistake::custom(&visitor as &dyn Expected)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.require_table()?;
        visitor.visit_map(TableReader::new(self, dotted_entries(self.value)))
    }

    /// A struct's `#[serde(expecting = "...")]` is an example of it, which messages quote from.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        if is_spanned(name) {
            return visitor.visit_map(SpannedDeserializer::new(self, self.value.span()));
        }
        let example = (&visitor as &dyn Expected).to_string();
        if self.is_in_list && !self.value.get_ref().is_table() {
            return Err(Mistake::custom(format!("an entry of `{}` is like {example}", self.key)));
        }
        self.require_table()?;
        let table = TableReader::new(self, entries(self.value));
        visitor.visit_map(table).map_err(|mistake| mistake.with_example(&example))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 char str bytes byte_buf unit unit_struct tuple
    }
}

/// `Spanned` needs this in order to read the value inside it.
impl IntoDeserializer<'_, Mistake> for ValueReader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
