#!/bin/sh
# Makes the named tools available, then prints the PATH that finds them.
#
#   PATH=$(scripts/tools.sh trunk wasm-bindgen)
#
# A tool that is already on PATH is used. Otherwise a prebuilt one is fetched, and failing that it
# is compiled. Both go in the user's cache by version, so that other clones share them.
#
#   EIGHT_TOOLS     where to keep them
#   EIGHT_RELEASES  where prebuilt releases come from; "none" skips the download
set -eu
cd "$(dirname "$0")/.."

cache=${EIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/eight}
releases=${EIGHT_RELEASES:-https://github.com}
PATH=$PWD/node_modules/.bin:$PATH

say() { echo "tools: $*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
has_version() { has "$1" && "$1" --version 2>/dev/null | grep -qE " $2"; }

# download TOOL URL: unpacks one program from a release archive into $home/bin.
download() {
  [ "$releases" != none ] && has curl || return 1
  say "downloading $1"
  unpacked=$(mktemp -d)
  curl -fsSL --connect-timeout 10 "$2" | tar -xzf - -C "$unpacked" 2>/dev/null || true
  mkdir -p "$home/bin"
  find "$unpacked" -type f -name "$1" -exec mv {} "$home/bin/" \;
  rm -rf "$unpacked"
  "$home/bin/$1" --version >/dev/null 2>&1
}

from_conda() {
  has micromamba || return 1
  say "installing $1 from conda-forge"
  rm -rf "$home"
  micromamba create --yes --quiet --prefix "$home" --channel conda-forge "$1" >&2
}

from_pypi() {
  say "installing $1 from PyPI"
  python3 -m venv --clear "$home" >&2
  "$home/bin/pip" install --quiet --disable-pip-version-check "$1" >&2
}

compile() {
  say "compiling $1, which takes a few minutes and is done once"
  cargo install --quiet --debug --force --root "$home" "$@" >&2
}

# The platform's name in release archives, with the C library to ask for on Linux.
platform() {
  cpu=$(uname -m | sed 's/arm64/aarch64/')
  if [ "$(uname -s)" = Darwin ]; then echo "$cpu-apple-darwin"; else echo "$cpu-unknown-linux-$1"; fi
}

# cached TOOL VERSION [ACCEPTED]: succeeds if the tool is at hand, and otherwise sets $home for it.
cached() {
  has_version "$1" "${3:-$2}" && return
  home=$cache/$1-$2
  PATH=$home/bin:$PATH
  has_version "$1" "$2"
}

# Fetches the list of packages. Only root can, so any other user goes on to the next way.
update_debian() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq >/dev/null
}

from_debian() {
  update_debian || return 1
  say "installing $* with apt-get"
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# The package with WebKit's driver, which has a new name from Ubuntu 26.04 on.
webkit_driver() {
  if apt-cache show webkitgtk-webdriver 2>/dev/null | grep -q '^Package:'; then
    echo webkitgtk-webdriver
  else
    echo webkit2gtk-driver
  fi
}

for tool in "$@"; do
  case $tool in
    node-modules)
      if ! cmp -s package-lock.json node_modules/.installed-lock; then
        say "installing the npm packages, wasm-opt among them"
        npm ci --no-audit --no-fund --ignore-scripts >&2
        cp package-lock.json node_modules/.installed-lock
      fi
      ;;
    wasm-target)
      if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
        say "adding Rust's wasm target"
        rustup target add wasm32-unknown-unknown >&2
      fi
      ;;
    linters)
      { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
        rustup component add rustfmt clippy >&2
      ;;
    trunk)
      version=0.21.14
      cached trunk $version '0\.2[1-9]\.' ||
        from_conda trunk=$version ||
        download trunk "$releases/trunk-rs/trunk/releases/download/v$version/trunk-$(platform gnu).tar.gz" ||
        compile trunk --version $version --locked
      ;;
    wasm-bindgen)
      # The command must match the crate exactly.
      version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
      archive=$version/wasm-bindgen-$version-$(platform musl).tar.gz
      cached wasm-bindgen "$version" "$version\$" ||
        download wasm-bindgen "$releases/wasm-bindgen/wasm-bindgen/releases/download/$archive" ||
        compile wasm-bindgen-cli --version "$version" --bin wasm-bindgen
      ;;
    cargo-fuzz)
      cached cargo-fuzz 0.13.2 '0\.1[2-9]\.' || compile cargo-fuzz --version 0.13.2 --locked
      ;;
    python)
      has python3 || fail "the example programs need Python 3.10 or later, with venv"
      ;;
    c++)
      has c++ || fail "the example programs need a C++ compiler"
      ;;
    ruff)
      cached ruff 0.17.8 || from_pypi ruff==0.17.8
      ;;
    mypy)
      cached mypy 2.5.0 || from_pypi mypy==2.5.0
      ;;
    clang-tidy)
      # Each version has other checks, so everyone uses the same one.
      cached clang-tidy 23.1.7 || from_pypi clang-tidy==23.1.7
      ;;
    latex)
      { has pdftotext && has kpsewhich && kpsewhich beamer.cls >/dev/null; } ||
        from_debian --no-install-recommends texlive-latex-recommended texlive-pictures poppler-utils ||
        fail "install pdflatex with TikZ and Beamer, and pdftotext"
      ;;
    chromium)
      node scripts/browsers.js chromium || from_debian chromium chromium-headless-shell ||
        { say "installing Playwright's Chromium"; playwright install chromium >&2; } ||
        fail "install Chromium or Chrome, or set CHROMIUM to its path"
      ;;
    firefox)
      node scripts/browsers.js firefox || from_debian firefox-esr ||
        { say "installing Firefox"; browsers install firefox@stable --path "$cache/firefox" >&2; } ||
        fail "install Firefox, or set FIREFOX to its path"
      ;;
    webkit)
      node scripts/browsers.js webkit ||
        { update_debian && from_debian "$(webkit_driver)" xvfb; } ||
        fail "the WebKit tests need Linux; on Debian or Ubuntu, install $(webkit_driver) and xvfb"
      ;;
    *)
      say "unknown tool: $tool"
      exit 2
      ;;
  esac
done
echo "$PATH"
