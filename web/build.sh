#!/usr/bin/env bash
# Writes the whole site to web/dist. With --serve, then serves it on http://localhost:8000.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=build/cross.sh
source build/cross.sh

if ! command -v xz >/dev/null; then
  echo "xz is missing. Install xz-utils, or on macOS xz." >&2
  exit 1
fi
use_target wasm32-unknown-unknown
export CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 CARGO_PROFILE_RELEASE_LTO=fat
program=$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/parlor.wasm
files=web/dist/files

# Runs `cargo rustc`, and prints its messages as JSON. The arguments must include `--`.
compile() {
  CARGO_PROFILE_RELEASE_OPT_LEVEL=z cargo rustc --locked --release --target wasm32-unknown-unknown \
    --message-format=json-render-diagnostics "$@" \
    -C link-arg=--compress-relocations --remap-path-prefix "${CARGO_HOME:-$HOME/.cargo}="
}

# Builds the library with no features and for speed, as the file $1. The other arguments are rustc's.
# It has its own target folder, so that it can run beside the page's build.
compile_small() {
  local folder=$CARGO_TARGET_DIR/small
  compile --lib --crate-type=cdylib --no-default-features --target-dir "$folder" \
    --config profile.release.package.lzma-rust2.opt-level=3 -- -C opt-level=3 "${@:2}" >/dev/null
  cp "$folder/wasm32-unknown-unknown/release/parlor.wasm" "$files/$1"
}

# Serves the file $1 as $2.lzma. Neither wasm nor text has any alignment for the packer to go by.
pack() {
  xz --format=lzma --lzma1=preset=9e,dict=4MiB,lc=4,pb=0 --stdout "$1" >"$files/$2.lzma"
}

rm -rf web/dist
mkdir -p $files
# The unpacker is small and the engine comes later, so only the page's program is built for size.
{
  compile_small unpack.wasm
  compile_small engine-plain.wasm --cfg web_worker
  compile_small engine.wasm --cfg web_worker -C target-feature=+simd128
} &
small_builds=$!
baked=$(compile --bin=parlor -- | sed -n 's|.*"out_dir":"\([^"]*/parlor-[0-9a-f]*/out\)".*|\1|p')
wait $small_builds

pack "$program" parlor
for words in "$baked"/languages/*-*; do
  pack "$words" "${words##*/}"
done
cp "$baked"/{art,learn}.bin web/icon-*.png assets/{logo.svg,licenses.txt,connect-four/book.bin} $files
# Indentation, and comments on lines of their own, are a quarter of the scripts' download.
for script in web/src/*.js "$(crate_folder miniquad wasm32-unknown-unknown)/js/gl.js"; do
  sed -e 's/^ *//' -e '\|^//|d' -e '\|^/\*\*.*\*/$|d' -e '\|^/\*\*$|,\|^\*/$|d' "$script" >"$files/${script##*/}"
done
release=$(cat $files/* "$baked/languages/index.json" web/{index.html,sw.js,manifest.webmanifest,src/style.css} | { sha256sum 2>/dev/null || shasum -a 256; } | cut -c1-12)
sizes=$(cd $files && for name in *.wasm *.lzma *.bin; do printf '%s=%d ' "$name" "$(wc -c <"$name")"; done)
names=$(cd $files && echo ./* ./page)
for name in index.html manifest.webmanifest sw.js; do
  sed -e "s|@RELEASE@|$release|g" -e "s|@FILES@|$names|" -e "s|@SIZES@|$sizes|" \
    -e '/@STYLE@/{r web/src/style.css' -e 'd;}' -e "/@LANGUAGES@/{r $baked/languages/index.json" -e 'd;}' \
    "web/$name" >"web/dist/$name"
done
cp web/dist/index.html $files/page
cp assets/licenses.txt web/dist
mv $files "web/dist/$release"
echo "Wrote web/dist, release $release."

if [ "${1:-}" = --serve ]; then
  exec cargo run --locked --no-default-features --features server -- serve --site web/dist
fi
