//! A hash of any state that can be serialised, which is the same on every platform.
//!
//! `std::hash::Hash` would not do: floats lack it, and it feeds in a `usize` at the platform's width.

use serde::Serialize;
use serde::ser;
use std::fmt::Error;

pub fn hash_of(state: &(impl Serialize + ?Sized)) -> u64 {
    let mut hasher = Hasher { hash: 0 };
    state.serialize(&mut hasher).expect("state can always be serialised");
    hasher.hash
}

/// Mixes in each value that serde walks past.
struct Hasher {
    hash: u64,
}

impl Hasher {
    /// One round of SplitMix64 (Steele, Lea and Flood, 2014). Each step can be undone, so a change
    /// to any one word always changes the hash.
    fn mix(&mut self, word: u64) -> Result<(), Error> {
        let mut bits = (self.hash ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.hash = bits ^ (bits >> 31);
        Ok(())
    }
}

/// Serde has a method for each of these types, and all are hashed as one word.
macro_rules! whole_numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, number: $type) -> Result<(), Error> {
            self.mix(number as u64)
        }
    )*};
}

type Name = &'static str;

impl ser::Serializer for &mut Hasher {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    whole_numbers!(serialize_bool: bool, serialize_char: char);
    whole_numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    whole_numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    fn serialize_f32(self, number: f32) -> Result<(), Error> {
        self.serialize_f64(number.into())
    }

    fn serialize_f64(self, number: f64) -> Result<(), Error> {
        // Platforms differ in which zero `min` and `max` give. Adding zero turns -0 into 0.
        self.mix((number + 0.0).to_bits())
    }

    fn serialize_str(self, text: &str) -> Result<(), Error> {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<(), Error> {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.mix(0)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        self.mix(1)?;
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.mix(0)
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        self.mix(0)
    }

    fn serialize_unit_variant(self, _: Name, variant: u32, _: Name) -> Result<(), Error> {
        self.mix(variant.into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        variant: u32,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        self.mix(variant.into())?;
        value.serialize(self)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Self, Error> {
        self.mix(length.unwrap_or(0) as u64)?;
        Ok(self)
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Self, Error> {
        self.serialize_seq(length)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        variant: u32,
        _: Name,
        _: usize,
    ) -> Result<Self, Error> {
        self.mix(variant.into())?;
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: Name,
        variant: u32,
        _: Name,
        _: usize,
    ) -> Result<Self, Error> {
        self.mix(variant.into())?;
        Ok(self)
    }
}

/// Serde has a trait for each kind of container, and in all of them the parts are hashed in turn.
macro_rules! containers {
    ($($kind:ident: $($method:ident($($name:ty)?)),+;)*) => {$(
        impl ser::$kind for &mut Hasher {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? part: &T) -> Result<(), Error> {
                part.serialize(&mut **self)
            })+

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    )*};
}

containers! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(Name);
    SerializeStructVariant: serialize_field(Name);
}

#[test]
fn the_shape_of_a_state_counts_and_the_sign_of_a_zero_does_not() {
    assert_ne!(hash_of(&[vec![1], vec![]]), hash_of(&[vec![], vec![1]]));
    assert_ne!(hash_of(&[Some(0), None]), hash_of(&[None, Some(0)]));
    assert_ne!(hash_of(&1.0f32), hash_of(&1.0f32.next_up()));
    assert_eq!(hash_of(&-0.0f32), hash_of(&0.0f32));
    // The first number that SplitMix64 gives from a seed of 0.
    assert_eq!(hash_of(&0usize), 0xe220_a839_7b1d_cdaf);
}
