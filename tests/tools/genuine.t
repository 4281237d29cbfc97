#!/usr/bin/env bash
# App logs of every set, made here: whole, as people paste them, and forged.
. tests/genuine.sh
. tests/tap.sh

mimicked ci 400
logs=(mimicked/*)
# The sanitizers are slow, so they get the first quarter of the same trials.
share=$((${SANITIZED:-0} ? 2 : 8))
mangled "${logs[@]:0:share}"
tampered "${logs[@]:8:2*share}"
sr-convert -o all.srn mimicked && sr-convert -o all.srl all.srn
check "their other forms give the same" cmp <(facts '[.id, .verdict, .assumes]' mimicked) <(facts '[.id, .verdict, .assumes]' all.srl)
check "and so does one file of them all" cmp <(facts .id "${logs[@]:0:100}") <(cat "${logs[@]:0:100}" | facts .id -)
