# Each target installs what it lacks; see scripts/tools.sh.

# `$(call with,TOOLS) COMMAND` runs a command with those tools on its PATH.
with = PATH=$$(sh scripts/tools.sh $(1)) && export PATH &&

SITE_TOOLS = wasm-target node-modules trunk wasm-bindgen
NODE_TEST = node --import tsx --test
WASM = --target wasm32-unknown-unknown --lib --no-default-features
PEERS = --manifest-path benches/peers/Cargo.toml
PYTHON = --cache-dir target/ruff examples www/sandbox tests/programs
MYPY = mypy --strict --cache-dir target/mypy
PORT ?= 8080
FUZZ_SECONDS ?= 180

.PHONY: run site build package animation card format browsers fuzz
.PHONY: test test-all test-rust test-node test-examples test-chromium test-firefox test-webkit test-long
.PHONY: lint lint-rust lint-page rust-tools lint-layers lint-examples
.PHONY: bench peers bench-peers bench-beam bench-command bench-page bench-photo

run:
	@$(call with,$(SITE_TOOLS)) trunk serve --release --port $(PORT)

site:
	@$(call with,$(SITE_TOOLS)) trunk build --release

build: site
	cargo build --release --locked

# These need only Rust, Node and Chromium.
test: test-rust test-node test-chromium

test-all: lint lint-examples test test-examples test-firefox test-webkit

test-rust:
	cargo test --locked --workspace

test-node: site
	$(NODE_TEST) --test-concurrency=2 tests/node/*.test.js

# These need Python and a C++ compiler.
test-examples: site
	@sh scripts/tools.sh python c++ >/dev/null
	$(NODE_TEST) tests/examples/*.test.js

# A test for Firefox or WebKit has that word in its title or its file's name. The rest are Chromium's.
test-chromium: site
	@$(call with,node-modules chromium) playwright test --grep-invert "firefox|webkit"

test-firefox test-webkit: test-%: site
	@$(call with,node-modules $*) playwright test --grep $*

# After the site, so that the npm packages are not installed twice at once.
browsers: site
	@sh scripts/tools.sh node-modules chromium firefox webkit >/dev/null

lint: lint-rust lint-page

# With a target folder of their own, these checks never wait for the tests to compile. All the crates
# share it, so that their dependencies are checked once.
lint-rust lint-layers: export CARGO_TARGET_DIR = target/lint

lint-rust: lint-layers
	cargo fmt --check --all
	cargo fmt --check $(PEERS)
	cargo fmt --check --manifest-path fuzz/Cargo.toml
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	cargo clippy --locked --workspace $(WASM) -- --deny warnings
	cargo clippy --locked $(WASM) --features page -- --deny warnings
	cargo clippy --locked $(PEERS) -- --deny warnings
	cargo clippy --locked --manifest-path fuzz/Cargo.toml --no-default-features -- --deny warnings

# The types of the wasm boundary are generated, so the site is built first.
lint-page: site
	@$(call with,node-modules) biome ci --colors=off --error-on-warnings && tsc && tsc --project www/tsconfig.worker.json

rust-tools:
	@sh scripts/tools.sh wasm-target linters >/dev/null

# Compiles the library once for each module, without the modules above it; see tests/layers.rs.
lint-layers: rust-tools
	@for layer in $$(sed -n 's/^mod \(.*\);/\1/p' tests/layers.rs); do \
		layers="$$layers --cfg $$layer"; \
		cargo rustc --quiet --locked --profile check --test layers -- $$layers || \
			{ echo "$$layer may only use the modules that come before it in tests/layers.rs."; exit 1; }; \
	done

lint-examples:
	@$(call with,python c++ ruff mypy clang-tidy) ruff format --check $(PYTHON) && ruff check $(PYTHON) && \
		$(MYPY) examples/*.py && $(MYPY) examples/lab www/sandbox && clang-tidy --quiet examples/*.cpp -- -std=c++17

format:
	cargo fmt --all && cargo fmt $(PEERS) && cargo fmt --manifest-path fuzz/Cargo.toml
	@$(call with,node-modules) biome check --write
	@$(call with,ruff) ruff format $(PYTHON)

bench: bench-peers bench-beam bench-command bench-page bench-photo

peers:
	cargo build --release --locked $(PEERS)
	@$(call with,wasm-target node-modules wasm-bindgen) node benches/build-wasm.js

# ONLY=WORK picks rows. BOARDS=FILE, with GOAL=first if need be, replaces the 4x4 boards, or beam's 5x5.
bench-peers bench-beam: bench-%: peers
	@node benches/$*.js $(if $(ONLY),--only $(ONLY)) $(if $(BOARDS),--boards $(BOARDS)) $(if $(GOAL),--goal $(GOAL))

bench-command:
	cargo build --release --locked
	@node benches/command.js

# ONLY=WORDS picks the rows whose names contain them. BESIDE=FOLDER measures another build of the site in turn.
bench-page: site
	@$(call with,node-modules chromium) node benches/page.js "$(ONLY)" $(BESIDE)

bench-photo: site
	@$(call with,node-modules chromium) node benches/photo.js

animation: site
	@$(call with,node-modules chromium) node scripts/animation.js

card:
	@$(call with,node-modules chromium) node scripts/card.js

package: site
	node scripts/package.js

# Thousands of random actions, scaling, compiling the exported LaTeX, and installing the packages.
test-long: build package
	@$(call with,node-modules chromium latex) $(NODE_TEST) --test-concurrency=1 tests/long/*.js && \
		RANDOM_ACTIONS=4000 playwright test random

fuzz:
	@$(call with,cargo-fuzz) for target in boards moves answers; do \
		mkdir -p fuzz/corpus/$$target && \
		cargo fuzz run --sanitizer none $$target fuzz/corpus/$$target fuzz/seeds/$$target -- \
			-max_total_time=$(FUZZ_SECONDS) -timeout=5 -max_len=600 || exit 1; \
	done
