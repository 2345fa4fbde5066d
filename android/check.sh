#!/usr/bin/env bash
# Checks what can be checked of the APK with no device. It needs target/android/parlor.apk and the desktop's parlor ($1).
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=android/toolchain.sh
source android/toolchain.sh
need dexdump:dexdump readelf:binutils unzip:unzip qemu-aarch64:qemu-user /usr/aarch64-linux-gnu/lib/libc.so.6:libc6-arm64-cross
desktop=$(realpath "${1:-target/debug/parlor}")

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

apksigner verify "$apk"
zipalign -c -p 4 "$apk"
size=$(wc -c <"$apk")
[ "$size" -lt 4000000 ] || fail "the APK has $size bytes"
badging=$(aapt dump badging "$apk")
for line in "versionName='$(cargo pkgid | sed 's/.*[#@]//')'" "sdkVersion:'26'" "targetSdkVersion:'36'" "native-code: 'arm64-v8a'" \
  "icon='res/mipmap" "launchable-activity: name='org.parlor.app.MainActivity'"; do
  grep -qF "$line" <<<"$badging" || fail "the badging lacks $line"
done
[ "$(grep uses-permission <<<"$badging")" = "uses-permission: name='android.permission.INTERNET'" ] ||
  fail "it does not ask for the network and nothing else"
manifest=$(aapt dump xmltree "$apk" AndroidManifest.xml)
grep -q 'android:scheme.*="parlor"' <<<"$manifest" || fail "it does not open parlor: links"

unzip -qoj "$apk" classes.dex lib/arm64-v8a/libparlor.so -d "$out/check"
library=$out/check/libparlor.so
[ "$(readelf -lW "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000 ] || fail "it is not aligned to 16 KB pages"
symbols=$(readelf --dyn-syms -W "$library")

# Each method of the dex as: class, name, signature, whether it is native.
methods=$(dexdump "$out/check/classes.dex" | awk -F"'" '
  /Class descriptor/ { class = substr($2, 2, length($2) - 2) }
  /^ +name +:/ { name = $2 }
  /^ +type +:/ { type = $2 }
  /^ +access +:/ && type ~ /^\(/ { print class, name, type, /NATIVE/ }')
natives=$(awk '$4 { name = $1 "/" $2; gsub("_", "_1", name); gsub("/", "_", name); print "Java_" name }' <<<"$methods")
for name in ${natives:?no native method was found} JNI_OnLoad; do
  grep -Eq "FUNC +GLOBAL +DEFAULT +[0-9]+ $name$" <<<"$symbols" || fail "$name is not exported"
done

# What Rust looks up, read from its source: ours, then miniquad's. Activity itself has getAssets.
lookups=$(cat src/platform/android/jni.rs "$(crate_folder miniquad $target)/src/native/android.rs" | tr -d ' \n' | sed 's/),jni_sig!(/,/g' |
  grep -Eo '"[A-Za-z]+","\([^"]*"' | tr -d '"' | tr , ' ')
grep -q '^obey ' <<<"$lookups" || fail "our own look-up was not found in the source"
while read -r lookup; do
  grep -qF "org/parlor/app/MainActivity $lookup 0" <<<"$methods" || fail "MainActivity lacks $lookup"
done <<<"$lookups"

# Each order, by its name in JSON, has a case. Phone turns three of the shared ones into its own.
orders=$(sed -n '/^pub enum Order/,/^}/s/^    \([A-Z]\)\([A-Za-z]*\)[ ,].*/\l\1\2/p' src/platform/{phone/order,bridge}.rs |
  grep -Evx 'import|export|toggleFullScreen' | sort)
cases=$(sed -n 's/^ *case "\(.*\)":$/\1/p' android/java/org/parlor/app/MainActivity.java | sort)
diff <(echo "${orders:?no order was found}") <(echo "$cases") || fail "Rust's orders and Java's cases differ"

offered=$(awk '!/^#/ && $2 <= 26 { for (i = 3; i <= NF; i++) print $i }' android/symbols.txt)
imports=$(awk '$7 == "UND" && $5 == "GLOBAL" { print $8 }' <<<"$symbols")
! grep -vxF "$offered" <<<"$imports" || fail "API 26 does not offer the symbols above"

# The APK's own library under qemu, on glibc with stand-ins for the rest. This tests its arithmetic, and nothing of Android.
use_target $target
glibc=/usr/aarch64-linux-gnu
assemble "$out/check/bionic.o" <<'ASM'
.globl __errno, __system_property_get, __sF
__errno: b __errno_location
__system_property_get: mov w0, #0
ret
__sF: .quad 0
ASM
for name in c m dl; do
  lld -shared -soname lib$name.so "$out/check/bionic.o" $glibc/lib/lib{c,m}.so.6 -o "$out/check/lib$name.so"
done
cp "$out"/stubs/lib{log,android,EGL}.so "$out/check"
assemble "$out/check/start.o" <<'ASM'
.globl _start
_start: bl print_fingerprint
mov w0, #0
bl exit
ASM
lld -pie --dynamic-linker /lib/ld-linux-aarch64.so.1 --allow-shlib-undefined "$out/check/start.o" "$library" $glibc/lib/libc.so.6 -o "$out/check/start"
qemu-aarch64 -L $glibc -E LD_LIBRARY_PATH="$out/check" "$out/check/start" >"$out/check/arm64.txt"
"$desktop" fingerprint | diff - "$out/check/arm64.txt" || fail "arm64 answers differently"

echo "The APK has $size bytes, $(wc -l <<<"$natives") native methods, $(wc -l <<<"$lookups") look-ups," \
  "$(wc -l <<<"$orders") orders and $(wc -l <<<"$imports") imports, and gives the desktop's $(wc -l <"$out/check/arm64.txt") games move for move."
