"""A small arena bot: match the card that hits hardest, or else lay the one that hits least."""

import json
import sys

cards = json.loads(input())["rules"]["cards"]

for line in sys.stdin:
    legal = json.loads(line)["legal"]
    if matches := [move for move in legal if "match" in move]:
        answer = max(matches, key=lambda move: cards[move["match"]]["damage"])
    else:
        answer = min(legal, key=lambda move: cards[move["lay"]]["damage"])
    print(json.dumps(answer), flush=True)
