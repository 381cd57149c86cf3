#!/usr/bin/env bash
# Leaves every kind of row, save and waiting line of release 1.0.0 in ./data.
set -euo pipefail

# play "COMMANDS" ARGUMENTS...
play() {
    tr ' ' '\n' <<<"$1" | gamehost play "${@:2}" >/dev/null
}

# The same, but the host is killed while it waits for more.
play_until_killed() {
    { tr ' ' '\n' <<<"$1" && sleep 3; } | timeout -s KILL 2 gamehost play "${@:2}" >/dev/null || true
}

# press "KEYS" ARGUMENTS: plays on a terminal, and kills the host soon after the last key.
press() {
    local keys
    read -ra keys <<<"$1"
    {
        sleep 2
        for key in "${keys[@]}"; do printf %b "$key" && sleep 0.2; done
        sleep 8
    } | TERM=xterm script -qc "stty rows 50 cols 120; timeout --foreground -s KILL 7 gamehost play $2" \
        /dev/null >/dev/null || true
}

sql() {
    sqlite3 data/scores.db "$1"
}

gold='N W N N E E N N W W N'
theft='2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 3 3 3 7 7 4 7 7 6 6 9 8 8 8 8 8 8 8 8 8 8 8 8 8'

# Played rows: each outcome, variants, details, and a name that the game asked for.
play "$gold" gridworld --name Ann
play '2 3 1 fire left fire exit' asteroids --name 'Lee, "Al"'
play '1 1 0 fire' asteroids --name '=Bob'
play 'Zoë 1 2 3 1 2 3 1' wtk
play '1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1' wtk --name Cy --set player_health=1
play 'step jump' ./game.so --name Ann

# Assisted rows: a chosen seed, a cheat, no clock, and an undo.
play "$theft" erebor --seed 1 --name Ann
play '-1 i 2 8' erebor --name Bob
play 'up  right  ' snake --name Ann
press 'n \025 n w n n e e n n w w n' 'gridworld --name Bob'

# A real-time run with its clock.
press 'w' 'snake --name Cy --set width=6 --set height=4'

# Imported rows in each layout, and rows that were added, changed and deleted by hand.
printf 'Bob\t3\nDee\t40\n' >log.txt
gamehost import wtk log.txt
gamehost import asteroids log.txt --variant 'x=9 y=9 g=0'
printf '6\n20\n' >best.txt
gamehost import erebor best.txt --name Dee
sql "INSERT INTO scores (game, player, score) VALUES ('gridworld', 'Eve', 15), ('gone', 'Eve', -2)"
play "$gold" gridworld --name Mal
sql "UPDATE scores SET score = 9 WHERE player = 'Mal'"
play "$gold" gridworld --name Nobody
sql "DELETE FROM scores WHERE player = 'Nobody'"

# Lines that wait for a scores.txt, in each layout, because a folder was in the file's place.
for game in gridworld erebor snake; do
    mv "data/scores/$game/scores.txt" "$game.txt"
    mkdir "data/scores/$game/scores.txt"
done
rm erebor.txt && printf '3\n20\n' >erebor.txt
play "$gold" gridworld --name Fay || true
play "$theft" erebor --seed 1 --name Fay || true
play 'quit' snake --name Fay || true
for game in gridworld erebor snake; do
    rmdir "data/scores/$game/scores.txt"
    mv "$game.txt" "data/scores/$game/scores.txt"
done

# What a kill in the middle of an append leaves: its promise, and half of the line.
sql "INSERT INTO appends SELECT file, $(wc -c <data/scores/snake/scores.txt),
     CAST('Fay' || char(9) || '0' || char(10) AS BLOB), score_id FROM unlogged WHERE file LIKE '%snake%'"
printf 'Fa' >>data/scores/snake/scores.txt

# Saves: in mid-run, with an undo and a redo, in real time, with a given name, and with local paths.
play_until_killed 'N W N N' gridworld
press '2 2 2 \025 \025 \022' erebor
press 'w d' 'snake --set walls=off --set width=8 --set height=5'
play_until_killed '1 2' wtk --name Gus
play_until_killed 'jump' ./game.so --set length=6 --set paint=blue --scores-file mine.txt --record data/run.jsonl

# A run that has ended, and whose score is owed because the database could not be opened.
mv data/scores.db scores.db && mkdir data/scores.db
play '1 2 0 fire right fire' asteroids --name Hal || true
rmdir data/scores.db && mv scores.db data/scores.db
