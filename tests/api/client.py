"""Calls the library through ctypes.

client.py LIBRARY verify|show|review FORMAT SEAT VARIANT FILE...   as the tool would
client.py LIBRARY play SEED SETS VARIANT PLAYER1 PLAYER2           the actions on standard input
"""

import ctypes
import json
import pathlib
import sys
from ctypes import c_char_p, c_int, c_size_t, c_ssize_t, c_void_p

library = ctypes.CDLL(sys.argv[1])
library.starlog_last_error.restype = c_char_p
library.starlog_free.argtypes = library.starlog_log_free.argtypes = [c_void_p]
library.starlog_game_free.argtypes = [c_void_p]


def call(name, result, *arguments):
    function = getattr(library, "starlog_" + name)
    function.restype = result
    value = function(*(a.encode() if isinstance(a, str) else a for a in arguments))
    if library.starlog_last_status():
        sys.exit(library.starlog_last_error().decode())
    return value


def text(name, *arguments):
    pointer = call(name, c_void_p, *arguments)
    value = ctypes.string_at(pointer).decode()
    library.starlog_free(pointer)
    return value


def judge(task, form, seat, variant, *paths):
    for path in paths:
        data = pathlib.Path(path).read_bytes()
        log = c_void_p(call("read", c_void_p, data, c_size_t(len(data)), path, variant or None))
        for index in map(c_size_t, range(call("count", c_ssize_t, log))):
            verdict = json.loads(text("verify", log, index))
            assert call("verdict", c_char_p, log, index).decode() == verdict["verdict"]
            assert call("winner", c_int, log, index) == (verdict["winner"] or 0)
            options = () if task == "verify" else (form, int(seat))
            sys.stdout.write(text(task, log, index, *options))
        library.starlog_log_free(log)


def play(seed, sets, variant, *players):
    game = c_void_p(call("start", c_void_p, seed, sets, variant))
    for action in sys.stdin.read().splitlines():
        seat = call("decider", c_int, game)
        count = call("action_count", c_int, game)
        listed = [text("action", game, c_size_t(i)) for i in range(count)]
        assert listed == json.loads(text("actions", game))
        sides = json.loads(text("view", game, seat))["players"]
        assert "hand" in sides[seat - 1] and "hand" not in sides[2 - seat]
        call("apply", c_int, game, action)
    sys.stdout.write(text("record", game, *players))
    library.starlog_game_free(game)


if sys.argv[2] == "play":
    play(*sys.argv[3:])
else:
    judge(*sys.argv[2:])
