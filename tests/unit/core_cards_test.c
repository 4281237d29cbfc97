/* Every Core Set card, against its printed text. */
#include <stdlib.h>

#include "cards/names.h"
#include "support.h"

/* An ability is what it comes to: t Trade, c Combat, a Authority, d draws, each with its amount;
 * and after a colon the answers that it takes. */
static const struct {
    const char *name;
    int cost, defense, copies;
    const char *faction, *kind, *primary, *ally, *scrap;
} printed[] = {
#define B "Blob"
#define F "Trade Federation"
#define M "Machine Cult"
#define E "Star Empire"
#define THIN ": scrap Viper from discard"
#define FORCE ": discard Scout"
#define RAZE ": destroy Blob Wheel"
    {"Scout", 0, 0, 0, "Unaligned", "ship", "t1"},
    {"Viper", 0, 0, 0, "Unaligned", "ship", "c1"},
    {"Explorer", 2, 0, 0, "Unaligned", "ship", "t2", nullptr, "c2"},
    {"Blob Fighter", 1, 0, 3, B, "ship", "c3", "d1"},
    {"Trade Pod", 2, 0, 3, B, "ship", "t3", "c2"},
    {"Battle Pod", 2, 0, 2, B, "ship", "c4: scrap Flagship from row", "c2"},
    {"Ram", 3, 0, 2, B, "ship", "c5", "c2", "t3"},
    {"Blob Destroyer", 4, 0, 2, B, "ship", "c6", RAZE ", scrap Flagship from row"},
    {"Battle Blob", 6, 0, 1, B, "ship", "c8", "d1", "c4"},
    {"Blob Carrier", 6, 0, 1, B, "ship", "c7", ": acquire Flagship"},
    {"Mothership", 7, 0, 1, B, "ship", "c6d1", "d1"},
    {"Blob Wheel", 3, 5, 3, B, "base", "c1", nullptr, "t3"},
    {"The Hive", 5, 5, 1, B, "base", "c3", "d1"},
    {"Blob World", 8, 7, 1, B, "base", "c5: choose combat"},
    {"Federation Shuttle", 1, 0, 3, F, "ship", "t2", "a4"},
    {"Cutter", 2, 0, 3, F, "ship", "t2a4", "c4"},
    {"Embassy Yacht", 3, 0, 2, F, "ship", "t2a3"},
    {"Freighter", 4, 0, 2, F, "ship", "t4", "t-2: buy Explorer, choose deck"},
    {"Trade Escort", 5, 0, 1, F, "ship", "c4a4", "d1"},
    {"Flagship", 6, 0, 1, F, "ship", "c5d1", "a5"},
    {"Command Ship", 8, 0, 1, F, "ship", "c5a4d2", RAZE},
    {"Trading Post", 3, 4, 2, F, "outpost", "t1: choose trade", nullptr, "c3"},
    {"Trading Post", 3, 4, 2, F, "outpost", "a1: choose authority", nullptr, "c3"},
    {"Barter World", 4, 4, 2, F, "base", "t2: choose trade", nullptr, "c5"},
    {"Barter World", 4, 4, 2, F, "base", "a2: choose authority", nullptr, "c5"},
    {"Defense Center", 5, 5, 1, F, "outpost", "a3: choose authority", "c2"},
    {"Defense Center", 5, 5, 1, F, "outpost", "c2: choose combat", "c2"},
    {"Port of Call", 6, 6, 1, F, "outpost", "t3", nullptr, "d1" RAZE},
    {"Central Office", 7, 6, 1, F, "base", "t0: buy Explorer, choose deck", "d1"},
    {"Trade Bot", 1, 0, 3, M, "ship", "t1" THIN, "c2"},
    {"Missile Bot", 2, 0, 3, M, "ship", "c2" THIN, "c2"},
    {"Supply Bot", 3, 0, 3, M, "ship", "t2" THIN, "c2"},
    {"Patrol Mech", 4, 0, 2, M, "ship", "t3: choose trade", THIN},
    {"Patrol Mech", 4, 0, 2, M, "ship", "c5: choose combat", THIN},
    {"Stealth Needle", 4, 0, 1, M, "ship", ": done"},
    {"Battle Mech", 5, 0, 1, M, "ship", "c4" THIN, "d1"},
    {"Missile Mech", 6, 0, 1, M, "ship", "c6" RAZE, "d1"},
    {"Battle Station", 3, 5, 2, M, "outpost", nullptr, nullptr, "c5"},
    {"Mech World", 5, 6, 1, M, "outpost"},
    {"Junkyard", 6, 5, 1, M, "outpost", THIN},
    {"Machine Base", 7, 6, 1, M, "outpost", "d1: scrap Scout from hand"},
    {"Brain World", 8, 6, 1, M, "outpost", "d2" THIN ", scrap Viper from discard"},
    {"Imperial Fighter", 1, 0, 3, E, "ship", "c2" FORCE, "c2"},
    {"Corvette", 2, 0, 2, E, "ship", "c1d1", "c2"},
    {"Imperial Frigate", 3, 0, 3, E, "ship", "c4" FORCE, "c2", "d1"},
    {"Survey Ship", 3, 0, 3, E, "ship", "t1d1", nullptr, FORCE},
    {"Battlecruiser", 6, 0, 1, E, "ship", "c5d1", FORCE, "d1" RAZE},
    {"Dreadnaught", 7, 0, 1, E, "ship", "c7d1", nullptr, "c5"},
    {"Recycling Station", 4, 4, 2, E, "outpost", "t1: choose trade"},
    {"Space Station", 4, 4, 2, E, "outpost", "c2", "c2", "t4"},
    {"War World", 5, 4, 1, E, "outpost", "c3", "c4"},
    {"Royal Redoubt", 6, 6, 1, E, "outpost", "c3", FORCE},
    {"Fleet HQ", 8, 8, 1, E, "base"},
};

typedef struct {
    const char *name;
    sr_buf position, actions;
    long sums[4], puts_on_deck;
} trial;

/* Adds the ability to the game so far, and checks the sums of all. */
static void try_ability(trial *t, const char *action, const char *slot, const char *ability) {
    static const char letters[] = "tcad";
    sr_add_format(&t->actions, "%s %s %s", action, t->name, slot);
    for (char *end; *ability && *ability != ':'; ability = end) {
        t->sums[strchr(letters, *ability) - letters] += strtol(ability + 1, &end, 10);
    }
    sr_add_format(&t->actions, ",%s\n", *ability ? ability + 1 : "");
    t->puts_on_deck += strstr(ability, "deck") || strstr(ability, "acquire");
    assert_legal(sr_buf_text(&t->position), sr_buf_text(&t->actions));
    assert_int_equal(table.task_count, 0);
    assert_pools(t->sums[0], t->sums[1]);
    assert_int_equal(table.sides[0].authority, 50 + t->sums[2]);
    assert_int_equal(table.sides[0].deck.count, 9 - t->sums[3] + t->puts_on_deck);
}

static void try_card(size_t i) {
    trial t = {.name = printed[i].name};
    bool is_ship = strcmp(printed[i].kind, "ship") == 0;
    sr_add_format(&t.position,
                  "Hand1 %s; Play1 Mech World; Deck1 9 Scout; Discard1 2 Viper; Hand2 3 Scout; "
                  "Play2 Blob Wheel; Row Flagship",
                  t.name);
    if (!is_ship) {
        try_ability(&t, "play", "", "");
    }
    if (printed[i].primary) {
        try_ability(&t, is_ship ? "play" : "use", "", printed[i].primary);
    }
    if (printed[i].ally) {
        try_ability(&t, "use", "ally", printed[i].ally);
    }
    if (printed[i].scrap) {
        try_ability(&t, "scrap", "", printed[i].scrap);
    }
    sr_buf_free(&t.position);
    sr_buf_free(&t.actions);
}

TEST(each_card_is_as_printed) {
    bool tried[SR_CARD_LIMIT] = {};
    for (size_t i = 0; i < SR_COUNT_OF(printed); i++) {
        sr_card number = card(printed[i].name);
        const sr_card_def *def = &sr_cards[number];
        sr_buf faction = {};
        sr_add_factions(&faction, def->factions, "/");
        assert_string_equal(sr_buf_text(&faction), printed[i].faction);
        sr_buf_free(&faction);
        assert_string_equal(sr_kind_name(number), printed[i].kind);
        assert_int_equal(def->cost, printed[i].cost);
        assert_int_equal(def->defense, printed[i].defense);
        assert_int_equal(def->copies, printed[i].copies);
        assert_int_equal(!sr_card_ability(number, SR_SLOT_PRIMARY), !printed[i].primary);
        assert_int_equal(!sr_card_ability(number, SR_SLOT_ALLY), !printed[i].ally);
        assert_int_equal(!sr_card_ability(number, SR_SLOT_SCRAP), !printed[i].scrap);
        try_card(i);
        tried[number] = true;
    }
    for (sr_card number = 1; sr_cards[number].set == 0; number++) {
        assert_true(tried[number]);
    }
}

TEST(names_are_forgiving_and_distinct) {
    for (sr_card number = 1; number < sr_card_count; number++) {
        assert_int_equal(card(sr_cards[number].name), number);
    }
    assert_int_equal(card("emperor\u2019s  DREADNAUGHT"), card("Emperors Dreadnaught"));
    assert_string_equal(broken_rule("", "buy Cuter"),
                        "unknown card \"cuter\" (did you mean \"Cutter\"?)");
}

/* The deal writes each card's copies at one stroke, and into a deck of fixed size. */
TEST(every_card_of_every_set_reaches_the_trade_deck) {
    int total = 0;
    for (sr_card number = 1; number < sr_card_count; number++) {
        int copies = sr_cards[number].type & (SR_GAMBIT | SR_MISSION) ? 0 : sr_cards[number].copies;
        total += copies;
        assert_in_range(copies, 0, 4);
    }
    assert_legal("Sets all; Seed 0101010101010101010101010101010101010101010101010101010101010101",
                 "");
    for (sr_card number = 1; number < sr_card_count; number++) {
        total -= table.heap[number]; /* an event of the opening row */
    }
    assert_int_equal(table.trade_deck_count + table.row.count, total);
}

TEST(copies_are_counted_in_english) {
    static const char *const names[] = {"Cutter", "Star Fortress", "Frontier Ferry", "Trade Envoy",
                                        "Port of Call"};
    sr_buf said = {};
    for (unsigned i = 0; i < SR_COUNT_OF(names); i++) {
        sr_add_copies(&said, i + 1, sr_card_named(sr_span_of(names[i])));
        sr_add_char(&said, ';');
    }
    assert_string_equal(
        sr_buf_text(&said),
        "Cutter;two Star Fortresses;three Frontier Ferries;four Trade Envoys;five Ports of Call;");
    sr_buf_free(&said);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_is_as_printed),
        cmocka_unit_test(names_are_forgiving_and_distinct),
        cmocka_unit_test(every_card_of_every_set_reaches_the_trade_deck),
        cmocka_unit_test(copies_are_counted_in_english),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
