#!/usr/bin/env bash
# Writes a signed, aligned target/android/parlor.apk for arm64. docs/android.md says what it needs.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=android/toolchain.sh
source android/toolchain.sh

need aapt:aapt apksigner:apksigner zipalign:zipalign javac:default-jdk-headless ar:binutils $framework:android-framework-res
fetch_jars
use_target $target
make_stubs

export CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 CARGO_PROFILE_RELEASE_LTO=fat
cargo rustc --locked --release --lib --crate-type cdylib --target $target -- \
  -C linker=rust-lld -C linker-flavor=ld.lld -L "$out/stubs" \
  -C link-args='--no-undefined --soname=libparlor.so -z max-page-size=16384 -z common-page-size=16384'

rm -rf "$out"/{classes,contents}
mkdir -p "$out"/{classes,contents/{assets,lib/arm64-v8a}}
cp "$CARGO_TARGET_DIR/$target/release/libparlor.so" "$out/contents/lib/arm64-v8a"
cp assets/licenses.txt "$out/contents/assets"
javac -Xlint:all,-options -Werror -source 8 -target 8 -bootclasspath "$jars/com.android.android-23.jar" -d "$out/classes" \
  android/java/*/*.java android/java/org/parlor/app/*.java
java -cp "$jars/com.android.dx-10.0.0.jar" com.android.dx.command.Main --dex --min-sdk-version=26 --output="$out/contents/classes.dex" "$out/classes"

# The label is each language's `program-name`. Android still knows Indonesian by its old code.
rm -rf "$out/res"
for words in assets/locales/en/window.ftl assets/locales/*.ftl; do
  code=$(basename "$words" .ftl | sed -e 's/^id$/in/' -e '/-/{s/-/+/g;s/^/b+/;}')
  folder=$out/res/values-$code
  folder=${folder%-window}
  name=$(sed -n -e "s/['\"<>&]//g" -e 's/^program-name = //p' "$words")
  mkdir -p "$folder"
  echo "<resources><string name=\"name\">${name:-Parlor}</string></resources>" >"$folder/strings.xml"
done

version=$(cargo pkgid | sed 's/.*[#@]//')
IFS=. read -r major minor patch <<<"${version%%-*}"
# Android 11 and later refuse a compressed resources.arsc.
aapt package -f -0 arsc -M android/AndroidManifest.xml -S android/res -S "$out/res" --auto-add-overlay -I $framework \
  --version-name "$version" --version-code $((major * 10000 + minor * 100 + patch)) -F "$out/unaligned.apk" "$out/contents"
zipalign -f -p 4 "$out/unaligned.apk" "$out/unsigned.apk"

if [ -z "${PARLOR_KEYSTORE:-}" ]; then
  export PARLOR_KEYSTORE=$cache/debug.keystore PARLOR_KEYSTORE_PASSWORD=android
  [ -e "$PARLOR_KEYSTORE" ] ||
    keytool -genkeypair -keystore "$PARLOR_KEYSTORE" -storepass android -alias debug -keyalg RSA -validity 10000 -dname CN=Debug
fi
apksigner sign --ks "$PARLOR_KEYSTORE" --ks-pass env:PARLOR_KEYSTORE_PASSWORD --out "$apk" "$out/unsigned.apk"
echo "Wrote $apk."
