# shellcheck shell=bash
# Sourced: gives the cases and make_data.sh the command `server`, which server.js describes.
SERVER_SCRIPT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/server.js")

server() {
    node "$SERVER_SCRIPT" "$@"
}

export SERVER_SCRIPT
export -f server
