"""A small Bomber bot: bomb what is next to it, hide, and otherwise walk towards something."""

import json
import sys

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def cells(things):
    return {(thing["x"], thing["y"]) for thing in things}


def blast(grid, bomb):
    yield bomb["x"], bomb["y"]
    for dx, dy in MOVES.values():
        for distance in range(1, bomb["range"] + 1):
            x, y = bomb["x"] + dx * distance, bomb["y"] + dy * distance
            if grid[y][x] == "#":
                break
            yield x, y


def first_step(start, walkable, goals):
    """Breadth-first search: the first move of the shortest way to a goal."""
    queue, seen = [(start, None)], {start}
    for (x, y), first in queue:
        if (x, y) in goals:
            return first
        for move, (dx, dy) in MOVES.items():
            if (cell := (x + dx, y + dy)) in walkable - seen:
                seen.add(cell)
                queue.append((cell, first or move))
    return None


def decide(view):
    grid, me = view["grid"], view["players"][view["you"]]
    here = me["x"], me["y"]
    tiles = {(x, y): tile for y, row in enumerate(grid) for x, tile in enumerate(row)}
    floor = {cell for cell, tile in tiles.items() if tile == "."}
    floor -= cells(view["bombs"] + view["flames"])
    danger = {cell for bomb in view["bombs"] for cell in blast(grid, bomb)} | cells(view["closing"])
    if here in danger:
        return {"move": first_step(here, floor, floor - danger), "bomb": False}
    floor -= danger
    targets = cells(other for other in view["players"] if other is not me and other["lives"])
    targets |= {cell for cell, tile in tiles.items() if tile == "+"}
    beside = {(x + dx, y + dy) for x, y in targets for dx, dy in MOVES.values()}
    way_out = first_step(here, floor, floor - set(blast(grid, me)))
    if here in beside and me["bombs"] and way_out:
        return {"move": way_out, "bomb": True}
    goals = (beside | cells(view["items"])) - {here}
    return {"move": first_step(here, floor, goals), "bomb": False}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "observe":
        print(json.dumps(decide(message)), flush=True)
