//! The Rust tests, in one program so that they are linked once.

mod algorithms;
mod beam;
mod coach;
#[cfg(feature = "cli")]
mod command;
mod daily;
mod expansions;
mod formats;
mod goals;
mod heuristics;
#[cfg(feature = "cli")]
mod labs;
mod logs;
mod map;
mod marking;
mod outputs;
mod plain;
mod plain_referee;
mod plain_search;
mod printing;
mod programs;
mod properties;
mod reading;
mod refusals;
mod rules;
#[cfg(feature = "cli")]
mod threads;
mod traces;
mod whole_space;
