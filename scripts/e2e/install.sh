#!/usr/bin/env bash
# Installs the npm packages pinned in scripts/e2e/npm (about 2 GB), and the MCP Registry's program, into .tools/. Needs Node 24.
# After editing npm/package.json, run it with --update to renew the lock file.
set -euo pipefail
cd "$(dirname "$0")/../.."

mkdir -p .tools
cp scripts/e2e/npm/* .tools/
lock=--frozen-lockfile
[[ ${1:-} == --update ]] && lock=--no-frozen-lockfile
# pnpm, because npm takes minutes to resolve DSH's peer dependencies.
npx --yes pnpm@10.34.10 --dir .tools install "$lock" --reporter=append-only --loglevel=error
cp .tools/pnpm-lock.yaml scripts/e2e/npm/

[[ -x .tools/bin/registry ]] || GOBIN=$PWD/.tools/bin go install github.com/modelcontextprotocol/registry/cmd/registry@v1.8.21
