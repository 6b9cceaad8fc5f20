#!/usr/bin/env bash
# Usage: shards.sh COUNT ARGUMENT... > report.jsonl
# Runs COUNT shards side by side and joins their output. Fails if any shard does.
set -euo pipefail
count=$1
shift
parts=$(mktemp -d)
trap 'rm -r "$parts"' EXIT

status=0
seq "$count" |
  xargs -P "$count" -I '{shard}' sh -c 'out=$1; shift; exec "$@" >"$out"' sh "$parts/{shard}.jsonl" \
    "${SPVET:-spvet}" --format jsonl -j 1 --shard "{shard}/$count" "$@" || status=1
cat "$parts"/*.jsonl
exit "$status"
