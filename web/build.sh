#!/usr/bin/env bash
# Writes the whole site to web/dist. With --serve, then serves it on http://localhost:8000.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=build/cross.sh
source build/cross.sh

use_target wasm32-unknown-unknown
# Built for size, which costs the solver about a quarter of its speed.
CARGO_PROFILE_RELEASE_OPT_LEVEL=z cargo rustc --locked --release --target wasm32-unknown-unknown --bin parlor -- \
  -C link-arg=--compress-relocations --remap-path-prefix "${CARGO_HOME:-$HOME/.cargo}="

files=web/dist/files
rm -rf web/dist
mkdir -p $files
cp "$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/parlor.wasm" web/src/*.{js,css} web/icon-*.png $files
cp assets/{logo.svg,licenses.txt,connect-four/book.bin} "$(crate_folder miniquad wasm32-unknown-unknown)/js/gl.js" $files
release=$(cat $files/* web/{index.html,sw.js,manifest.webmanifest} | { sha256sum 2>/dev/null || shasum -a 256; } | cut -c1-12)
names=$(cd $files && echo ./* ./page)
for name in index.html manifest.webmanifest sw.js; do
  sed -e "s|@RELEASE@|$release|g" -e "s|@FILES@|$names|" -e "s|@WASM_BYTES@|$(($(wc -c <$files/parlor.wasm)))|" "web/$name" >"web/dist/$name"
done
cp web/dist/index.html $files/page
cp assets/licenses.txt web/dist
mv $files "web/dist/$release"
echo "Wrote web/dist, release $release."

if [ "${1:-}" = --serve ]; then
  exec python3 -m http.server --bind 127.0.0.1 --directory web/dist 8000
fi
