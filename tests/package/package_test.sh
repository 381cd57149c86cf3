#!/usr/bin/env bash
# What someone does who installs gamehost and writes a game, in a folder outside the checkout.
#
#   package_test.sh CASE SOURCE-FOLDER BUILD-FOLDER
set -euo pipefail
source=$2
build=$3

scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server" || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch GAMEHOST_DATA_DIR="$scratch/my data"
unset GAMEHOST_PLUGIN_PATH CMAKE_PREFIX_PATH

fail() {
    printf 'FAILED: %s\n' "$@" >&2
    exit 1
}

# expect EXPECTED ACTUAL
expect() {
    [[ $2 == "$1" ]] || fail "expected: $1" "found: $2"
}

# expect_within PART WHOLE
expect_within() {
    [[ $2 == *"$1"* ]] || fail "expected: $1" "within: $2"
}

# fetch URL
fetch() {
    no_proxy='*' python3 -c 'import sys, urllib.request
sys.stdout.buffer.write(urllib.request.urlopen(sys.argv[1]).read())' "$1"
}

# Installs, moves the installation to $prefix, and puts it on PATH.
install_and_move() {
    prefix="$scratch/moved, to café"
    cmake --install "$build" --prefix "$scratch/first" >/dev/null
    mv "$scratch/first" "$prefix"
    PATH=$prefix/bin:$PATH
}

# expect_whole_installation PREFIX
expect_whole_installation() {
    expect "2048 asteroids blocks erebor four gridworld mines snake sokoban wtk" "$("$1/bin/gamehost" list | cut -d ' ' -f 1 | xargs)"
    expect_within "$1/lib/gamehost/games" "$("$1/bin/gamehost" paths)"
    expect "$(ls "$build/lib/gamehost")" "$(ls "$1/lib/gamehost")"
    diff -r "$source/sdk/include" "$1/include"
    diff -r "$source/sdk/starter" "$1/share/gamehost/starter"
    ls "$1"/{lib/cmake/gamehost/gamehost-config.cmake,share/man/man6/gamehost.6*} \
        "$1"/share/{bash-completion/completions/gamehost,doc/gamehost/docs/tutorial.md}
    # Whatever the manual links to outside its own folder is installed too.
    for page in "$1"/share/doc/gamehost/docs/*.md; do
        sed 's/](/\n&/g' "$page" | sed -n 's/^](\(\.\.[^)#]*\)[)#].*/\1/p' |
            (cd "$(dirname "$page")" && xargs -r ls -d >/dev/null)
    done
}

# expect_to_play_and_serve PREFIX
expect_to_play_and_serve() {
    expect_within '"over":true' "$("$1/bin/gamehost" play 2048 --ui json --name Ada <<<left)"
    [[ -f $build/lib/gamehost/gamehost-server ]] || return 0
    diff -r "$source/host/web/pages" "$1/share/gamehost/pages"
    ls "$1"/share/doc/gamehost/examples/{gamehost.service,nginx.conf}

    local url
    exec 3< <(exec "$1/bin/gamehost" serve --listen 0)
    server=$!
    read -r url <&3
    expect "$(<"$source/host/web/pages/index.html")" "$(fetch "$url")"
    expect_within '"sokoban"' "$(fetch "${url}api/games")"
    expect_within '"Ada"' "$(fetch "${url}api/scores/2048")"
    kill "$server"
    wait "$server"
    server=
}

# expect_completion LINE OFFERS
# LINE has its words apart as bash would split them, and ends where the cursor is.
expect_completion() {
    read -ra COMP_WORDS <<<"$1"
    [[ $1 != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _gamehost || true
    expect "$2" "$(printf '%s\n' "${COMPREPLY[@]}" | sort | xargs)"
}

test_the_commands_that_new_prints_lead_to_a_stored_score() {
    install_and_move
    expect_whole_installation "$prefix"

    # They build, play, test, check and drop in.
    gamehost new maze | sed -n 's/^  //p' >commands
    expect "cmake gamehost ctest gamehost cmake" "$(cut -d ' ' -f 1 commands | xargs)"
    while read -r command; do
        bash -c "$command" </dev/null || fail "$command"
    done <commands
    expect "gamehost_DIR:PATH=$prefix/lib/cmake/gamehost" "$(grep ^gamehost_DIR maze/build/CMakeCache.txt)"
    expect gamehost_game "$(nm --dynamic --defined-only --format=just-symbols maze/build/maze.so)"

    rm -r maze
    expect_within "A rock lands on your head." "$(yes wait | gamehost play maze --name Ada)"
    expect "maze|lost" "$(sqlite3 "$GAMEHOST_DATA_DIR/scores.db" \
        "select game, outcome from high_scores where player = 'Ada'")"
}

test_a_project_made_from_a_checkout_finds_the_sdk_there() {
    "$build/bin/gamehost" new maze >printed
    cmake -S maze -B maze/build
    cmake --build maze/build --target game
    expect "gamehost_DIR:PATH=$build/lib/cmake/gamehost" "$(grep ^gamehost_DIR maze/build/CMakeCache.txt)"
    expect_within "Gold: 0" "$(bash -c "$(grep ' play maze/' printed)" </dev/null)"
}

test_a_prefix_may_have_what_cmake_would_take_for_its_own() {
    # shellcheck disable=SC2016 # The $ is part of the name.
    local odd=$scratch/'$odd (1) #2'
    cmake --install "$build" --prefix "$odd" >/dev/null
    "$odd/bin/gamehost" new maze
    cmake -S maze -B maze/build
    cmake --build maze/build --target game
    expect_within "Gold: 0" "$("$odd/bin/gamehost" play maze/build/maze.so </dev/null)"
}

test_only_a_game_that_asks_for_it_has_the_sdk_before_its_own_macros() {
    mkdir games
    cp "$source/sdk/starter/game.cpp" games/asks.cpp
    echo 'int part_in_c;' >games/part.c
    cat >games/own.cpp <<END
#ifdef GAMEHOST_GAME
#error The SDK came first.
#endif
#define _GLIBCXX_DEBUG
#include "asks.cpp"
END
    cat >games/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(games LANGUAGES C CXX)
find_package(gamehost REQUIRED)
gamehost_add_game(own own.cpp)
gamehost_add_game(asks asks.cpp part.c)
gamehost_precompile_sdk(asks)
END
    CC=clang CXX=clang++ cmake -S games -B games/build -DCMAKE_PREFIX_PATH="$build"
    cmake --build games/build
    expect_within "Gold: 0" "$("$build/bin/gamehost" play games/build/own.so </dev/null)"
    expect_within "Gold: 0" "$("$build/bin/gamehost" play games/build/asks.so </dev/null)"
}

test_one_compiler_line_builds_a_game() {
    install_and_move
    clang++ -std=c++20 -shared -fPIC -I "$prefix/include" "$source/sdk/starter/game.cpp" -o gold.so
    expect_within "Gold: 0" "$(gamehost play ./gold.so </dev/null)"
    cc -shared -fPIC -I "$prefix/include" "$build/tests/sdk/guess.c" -o guess.so
    gamehost check ./guess.so
    gamehost check "$build/tests/sdk/dig.so"
}

test_the_sdk_is_fetched_alone_by_a_project_in_c() {
    git init --quiet --bare --initial-branch=main gamehost.git
    local git=(git --git-dir="$scratch/gamehost.git" --work-tree="$source")
    "${git[@]}" add --all
    "${git[@]}" -c user.name=tester -c user.email=tester@example.invalid commit --quiet -m Snapshot

    mkdir guess
    cp "$build/tests/sdk/guess.c" guess
    cat >guess/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(guess LANGUAGES C)
# The machine has Boost and SQLite, so this stands for one that has nothing.
macro(find_package name)
    if(NOT "\${name}" STREQUAL Git)
        message(FATAL_ERROR "The SDK looked for \${name}.")
    endif()
    _find_package(\${ARGV})
endmacro()
include(FetchContent)
FetchContent_Declare(gamehost GIT_REPOSITORY "file://$scratch/gamehost.git" GIT_TAG main)
FetchContent_MakeAvailable(gamehost)
gamehost_add_game(guess guess.c)
END
    CXX=false cmake -S guess -B guess/build
    cmake --build guess/build
    expect_within "Right!" "$("$build/bin/gamehost" play guess/build/guess.so --seed 6 <<<7)"
}

test_the_manual_page_has_every_command_and_option() {
    install_and_move
    local page commands command flag
    page=$(groff -man -Tascii -ww -P-cbou "$prefix/share/man/man6/gamehost.6" 2>warnings)
    expect "" "$(<warnings)"
    commands=$(gamehost --help | sed -n '/^Commands/,/^$/s/^  \([a-z]\+\( [a-z]\+\)\?\).*/\1/p')
    expect_within new "$commands"
    while read -ra command; do
        expect_within "$(gamehost "${command[@]}" --help | sed -n 's/^Usage: //p')" "$page"
        for flag in $(gamehost "${command[@]}" --help | grep -o '^  --[a-z-]*'); do
            expect_within " $flag" "$page"
        done
    done <<<"$commands"
}

test_bash_completes_commands_options_and_game_ids() {
    install_and_move
    mkdir more
    cp "$build/tests/sdk/guess.so" more
    touch more/notes.txt
    # shellcheck source=packaging/completion.bash
    source "$prefix/share/bash-completion/completions/gamehost"
    # As in an interactive shell.
    set +eu

    expect_completion "gamehost re" "replay resume"
    expect_completion "gamehost serve --o" "--origin"
    expect_completion "gamehost contest " "list new remove"
    expect_completion "gamehost contest new week1 sn" "snake"
    expect_completion "gamehost play " "2048 asteroids blocks erebor four gridworld mines snake sokoban wtk"
    expect_completion "gamehost --plugin-dir more info g" "gridworld guess"
    expect_completion "gamehost play more/" "more/guess.so"
    expect_completion "gamehost play snake --se" "--seed --set"
    expect_completion "gamehost play --set width = 9 sn" "snake"
    expect_completion "gamehost play snake --ui t" "terminal"
    expect_completion "gamehost play snake --ui = j" "json"
    expect_completion "gamehost play snake --seed " ""
    expect_completion "gamehost import wtk more/n" "more/notes.txt"
    expect_completion "gamehost list --data-dir mor" "more"
}

test_the_archive_and_the_deb_hold_a_whole_installation() {
    cpack --config "$build/CPackConfig.cmake" -G "TGZ;DEB" -B "$scratch/packages"
    mkdir archive
    tar --extract --file packages/*.tar.gz --directory archive --strip-components 1
    expect_whole_installation "$scratch/archive"
    expect_to_play_and_serve "$scratch/archive"
    dpkg-deb --extract packages/*.deb deb
    expect_whole_installation "$scratch/deb/usr"
    expect_to_play_and_serve "$scratch/deb/usr"
    gzip --test deb/usr/share/{doc/gamehost/changelog.gz,man/man6/gamehost.6.gz}

    local depends library
    depends=$(dpkg-deb --field packages/*.deb Depends)
    for library in libc6 libstdc++6 'libsqlite3-0 (>= 3.37)' libtinfo6; do
        expect_within "$library" "$depends"
    done
    [[ $depends != *sdl* ]] || fail "only the window module needs SDL: $depends"
    if [[ -f deb/usr/lib/gamehost/gamehost-server ]]; then
        expect_within libsodium "$depends"
    fi
    if [[ -f deb/usr/lib/gamehost/gamehost-window.so ]]; then
        expect_within libsdl2-ttf "$(dpkg-deb --field packages/*.deb Recommends)"
    fi
}

"test_$1"
