//! The library's modules, from the bottom up. Each may use only those that come before it here.
//!
//! `make lint-layers` compiles this file once for each module, with only the modules up to that one
//! switched on. The compiler then refuses any use of a later module, so no cycle can form. With
//! nothing switched on, as under `cargo test`, the file is empty.

#![allow(unexpected_cfgs, unused, reason = "a part of the library is compiled without its users")]

#[cfg(cache)]
#[path = "../src/cache.rs"]
mod cache;

#[cfg(sorting)]
#[path = "../src/sorting.rs"]
mod sorting;

#[cfg(platform)]
#[path = "../src/platform.rs"]
mod platform;

#[cfg(error)]
#[path = "../src/error.rs"]
mod error;

#[cfg(puzzle)]
#[path = "../src/puzzle/mod.rs"]
mod puzzle;

#[cfg(notation)]
#[path = "../src/notation/mod.rs"]
mod notation;

#[cfg(heuristic)]
#[path = "../src/heuristic/mod.rs"]
mod heuristic;

#[cfg(search)]
#[path = "../src/search/mod.rs"]
mod search;

#[cfg(scramble)]
#[path = "../src/scramble.rs"]
mod scramble;

#[cfg(daily)]
#[path = "../src/daily.rs"]
mod daily;

#[cfg(coach)]
#[path = "../src/coach/mod.rs"]
mod coach;

#[cfg(map)]
#[path = "../src/map.rs"]
mod map;

#[cfg(report)]
#[path = "../src/report.rs"]
mod report;

#[cfg(marking)]
#[path = "../src/marking/mod.rs"]
mod marking;
