//! Hands parsed TOML to serde. The `toml` crate's own way also reads dates and floats, which no
//! rules file has, and would add 17 KB to the page.

use std::fmt::Display;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Error, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use toml::de::{DeTable, DeValue};

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let document = DeTable::parse(text).map_err(|cause| Fault {
        message: cause.message().into(),
        offset: cause.span().map(|span| span.start),
    })?;
    T::deserialize(Reader(document.span().start, DeValue::Table(document.into_inner())))
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct Fault {
    pub(super) message: String,
    pub(super) offset: Option<usize>,
}

impl Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self { message: message.to_string(), offset: None }
    }
}

impl Fault {
    /// The innermost place is kept.
    fn at(self, offset: usize) -> Self {
        Self { offset: self.offset.or(Some(offset)), ..self }
    }
}

/// A key or a value, after its offset in the text.
struct Reader<'de>(usize, DeValue<'de>);

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let value = |it: toml::Spanned<_>| Self(it.span().start, it.into_inner());
        let key = |it: toml::Spanned<_>| Self(it.span().start, DeValue::String(it.into_inner()));
        let refuse = |what: &str| Err(Fault::invalid_type(Unexpected::Other(what), &visitor));
        let read = match self.1 {
            DeValue::String(text) => visitor.visit_str(&text),
            DeValue::Boolean(is_so) => visitor.visit_bool(is_so),
            DeValue::Integer(number) => {
                match i64::from_str_radix(number.as_str(), number.radix()) {
                    Ok(number) => visitor.visit_i64(number),
                    Err(_) => Err(Fault::custom("the number is too large")),
                }
            }
            DeValue::Float(number) => refuse(&format!("floating point `{}`", number.as_str())),
            DeValue::Datetime(_) => refuse("date or time"),
            DeValue::Array(items) => {
                SeqDeserializer::new(items.into_iter().map(value)).deserialize_any(visitor)
            }
            DeValue::Table(table) => {
                let entries = table.into_iter().map(|entry| (key(entry.0), value(entry.1)));
                visitor.visit_map(MapDeserializer::new(entries))
            }
        };
        read.map_err(|fault| fault.at(self.0))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let word = self.1.as_str().ok_or_else(|| Fault::custom("expected a quoted word"));
        let read = word.and_then(|word| visitor.visit_enum(word.into_deserializer()));
        read.map_err(|fault| fault.at(self.0))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Fault> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
