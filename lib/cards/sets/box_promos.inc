#define THIS_SET BOX_PROMOS
SET("box-promos", "Promos (Storage Box)", 1)
SHIP(MERC_BATTLECRUISER, "Merc Battlecruiser", 1, UNALIGNED, 6, 0,
    PRIMARY(COMBAT(6), DRAW(1), CHOOSE_FACTION(BECOME)))
#undef THIS_SET
