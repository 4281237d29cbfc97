/* The variants, and the cards that differ in print, with values from their rules. */
#include "support.h"

#define OWN table.sides[0]
#define THEIRS table.sides[1]
#define UNDER(name) "Variant " name "; "
#define SEEDED "Sets core; Seed 0100000000000000000000000000000000000000000000000000000000000000; "
#define RICH "Hand1 5 Freighter; Hand2 5 Freighter; Deck1 9 Scout; Deck2 9 Scout; "
#define EARN "play 3 Freighter, "

static int owned(unsigned side, const char *name) {
    uint8_t copies[SR_CARD_LIMIT];
    sr_owned_cards(&table, side, copies);
    return copies[card(name)];
}

TEST(starts) {
    assert_legal(UNDER("border-skirmish") "Sets core", "end = authority 30 30");
    assert_legal(UNDER("prolonged-conflict") "Sets core", "end = authority 80 80");
    assert_legal(UNDER("border-skirmish") "Sets core,unity; Commander1 Biolord Walsh; "
                                          "Commander2 Biolord Walsh",
                 "end = authority 50 50");
    assert_legal(UNDER("frantic-preparations") "Sets core", "end");
    assert_int_equal(owned(1, "Scout"), 7);
    assert_int_equal(owned(1, "Viper"), 1);
    assert_legal(UNDER("frontier-expedition") "Sets core", "play 2 Explorer");
    assert_int_equal(owned(0, "Scout"), 6);
    assert_int_equal(owned(1, "Explorer"), 2);
    assert_int_equal(table.explorers, 6);
}

TEST(drafts) {
#define DRAFT "acquire Trade Bot, acquire Blob Fighter, acquire Imperial Fighter, "
    assert_legal(UNDER("early-recruitment") "Sets core",
                 DRAFT "acquire Federation Shuttle, play Federation Shuttle, end, "
                       "play Blob Fighter, play Imperial Fighter");
    assert_int_equal(owned(0, "Trade Bot") + owned(1, "Blob Fighter"), 2);
    assert_int_equal(table.trade_deck_count, 80 - 4 - 5);
    assert_breaks("bad-target", UNDER("early-recruitment") "Sets core", DRAFT "acquire Trade Bot");
    assert_breaks("bad-target", UNDER("early-recruitment") "Sets core", "acquire Cutter");
    assert_breaks("answer-first", UNDER("early-recruitment") "Sets core", DRAFT "play Scout");
    assert_breaks("bad-target", UNDER("picking-sides") "Sets core", "acquire Trade Bot");
    assert_legal(UNDER("picking-sides") SEEDED,
                 "acquire Cutter, acquire Corvette, acquire Missile Bot");
    assert_int_equal(OWN.hand.count + THEIRS.hand.count, 0);
    assert_int_equal(OWN.aside.count, 1);
}

TEST(additions_to_the_starting_cards) {
    assert_legal(UNDER("viper-draws") "Hand1 Viper, Stealth Needle; Deck1 2 Ram",
                 "play Viper, play Stealth Needle, copy Viper, play 2 Ram = combat 12");
    assert_legal(UNDER("commitment-to-the-cause") "Hand1 Scout, Viper, Explorer, Cutter",
                 "play Scout, +2 trade, play Viper, play Explorer, play Cutter");
    assert_pools(7, 2);
}

TEST(claims_as_people_type_them) {
    assert_legal(UNDER("commitment-to-the-cause") "Hand1 Scout", "play Scout, +1 trade, +1 trade");
    assert_legal(UNDER("maximum-warp") "Sets core", "drew 1, play 4 Scout");
    assert_legal(UNDER("rushed-defenses") "Hand1 Ram; Play2 Blob Wheel",
                 "play Ram, attack Blob Wheel, scrapped Blob Wheel");
    assert_legal("Secrets1 Triumphant Return; Hand1 Ram",
                 "play Ram, scrap Ram, reveal Triumphant Return, buy Ram, play Ram");
    assert_breaks("wrong-draw", "Sets core", "end, drew 6");
    assert_int_equal(verdict.fault.seat, 1);
}

TEST(abilities_of_both_players) {
    assert_legal(UNDER("market-rising") RICH,
                 "play Freighter, use Market Rising, play Scout, end, play Freighter, "
                 "use Market Rising");
    assert_pools(2, 0);
    assert_legal(UNDER("total-war") RICH, "play Freighter, use Total War");
    assert_pools(3, 3);
    assert_breaks("already-used", UNDER("total-war") RICH, EARN "use Total War, use Total War");
    assert_breaks("not-enough-trade", UNDER("total-war") RICH, "use Total War");
    assert_breaks("not-in-play", RICH, EARN "use Total War");
    assert_legal(UNDER("flare-mining") RICH, "play Freighter, use Flare Mining, discard Scout");
    assert_pools(3, 0);
    assert_legal(UNDER("emergency-repairs") RICH,
                 "play Freighter, buy Explorer, use Emergency Repairs");
    assert_int_equal(OWN.deck.count, 10);
    assert_pools(1, 0);
    assert_legal(UNDER("ruthless-efficiency") RICH,
                 "play Freighter, use Ruthless Efficiency, scrap Freighter from hand");
    assert_int_equal(owned(0, "Freighter"), 4);
}

TEST(hands) {
    assert_legal(UNDER("maximum-warp") SEEDED, "");
    assert_int_equal(OWN.hand.count, 4);
    assert_legal(UNDER("maximum-warp") SEEDED, "end");
    assert_int_equal(OWN.hand.count * 10 + THEIRS.hand.count, 56);
    assert_legal(UNDER("ready-reserves") RICH, EARN "end");
    assert_int_equal(COPIES(OWN.hand, "Freighter") * 10 + COPIES(OWN.hand, "Scout"), 23);
}

#define ROW "Row Flagship, Cutter, Ram, Blob Wheel, Command Ship; TradeDeck 6 Corvette; "

TEST(the_row) {
    assert_legal(UNDER("warpgate-nexus") SEEDED, "");
    assert_int_equal(table.row.count, 7);
    assert_breaks("bad-setup", "Row 6 Ram", "");
    assert_breaks("not-in-row", UNDER("fleeting-opportunities") RICH ROW, EARN "buy Command Ship");
    assert_legal(UNDER("fleeting-opportunities") RICH ROW, EARN "buy Ram, end, end");
    assert_int_equal(COPIES(table.row, "Corvette"), 3);
    assert_int_equal(table.heap[card("Blob Wheel")] + table.heap[card("Corvette")], 2);
}

TEST(prices) {
    assert_legal(UNDER("buyers-market") RICH ROW, "end, " EARN "buy Command Ship, buy Cutter");
    assert_pools(3, 0);
    assert_breaks("wrong-price", UNDER("buyers-market") RICH ROW,
                  "end, " EARN "buy Command Ship, -8 trade");
    /* A hidden card may or may not have been the dearest. */
    assert_legal(UNDER("buyers-market") "Sets core", "end, play 5 Scout, buy Flagship, -5 trade");
    assert_legal(UNDER("buyers-market") "Sets core", "end, play 5 Scout, buy Ram, -3 trade");
    assert_breaks("not-enough-trade", UNDER("buyers-market") "Sets core",
                  "end, play 5 Scout, buy Mothership");
    assert_breaks("wrong-price", UNDER("buyers-market") "Sets core; Row Flagship",
                  "end, play 5 Scout, buy Ram, -2 trade");
    assert_legal(UNDER("entrenched-loyalties") RICH ROW,
                 EARN "buy Ram, -2 trade, buy Cutter, -2 trade, buy Blob Wheel, -2 trade");
    assert_breaks("wrong-price", UNDER("entrenched-loyalties") RICH ROW,
                  EARN "buy Ram, -2 trade, buy Cutter, -1 trade");
    assert_legal(UNDER("recruiting-drive") RICH ROW, EARN "buy Blob Wheel, buy Ram");
    assert_pools(7, 0);
    assert_int_equal(COPIES(OWN.discard, "Blob Wheel") + COPIES(OWN.deck, "Ram"), 2);
}

TEST(destinations) {
    assert_legal(UNDER("rapid-construction") RICH ROW, EARN "buy Blob Wheel, buy Ram");
    assert_int_equal(COPIES(OWN.deck, "Blob Wheel") + COPIES(OWN.discard, "Ram"), 2);
    assert_legal(UNDER("rapid-construction") RICH "Row Ram Pilot, Ram",
                 EARN "buy Ram Pilot, buy Ram");
    assert_int_equal(COPIES(OWN.discard, "Ram"), 1);
    assert_legal(
        UNDER("rushed-defenses") "Hand1 Freighter; Hand2 Ram; " ROW,
        "play Freighter, buy Blob Wheel, use Blob Wheel, end, play Ram, attack Blob Wheel");
    assert_int_equal(owned(0, "Blob Wheel"), 0);
}

#define MARKET RICH "Secrets1 Black Market; Row 5 Ram; TradeDeck Flagship, 2 Cutter"

TEST(black_market) {
    assert_legal(MARKET,
                 "reveal Black Market, " EARN "buy Flagship, -5 trade, buy Cutter, -2 trade");
    assert_int_equal(table.row.count, 6);
    assert_legal(MARKET, "reveal Black Market, end, " EARN "buy Flagship, -6 trade");
    assert_breaks("wrong-price", MARKET, "reveal Black Market, " EARN "buy Ram, -2 trade");
    assert_legal("Sets core,cosmic-gambit", "reveal Black Market, play 3 Scout, buy Freighter");
    assert_breaks("not-dealt", "Sets core", "reveal Black Market");
}

TEST(triumphant_return) {
#define RETURN "Secrets1 Triumphant Return; Hand1 Ram, Freighter; Deck1 Viper"
    assert_legal(RETURN, "play Ram, scrap Ram, reveal Triumphant Return, acquire Ram, -3 trade, "
                         "play Ram, scrap Triumphant Return, play Viper = combat 11");
    assert_breaks("not-in-pile", RETURN, "play Freighter, reveal Triumphant Return, acquire Ram");
    assert_legal("Sets core,cosmic-gambit; Hand1 Battle Pod, Freighter; Secrets1 Triumphant Return",
                 "play Freighter, play Battle Pod, scrap ? from row, reveal Triumphant Return, "
                 "acquire Ram, play Ram");
}

TEST(either_wording_stands_at_a_table) {
    assert_legal(RICH "Row Biodroid Otto", EARN "buy Biodroid Otto, -4 trade");
    assert_legal(RICH "Row Biodroid Otto", EARN "buy Biodroid Otto, -3 trade");
    assert_breaks("wrong-price", "Rules app; " RICH "Row Biodroid Otto",
                  EARN "buy Biodroid Otto, -4 trade");
#define DEPLOY "Play1 Rapid Deployment; Hand1 Scout, Survey Ship; Deck1 Viper"
#define BUY "scrap Rapid Deployment, play Scout, buy Explorer, "
    assert_legal(DEPLOY, BUY "play Survey Ship, play Explorer");
    assert_legal(DEPLOY, BUY "play Survey Ship, play Viper");
    assert_legal(DEPLOY, BUY "choose deck, play Survey Ship, play Explorer");
    assert_breaks("not-in-hand", SEEDED DEPLOY, BUY "play Survey Ship, play Viper");
    assert_legal("Hand1 Construction Hauler, Cutter; Row Blob Wheel",
                 "play Construction Hauler, play Cutter, use Construction Hauler ally, "
                 "buy Blob Wheel, choose nothing");
    assert_legal("Hand1 2 Patrol Bot, Scout", "play Patrol Bot, choose trade, play Patrol Bot, "
                                              "choose trade, use Patrol Bot ally, play Scout");
    assert_legal("Play1 Exploration; Hand1 Scout", "scrap Exploration, scrap Scout from hand");
    assert_legal("Play1 Acceptable Losses; Hand1 2 Scout",
                 "scrap Acceptable Losses, scrap Scout from hand, scrap Scout from hand");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts),
        cmocka_unit_test(drafts),
        cmocka_unit_test(additions_to_the_starting_cards),
        cmocka_unit_test(abilities_of_both_players),
        cmocka_unit_test(claims_as_people_type_them),
        cmocka_unit_test(hands),
        cmocka_unit_test(the_row),
        cmocka_unit_test(prices),
        cmocka_unit_test(destinations),
        cmocka_unit_test(black_market),
        cmocka_unit_test(triumphant_return),
        cmocka_unit_test(either_wording_stands_at_a_table),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
