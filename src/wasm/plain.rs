//! Serialises to plain JavaScript values: objects, arrays and `null`.
//!
//! `serde-wasm-bindgen` makes the simple values. Its objects and arrays can fail, and checking for
//! that after every field costs kilobytes of download, so those are made here, where nothing fails.

use std::fmt;

use js_sys::{Array, Object};
use serde::{
    Serialize, Serializer,
    ser::{self, Impossible, SerializeSeq, SerializeStruct, SerializeTuple},
};
use wasm_bindgen::prelude::*;

pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(value) = value.serialize(Plain);
    value
}

#[wasm_bindgen]
extern "C" {
    /// An object of our own. `Reflect::set` would guard each field against an exception.
    type Fields;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, key: &JsValue, value: JsValue);
}

struct Plain;

/// An object or an array that is being filled.
struct Compound(JsValue);

#[derive(Debug)]
enum Never {}

type Made<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

macro_rules! simple {
    ($($method:ident($kind:ty))*) => {$(
        fn $method(self, value: $kind) -> Made {
            Ok(serde_wasm_bindgen::Serializer::new().$method(value).unwrap_or_default())
        }
    )*};
}

/// Shapes that none of our data has.
macro_rules! unsupported {
    ($($method:ident($($kind:ty),*) -> $made:ty;)*) => {$(
        fn $method(self, $(_: $kind),*) -> Made<$made> {
            unsupported()
        }
    )*};
}

impl Serializer for Plain {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Compound;
    type SerializeTuple = Compound;
    type SerializeStruct = Compound;
    type SerializeMap = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    simple! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_f32(f32) serialize_f64(f64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32)
    }

    unsupported! {
        serialize_map(Option<usize>) -> Unused;
        serialize_tuple_struct(&str, usize) -> Unused;
        serialize_tuple_variant(&str, u32, &str, usize) -> Unused;
        serialize_struct_variant(&str, u32, &str, usize) -> Unused;
        serialize_unit_struct(&str) -> JsValue;
        serialize_unit() -> JsValue;
    }

    #[allow(clippy::cast_precision_loss, reason = "a JavaScript number is wanted")]
    fn serialize_i64(self, value: i64) -> Made {
        self.serialize_f64(value as f64)
    }

    fn serialize_u64(self, value: u64) -> Made {
        self.serialize_i64(value as i64)
    }

    fn serialize_none(self) -> Made {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Made {
        Ok(to_js(value))
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Made {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Made {
        Ok(to_js(value))
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Made {
        unsupported()
    }

    fn serialize_seq(self, _: Option<usize>) -> Made<Compound> {
        Ok(Compound(Array::new().into()))
    }

    fn serialize_tuple(self, _: usize) -> Made<Compound> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Made<Compound> {
        Ok(Compound(Object::new().into()))
    }
}

impl Compound {
    fn push(&self, value: JsValue) {
        self.0.unchecked_ref::<Array>().push(&value);
    }

    fn set(&self, key: &'static str, value: JsValue) {
        self.0.unchecked_ref::<Fields>().set(&known(key), value);
    }
}

/// Decoding a string is slow, so each field's name is kept, under its address.
fn known(key: &'static str) -> JsValue {
    thread_local!(static KEYS: Array = Array::new());
    KEYS.with(|keys| {
        let address = key.as_ptr() as u32;
        if keys.get(address).is_undefined() {
            keys.set(address, key.into());
        }
        keys.get(address)
    })
}

macro_rules! filled_by {
    ($kind:ident::$method:ident($($key:ident)?), $add:ident) => {
        impl $kind for Compound {
            type Ok = JsValue;
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Made<()> {
                self.$add($($key,)? to_js(value));
                Ok(())
            }

            fn end(self) -> Made {
                Ok(self.0)
            }
        }
    };
}

filled_by!(SerializeSeq::serialize_element(), push);
filled_by!(SerializeTuple::serialize_element(), push);
filled_by!(SerializeStruct::serialize_field(key), set);

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unsupported()
    }
}

fn unsupported() -> ! {
    wasm_bindgen::throw_str("not plain data")
}

impl std::error::Error for Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}
