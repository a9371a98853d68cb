#!/bin/sh
# Runs a command in a network of its own: browsers in it reach each other, and no packet leaves.
set -eu
[ $# -gt 0 ] || { echo "usage: $0 COMMAND..." >&2; exit 2; }
[ "$(id -u)" = 0 ] && flags=-n || flags=-rn
exec unshare "$flags" sh -euc '
  PATH=$PATH:/usr/sbin:/sbin
  ip link set lo up
  # Both ends of this cable stay inside.
  ip link add lan0 type veth peer name lan1
  ip addr add 10.77.0.1/24 dev lan0
  # An IPv6 address would arrive seconds later, and Chromium would abort its requests as "network changed".
  ip link set lan0 addrgenmode none
  ip link set lan1 addrgenmode none
  ip link set lan1 up
  ip link set lan0 up
  # Chromium offers WebRTC only the interface of the default route.
  ip route add default dev lan0
  exec env PRIVATE_NETWORK=1 "$@"' private-network "$@"
