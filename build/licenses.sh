#!/usr/bin/env bash
# Writes assets/licenses.txt: the notices of Parlor, its pictures and fonts, and every crate in any build.
# With --check, only says whether it names every crate.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=build/cross.sh
source build/cross.sh

if [ "${1:-}" = --check ]; then
  mapfile -t targets < <(sed -n '/^targets/,/^]/s/ *"\(.*\)",/--target=\1/p' build/licenses/about.toml)
  crates=$(cargo tree --locked --edges normal --prefix none "${targets[@]}")
  while read -r name version _; do
    if [ -n "$name" ] && [ "$name" != parlor ] && ! grep -qF "  $name ${version#v}" assets/licenses.txt; then
      echo "assets/licenses.txt lacks $name $version. Run build/licenses.sh." >&2
      exit 1
    fi
  done <<<"$crates"
  exit
fi

# Another version may choose other texts. A debug build is soonest ready.
version=0.9.3
about=$cache/cargo-about-$version
if [ ! -x "$about/bin/cargo-about" ]; then
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --features cli --root "$about" cargo-about@$version
fi
cargo fetch --quiet --locked

heading() {
  printf '\n%s\n%s\n\n' "$(printf '=%.0s' {1..80})" "$1"
}

# The fonts and pictures come in build dependencies, whose own code is in no build.
art_folder() {
  crate_folder "$1" x86_64-unknown-linux-gnu
}

notices=$(
  set -e
  printf 'Parlor\n\n'
  cat LICENSE
  heading "The pictures"
  echo "They are Twemoji, copyright Twitter, Inc. and other contributors, under the
Creative Commons Attribution 4.0 licence: https://creativecommons.org/licenses/by/4.0/
They have been converted to outlines."
  heading "The typeface Inter"
  cat "$(art_folder damascene-fonts-inter)/fonts/LICENSE-Inter.txt"
  heading "The typeface JetBrains Mono"
  cat "$(art_folder damascene-fonts-jetbrains-mono)/fonts/LICENSE-JetBrainsMono.txt"
  heading "The typeface Libertinus Serif"
  # The file has a section for each of its assets.
  awk '/^====/ { if (section ~ /Libertinus/) { printf "%s", section; found = 1 }; section = ""; next }
    { section = section $0 "\n" } END { exit !found }' "$(art_folder typst-assets)/NOTICE"
  "$about/bin/cargo-about" generate --frozen --fail --config build/licenses/about.toml build/licenses/crates.hbs
)
printf '%s\n' "$notices" | tr -d '\r' >assets/licenses.txt
