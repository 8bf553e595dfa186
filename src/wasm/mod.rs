//! The JavaScript exports. Each converts its arguments, calls the library, and converts the result.
//!
//! The crate is compiled to wasm twice. The full module is the package, and what the worker runs.
//! With the `page` feature it exports only what the first screen needs, which reads no
//! notation but Eight's own.

#[cfg(not(feature = "page"))]
mod api;
#[cfg(not(feature = "page"))]
mod arguments;
mod convert;
#[cfg(not(feature = "page"))]
mod foreign;
#[cfg(not(feature = "page"))]
mod map;
#[cfg(feature = "page")]
mod page;
#[cfg(not(feature = "page"))]
mod program;
#[cfg(not(feature = "page"))]
mod reading;
#[cfg(not(feature = "page"))]
mod trace;
#[cfg(not(feature = "page"))]
mod worker;

#[cfg(not(feature = "page"))]
use api::message;
#[cfg(feature = "page")]
use page::message;
