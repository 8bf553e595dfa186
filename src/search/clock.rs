//! Time, in milliseconds. The standard clock does not exist in wasm.

/// A phone freezes a page while another app is in front. A search reads the clock many times a
/// second, so a gap this long was such a freeze, and is not the search's time.
const FREEZE_MILLIS: f64 = if cfg!(target_arch = "wasm32") { 5000.0 } else { f64::INFINITY };

/// Adds up the time that a search has run.
pub(crate) struct Stopwatch {
    last_reading: f64,
    total: f64,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_reading: now(), total: 0.0 }
    }

    pub fn read(&mut self) -> f64 {
        let before = std::mem::replace(&mut self.last_reading, now());
        let gap = self.last_reading - before;
        if gap < FREEZE_MILLIS {
            self.total += gap;
        }
        self.total
    }
}

/// Since some fixed moment.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn now() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn now() -> f64 {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        // The global, since a worker and Node have no `window`.
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static PERFORMANCE: web_sys::Performance;
    }
    PERFORMANCE.with(web_sys::Performance::now)
}
