#!/usr/bin/env bash
# Installs Python, Home Assistant Core and ruff, unless the install is current, and prints the folder that holds them.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
folder=$(realpath -m "${CORE_RIG_DIR:-$here/../../../.core-rig}")
mkdir -p "$folder"

install() {
  if ! command -v micromamba >/dev/null; then
    echo 'Installing Home Assistant Core needs micromamba on the PATH. See docs/testing.md.'
    exit 1
  fi
  rm -rf "$folder/installed" "$folder/tools" "$folder/venv"
  micromamba create --yes --quiet --prefix "$folder/tools" --override-channels --channel conda-forge \
    python=3.14 uv ruff=0.16 ffmpeg
  local uv=$folder/tools/bin/uv python=$folder/venv/bin/python
  "$uv" venv --quiet --python "$folder/tools/bin/python" "$folder/venv"
  "$uv" pip install --quiet --python "$python" homeassistant==2026.11.0
  "$python" "$here/list_requirements.py" >"$folder/requirements.txt"
  "$uv" pip install --quiet --python "$python" --compile-bytecode --requirements "$folder/requirements.txt"
}

# Several checkouts may share the folder.
exec 9>"$folder/lock"
flock 9
wanted=$(cat "$here/install.sh" "$here/list_requirements.py" | sha256sum)
if [ "$(cat "$folder/installed" 2>/dev/null)" != "$wanted" ]; then
  echo "Installing Home Assistant Core in $folder" >&2
  install >&2
  echo "$wanted" >"$folder/installed"
fi
echo "$folder"
