#!/usr/bin/env bash
# Usage: run_case.sh CASE LIBRARY
# Unpacks a release's data folder into the working directory, and runs the commands of a case.
set -euo pipefail
stored=$(dirname "$1")/../data
export GAMEHOST_DATA_DIR=$PWD/data

unpack() {
    sed "s|@FOLDER@|$PWD|g" "$1"
}

cp "$2" game.so
mkdir data
cp -r "$stored/scores" "$stored"/*.jsonl data
unpack "$stored/scores.sql" | sqlite3 -bail -cmd 'PRAGMA synchronous = OFF' data/scores.db
for save in "$stored"/*/*.jsonl; do
    saves=data/$(basename "${save%/*}")/$(id -u)
    install -d -m 700 "$saves"
    unpack "$save" >"$saves/${save##*/}"
done

# shellcheck source=tests/released/server.sh
source "$(dirname "$0")/server.sh"
bash -euo pipefail -c "$(sed -n '/^[#$] /!q; s/^\$ //p' "$1")"
