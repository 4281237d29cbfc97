#!/usr/bin/env bash
# App logs of every set, made here: whole, as people paste them, and forged.
. tests/genuine.sh
. tests/tap.sh

mimicked ci 400
logs=(mimicked/*)
mangled "${logs[@]:0:8}"
tampered "${logs[@]:8:16}"
sr-convert -o all.srn mimicked && sr-convert -o all.srl all.srn
check "their other forms give the same" cmp <(facts '[.id, .verdict, .assumes]' mimicked) <(facts '[.id, .verdict, .assumes]' all.srl)
check "and so does one file of them all" cmp <(facts .id "${logs[@]:0:100}") <(cat "${logs[@]:0:100}" | facts .id -)
