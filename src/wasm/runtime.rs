//! Memory and panics.

/// Without the standard library, which would bring a larger allocator and the wording of every panic.
#[cfg(all(feature = "standalone", not(feature = "analysis")))]
mod standalone {
    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    /// To learn where, load the same game into the full build.
    #[panic_handler]
    fn trap(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}

#[cfg(not(all(feature = "standalone", not(feature = "analysis"))))]
mod hosted {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console)]
        fn error(words: &str, file: &str, line: u32);
    }

    #[wasm_bindgen(start)]
    fn report_panics() {
        std::panic::set_hook(Box::new(|panic| {
            let (file, line) = panic.location().map_or(("", 0), |place| (place.file(), place.line()));
            error("derby-days has a bug at", file, line);
        }));
    }
}
