# shellcheck shell=bash
# What the web and Android builds share.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlor
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# Puts a Rust compiler that has the target $1 on the path: rustup's where it can, else conda-forge's.
use_target() {
  if [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" 2>/dev/null; then
    return
  fi
  local version=1.93.1 verb=create
  local prefix=${PARLOR_TOOLCHAIN:-$cache/rust-$version}
  if [ ! -d "$prefix/lib/rustlib/$1" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "Rust's $1 target is missing. Install it with rustup, or install micromamba to get it from conda-forge." >&2
      exit 1
    fi
    [ -d "$prefix/conda-meta" ] && verb=install
    micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "rust=$version" "rust-std-$1=$version"
  fi
  # Another compiler's output is of no use to this one, so they do not share a folder.
  export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/cross
}

# Prints the folder of the locked crate $1, as built for the target $2.
crate_folder() {
  cargo metadata --locked --format-version 1 --filter-platform "$2" |
    grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^\"]*\"" | sed -e 's/^[^:]*:"//' -e 's|/Cargo.toml"||'
}
