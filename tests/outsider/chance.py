"""Seeds, shuffles and the state hash as sr-chance(7) gives them, with no code of Starlog's."""
import ctypes
import hashlib
import itertools
import struct

xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
xxh3.argtypes, xxh3.restype = [ctypes.c_char_p, ctypes.c_size_t], ctypes.c_uint64

PILES = "hand", "deck", "discard", "play", "gambits", "missions", "aside"
COLUMNS = [(i, i + 4, i + 8, i + 12) for i in range(4)]
DIAGONALS = [(i, (i + 1) % 4 + 4, (i + 2) % 4 + 8, (i + 3) % 4 + 12) for i in range(4)]


def block(seed, name, number):
    start = struct.unpack("<16I", b"expand 32-byte k" + seed + struct.pack("<QQ", number, name))
    x = list(start)
    for a, b, c, d in (COLUMNS + DIAGONALS) * 10:
        for p, q, r, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            x[p] = (x[p] + x[q]) % 2**32
            x[r] ^= x[p]
            x[r] = (x[r] << turn | x[r] >> 32 - turn) % 2**32
    return struct.pack("<16I", *((a + b) % 2**32 for a, b in zip(x, start)))


def stream(seed, name):
    return (byte for number in itertools.count() for byte in block(seed, name, number))


def run_seed(text):
    return hashlib.blake2b(text.encode(), digest_size=32).digest()


def game_seed(run, game):
    return block(run, 256, game)[:32]


def below(source, n):
    size = 2 if n > 256 else 1
    while True:
        value = int.from_bytes(bytes(itertools.islice(source, size)), "little")
        number, rest = divmod(value * n, 256**size)
        if rest >= 256**size % n:
            return number


def shuffled(cards, source):
    cards = sorted(cards)
    for n in range(len(cards), 1, -1):
        other = below(source, n)
        cards[n - 1], cards[other] = cards[other], cards[n - 1]
    return cards


def canonical(state):
    def pile(cards):
        return struct.pack(f"<H{len(cards)}H", len(cards), *cards)

    fields = "turn", "trade", "combat", "explorers", "trade_deck_size"
    out = struct.pack("<HiihH", *map(state.get, fields)) + pile(sorted(state["row"]))
    for player in state["players"]:
        out += struct.pack("<i", player["authority"])
        for name in PILES:
            out += pile(player[name] if name == "deck" else sorted(player[name]))
    return out


def state_hash(state):
    data = canonical(state)
    return f"{xxh3(data, len(data)) % 2**32:08x}"
