"""What engines.t asks of the other engine. The first argument names a function here."""
import json
import sys

from chance import PILES, below, block, canonical, game_seed, run_seed, shuffled, state_hash, stream
from engine import CARDS, apply, choose, copies, numbers, offer_draft, refuses, start


def vectors():
    run = run_seed("starlog")
    seed = game_seed(run, 0)
    state = start(dict(seed=seed.hex(), sets=["core"]))
    print("run seed", run.hex())
    print("game seed", seed.hex())
    for name in range(7):
        print("stream", name, block(seed, name, 0)[:16].hex())
    source = stream(seed, 0)
    for n in 10, 80, 129, 129, 129, 256, 300:
        print("below", n, below(source, n))
    print("shuffle", *shuffled(range(10), stream(seed, 1)))
    hands = [player["hand"] for player in state["players"]]
    for name, cards in zip(("hand 1", "hand 2", "row"), hands + [state["row"]]):
        print(name, ", ".join(CARDS[card]["name"] for card in cards))
    print("state", canonical(state).hex())
    print("hash", state_hash(state))


def log():
    """Twenty turns, with a checkpoint after each action."""
    seed = game_seed(run_seed("starlog"), 0).hex()
    state = start(dict(seed=seed, sets=["core"]))
    print(f'[Sets "core"]\n[Seed "{seed}"]')
    while state["turn"] <= 20:
        notation, action = choose(state)
        apply(state, action)
        print(notation, "= state", state_hash(state))


def agreement(results):
    print(f"{sum(results)} of {len(results)}")


def deals():
    games = map(json.loads, sys.stdin)
    agreement([state_hash(start(game["setup"])) == game["deal"]["hash"] for game in games])


def opening_events():
    """Of the deals whose events have all resolved, and left the row alone."""
    results = []
    for game in map(json.loads, sys.stdin):
        own, theirs = start(game["setup"]), game["deal"]["state"]
        abilities = json.dumps([CARDS[event]["abilities"] for event in own["heap"]])
        if own["heap"] and not theirs["question"] and "clear row" not in abilities:
            results += [sorted(own[pile]) == numbers(theirs[pile]) for pile in ("row", "heap")]
    print(set(results))


def drafts():
    results = []
    for game in map(json.loads, sys.stdin):
        supply = copies(game["setup"]["sets"], "ship", "base")
        offer = offer_draft(bytes.fromhex(game["setup"]["seed"]), supply, int(sys.argv[2]))
        results.append(sorted(offer) == numbers(game["deal"]["state"]["players"][0]["aside"]))
    agreement(results)


def numbered(state):
    for player in state["players"]:
        player["play"] = [card["card"] for card in player["play"]]
        player.update({pile: numbers(player[pile]) for pile in PILES})
    return dict(state, row=numbers(state["row"]))


def hashes():
    steps = (step for game in map(json.loads, sys.stdin) for step in [game["deal"], *game["steps"]])
    print({state_hash(numbered(step["state"])) == step["hash"] for step in steps})


def manual():
    """Runs the loop of sr-engines(7), which is on standard input."""
    exec(sys.stdin.read(), dict(globals(), refuses=refuses))


globals()[sys.argv[1]]()
