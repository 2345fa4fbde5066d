#!/usr/bin/env bash
# Writes a Debian package to target/debian, as Cargo.toml describes it. Arguments go to cargo-deb.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! cargo deb --version >/dev/null 2>&1; then
  echo "cargo-deb is missing. Install it with: cargo install --locked cargo-deb" >&2
  exit 1
fi
cargo build --locked --release --bin parlor
web/build.sh
mkdir -p target/completions
for shell in bash zsh fish; do
  "${CARGO_TARGET_DIR:-target}/release/parlor" completions $shell >target/completions/$shell
done
cargo deb --locked --no-build "$@"
