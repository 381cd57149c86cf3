#!/usr/bin/env bash
# Usage: capture.sh RELEASE_FOLDER LIBRARY
# Fills in a release's data/ and the output of its cases, with the gamehost that is on PATH.
set -euo pipefail
release=$(realpath "$1")
library=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LOGNAME=tester GAMEHOST_DATA_DIR=$work/data

# shellcheck source=tests/released/server.sh
source "$release/../server.sh"

pack() {
    sed "s|$work|@FOLDER@|g"
}

if [[ ! -d $release/data ]]; then
    cd "$work"
    cp "$library" game.so
    "$release/make_data.sh"
    mkdir "$release/data"
    cp -r data/scores data/*.jsonl "$release/data"
    # The folder between is the user's id, which is another where the cases run.
    for save in data/*/"$(id -u)"/*.jsonl; do
        folder=$release/${save%/*/*}
        mkdir -p "$folder"
        pack <"$save" >"$folder/${save##*/}"
    done
    # A dump leaves out these two numbers.
    sqlite3 data/scores.db .dump \
        "SELECT format('PRAGMA application_id = %d;', application_id) FROM pragma_application_id" \
        "SELECT format('PRAGMA user_version = %d;', user_version) FROM pragma_user_version" |
        pack >"$release/data/scores.sql"
fi

for case in "$release"/cases/*; do
    cd "$(mktemp -d -p "$work")"
    sed -n '/^[#$] /!q; p' "$case" >captured
    "$release/../run_case.sh" "$case" "$library" >>captured </dev/null
    cp captured "$case"
done
