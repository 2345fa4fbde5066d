#!/usr/bin/env bash
# Writes a Debian package to target/debian. It needs dpkg-deb.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --locked --release --bin parlor
parlor=${CARGO_TARGET_DIR:-target}/release/parlor
root=target/debian/root
rm -rf $root
install -D -m 755 "$parlor" $root/usr/bin/parlor
install -D -m 644 packaging/parlor.desktop $root/usr/share/applications/parlor.desktop
install -D -m 644 assets/logo.svg $root/usr/share/icons/hicolor/scalable/apps/parlor.svg
install -D -m 644 assets/licenses.txt $root/usr/share/doc/parlor/copyright
for pair in bash:bash-completion/completions/parlor zsh:zsh/vendor-completions/_parlor fish:fish/vendor_completions.d/parlor.fish; do
  "$parlor" completions "${pair%:*}" | install -D -m 644 /dev/stdin "$root/usr/share/${pair#*:}"
done

glibc=$(grep -ao 'GLIBC_[0-9.]*' "$parlor" | sort -uV | tail -n 1)
mkdir $root/DEBIAN
cat >$root/DEBIAN/control <<CONTROL
Package: parlor
Version: $("$parlor" --version | cut -d' ' -f2)
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The Parlor authors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: libc6 (>= ${glibc#GLIBC_}), libgcc-s1, libgl1, libx11-6, libxi6, libxkbcommon0
Recommends: libasound2, xdg-desktop-portal
Section: games
Priority: optional
Description: Connect Four, Tic-Tac-Toe, Numerical Tic-Tac-Toe and Memory
 Four games for a window or a terminal, with a perfect opponent, game review
 and puzzles. It has no ads, accounts or tracking.
CONTROL
dpkg-deb --root-owner-group --build $root target/debian
