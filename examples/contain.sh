#!/usr/bin/env bash
# Runs one Python program in a Bubblewrap container, on Linux. It can read the system's programs and
# its own file. It has no network, no other file of yours, and 1 GB of memory in each process.
#   mindcade league agar class --seeds 1..20 --run py=examples/contain.sh
set -euo pipefail
ulimit -v 1000000
exec bwrap --unshare-all --die-with-parent --cap-drop ALL --clearenv \
  --ro-bind /usr /usr --symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev \
  --ro-bind "$1" /bot.py /usr/bin/python3 /bot.py
