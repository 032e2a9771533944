#!/bin/sh
# Starts emby-mcp in its image: as an add-on where the Supervisor has left options, otherwise standalone.
set -eu

if [ -f /data/options.json ]; then
  set -- "$@" --options /data/options.json
else
  export MCP_TRANSPORT="${MCP_TRANSPORT:-http}"
  export MCP_LISTEN_ADDR="${MCP_LISTEN_ADDR:-0.0.0.0:8080}"
  export DATA_DIR="${DATA_DIR:-/data}"
fi

exec node "$(dirname "$0")/dist/main.js" "$@"
