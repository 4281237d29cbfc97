/* Expansion cards that no real game is seen to use, against their printed text. */
#include <stdlib.h>

#include "cards/names.h"
#include "support.h"

#define OWN table.sides[0]

/* An ability is what it comes to, each letter with its amount: t Trade, c Combat, a Authority,
 * d draws, p cards put on the deck, h other cards into or out of the hand, o the opponent's
 * discards; and after a colon the answers that it takes. */
enum { TRADE, COMBAT, AUTHORITY, DRAWS, PUT, HAND, FORCED, SUM_COUNT };
static const char letters[] = "tcadpho";

typedef struct {
    const char *name;
    int cost, discount; /* for each card of its faction in play */
    const char *faction, *primary, *ally, *double_ally, *scrap;
} printed_card;

#define B "Blob"
#define F "Trade Federation"
#define M "Machine Cult"
#define E "Star Empire"
#define THIN ": scrap Viper from discard"
#define FORCE "o1: discard Scout"
static const printed_card printed[] = {
    /* First Strike. */
    {"Arcadia", 6, 0, M, "h-1: scrap Scout from hand", THIN, "c6"},
    {"Battle Star", 6, 0, E, "c3", "c3", FORCE},
    {"Blob Builder", 7, 1, B, "t5: scrap Flagship from row, done", "p1: acquire Brain World"},
    {"Cargo Barge", 3, 1, E, "t3", FORCE, nullptr, "d1"},
    {"Command Cruiser", 6, 0, E, "c8", "d1", "d1"},
    {"Fighter Pod", 1, 0, B, "c3", "t2", "c3"},
    {"Freight Hauler", 5, 0, F, "t4", "c4", "t-2h1: buy Explorer"},
    {"Operations Center", 4, 0, F, "t2", "a2", "d1"},
    {"Parks Station", 4, 1, E, "t2", "c3"},
    {"Port Cutter", 2, 1, F, "t2c2", "a3"},
    {"Sapphire City Base", 5, 1, F, "c2a2"},
    {"Scavenger Bot", 2, 0, M, "t1" THIN, "c3", "d1"},
    {"Scrap Factory", 7, 1, M, THIN},
    {"Spike Colony", 5, 1, B, "c4"},
    {"Trading Colony", 6, 0, B, "t2", "c4", "p1: acquire Command Ship"},
    {"War Mech", 8, 1, M, "c10p2: put The Hive on deck, put Junkyard on deck", "d1"},
    /* Invasion. */
    {"Alpha Max", 7, 0, B, "c5d1", "d1", "d1"},
    {"Arsenal", 5, 0, E, "c2d1h-1: discard Scout"},
    {"Cargo Raptor", 2, 0, E, "t3", "c2", FORCE},
    {"Fusion Bot", 3, 0, M, "c5", THIN, "d1"},
    {"Mech Fortress", 8, 0, M, "d1" THIN, "c5"},
    {"Naval Yard", 6, 0, F, "t3: choose trade"},
    {"Naval Yard", 6, 0, F, "a4: choose authority"},
    {"Swarm Cell", 2, 0, B, "c2", "c2"},
    {"Voyager", 1, 0, F, "t2", "c2", "a4"},
    /* Named in no log. */
    {"Imperial Trader", 5, 0, E, "t3d1", "c4"},
    {"Border Fort", 4, 0, M, "t1: choose trade", THIN},
    {"Border Fort", 4, 0, M, "c2: choose combat", "h-1: scrap Scout from hand"},
    {"Mech Battleship", 8, 0, M "/" E,
     "d2h-2" THIN ", scrap Viper from discard, discard Scout, discard Scout", "c6"},
    {"Mech Battleship", 8, 0, M "/" E, "d1h-2: scrap Scout from hand, done, discard Scout", "c6"},
    {"Mech Battleship", 8, 0, M "/" E, ": done", "c6"},
    {"Meganaut", 8, 0, B "/" E, "c7d1", "d1", nullptr, "c6"},
    /* Named in a log, but never played there. */
    {"Blob Alpha", 6, 0, B, "c10"},
    {"Federation Cruiser", 5, 0, F, "c5a4", "c2a2"},
    {"Obliterator", 6, 0, B, "c7", "d1"},
    {"Capitol World", 8, 0, F, "a6d1"},
    {"Cargo Launch", 1, 0, E, "d1", nullptr, nullptr, "t1"},
    {"Death World", 7, 0, B, "c4d1: scrap Junkyard from discard"},
    {"Death World", 7, 0, B, "c4: done"},
    {"Swarm Colony", 6, 1, B, "d1", "c4"},
    {"Battle Screecher", 4, 0, B, "c5: scrap Flagship from row, done", "t2"},
    {"Bounty Hunter", 5, 0, F, "c7", "a5"},
    {"Stellar Ray", 5, 0, B, "t3d1", nullptr, nullptr, "c6"},
    {"Super Freighter", 8, 0, F "/" E, "t4d2", "d1"},
    {"Super Carrier", 8, 0, B "/" F, "h1: acquire Command Ship", "d1"},
    {"Mech Wurm", 8, 0, B "/" M, "c8" THIN ", scrap Viper from discard", "d1"},
    {"Lost Dreadnaught", 8, 0, B "/" F "/" M "/" E, "c7d2"},
};

/* A base of each faction that does nothing by itself, in the order of the factions' bits. */
static const char *const partners[SR_FACTION_COUNT] = {"Blob Wheel", "Barter World", "Junkyard",
                                                       "War World"};

typedef struct {
    const char *name;
    sr_buf position, actions;
    long sums[SUM_COUNT];
} trial;

static void check_sums(const trial *t) {
    assert_int_equal(table.task_count, 0);
    assert_pools(t->sums[TRADE], t->sums[COMBAT]);
    assert_int_equal(OWN.authority, 50 + t->sums[AUTHORITY]);
    assert_int_equal(OWN.deck.count, 9 - t->sums[DRAWS] + t->sums[PUT]);
    assert_int_equal(OWN.hand.count, 3 + t->sums[DRAWS] + t->sums[HAND]);
    assert_int_equal(table.sides[1].hand.count, 3 - t->sums[FORCED]);
}

/* Adds the ability to the game so far, and checks the sums of all. */
static void try_ability(trial *t, const char *action, const char *slot, const char *ability) {
    if (!ability) {
        return;
    }
    sr_add_format(&t->actions, "%s %s %s", action, t->name, slot);
    for (char *end; *ability && *ability != ':'; ability = end) {
        t->sums[strchr(letters, *ability) - letters] += strtol(ability + 1, &end, 10);
    }
    sr_add_format(&t->actions, ",%s\n", *ability ? ability + 1 : "");
    assert_legal(sr_buf_text(&t->position), sr_buf_text(&t->actions));
    check_sums(t);
}

/* The ability that needs one more partner than there is must be refused. */
static void try_too_soon(trial *t, const char *slot) {
    size_t length = t->actions.length;
    sr_add_format(&t->actions, "use %s %s", t->name, slot);
    assert_breaks("needs-ally", sr_buf_text(&t->position), sr_buf_text(&t->actions));
    t->actions.length = length;
}

static void add_partners(sr_buf *position, unsigned faction, int count) {
    if (count > 0) {
        sr_add_format(position, "; Play1 %d %s", count, partners[faction]);
    }
}

static void try_card(const printed_card *text, unsigned faction, int allies) {
    trial t = {.name = text->name};
    bool is_ship = sr_cards[card(t.name)].type == SR_SHIP;
    sr_add_format(&t.position,
                  "Hand1 %s, 3 Scout; Deck1 9 Scout; Discard1 2 Viper, The Hive, Junkyard; "
                  "Hand2 3 Scout; Row Flagship, Command Ship, Brain World",
                  t.name);
    add_partners(&t.position, faction, allies);
    try_ability(&t, "play", "", is_ship ? text->primary : "");
    try_ability(&t, "use", "", is_ship ? nullptr : text->primary);
    try_ability(&t, "use", "ally", allies > 0 ? text->ally : nullptr);
    try_ability(&t, "use", "double ally", allies > 1 ? text->double_ally : nullptr);
    if (allies == 0 && text->ally) {
        try_too_soon(&t, "ally");
    }
    if (allies < 2 && text->double_ally) {
        try_too_soon(&t, "double ally");
    }
    try_ability(&t, "scrap", "", text->scrap);
    sr_buf_free(&t.position);
    sr_buf_free(&t.actions);
}

static void check_row(const printed_card *text) {
    const sr_card_def *def = &sr_cards[card(text->name)];
    sr_buf faction = {};
    sr_add_factions(&faction, def->factions, "/");
    assert_string_equal(sr_buf_text(&faction), text->faction);
    sr_buf_free(&faction);
    int abilities = 0;
    while (abilities < SR_ABILITY_LIMIT && def->abilities[abilities].effects) {
        abilities++;
    }
    assert_int_equal(abilities, 1 + !!text->ally + !!text->double_ally + !!text->scrap);
}

/* With no ally, one and two, of each of its factions. */
TEST(each_card_is_as_printed) {
    for (const printed_card *text = printed; text < printed + SR_COUNT_OF(printed); text++) {
        check_row(text);
        for (unsigned faction = 0; faction < SR_FACTION_COUNT; faction++) {
            int most = strstr(text->faction, sr_faction_names[faction]) ? 2 : -1;
            for (int allies = 0; allies <= most; allies++) {
                try_card(text, faction, allies);
            }
        }
    }
}

static int price_beside(const char *name, unsigned faction, int count) {
    sr_buf position = {};
    sr_add_format(&position, "Row %s", name);
    add_partners(&position, faction, count);
    assert_legal(sr_buf_text(&position), "");
    sr_buf_free(&position);
    return sr_price(&table, card(name));
}

TEST(a_discount_counts_its_own_faction_alone) {
    for (const printed_card *text = printed; text < printed + SR_COUNT_OF(printed); text++) {
        for (unsigned faction = 0; faction < SR_FACTION_COUNT; faction++) {
            bool counts = strstr(text->faction, sr_faction_names[faction]);
            for (int count = 0; count <= 3; count++) {
                int price = text->cost - (counts ? count * text->discount : 0);
                assert_int_equal(price_beside(text->name, faction, count), price > 0 ? price : 0);
            }
        }
    }
    assert_legal("Hand1 2 Trade Pod; Row Blob Builder",
                 "play Trade Pod, play Trade Pod, buy Blob Builder");
    assert_pools(1, 0);
}

TEST(picks_keep_to_their_zones_and_kinds) {
    const char *arcadia = "Play1 Arcadia, Junkyard; Hand1 Scout; Discard1 Viper";
    assert_breaks("bad-target", arcadia, "use Arcadia, scrap Viper from discard");
    assert_breaks("bad-target", arcadia, "use Arcadia ally, scrap Scout from hand");
    assert_breaks("must-pick", arcadia, "use Arcadia, done");
    assert_legal("Play1 Scrap Factory; Hand1 Scout", "use Scrap Factory, scrap Scout from hand");
    assert_breaks("must-pick", "Play1 Scrap Factory; Hand1 Scout", "use Scrap Factory, done");
    const char *bots = "Hand1 Scavenger Bot, Fusion Bot, Scout; Play1 Mech Fortress";
    assert_legal(bots, "play Scavenger Bot, done, use Mech Fortress, done");
    assert_legal(bots, "play Scavenger Bot, scrap Scout from hand");
    assert_legal(bots, "use Mech Fortress, scrap Scout from hand");
    assert_legal(bots, "play Fusion Bot, use Fusion Bot ally, scrap Scout from hand");
    assert_breaks("must-pick", bots, "play Fusion Bot, use Fusion Bot ally, done");
    assert_breaks("bad-target", "Hand1 Blob Builder; Play1 The Hive; Row Ram, Junkyard",
                  "play Blob Builder, done, use Blob Builder ally, acquire Ram");
    assert_breaks("bad-target", "Play1 Trading Colony, 2 Blob Wheel; Row Ram, Junkyard",
                  "use Trading Colony double ally, acquire Junkyard");
    assert_breaks("bad-target", "Hand1 Super Carrier; Row Ram, Junkyard",
                  "play Super Carrier, acquire Junkyard");
    assert_breaks("bad-target", "Hand1 War Mech; Discard1 Ram, Junkyard",
                  "play War Mech, put Ram on deck");
    assert_breaks("bad-target", "Play1 Death World; Hand1 Ram, Cutter",
                  "use Death World, scrap Ram from hand");
}

TEST(limits_and_conditions) {
    assert_breaks("not-asked", "Hand1 War Mech; Discard1 3 Blob Wheel",
                  "play War Mech, put Blob Wheel on deck, put Blob Wheel on deck, "
                  "put Blob Wheel on deck");
    const char *row = "Hand1 Blob Builder, Battle Screecher; Row 5 Ram";
    assert_legal(row, "play Blob Builder, scrap Ram from row, scrap Ram from row, "
                      "scrap Ram from row, scrap Ram from row, scrap Ram from row");
    assert_legal(row, "play Battle Screecher, scrap Ram from row, scrap Ram from row, "
                      "scrap Ram from row, scrap Ram from row, scrap Ram from row");
    assert_legal("Hand1 Obliterator; Play2 Blob Wheel", "play Obliterator = combat 7");
    assert_legal("Hand1 Obliterator; Play2 2 Blob Wheel", "play Obliterator = combat 13");
    assert_legal("Hand1 Freight Hauler, Freighter; Play1 Barter World; Row 2 Blob Wheel",
                 "play Freight Hauler, play Freighter, use Freight Hauler double ally, "
                 "buy Blob Wheel, buy Blob Wheel");
    assert_int_equal(COPIES(OWN.hand, "Blob Wheel"), 1);
    assert_int_equal(COPIES(OWN.discard, "Blob Wheel"), 1);
}

TEST(tech_is_paid_for_once_a_turn) {
    const char *tech = "Hand1 2 Freighter, Explorer; Deck1 3 Ram; "
                       "Play1 Industrial Upgrade, Missile Launcher, Processing";
    assert_legal(tech, "play Freighter, use Industrial Upgrade");
    assert_pools(1, 0);
    assert_int_equal(COPIES(OWN.hand, "Ram"), 1);
    assert_legal(tech, "play Freighter, use Missile Launcher");
    assert_pools(1, 3);
    assert_legal(tech, "play Freighter, use Processing, buy Explorer");
    assert_pools(0, 0);
    assert_int_equal(COPIES(OWN.deck, "Explorer"), 1);
    assert_breaks("not-enough-trade", tech, "play Explorer, use Industrial Upgrade");
    assert_breaks("not-enough-trade", tech, "play Explorer, use Missile Launcher");
    assert_breaks("already-used", tech,
                  "play Freighter, play Freighter, use Missile Launcher, use Missile Launcher");
    assert_legal("Hand1 3 Freighter; Row Industrial Upgrade, Missile Launcher",
                 "play Freighter, play Freighter, play Freighter, buy Industrial Upgrade, "
                 "buy Missile Launcher, use Missile Launcher");
    assert_pools(0, 3);
}

/* Besides these, each deck has four Scouts, a Viper and a Ranger. */
static const struct {
    const char *name, *set;
    int authority, hand_size;
    const char *gambits[2], *ships[6];
} commanders[] = {
    {"Divine Admiral Le",
     "alignment",
     64,
     6,
     {"Le's Foray", "Alignment Ingenuity"},
     {"Imperial Talon", "Imperial Viper", "Salvage Drone", "Scout Bot", "Stellar Falcon",
      "Welder Drone"}},
    {"Fleet Director Nandi",
     "alliance",
     68,
     5,
     {"Nandi's Onslaught", "Alliance Procurement"},
     {"Cargo Boat", "Diplomatic Shuttle", "Federation Scout", "Imperial Viper", "Stellar Falcon",
      "Tribute Transport"}},
    {"High Director Valken",
     "coalition",
     62,
     6,
     {"Valken's Enterprise", "Coalition Efficiency"},
     {"Cargo Boat", "Federation Scout", "Frontier Tug", "Laser Drone", "Salvage Drone",
      "Viper Bot"}},
    {"Overlord Newburg",
     "pact",
     66,
     6,
     {"Newburg's Game", "Pact Dominion"},
     {"Cluster Scout", "Diplomatic Shuttle", "Escort Viper", "Frontier Tug", "Ripper",
      "Swarmling"}},
    {"Hive Admiral McCready",
     "union",
     60,
     6,
     {"McCready's Maneuver", "Union Blitz"},
     {"Cluster Viper", "Imperial Scout", "Imperial Talon", "Protopod", "Ripper",
      "Tribute Transport"}},
    {"Biolord Walsh",
     "unity",
     70,
     6,
     {"Walsh's Stratagem", "Unity Warcraft"},
     {"Cluster Viper", "Laser Drone", "Protopod", "Scout Bot", "Swarmling", "Welder Drone"}},
};

static int owned(const sr_side *side, const char *name) {
    return COPIES(side->hand, name) + COPIES(side->deck, name);
}

static bool has_gambit(const sr_side *side, const char *name) {
    bool is_in_play = false;
    for (unsigned i = 0; i < side->play_count; i++) {
        is_in_play = is_in_play || side->play[i].card == card(name);
    }
    return is_in_play || COPIES(side->gambits, name) == 1;
}

/* In the second seat, which opens with a full hand. */
TEST(each_commander_starts_as_printed) {
    const sr_side *side = &table.sides[1];
    for (size_t i = 0; i < SR_COUNT_OF(commanders); i++) {
        sr_buf position = {};
        sr_add_format(&position,
                      "Sets core,lost-fleet,%s; Commander1 High Admiral Jochum; Commander2 %s; "
                      "Seed %064d",
                      commanders[i].set, commanders[i].name, 1);
        assert_legal(sr_buf_text(&position), "");
        sr_buf_free(&position);
        assert_int_equal(side->authority, commanders[i].authority);
        assert_int_equal(side->hand.count, commanders[i].hand_size);
        assert_int_equal(side->hand.count + side->deck.count, 12);
        assert_true(has_gambit(side, commanders[i].gambits[0]));
        assert_true(has_gambit(side, commanders[i].gambits[1]));
        assert_int_equal(owned(side, "Scout"), 4);
        assert_int_equal(owned(side, "Viper"), 1);
        assert_int_equal(owned(side, "Ranger"), 1);
        for (size_t ship = 0; ship < SR_COUNT_OF(commanders[i].ships); ship++) {
            assert_int_equal(owned(side, commanders[i].ships[ship]), 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_is_as_printed),
        cmocka_unit_test(a_discount_counts_its_own_faction_alone),
        cmocka_unit_test(picks_keep_to_their_zones_and_kinds),
        cmocka_unit_test(limits_and_conditions),
        cmocka_unit_test(tech_is_paid_for_once_a_turn),
        cmocka_unit_test(each_commander_starts_as_printed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
