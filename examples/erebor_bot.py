#!/usr/bin/env python3
"""Plays Erebor through --ui json: takes treasure while it is healthy, and then runs for the door.

    examples/erebor_bot.py gamehost play erebor --name bot
"""

import json
import subprocess
import sys
from collections import deque

# Erebor's commands are laid out as a keypad.
STEPS = {"8": (0, -1), "2": (0, 1), "4": (-1, 0), "6": (1, 0),
         "7": (-1, -1), "9": (1, -1), "1": (-1, 1), "3": (1, 1)}
WAIT = "5"
GREED = 9


def first_step(roles: list[list[str]], goal: str) -> str:
    """The command that starts the shortest walk to a cell with the role `goal`, around any fire."""
    cells = {(x, y): role for y, row in enumerate(roles) for x, role in enumerate(row)}
    start = next(place for place, role in cells.items() if role == "player")
    walks, seen = deque([(start, "")]), {start}
    while walks:
        (x, y), first = walks.popleft()
        if cells[x, y] == goal:
            return first
        for command, (dx, dy) in STEPS.items():
            place = (x + dx, y + dy)
            role = cells.get(place, "wall")
            # Fire moves every turn, so only the next square's matters.
            if place not in seen and role != "wall" and (first or role != "hazard"):
                seen.add(place)
                walks.append((place, first or command))
    return WAIT


def main() -> None:
    with subprocess.Popen([*sys.argv[1:], "--ui", "json"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, encoding="utf-8") as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            frame = json.loads(line)
            score = frame["score"]
            if frame["over"]:
                print(f"{score['outcome']} with {score['value']} gold")
                break
            is_greedy = score["value"] < GREED and score["details"]["hit_points"] > 12
            command = first_step(frame["boards"][0]["roles"], "treasure" if is_greedy else "exit")
            print(command, file=game.stdin, flush=True)
    sys.exit(game.returncode)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main()
