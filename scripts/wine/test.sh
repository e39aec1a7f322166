#!/usr/bin/env bash
# Tests the Windows binaries under Debian's Wine, in a network with only loopback. Arguments go to the tests, as in -test.run=Adopt.
# Needs the packages wine, wine64 and gcc-mingw-w64-x86-64-win32.
set -euo pipefail
cd "$(dirname "$0")/../.."

export WINEPREFIX=$PWD/.tools/wine WINEDEBUG=-all
export MCPKIT_TEST_BIN='C:\Program Files\mcpkit'
programs="$WINEPREFIX/drive_c/Program Files/mcpkit"
prng=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll

# No process outlives the namespace, and it waits for Wine's server, which saves the prefix as it ends.
wine() {
  unshare --map-root-user --net --pid --mount-proc --kill-child sh -c \
    'PATH=$PATH:/usr/sbin ip link set lo up; /usr/lib/wine/wine64 "$@"; status=$?; /usr/lib/wine/wineserver -w; exit $status' sh "$@"
}

if [[ ! -f $prng ]]; then
  mkdir -p "$WINEPREFIX"
  wine wineboot --init
  x86_64-w64-mingw32-gcc -shared -o "$prng" scripts/wine/prng.c -ladvapi32
fi
GOOS=windows go build -o "$programs/" ./cmd/mcpman ./cmd/unitymcp ./scripts/fakeserver
GOOS=windows go test -c -o "$programs/tests.exe" ./cmd/internal/onwindows
wine "$programs/tests.exe" -test.v -test.timeout=15m "$@" | cat # Wine wants a pipe, not a file.
