# shellcheck shell=bash
# Sourced by every script. Finds each tool, or installs it outside the clone for all clones to share.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${SNAKE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/leptos-snake}
# conda-forge has the wasm32 standard library for this version.
conda_rust=1.96.0
# Later versions need a newer Rust than this crate does.
cargo_trunk=0.21.14
# Older versions cannot parse what Rust writes.
least_binaryen=117
# Trunk takes only true or false here, and exits on the usual 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

has() { command -v "$1" >/dev/null; }

missing() {
  echo "Missing $1. $2" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix=$tools/$1
  shift
  if [ ! -d "$prefix/bin" ]; then
    has micromamba || return 1
    echo "Installing $* in $prefix" >&2
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo FOLDER CRATE [OPTION...]
from_cargo() {
  local prefix=$tools/$1
  shift
  [ -d "$prefix/bin" ] || cargo install --locked --root "$prefix" "$@" || return 1
  PATH=$prefix/bin:$PATH
}

# from_npm FOLDER PACKAGE
from_npm() {
  local prefix=$tools/$1
  if [ ! -d "$prefix/node_modules/.bin" ]; then
    need_npm
    echo "Installing $2 in $prefix" >&2
    npm install --silent --prefix "$prefix" "$2" >&2 || return 1
  fi
  PATH=$prefix/node_modules/.bin:$PATH
}

has_wasm_opt() {
  has wasm-opt && [ "$(wasm-opt --version | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')" -ge "$least_binaryen" ]
}

need_rust() {
  if has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then return; fi
  from_conda "rust-$conda_rust" "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" ||
    { has rustup && rustup target add wasm32-unknown-unknown; } ||
    missing "Rust with the wasm32 target" "Install https://rustup.rs, then: rustup target add wasm32-unknown-unknown"
}

need_build_tools() {
  need_rust
  has trunk || from_conda trunk trunk || from_cargo trunk trunk --version "$cargo_trunk" ||
    missing Trunk "Run: cargo install --locked trunk --version $cargo_trunk"
  has_wasm_opt || { from_conda binaryen "binaryen>=$least_binaryen" && has_wasm_opt; } ||
    { from_npm binaryen-npm binaryen && has_wasm_opt; } ||
    missing "wasm-opt $least_binaryen or later" "Run: npm install --global binaryen"
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" ||
    missing "wasm-bindgen $version" "Run: cargo install --locked wasm-bindgen-cli --version $version"
  cargo fetch --quiet
}

# A panic's location would otherwise publish the builder's home folder. With erased components,
# Leptos compiles one renderer for all views, which is smaller.
use_release_flags() {
  export CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"$'\x1f'--cfg=erase_components
}

need_npm() {
  has npm || from_conda node nodejs || missing Node.js "Install version 20 or later from https://nodejs.org"
}

need_node() {
  need_npm
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
}

first_on_path() {
  local name
  for name in "$@"; do command -v "$name" && return; done
}

find_browser() {
  CHROME=${CHROME:-$(first_on_path chromium chromium-browser google-chrome || true)}
  CHROMEDRIVER=${CHROMEDRIVER:-$(first_on_path chromedriver || true)}
  [ -n "$CHROME" ] && [ -n "$CHROMEDRIVER" ]
}

from_apt() {
  [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq && apt-get install -qq --yes "$@" >/dev/null
}

# Prints the path of one part of Chrome for Testing.
from_google() {
  npx --yes @puppeteer/browsers install "$1@stable" --path "$tools/chrome" --format '{{path}}'
}

need_browser() {
  need_node
  find_browser || { from_apt chromium chromium-driver && find_browser; } ||
    { CHROME=$(from_google chrome) && CHROMEDRIVER=$(from_google chromedriver); } ||
    missing "Chromium and its driver" "Install chromium and chromedriver, or name them in CHROME and CHROMEDRIVER."
  export CHROME CHROMEDRIVER
  mkdir -p target
  export WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/target/webdriver.json
  cat >"$WASM_BINDGEN_TEST_WEBDRIVER_JSON" <<JSON
{ "goog:chromeOptions": { "binary": "$CHROME", "args": [
  "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
  "--js-flags=--expose-gc"
] } }
JSON
}
