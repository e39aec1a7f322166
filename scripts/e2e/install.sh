#!/usr/bin/env bash
# Installs the packages pinned in scripts/e2e/npm and scripts/e2e/python (about 2.5 GB), and the MCP Registry's program,
# into .tools/. It needs Node 24, and Python 3.11 or later with venv.
# After editing npm/package.json or python/requirements.in, run it with --update to renew the lock files.
set -euo pipefail
cd "$(dirname "$0")/../.."

mkdir -p .tools
cp scripts/e2e/npm/* .tools/
lock=--frozen-lockfile
[[ ${1:-} == --update ]] && lock=--no-frozen-lockfile
# pnpm, because npm takes minutes to resolve DSH's peer dependencies.
npx --yes pnpm@10.34.10 --dir .tools install "$lock" --reporter=append-only --loglevel=error
cp .tools/pnpm-lock.yaml scripts/e2e/npm/

# The tests have no network, so uvx installs its servers from .tools/wheels.
requirements=scripts/e2e/python/requirements
[[ -x .tools/python/bin/pip ]] || python3 -m venv "$(realpath .tools)/python"
pip=(.tools/python/bin/pip --quiet --disable-pip-version-check)
if [[ ${1:-} == --update ]]; then
  "${pip[@]}" install "$(grep '^uv==' $requirements.in)"
  .tools/python/bin/uv pip compile --quiet --no-header --no-annotate --python-version 3.11 $requirements.in --output-file $requirements.txt
fi
"${pip[@]}" download --requirement $requirements.txt --dest .tools/wheels
"${pip[@]}" install --no-index --find-links .tools/wheels --requirement $requirements.txt
mkdir -p .tools/bin
ln -sf ../python/bin/uv ../python/bin/uvx .tools/bin/

[[ -x .tools/bin/registry ]] || GOBIN=$PWD/.tools/bin go install github.com/modelcontextprotocol/registry/cmd/registry@v1.8.21
