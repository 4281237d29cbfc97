/* The base game, its rulings, and where the app differs. Each value is the rulebook's. */
#include "support.h"

#define SEED "Sets core; Seed 0101010101010101010101010101010101010101010101010101010101010101"
#define OWN table.sides[0]
#define THEIRS table.sides[1]

TEST(set_up) {
    assert_legal(SEED, "");
    for (int side = 0; side < 2; side++) {
        const sr_side *own = &table.sides[side];
        assert_int_equal(own->authority, 50);
        assert_int_equal(own->hand.count, side ? 5 : 3);
        assert_int_equal(COPIES(own->hand, "Scout") + COPIES(own->deck, "Scout"), 8);
        assert_int_equal(COPIES(own->hand, "Viper") + COPIES(own->deck, "Viper"), 2);
    }
    assert_int_equal(table.row.count, 5);
    assert_int_equal(table.trade_deck_count, 75);
    assert_int_equal(table.explorers, 10);
}

TEST(turns_alternate_and_pools_empty) {
    assert_legal("Hand1 Scout, Viper, Cutter; Deck1 6 Explorer; Hand2 Viper",
                 "play Scout, play Viper, end");
    assert_pools(0, 0);
    assert_int_equal(table.active, 1);
    assert_int_equal(OWN.discard.count, 3);
    assert_int_equal(COPIES(OWN.hand, "Explorer"), 5);
    assert_breaks("out-of-turn", "Hand1 Scout; Hand2 Scout", "2: play Scout");
    assert_breaks("not-in-hand", "Hand1 Scout", "play Scout, play Scout");
}

TEST(pools_are_filled_and_spent_in_any_order) {
    assert_legal("Hand1 Cutter, 2 Scout, Viper",
                 "play Cutter, buy Explorer, play Viper, attack 1, play Scout");
    assert_pools(1, 0);
    assert_int_equal(OWN.authority, 54);
    assert_int_equal(THEIRS.authority, 49);
}

TEST(a_base_stays_and_is_used_once_a_turn) {
    assert_legal("Hand1 Blob Wheel", "play Blob Wheel, use Blob Wheel, end, end, use Blob Wheel");
    assert_pools(0, 1);
    assert_breaks("already-used", "Play1 Blob Wheel", "use Blob Wheel, use Blob Wheel");
    assert_breaks("not-in-play", "Hand1 Blob Wheel", "use Blob Wheel");
}

TEST(or_gives_exactly_one) {
    assert_legal("Play1 Barter World", "use Barter World, choose trade");
    assert_pools(2, 0);
    assert_int_equal(OWN.authority, 50);
    assert_breaks("not-asked", "Play1 Barter World",
                  "use Barter World, choose trade, choose authority");
    assert_breaks("answer-first", "Play1 Barter World", "use Barter World, end");
}

TEST(allies) {
    assert_breaks("needs-ally", "Hand1 Ram, Scout", "play Ram, play Scout, use Ram ally");
    assert_legal("Hand1 Ram, Trade Pod",
                 "play Ram, play Trade Pod, use Ram ally, use Trade Pod ally");
    assert_pools(3, 9);
    assert_legal("Hand1 Ram; Play1 Blob Wheel", "play Ram, use Ram ally");
    assert_breaks("already-used", "Hand1 Ram; Play1 Blob Wheel",
                  "play Ram, use Ram ally, use Ram ally");
    assert_legal("Hand1 Ram, Trade Pod", "play Ram, play Trade Pod, scrap Ram, use Trade Pod ally");
    assert_breaks("needs-ally", "Hand1 Ram, Trade Pod",
                  "play Ram, scrap Ram, play Trade Pod, use Trade Pod ally");
}

TEST(scrap_abilities) {
    assert_breaks("not-in-play", "Hand1 Explorer", "scrap Explorer");
    assert_breaks("not-in-play", "Hand1 Ram; Play1 Blob Wheel",
                  "play Ram, scrap Ram, use Ram ally");
    assert_legal("Hand1 Explorer", "play Explorer, scrap Explorer");
    assert_pools(2, 2);
    assert_int_equal(table.explorers, 10);
    assert_legal("Hand1 Trade Bot, Explorer", "play Trade Bot, scrap Explorer from hand");
    assert_pools(1, 0);
    assert_int_equal(table.explorers, 10);
    assert_legal("Hand1 Battle Pod; Row Ram", "play Battle Pod, scrap Ram from row");
    assert_pools(0, 4);
    assert_int_equal(table.heap[card("Ram")], 1);
}

TEST(acquiring) {
    assert_legal("Hand1 Freighter; Row Cutter, Corvette, 3 Ram; TradeDeck Flagship",
                 "play Freighter, buy Cutter, buy Corvette");
    assert_pools(0, 0);
    assert_int_equal(OWN.discard.count, 2);
    assert_int_equal(COPIES(table.row, "Flagship"), 1);
    assert_int_equal(table.row.count, 4);
    assert_breaks("not-enough-trade", "Hand1 Scout; Row Cutter", "play Scout, buy Cutter");
    assert_breaks("not-in-row", "Hand1 Freighter; Row Ram", "play Freighter, buy Cutter");
    assert_breaks("no-explorers", "Hand1 Freighter; Deck2 10 Explorer",
                  "play Freighter, buy Explorer");
}

TEST(attacks) {
    assert_legal("Hand1 Ram", "play Ram, attack 2, attack 3");
    assert_int_equal(THEIRS.authority, 45);
    assert_breaks("not-enough-combat", "Hand1 Ram", "play Ram, attack 6");
    assert_breaks("not-enough-combat", "Hand1 Ram", "play Ram, attack 0");
    assert_legal("Hand1 Battle Blob; Play2 Blob Wheel",
                 "play Battle Blob, attack 1, attack Blob Wheel");
    assert_pools(0, 2);
    assert_int_equal(COPIES(THEIRS.discard, "Blob Wheel"), 1);
    assert_breaks("not-enough-combat", "Hand1 Battle Pod; Play2 Blob Wheel",
                  "play Battle Pod, attack Blob Wheel");
}

TEST(outposts) {
    const char *shielded = "Hand1 Battle Blob, Missile Mech, Imperial Fighter; Hand2 Scout; Play2 "
                           "Blob Wheel, Trading Post";
    assert_breaks("outpost-shields", shielded, "play Battle Blob, attack 1");
    assert_breaks("outpost-shields", shielded, "play Battle Blob, attack Blob Wheel");
    assert_breaks("outpost-shields", shielded, "play Missile Mech, destroy Blob Wheel");
    assert_legal(shielded, "play Missile Mech, destroy Trading Post, attack Blob Wheel, attack 1");
    assert_legal(shielded, "play Imperial Fighter, discard Scout");
    assert_legal("Hand1 Missile Mech; Play1 Blob Wheel",
                 "play Missile Mech, destroy own Blob Wheel");
}

TEST(reshuffles_wait_for_a_draw) {
    assert_legal("Hand1 Viper; Deck1 5 Scout", "end");
    assert_int_equal(OWN.discard.count, 1);
    assert_legal("Hand1 Corvette, Viper; Discard1 2 Scout", "play Corvette, play Scout");
    assert_int_equal(OWN.deck.count, 1);
    assert_int_equal(OWN.hand.count, 1);
    assert_legal("Hand1 2 Corvette, Explorer",
                 "play Corvette, play Explorer, buy Explorer, play Corvette, play Explorer");
    assert_int_equal(OWN.hand.count, 0);
}

TEST(the_game_ends_at_once) {
    assert_legal("Hand1 Ram; Authority2 2", "play Ram, attack 5\nresult 1 wins by defeat");
    assert_int_equal(THEIRS.authority, -3);
    assert_breaks("game-over", "Hand1 Ram; Authority2 2", "play Ram, attack 2, attack 1");
    assert_breaks("wrong-result", "Hand1 Ram; Authority2 6",
                  "play Ram, attack 5\nresult 1 wins by defeat");
    assert_legal("Hand1 Cutter; Authority1 108", "play Cutter = authority 112 50");
}

TEST(forced_discards) {
    assert_legal("Hand1 2 Imperial Fighter; Hand2 Viper",
                 "play Imperial Fighter, discard Viper, play Imperial Fighter, end");
    assert_int_equal(table.task_count, 0);
    assert_breaks("answer-first", "Hand1 Imperial Fighter; Hand2 Viper",
                  "play Imperial Fighter, attack 2");
}

TEST(stealth_needle) {
    assert_legal("Hand1 Ram, Stealth Needle, Trade Bot",
                 "play Ram, play Stealth Needle, copy Ram, use Ram ally, use Stealth Needle ally, "
                 "play Trade Bot, use Trade Bot ally, scrap Stealth Needle");
    assert_pools(4, 16);
    assert_int_equal(table.heap[card("Stealth Needle")], 1);
    assert_legal("Hand1 Explorer, Stealth Needle",
                 "play Explorer, play Stealth Needle, copy Explorer, scrap Stealth Needle");
    assert_int_equal(table.explorers, 9);
    assert_legal("Hand1 Ram, Stealth Needle; Play1 Blob World; Deck1 5 Scout",
                 "play Ram, play Stealth Needle, copy Ram, use Blob World, choose draw");
    assert_int_equal(OWN.hand.count, 1);
    assert_breaks("not-in-play", SEED "; Hand1 Ram, Stealth Needle",
                  "play Ram, scrap Ram, play Stealth Needle, copy Ram");
    assert_breaks("not-asked", "Hand1 Ram, Stealth Needle",
                  "play Stealth Needle, play Ram, copy Ram");
}

TEST(bases_that_count) {
    assert_legal("Hand1 Corvette, Mech World, Cutter",
                 "play Corvette, play Mech World, use Corvette ally, play Cutter, use Cutter ally");
    assert_pools(2, 7);
    assert_legal("Hand1 2 Scout, Fleet HQ, Blob Wheel",
                 "play Scout, play Fleet HQ, play Blob Wheel, play Scout");
    assert_pools(2, 1);
    assert_legal(
        "Hand1 Blob World, Ram, Mech World; Play1 Blob Wheel; Deck1 5 Scout",
        "play Ram, scrap Ram, play Mech World, play Blob World, use Blob World, choose draw");
    assert_int_equal(OWN.hand.count, 2);
    assert_legal("Hand1 2 Embassy Yacht, Mech World; Play1 Blob Wheel; Deck1 5 Scout",
                 "play Embassy Yacht, play Mech World, play Embassy Yacht");
    assert_int_equal(OWN.hand.count, 2);
}

TEST(the_next_ship_goes_on_the_deck) {
    const char *two = "Hand1 2 Freighter; Row Cutter, Blob Wheel";
    assert_legal(two, "play Freighter, play Freighter, use Freighter ally, use Freighter ally, buy "
                      "Blob Wheel, buy Cutter, choose deck, buy Explorer, choose deck");
    assert_int_equal(OWN.deck.count, 2);
    assert_int_equal(COPIES(OWN.discard, "Blob Wheel"), 1);
    assert_breaks("not-asked", two,
                  "play Freighter, play Freighter, use Freighter ally, buy Cutter, choose nothing, "
                  "buy Explorer, choose deck");
    assert_legal("Hand1 Blob Carrier, Ram; Row Command Ship",
                 "play Blob Carrier, play Ram, use Blob Carrier ally, acquire Command Ship");
    assert_int_equal(COPIES(OWN.deck, "Command Ship"), 1);
}

TEST(effects_resolve_in_order) {
    assert_legal("Play1 Brain World; Hand1 Scout; Discard1 Viper; Deck1 3 Ram",
                 "use Brain World, scrap Scout from hand, scrap Viper from discard");
    assert_int_equal(COPIES(OWN.hand, "Ram"), 2);
    assert_legal("Play1 Machine Base; Deck1 Ram", "use Machine Base, scrap Ram from hand");
    assert_breaks("must-pick", "Play1 Machine Base; Deck1 Ram", "use Machine Base, done");
    assert_breaks("bad-target", "Play1 Machine Base; Deck1 Ram; Discard1 Scout",
                  "use Machine Base, scrap Scout from discard");
    assert_legal("Play1 Recycling Station; Hand1 2 Viper",
                 "use Recycling Station, choose discard, discard Viper, discard Viper, play Viper, "
                 "play Viper");
    assert_legal(
        "Hand1 Blob Destroyer; Play1 Blob Wheel; Play2 Mech World; Row Ram",
        "play Blob Destroyer, use Blob Destroyer ally, destroy Mech World, scrap Ram from row");
    assert_legal("Hand1 Blob Destroyer; Play1 Blob Wheel; Play2 Mech World; Row Ram",
                 "play Blob Destroyer, use Blob Destroyer ally, end");
}

TEST(the_app_differs) {
    assert_legal("Rules app; Play1 Blob Wheel; Hand1 Ram", "play Ram");
    assert_pools(0, 8);
    const char *owed =
        "Rules app; Hand1 2 Imperial Fighter; Hand2 2 Scout, Viper; Play2 Blob Wheel";
    assert_legal(owed,
                 "play Imperial Fighter, play Imperial Fighter, attack 8, end, discard Scout");
    assert_pools(0, 0);
    assert_breaks("answer-first", owed, "play Imperial Fighter, end, play Scout");
    assert_legal(owed, "play Imperial Fighter, end, end, discard Viper");
    assert_int_equal(table.turn, 3);
    assert_legal("Rules app; Hand1 Freighter; Deck2 10 Explorer", "play Freighter, buy Explorer");
    assert_legal("Rules app; Play1 Central Office", "buy Explorer");
    assert_int_equal(OWN.deck.count, 1);
    assert_legal("Rules app; Play1 Junkyard; Hand1 Scout", "use Junkyard, done");
    assert_breaks("must-pick", "Play1 Junkyard; Hand1 Scout", "use Junkyard, done");
    assert_legal("Rules app", "2: concede = authority 50 0\nresult 1 wins by concession");
    assert_legal("", "2: concede = authority 50 50\nresult 1 wins by concession");
}

TEST(hidden_cards_must_be_possible) {
    assert_legal("Sets core", "play Viper, play Viper, play Scout");
    assert_breaks("not-in-hand", "Sets core", "play Viper, play Viper, end, end, play Viper");
    assert_breaks("not-in-hand", "Sets core",
                  "play Scout, play Scout, buy Cutter, end, end, play Cutter");
    assert_legal("Sets core",
                 "play Scout, play Scout, buy Cutter, end, end, end, end, play Cutter");
    assert_legal("Hand1 Trade Bot, Scout; Discard1 Scout",
                 "play Trade Bot, scrap Scout from ?, play Scout");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(set_up),
        cmocka_unit_test(turns_alternate_and_pools_empty),
        cmocka_unit_test(pools_are_filled_and_spent_in_any_order),
        cmocka_unit_test(a_base_stays_and_is_used_once_a_turn),
        cmocka_unit_test(or_gives_exactly_one),
        cmocka_unit_test(allies),
        cmocka_unit_test(scrap_abilities),
        cmocka_unit_test(acquiring),
        cmocka_unit_test(attacks),
        cmocka_unit_test(outposts),
        cmocka_unit_test(reshuffles_wait_for_a_draw),
        cmocka_unit_test(the_game_ends_at_once),
        cmocka_unit_test(forced_discards),
        cmocka_unit_test(stealth_needle),
        cmocka_unit_test(bases_that_count),
        cmocka_unit_test(the_next_ship_goes_on_the_deck),
        cmocka_unit_test(effects_resolve_in_order),
        cmocka_unit_test(the_app_differs),
        cmocka_unit_test(hidden_cards_must_be_possible),

    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
