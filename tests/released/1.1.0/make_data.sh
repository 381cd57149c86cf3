#!/usr/bin/env bash
# Leaves in ./data each kind of row, recording and save that came with release 1.1.0. It needs tmux.
set -euo pipefail

# play "COMMAND,COMMAND" ARGUMENTS...
play() {
    tr ',' '\n' <<<"$1" | gamehost play "${@:2}" >/dev/null
}

await_screen() {
    until tmux -S screen capture-pane -p | grep -q "$1"; do sleep 0.1; done
}

# press "ARGUMENTS" KEYS TEXT...: plays on a terminal. After each group of keys, it waits for the
# text that follows. It then closes the terminal.
press() {
    tmux -S screen new-session -d -x 100 -y 30 "gamehost play $1"
    await_screen 'Esc pause'
    shift
    while (($# > 0)); do
        read -ra keys <<<"$1"
        tmux -S screen send-keys "${keys[@]}"
        await_screen "$2"
        shift 2
    done
    tmux -S screen kill-server
    sleep 2
}

mkdir -p data/plugins
cp game.so data/plugins
gold=N,W,N,N,E,E,N,N,W,W,N
printf '#######\n#@$  .#\n#######\n' >pack.xsb
printf 27 >rows.txt

# Version 2 recordings: a file, a free undo, a hint, and the computer, with a win and a draw.
play rrr sokoban --set pack=pack.xsb --name Ann
press 'sokoban --set pack=pack.xsb --name Bob' 'r C-u' 'taken back' 'r r r' 'play again'
press 'sokoban --set pack=pack.xsb --name Cy' C-t 'Hint: ' 'r r r' 'play again'
play 'take 1,take 2,take 1' stones --strength easy --name Ann
play share stones --set rows=rows.txt --set row=2 --name Bob

# Contests: with no rules, named by a date, with every rule, and with a secret seed.
play left,down,quit 2048 --contest free --name Ann
play left,quit 2048 --contest 2026-03-01 --name Bob
gamehost contest new cup sokoban --set pack=pack.xsb --attempts 2 --until 2999-01-01T12:00+01:00
play quit sokoban --contest cup --name Ann
play rrr sokoban --contest cup --name Ann
play rlrrr sokoban --contest cup --name Bob
gamehost contest new final 2048 --secret --until 2999-01-01
play left,down,right,quit 2048 --contest final --name Ann

# A recording to hand in, and one of a player who has been removed.
play "$gold" gridworld --name Dee --record data/dee.jsonl --no-store
play "$gold" gridworld --name Mal --record data/mal.jsonl
gamehost player remove Mal --yes

# Saves: with a file and a free undo, against the computer, against a human, and with a secret seed.
press 'sokoban --set pack=pack.xsb --name Eve' 'r r C-u' 'taken back'
press 'four --strength easy --name Eve' 4 'The computer played'
press 'stones --against human --set row=2 --name Eve' 1 'Left  *4'
press '2048 --contest final --name Eve' 'Left Down Escape' 'Paused'

# On the server, a name that is claimed and has an unfinished run.
server begin Zoë gridworld N W
