//! Looks into a caller's objects. Any look may run their code and throw, and an exception that went
//! through Rust's frames would leak the module's stack. So each is caught, and thrown again at the end.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Fault};
use crate::puzzle::Size;

/// What an exported function throws.
pub enum Thrown {
    Ours(Error),
    Theirs(JsValue),
}

impl Thrown {
    pub(super) fn in_goal(self) -> Self {
        match self {
            Self::Ours(error) => Self::Ours(error.in_goal()),
            theirs @ Self::Theirs(_) => theirs,
        }
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::Ours(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        match thrown {
            Thrown::Ours(error) => error.into(),
            Thrown::Theirs(exception) => exception,
        }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Object, js_name = keys, catch)]
    fn object_keys(object: &JsValue) -> Result<Array, JsValue>;
}

pub(super) fn keys(object: &JsValue) -> Result<Vec<JsValue>, Thrown> {
    Ok(object_keys(object).map_err(Thrown::Theirs)?.slice(0, 64).to_vec())
}

/// A property, which is `undefined` for anything but an object.
pub(super) fn get(value: &JsValue, key: &str) -> Result<JsValue, Thrown> {
    if !value.is_object() {
        return Ok(JsValue::UNDEFINED);
    }
    Reflect::get(value, &key.into()).map_err(Thrown::Theirs)
}

/// The items of an object that has a length. One that is longer than any board is refused unread.
pub(super) fn items(value: &JsValue) -> Result<Option<Vec<JsValue>>, Thrown> {
    let Some(length) = get(value, "length")?.as_f64() else { return Ok(None) };
    if length > Size::MOST_CELLS as f64 {
        let text = format!("{} cells", show(&length.into()));
        return Err(Error::from(Fault::BadSize { text }).into());
    }
    let indices = (0..).take_while(|&index| f64::from(index) < length);
    let items = indices.map(|index| Reflect::get_u32(value, index).map_err(Thrown::Theirs));
    items.collect::<Result<_, _>>().map(Some)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<js_sys::JsString, JsValue>;
}

/// Any value as the text that JavaScript would show for it, cut short.
pub(super) fn show(value: &JsValue) -> String {
    stringify(value).map(|text| text.slice(0, 64).into()).unwrap_or_default()
}
