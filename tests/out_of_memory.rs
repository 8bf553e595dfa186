//! A program of its own, since it replaces the allocator.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

use eight_solver::{Algorithm, Options, Outcome, Stop, Table, solve};

struct Scarce;

#[global_allocator]
static ALLOCATOR: Scarce = Scarce;
static LARGEST: AtomicUsize = AtomicUsize::new(usize::MAX);

unsafe impl GlobalAlloc for Scarce {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST.load(Ordering::Relaxed) {
            return std::ptr::null_mut();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

#[test]
fn a_table_that_finds_no_memory_stops_and_is_not_kept() {
    let (start, goal) = ("23415x768".parse().unwrap(), "12345678x".parse().unwrap());
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Table);

    LARGEST.store(100_000, Ordering::Relaxed);
    let (starved, table) = (solve(&start, &options), Table::new(&goal));
    LARGEST.store(usize::MAX, Ordering::Relaxed);

    assert!(matches!(starved.unwrap().outcome, Outcome::Stopped { reason: Stop::MemoryLimit, .. }));
    assert_eq!(table.err().unwrap().code(), "out-of-memory");
    assert_eq!(solve(&start, &options).unwrap().moves().unwrap().len(), 19);
}
