# shellcheck shell=bash
# Sourced from the project's root: the Debian packages that the project needs, and how to get them.

# shellcheck disable=SC2034 # The scripts that source this file use the lists.
play_packages=(
    g++ cmake make ninja-build pkg-config
    libboost-dev libboost-program-options-dev libfmt-dev libncurses-dev libseccomp-dev
    libsqlite3-dev libutf8proc-dev nlohmann-json3-dev
    libsdl2-dev libsdl2-ttf-dev libfontconfig-dev libharfbuzz-dev fonts-dejavu-core
    sqlite3
)

serve_packages=(libsodium-dev liburiparser-dev)

# shellcheck disable=SC2034
test_packages=(
    "${serve_packages[@]}"
    libbenchmark-dev libgtest-dev libgmock-dev librapidcheck-dev libvterm-dev libx11-dev
    ccache clang libclang-rt-dev git mold python3 xvfb xdotool x11-xkb-utils
    fonts-lohit-deva fonts-noto-color-emoji fonts-wqy-microhei
    dpkg-dev groff-base
    chromium nginx-light openssl
)

# Without its preloader, Wine fails to start whenever Linux happens to put its heap on a page that
# Windows reserves.
# shellcheck disable=SC2034
windows_packages=(
    g++-mingw-w64-x86-64-posix wine wine64 wine64-preloader
    dpkg-dev tcl xz-utils
)

# as_root COMMAND...
as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

# require_packages PACKAGE...
# Installs those that are missing. It neither reads standard input nor writes standard output, which
# may be a game's.
require_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        # Once there is a build, the list has been seen.
        [[ -d build ]] || echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local installed package missing=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing: ${missing[*]}"
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "${missing[@]}"
    fi >&2 </dev/null
}

# Installs the tools in package.json, unless they are those of the present lock file.
require_node_modules() {
    # Debian's npm cannot be installed beside a Node.js from elsewhere, which has its own.
    command -v npm >/dev/null || require_packages nodejs npm
    local installed=node_modules/installed-lock.json
    if ! cmp --silent package-lock.json "$installed"; then
        npm ci --ignore-scripts --no-audit --no-fund >&2 </dev/null
        cp package-lock.json "$installed"
    fi
}
