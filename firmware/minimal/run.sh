#!/bin/sh
# Cargo's runner: opens the firmware in QEMU, and prints its log.
set -eu
firmware=$1
shift

if ! command -v qemu-system-arm >/dev/null; then
    echo "error: this needs QEMU; on Debian, install qemu-system-arm and qemu-system-gui" >&2
    exit 1
fi
PATH="$PATH:$PWD/target/tools/bin"
command -v defmt-print >/dev/null || cargo install --locked --debug --root target/tools defmt-print

qemu-system-arm -machine lm3s6965evb -semihosting-config enable=on,target=native \
    -kernel "$firmware" "$@" | defmt-print -e "$firmware"
