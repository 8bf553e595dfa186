//! Whatever a link holds, the state that it gives is written and read back whole.
#![no_main]

use eight_solver::internal::Link;

libfuzzer_sys::fuzz_target!(|address: &str| {
    let (link, _) = Link::read(address);
    assert_eq!(Link::read(&Link::write(&link.values()).unwrap()), (link, vec![]));
});
