#!/usr/bin/env python3
"""A bot for `sr-record --players exec:samples/bot.py,greedy`. The protocol is in sr-bot(7)."""

import json
import sys
from typing import Any

JUNK = ("Viper", "Scout")


def rank(action: str, view: dict[str, Any]) -> int:
    """Play and use everything, buy the dearest card, attack, and give up only junk."""
    verb, _, rest = action.partition(" ")
    if verb == "buy":
        prices: dict[str, int] = dict(zip(view["row"], view["prices"]))
        return 10 + prices.get(rest, 0)
    if verb in ("scrap", "discard"):
        return 2 if rest.startswith(JUNK) else -1
    return {"play": 40, "use": 30, "attack": 5, "done": 0, "end": 0}.get(verb, 1)


def choose(legal: list[str], view: dict[str, Any]) -> str:
    return max(legal, key=lambda action: rank(action, view))


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide":
        print(choose(message["legal"], message["view"]), flush=True)
