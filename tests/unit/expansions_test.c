/* Each effect that the expansions add, with values from the cards and their rules. */
#include "support.h"

#define OWN table.sides[0]
#define THEIRS table.sides[1]
/* A game in which buying the Trade Pod turns up the event. */
#define EVENT(name)                                                                                \
    "Row Trade Pod, 4 Ram; Hand1 Explorer, 2 Scout; Hand2 3 Viper; Deck1 4 Cutter; Deck2 4 Ram; "  \
    "TradeDeck " name ", 6 Flagship"
#define TURN_UP "play Explorer, buy Trade Pod, "

TEST(two_factions_and_double_allies) {
    assert_legal(
        "Hand1 2 Pact Pod",
        "play Pact Pod, play Pact Pod, use Pact Pod blob ally, use Pact Pod federation ally");
    assert_pools(5, 5);
    assert_breaks("needs-ally", "Hand1 Pact Pod, Ram",
                  "play Pact Pod, play Ram, use Pact Pod federation ally");
    assert_breaks("needs-ally", "Play1 Ion Station, Barter World", "use Ion Station double ally");
    assert_legal("Play1 Ion Station, 2 Barter World",
                 "use Ion Station ally, use Ion Station double ally = authority 54 50");
    assert_pools(1, 4);
}

TEST(destinations) {
    assert_legal("Hand1 Supply Bot; Row Warning Beacon",
                 "play Supply Bot, buy Warning Beacon, choose hand, play Warning Beacon");
    assert_breaks("not-asked", "Hand1 Explorer; Row Warning Beacon",
                  "play Explorer, buy Warning Beacon, choose hand");
    assert_legal("Play1 Factory World, Central Office",
                 "use Factory World, use Central Office, buy Explorer, choose hand, buy Explorer, "
                 "choose deck");
    assert_legal("Hand1 Construction Hauler, Cutter; Row Blob Wheel",
                 "play Construction Hauler, play Cutter, use Construction Hauler ally, buy Blob "
                 "Wheel, use Blob Wheel");
    assert_legal("Hand1 Parasite; Row Flagship", "play Parasite, choose acquire, acquire Flagship");
    assert_breaks("bad-target", "Hand1 Parasite; Row Mothership",
                  "play Parasite, choose acquire, acquire Mothership");
}

TEST(docking_and_coming_back) {
    assert_legal("Hand1 Sentinel; Play1 Blob Wheel; Deck1 5 Scout", "play Sentinel, end");
    assert_int_equal(OWN.hand.count, 6);
    assert_legal("Hand1 Sentinel; Play1 Mech World; Deck1 5 Scout", "play Sentinel, end");
    assert_int_equal(OWN.hand.count, 5);
    assert_legal("Play1 Mobile Market; Deck1 6 Scout",
                 "scrap Mobile Market, end = authority 52 50");
    assert_int_equal(COPIES(OWN.discard, "Mobile Market"), 1);
}

TEST(conditions_and_counts) {
    assert_breaks("condition-unmet", "Play1 2 Central Station", "use Central Station bonus");
    assert_legal("Play1 2 Central Station; Hand1 Mech World",
                 "play Mech World, use Central Station bonus = authority 54 50");
    assert_legal("Hand1 Lancer; Play2 Blob Wheel", "play Lancer = combat 6");
    assert_legal("Hand1 Pulverizer; Row Flagship",
                 "play Pulverizer, scrap Flagship from row = combat 6");
    assert_legal("Hand1 Warpgate Cruiser, 3 Scout",
                 "play Warpgate Cruiser, discard Scout, discard Scout, done = combat 4");
    assert_legal("Play1 The Incinerator, Converter; Hand1 2 Scout",
                 "use The Incinerator, scrap Scout from hand, scrap Scout from hand = combat 4, "
                 "use The Incinerator ally = combat 8");
    assert_legal("Play1 Command Center; Hand1 Corvette, Viper",
                 "play Corvette, play Viper = combat 4");
}

TEST(copies_and_chosen_factions) {
    assert_legal(
        "Play1 Stealth Tower; Play2 The Hive; Hand1 Ram",
        "use Stealth Tower, copy The Hive, use Stealth Tower, play Ram, use Ram ally = combat 10");
    assert_legal("Hand1 Needle Lancer, Trade Bot",
                 "play Needle Lancer, play Trade Bot, use Trade Bot ally, use Needle Lancer ally, "
                 "copy Trade Bot ally = combat 9");
    assert_legal("Hand1 Merc Cruiser, Ram",
                 "play Merc Cruiser, choose blob, play Ram, use Ram ally = combat 12");
    assert_legal("Hand1 Plague Pod, Ram",
                 "play Plague Pod, play Ram, use Plague Pod ally = combat 11");
    assert_int_equal(table.heap[card("Plague Pod")], 1);
}

TEST(moving_cards) {
    assert_legal("Hand1 Mega Mech; Play2 Mech World", "play Mega Mech, return Mech World");
    assert_int_equal(COPIES(THEIRS.hand, "Mech World"), 1);
    assert_breaks("outpost-shields", "Hand1 Mega Mech; Play2 Mech World, Blob Wheel",
                  "play Mega Mech, return Blob Wheel");
    assert_legal("Hand1 Repair Mech; Discard1 Blob Wheel",
                 "play Repair Mech, choose deck, put Blob Wheel on deck");
    assert_legal("Hand1 Assimilator; Play1 Mech World; Discard2 Ram",
                 "play Assimilator, choose trade, use Assimilator ally, put Ram in discard");
    assert_int_equal(COPIES(OWN.discard, "Ram"), 1);
    assert_legal("Secrets1 Glorious Return; Hand1 Freighter; Discard1 Ram",
                 "play Freighter, scrap Glorious Return, acquire Ram, play Ram");
    assert_pools(1, 5);
}

TEST(discounts) {
    assert_legal("Hand1 Cutter; Row Corsair", "play Cutter, buy Corsair");
    assert_pools(0, 0);
    assert_legal("Play1 4 Barter World; Row Corsair", "buy Corsair");
    assert_legal(
        "Hand1 Federation Scout, Freighter; Row 2 Cutter",
        "play Federation Scout, play Freighter, use Federation Scout ally, buy Cutter, buy Cutter");
    assert_pools(2, 0);
    assert_legal("Secrets1 Gray Market; Hand1 Freighter; Row 2 Ram",
                 "play Freighter, scrap Gray Market, choose blob, buy Ram, buy Ram");
}

TEST(heroes_and_tech) {
    assert_legal("Hand1 Scout, Ram; Row Ram Pilot",
                 "play Scout, buy Ram Pilot, play Ram, scrap Ram Pilot, use Ram ally = combat 9");
    assert_breaks("needs-ally", "Hand1 Ram; Play1 Ram Pilot", "play Ram, use Ram ally");
    assert_breaks("bad-target", "Hand1 Ram; Play2 Ram Pilot", "play Ram, attack Ram Pilot");
    assert_legal("Hand1 Trade Pod; Row Screecher",
                 "play Trade Pod, buy Screecher, use Trade Pod ally = combat 4");
    assert_legal("Hand1 Freighter; Row Laser", "play Freighter, buy Laser, use Laser");
    assert_pools(1, 1);
    assert_breaks("not-enough-trade", "Play1 Laser", "use Laser");
    assert_legal("Play1 Stellar Link; Hand1 Explorer; Deck1 Ram, Cutter",
                 "play Explorer, use Stellar Link, discard Ram");
    assert_int_equal(COPIES(OWN.deck, "Cutter"), 1);
}

TEST(events) {
    assert_legal(EVENT("Galactic Summit"), TURN_UP "= authority 57 57");
    assert_int_equal(table.row.count, 5);
    assert_legal(EVENT("Black Hole"), TURN_UP "discard Scout, done, done = authority 46 42");
    assert_legal(EVENT("Supernova") "; Play2 Mech World", TURN_UP "= authority 45 45");
    assert_int_equal(COPIES(table.row, "Flagship"), 5);
    assert_legal(EVENT("Supernova") "; Authority1 3; Authority2 4",
                 TURN_UP "\nresult 2 wins by defeat");
    assert_legal(EVENT("Quasar"), TURN_UP);
    assert_int_equal(THEIRS.hand.count, 5);
    assert_legal(EVENT("Quasar") "; Rules app", TURN_UP);
    assert_int_equal(THEIRS.hand.count, 3);
    assert_legal(EVENT("Quasar") "; Rules app", TURN_UP "end");
    assert_int_equal(THEIRS.hand.count, 5);
    assert_legal(EVENT("Superflare"), TURN_UP);
    assert_int_equal(OWN.deck.count, 4);
    assert_legal(EVENT("Recon Mission"), TURN_UP "choose acquire, choose nothing, play Explorer");
    assert_legal(EVENT("Patience Rewarded"), TURN_UP
                 "put Ram aside, done, end, end, play Cutter, play Cutter, buy Ram from aside");
}

TEST(gambits) {
    assert_legal("Secrets1 Rise to Power; Deck1 Ram",
                 "scrap Rise to Power, play Ram = authority 58 50");
    assert_breaks("not-dealt", "Secrets1 Rise to Power", "scrap Surprise Assault");
    assert_legal("Secrets1 Frontier Fleet",
                 "use Frontier Fleet, end, end, use Frontier Fleet = combat 1");
    assert_legal("Secrets1 Asteroid Mining; Deck1 Ram",
                 "scrap Asteroid Mining = trade 1, scrap Asteroid Mining 2, play Ram");
    assert_legal("Hand1 Battle Blob; Play2 Energy Shield",
                 "play Battle Blob, attack 4, attack 4 = authority 50 44");
    assert_legal("Secrets1 Hidden Base; Hand2 Ram",
                 "scrap Hidden Base, choose cult, end, play Ram, attack Secret Outpost");
    assert_pools(0, 1);
    assert_int_equal(OWN.discard.count, 0);
}

TEST(missions) {
    const char *ready =
        "Secrets1 Monopolize, Colonize, Unite; Play1 2 Barter World, Rule; Hand1 Cutter";
    assert_breaks("condition-unmet", ready, "reveal Monopolize");
    assert_legal(ready, "play Cutter, reveal Monopolize = authority 64 50");
    assert_breaks("one-mission", ready, "play Cutter, reveal Monopolize, reveal Colonize");
    assert_legal(
        ready,
        "play Cutter, reveal Monopolize, end, end, reveal Colonize\nresult 1 wins by missions");
    assert_breaks("condition-unmet", "Secrets1 Unite; Hand1 2 Pact Pod, Ram",
                  "play Pact Pod, play Pact Pod, play Ram, reveal Unite");
    assert_legal("Secrets1 Unite; Hand1 Pact Pod, Ram, Corvette",
                 "play Pact Pod, play Ram, play Corvette, reveal Unite = authority 55 50");
}

TEST(command_decks) {
    assert_legal("Sets core,lost-fleet,alliance; Commander1 High Admiral Jochum; Commander2 Fleet "
                 "Director Nandi",
                 "= authority 72 68");
    assert_int_equal(OWN.hand.count, 4);
    assert_int_equal(OWN.deck.count, 10);
    assert_int_equal(THEIRS.deck.count, 7);
    const char *shards = "Hand1 2 Assault Shard, Command Shard, Ram; Play1 Splinter Tech";
    assert_breaks("condition-unmet", shards,
                  "play Assault Shard, play Assault Shard, use Assault Shard splinter");
    assert_legal(shards, "play Assault Shard, play Assault Shard, play Command Shard, use Assault "
                         "Shard splinter, choose blob, play Ram, use Ram ally = combat 13");
    assert_legal("Hand1 Battle Blob; Play2 Brain World, Unity Warcraft",
                 "play Battle Blob, attack Brain World");
    assert_pools(0, 1);
    assert_legal("Hand1 Ram; Play1 Unity Warcraft; Play2 Brain World",
                 "play Ram, attack Brain World");
    assert_legal("Hand1 2 Cutter; Play1 Pact Dominion", "play Cutter, play Cutter = combat 3");
    assert_legal("Hand1 Trade Bot, Scout; Play1 Coalition Efficiency",
                 "play Trade Bot, use Coalition Efficiency whenever, play Scout = authority 55 50");
    assert_legal("Rules app; Hand1 Trade Bot, Scout; Play1 Coalition Efficiency",
                 "play Trade Bot, scrap Scout from hand, use Coalition Efficiency whenever, play "
                 "Scout = authority 55 50");
    assert_legal("Hand1 Explorer; Deck1 Ram; Play1 Alignment Ingenuity",
                 "play Explorer, scrap Explorer, choose draw, discard Ram");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_factions_and_double_allies),
        cmocka_unit_test(destinations),
        cmocka_unit_test(docking_and_coming_back),
        cmocka_unit_test(conditions_and_counts),
        cmocka_unit_test(copies_and_chosen_factions),
        cmocka_unit_test(moving_cards),
        cmocka_unit_test(discounts),
        cmocka_unit_test(heroes_and_tech),
        cmocka_unit_test(events),
        cmocka_unit_test(gambits),
        cmocka_unit_test(missions),
        cmocka_unit_test(command_decks),

    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
