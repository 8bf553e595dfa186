//! The JavaScript exports. Each converts its arguments, calls the library, and converts the result.
//!
//! The crate is compiled to wasm twice. The full module is the package, and what the worker runs.
//! With the `page` feature it exports only what the first screen needs, at half the size.

#[cfg(not(feature = "page"))]
mod api;
#[cfg(not(feature = "page"))]
mod arguments;
mod convert;
#[cfg(feature = "page")]
mod page;
#[cfg(not(feature = "page"))]
mod worker;
