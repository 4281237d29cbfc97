"""Another author's engine, from the manual and cards.jsonl. It deals, and plays a little."""
import json

from chance import below, shuffled, stream

FACTIONS = "Blob", "Trade Federation", "Machine Cult", "Star Empire"
STANDARD = dict(authority=50, hand_size=5, first_hand=3, deck=["Scout"] * 8 + ["Viper"] * 2)
with open("cards.jsonl", encoding="utf-8") as lines:
    CARDS = {card["number"]: card for card in map(json.loads, lines)}
NUMBERS = {card["name"]: number for number, card in CARDS.items()}


def numbers(names):
    return [NUMBERS[name] for name in names]


def copies(sets, *types):
    return [
        number
        for number, card in CARDS.items()
        if card["set"] in sets and card["type"] in types and "print only" not in card["traits"]
        for _ in range(1 if card["type"] == "commander" else card["copies"])
    ]


def take(deck, count):
    return [deck.pop() for _ in range(min(count, len(deck)))]


def draw(player, count):
    for _ in range(count):
        if not player["deck"]:
            player["deck"], player["discard"] = shuffled(player["discard"], player["stream"]), []
        player["hand"] += take(player["deck"], 1)


def seat_player(seed, seat, commander):
    own = CARDS[commander]["start"] if commander else STANDARD
    player = dict(own, stream=stream(seed, seat), hand=[], discard=[], aside=[])
    player["play"] = numbers(own.get("gambits", []))
    player["deck"] = shuffled(numbers(own["deck"]), player["stream"])
    draw(player, own["first_hand" if seat == 1 else "hand_size"])
    return player


def offer_draft(seed, supply, cost):
    source, offer = stream(seed, 6), []
    for faction in FACTIONS:
        own = [card for card in supply if CARDS[card]["factions"] == [faction]]
        fitting = [card for card in own if CARDS[card]["cost"] == cost]
        offer.append(fitting[below(source, len(fitting))])
    return offer


def start(setup):
    """Events are left in the heap unresolved."""
    seed, sets = bytes.fromhex(setup["seed"]), setup["sets"]
    extras = stream(seed, 3)
    commanders = take(shuffled(copies(sets, "commander"), extras), 2) * 2 or [None, None]
    players = [seat_player(seed, seat, commanders[seat - 1]) for seat in (1, 2)]
    for kind, count in ("gambit", 2), ("mission", 3):
        deck = shuffled(copies(sets, kind), extras)
        for player in players:
            player[kind + "s"] = take(deck, count)
    deck = shuffled(copies(sets, "ship", "base", "hero", "tech", "event"), stream(seed, 0))
    state = dict(turn=1, trade=0, combat=0, explorers=10, players=players, row=[], heap=[])
    while len(state["row"]) < 5:
        state["heap" if CARDS[deck[-1]]["type"] == "event" else "row"].append(deck.pop())
    return dict(state, trade_deck_size=len(deck))


def on_turn(state):
    return state["players"][1 - state["turn"] % 2]


def refuses(state, action):
    return action["verb"] == "play" and NUMBERS[action["card"]] not in on_turn(state)["hand"]


def apply(state, action):
    player = on_turn(state)
    if action["verb"] == "play":
        card = NUMBERS[action["card"]]
        player["hand"].remove(card)
        player["play"].append(card)
        for effect in CARDS[card]["abilities"][0]["effects"]:
            state[effect["op"]] += effect["amount"]
    elif action["verb"] == "attack":
        state["combat"] -= action["amount"]
        state["players"][state["turn"] % 2]["authority"] -= action["amount"]
    elif action["verb"] == "buy":
        state["trade"] -= CARDS[NUMBERS["Explorer"]]["cost"]
        state["explorers"] -= 1
        player["discard"].append(NUMBERS["Explorer"])
    else:
        player.update(discard=player["discard"] + player["hand"] + player["play"], hand=[], play=[])
        draw(player, player["hand_size"])
        state.update(turn=state["turn"] + 1, trade=0, combat=0)


def choose(state):
    """An action, in the notation and as data."""
    hand = on_turn(state)["hand"]
    if hand:
        name = CARDS[hand[0]]["name"]
        return f"play {name}", dict(verb="play", card=name)
    if state["trade"] >= 2 and state["explorers"]:
        return "buy Explorer", dict(verb="buy")
    if state["combat"]:
        return f"attack {state['combat']}", dict(verb="attack", amount=state["combat"])
    return "end", dict(verb="end")
