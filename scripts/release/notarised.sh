#!/usr/bin/env bash
# Usage: notarised.sh DIST LOG REPORT
#
# GoReleaser only logs a notarisation that times out, and goes on to publish. It runs this before it
# publishes, and this fails unless its LOG says that Apple accepted every macOS binary in DIST.
set -euo pipefail
dist=$1 log=$2 report=$3

if [[ -z ${MACOS_SIGN_P12:-} ]]; then
  echo "The macOS binaries are not signed." >"$report"
  exit
fi
for binary in "$dist"/*_darwin_*/*; do
  if ! grep -F "$binary" "$log" | grep -q notarized; then
    echo "Apple has not accepted $binary, so nothing is published. Run the release again." >&2
    exit 1
  fi
done
echo "Apple has notarised every macOS binary." >"$report"
