#!/usr/bin/env bash
# Runs the tests of a real Home Assistant Core. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."
CORE_RIG_DIR=$(test/core/install/install.sh)
export CORE_RIG_DIR PATH=$PATH:/usr/sbin

# Core multicasts and calls out unasked, so everything runs in a network that has only loopback.
# Its HTTP client fails unless multicast has a route. Setting that up takes the namespace's root; the tests then run as
# an ordinary user.
exec unshare --map-root-user --net bash -ec '
  ip link set lo up
  ip route add 224.0.0.0/4 dev lo
  exec unshare --map-user=1000 --map-group=1000 node_modules/.bin/vitest run --config test/core/vitest.config.ts "$@"
' bash "$@"
