# shellcheck shell=bash
# shellcheck disable=SC2034  # The scripts that source this use its variables.
# Finds the Android tools, and builds for arm64 with no SDK or NDK.

# shellcheck source=build/cross.sh
source build/cross.sh

target=aarch64-linux-android
out=$PWD/target/android
apk=$out/parlor.apk
framework=/usr/share/android-framework-res/framework-res.apk
jars=$cache/android/usr/share/java

# Stops unless each COMMAND:PACKAGE's command or file is there.
need() {
  local missing=() tool
  for tool; do
    command -v "${tool%:*}" >/dev/null || [ -e "${tool%:*}" ] || missing+=("${tool#*:}")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "Some tools are missing. On Debian: apt-get install ${missing[*]}" >&2
    exit 1
  fi
}

# Debian 12 has neither dx nor android.jar, so Debian 11's are unpacked into the cache. Nothing is installed.
fetch_jars() (
  [ -e "$jars/com.android.android-23.jar" ] && exit
  need apt-get:apt
  mkdir -p "$cache"/android/{lists,archives}/partial
  cd "$cache/android" || exit
  # shellcheck disable=SC2016  # apt fills this in.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:?run apt-get update on Debian first} bullseye main" >sources.list
  apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::Etc::sourceparts=- -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD")
  "${apt[@]}" update
  "${apt[@]}" download dalvik-exchange libandroid-23-java
  for package in ./*.deb; do dpkg-deb --extract "$package" .; done
)

# Assembles standard input into the object file $1.
assemble() {
  rustc - --crate-name stub --crate-type lib --target $target --emit obj -o "$1" <<<"#![no_std] core::arch::global_asm!(\"$(cat)\");"
}

lld() {
  "$(rustc --print target-libdir)/../bin/rust-lld" -flavor gnu "$@"
}

# Writes stand-ins for the system's libraries, which only the linker sees.
make_stubs() {
  mkdir -p "$out/stubs"
  for library in c m dl log android EGL; do
    awk -v library=$library '$1 == library { for (i = 3; i <= NF; i++) print ".globl " $i "\n.type " $i ",@function\n" $i ": ret" }' android/symbols.txt |
      assemble "$out/stubs/$library.o"
    lld -shared -soname lib$library.so "$out/stubs/$library.o" -o "$out/stubs/lib$library.so"
  done
  # Nothing unwinds, because a panic aborts. A backtrace ends at once (5 is _URC_END_OF_STACK).
  for name in Backtrace GetDataRelBase GetIP GetIPInfo GetLanguageSpecificData GetRegionStart GetTextRelBase Resume SetGR SetIP; do
    printf '.globl _Unwind_%s\n_Unwind_%s: mov w0, #5\nret\n' $name $name
  done | assemble "$out/stubs/unwind.o"
  rm -f "$out/stubs/libunwind.a"
  ar crs "$out/stubs/libunwind.a" "$out/stubs/unwind.o"
}
