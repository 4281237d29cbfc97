/* The tables. sets/all.inc is read four times, with another meaning for its words each time. */
#include "cards/row.h"

#define JOINED(a, b) a##b
#define JOIN(a, b) JOINED(a, b)
#define OF_SET(prefix) JOIN(prefix, THIS_SET)

/* The cards' numbers. */
#define ENTRY(id, ...) CARD_##id,
#define SET(key, name, revision)
enum {
    CARD_NONE,
#include "cards/sets/all.inc"
    CARD_COUNT
};
#undef ENTRY
#undef SET

/* The sets' numbers. */
#define ENTRY(...)
#define SET(key, name, revision) OF_SET(SET_),
enum {
#include "cards/sets/all.inc"
    SET_COUNT
};
#undef SET

#define SET(key, name, revision) {key, name, revision},
const sr_set sr_sets[] = {
#include "cards/sets/all.inc"
    {"variants", "Variants and scenarios", 1}};
#undef ENTRY
#undef SET

#define ENTRY(id, name, type, copies, factions, cost, defense, traits, changes, ...)               \
    {type, traits, factions, cost, defense, OF_SET(SET_), copies, {__VA_ARGS__}, name, changes},
#define SET(key, name, revision)
SR_TABLE sr_card_def sr_cards[SR_CARD_LIMIT] = {
    {.name = "", .changes = NO_CHANGES},
#include "cards/sets/all.inc"
};

SR_TABLE sr_start sr_starts[] = {
    {SR_NO_CARD,
     50,
     5,
     3,
     {SR_NO_CARD},
     {CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT,
      CARD_SCOUT, CARD_VIPER, CARD_VIPER}},
    {CARD_DIVINE_ADMIRAL_LE,
     64,
     6,
     3,
     {CARD_LES_FORAY, CARD_ALIGNMENT_INGENUITY},
     {CARD_IMPERIAL_TALON, CARD_IMPERIAL_VIPER, CARD_RANGER, CARD_SALVAGE_DRONE, CARD_SCOUT,
      CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT_BOT, CARD_STELLAR_FALCON, CARD_VIPER,
      CARD_WELDER_DRONE}},
    {CARD_FLEET_DIRECTOR_NANDI,
     68,
     5,
     3,
     {CARD_NANDIS_ONSLAUGHT, CARD_ALLIANCE_PROCUREMENT},
     {CARD_CARGO_BOAT, CARD_DIPLOMATIC_SHUTTLE, CARD_FEDERATION_SCOUT, CARD_IMPERIAL_VIPER,
      CARD_RANGER, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_STELLAR_FALCON,
      CARD_TRIBUTE_TRANSPORT, CARD_VIPER}},
    {CARD_HIGH_DIRECTOR_VALKEN,
     62,
     6,
     3,
     {CARD_VALKENS_ENTERPRISE, CARD_COALITION_EFFICIENCY},
     {CARD_CARGO_BOAT, CARD_FEDERATION_SCOUT, CARD_FRONTIER_TUG, CARD_LASER_DRONE, CARD_RANGER,
      CARD_SALVAGE_DRONE, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_VIPER,
      CARD_VIPER_BOT}},
    {CARD_OVERLORD_NEWBURG,
     66,
     6,
     3,
     {CARD_NEWBURGS_GAME, CARD_PACT_DOMINION},
     {CARD_CLUSTER_SCOUT, CARD_DIPLOMATIC_SHUTTLE, CARD_ESCORT_VIPER, CARD_FRONTIER_TUG,
      CARD_RANGER, CARD_RIPPER, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SWARMLING,
      CARD_VIPER}},
    {CARD_HIVE_ADMIRAL_MCCREADY,
     60,
     6,
     3,
     {CARD_MCCREADYS_MANEUVER, CARD_UNION_BLITZ},
     {CARD_CLUSTER_VIPER, CARD_IMPERIAL_SCOUT, CARD_IMPERIAL_TALON, CARD_PROTOPOD, CARD_RANGER,
      CARD_RIPPER, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_SCOUT, CARD_TRIBUTE_TRANSPORT,
      CARD_VIPER}},
    {CARD_BIOLORD_WALSH,
     70,
     6,
     3,
     {CARD_WALSHS_STRATAGEM, CARD_UNITY_WARCRAFT},
     {CARD_CLUSTER_VIPER, CARD_LASER_DRONE, CARD_PROTOPOD, CARD_RANGER, CARD_SCOUT, CARD_SCOUT,
      CARD_SCOUT, CARD_SCOUT, CARD_SCOUT_BOT, CARD_SWARMLING, CARD_VIPER, CARD_WELDER_DRONE}},
    {CARD_HIGH_ADMIRAL_JOCHUM,
     72,
     7,
     4,
     {CARD_SPLINTER_TECH, CARD_JOCHUMS_GRAND_DESIGN},
     {CARD_ASSAULT_SHARD, CARD_ASSAULT_SHARD, CARD_ASSAULT_SHARD, CARD_COMMAND_SHARD,
      CARD_COMMAND_SHARD, CARD_RECON_SHARD, CARD_RECON_SHARD, CARD_RECON_SHARD, CARD_SALVAGE_SHARD,
      CARD_SALVAGE_SHARD, CARD_SALVAGE_SHARD, CARD_TRANSPORT_SHARD, CARD_TRANSPORT_SHARD,
      CARD_TRANSPORT_SHARD}},
};

static_assert(SR_CARD_LIMIT - CARD_COUNT >= 0, "raise SR_CARD_LIMIT");
static_assert(SR_SET_LIMIT - SET_COUNT > 0, "a set mask has a bit for each set");
const sr_card sr_card_count = CARD_COUNT;
const size_t sr_set_count = SET_COUNT;
const size_t sr_start_count = sizeof sr_starts / sizeof *sr_starts;
const sr_card sr_explorer = CARD_EXPLORER;
