/* The words that the rows in sets/ are written in. Only cards.c includes this.
 *
 *   SHIP(id, name, copies, faction, cost, traits, abilities...)
 *   BASE(id, name, copies, faction, cost, defense, traits, abilities...)
 *   HERO, TECH(id, name, copies, cost, traits, abilities...)
 *   EVENT(id, name, copies, abilities...)
 *   GAMBIT, MISSION(id, name, copies, traits, abilities...)
 *   TOKEN(id, name, type, faction, defense, traits, abilities...)
 *   VARIANT(id, name, traits, CHANGES(...), abilities...)
 *
 * `copies` counts those in the set's trade deck, gambit deck or mission deck. */
#ifndef SR_CARDS_ROW_H
#define SR_CARDS_ROW_H

#include "cards/cards.h"

/* clang-format off */
#define CARD(id, name, type, copies, faction, cost, defense, traits, ...) \
    ENTRY(id, name, type, copies, faction, cost, defense, traits, nullptr, __VA_ARGS__)
#define SHIP(id, name, copies, faction, cost, traits, ...) \
    CARD(id, name, SR_SHIP, copies, faction, cost, 0, traits, __VA_ARGS__)
#define BASE(id, name, copies, faction, cost, defense, traits, ...) \
    CARD(id, name, SR_BASE, copies, faction, cost, defense, traits, __VA_ARGS__)
#define HERO(id, name, copies, cost, traits, ...) \
    CARD(id, name, SR_HERO, copies, 0, cost, 0, traits, __VA_ARGS__)
#define TECH(id, name, copies, cost, traits, ...) \
    CARD(id, name, SR_TECH, copies, 0, cost, 0, traits, __VA_ARGS__)
#define EVENT(id, name, copies, ...) CARD(id, name, SR_EVENT, copies, 0, 0, 0, 0, __VA_ARGS__)
#define GAMBIT(id, name, copies, traits, ...) \
    CARD(id, name, SR_GAMBIT, copies, 0, 0, 0, traits, __VA_ARGS__)
#define MISSION(id, name, copies, traits, ...) \
    CARD(id, name, SR_MISSION, copies, 0, 0, 0, traits, __VA_ARGS__)
#define TOKEN(id, name, type, faction, defense, traits, ...) \
    CARD(id, name, type, 0, faction, 0, defense, SR_TOKEN | (traits), __VA_ARGS__)
#define COMMANDER(id, name) CARD(id, name, SR_COMMANDER, 0, 0, 0, 0, 0, NO_ABILITY)
#define VARIANT(id, name, traits, changes, ...) \
    ENTRY(id, name, SR_VARIANT, 0, 0, 0, 0, traits, changes, __VA_ARGS__)
#define CHANGES(...) (&(SR_TABLE sr_changes){__VA_ARGS__})
#define NO_CHANGES CHANGES(0)

enum {
    UNALIGNED = 0, BLOB = SR_BLOB, FEDERATION = SR_FEDERATION, CULT = SR_CULT, EMPIRE = SR_EMPIRE,
    ALLIANCE = EMPIRE | FEDERATION, ALIGNMENT = CULT | EMPIRE, COALITION = CULT | FEDERATION,
    PACT = BLOB | FEDERATION, UNION = BLOB | EMPIRE, UNITY = BLOB | CULT,
};
enum { ANY_CARD = 0, SHIP_OR_BASE = SR_SHIP | SR_BASE, ANY_COST = 0 };
enum { LIKELY_OUTPOST = SR_OUTPOST | SR_DISPUTED_OUTPOST };
enum {
    HAND = SR_IN(HAND), DISCARD_PILE = SR_IN(DISCARD), HAND_OR_DISCARD = HAND | DISCARD_PILE,
    ROW = SR_IN(ROW), MARKET = ROW | SR_IN(EXPLORERS), ANY_PLAY = SR_IN(PLAY) | SR_IN(THEIR_PLAY),
};

/* Abilities. */
#define EFFECTS(...) .effects = (SR_TABLE sr_effect[]){__VA_ARGS__, {.op = SR_OP_END}}
#define NO_ABILITY {.effects = nullptr}
#define PRIMARY(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_PRIMARY}
#define BONUS(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_BONUS}
#define ALLY(f, ...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_ALLY, .factions = (f)}
#define DOUBLE_ALLY(f, ...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_DOUBLE_ALLY, .factions = (f)}
#define ALLY_LINE(f, ...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_##f##_ALLY, .factions = (f)}
#define ON_SCRAP(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_SCRAP}
#define SPLINTER(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_SPLINTER}
#define ON_ARRIVAL(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_ARRIVAL}
#define OTHERS(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_OTHERS}
#define OTHERS_AT_ONCE(...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_OTHERS_NOW}
#define EACH_PLAYER(...) PRIMARY(__VA_ARGS__), OTHERS(__VA_ARGS__)
#define EACH_PLAYER_AT_ONCE(...) PRIMARY(__VA_ARGS__), OTHERS_AT_ONCE(__VA_ARGS__)
#define WHENEVER(on, ...) {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_WHENEVER, .trigger = SR_ON_##on}
#define WHENEVER_SHIP_OF(f, ...) \
    {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_WHENEVER, .trigger = SR_ON_SHIP, .factions = (f)}
#define WHENEVER_PLAYING(id, ...) \
    {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_WHENEVER, .trigger = SR_ON_SHIP, .card = CARD_##id}
#define ADDED_TO(id, ...) \
    {EFFECTS(__VA_ARGS__), .slot = SR_SLOT_WHENEVER, .trigger = SR_ON_PRIMARY, .card = CARD_##id}

/* Amounts. */
#define FOR_EACH(what, does, amount) {.op = SR_OP_##does, .n = (amount), .count = SR_##what}
#define TRADE(amount) {.op = SR_OP_TRADE, .n = (amount)}
#define COMBAT(amount) {.op = SR_OP_COMBAT, .n = (amount)}
#define AUTHORITY(amount) {.op = SR_OP_AUTHORITY, .n = (amount)}
#define DRAW(amount) {.op = SR_OP_DRAW, .n = (amount)}
#define DRAW_THAT_MANY FOR_EACH(MOVED, DRAW, 1)
#define OPPONENT_DISCARDS(amount) {.op = SR_OP_OPPONENT_DISCARDS, .n = (amount)}
#define LOSE_AUTHORITY(amount) {.op = SR_OP_LOSE_AUTHORITY, .n = (amount)}

/* Gates and flow. */
#define PAY(amount) {.op = SR_OP_PAY, .n = (amount)}
#define NEEDS(what, least) {.op = SR_OP_NEEDS, .n = (least), .count = SR_##what}
#define NEEDS_SHIP_AND_BASE(f) \
    {.op = SR_OP_NEEDS, .n = 1, .count = SR_SHIPS_WITH_BASE, .factions = (f)}
#define IF(what, least) {.op = SR_OP_IF, .n = (least), .count = SR_##what}
#define IF_YOU_DO IF(MOVED, 1)
#define OPTION(name) {.op = SR_OP_OPTION, .choice = SR_CHOICE_##name}
#define THEN {.op = SR_OP_JOIN}
#define CHOOSE_FACTION(does) \
    OPTION(BLOB), does(BLOB), OPTION(FEDERATION), does(FEDERATION), \
    OPTION(CULT), does(CULT), OPTION(EMPIRE), does(EMPIRE)

/* Changes that need no decision. */
#define GAIN_ALLIES(amount, f) {.op = SR_OP_ALLY, .n = (amount), .factions = (f)}
#define GAIN_ALLY(f) GAIN_ALLIES(1, f)
#define SEND_NEXT(t, zone) {.op = SR_OP_NEXT, .types = (t), .to = SR_ZONE_##zone}
#define MAY_SEND_NEXT(t, zone) {.op = SR_OP_NEXT, .types = (t), .to = SR_ZONE_##zone, .may = true}
#define PERHAPS_SEND_NEXT(t, zone) \
    {.op = SR_OP_NEXT, .types = (t), .to = SR_ZONE_##zone, .disputed = true}
#define DISCOUNT(f) {.op = SR_OP_DISCOUNT, .n = 1, .factions = (f)}
#define DISCOUNT_NEXT(f) {.op = SR_OP_DISCOUNT_NEXT, .n = 1, .factions = (f)}
#define BECOME(f) {.op = SR_OP_BECOME, .factions = (f)}
#define CREATE(id) {.op = SR_OP_CREATE, .card = CARD_##id}
#define EXPLORERS(amount, zone) {.op = SR_OP_EXPLORERS, .n = (amount), .to = SR_ZONE_##zone}
#define SCRAP_THIS {.op = SR_OP_SCRAP_SELF}
#define COME_BACK {.op = SR_OP_COME_BACK}
#define LOOK(amount) {.op = SR_OP_LOOK, .n = (amount)}
#define KEEP(zone) {.op = SR_OP_KEEP, .to = SR_ZONE_##zone}
#define RESHUFFLE {.op = SR_OP_RESHUFFLE}
#define CLEAR_ROW {.op = SR_OP_CLEAR_ROW}
#define ABSORB(amount) {.op = SR_OP_ABSORB, .n = (amount)}
#define FORTIFY(amount) {.op = SR_OP_FORTIFY, .n = (amount)}
#define WIDEN_ROW(amount) {.op = SR_OP_WIDEN_ROW, .n = (amount)}

/* Picks. */
#define PICK(does, amount, zones, ...) \
    {.op = SR_OP_##does, .n = (amount), .from = (zones), __VA_ARGS__}
#define MUST .may = false
#define MAY .may = true
#define SHOULD .waivable = true
#define SCRAP(amount, zones) PICK(SCRAP, amount, zones, SHOULD)
#define PERHAPS_SCRAP(amount, zones) PICK(SCRAP, amount, zones, SHOULD, .disputed = true)
#define SCRAP_IN_RETURN(amount, zones) PICK(SCRAP, amount, zones, MUST)
#define MAY_SCRAP(amount, zones) PICK(SCRAP, amount, zones, MAY)
#define MAY_SCRAP_OF(f) PICK(SCRAP, 1, HAND_OR_DISCARD, MAY, .factions = (f))
#define DISCARD(amount) PICK(DISCARD, amount, HAND, MUST)
#define DISCARD_AS_PRICE(amount) PICK(DISCARD, amount, HAND, SHOULD), IF_YOU_DO
#define MAY_DISCARD(amount) PICK(DISCARD, amount, HAND, MAY)
#define DISCARD_THAT_MANY PICK(DISCARD, 1, HAND, .count = SR_MOVED)
#define DISCARD_LOOKED(amount) PICK(DISCARD, amount, SR_IN(LOOK), MUST)
#define MAY_DISCARD_LOOKED(amount) PICK(DISCARD, amount, SR_IN(LOOK), MAY)
#define DESTROY_BASE PICK(DESTROY, 1, ANY_PLAY, SHOULD)
#define MAY_DESTROY_BASE PICK(DESTROY, 1, ANY_PLAY, MAY)
#define DESTROY_OWN_BASE PICK(DESTROY, 1, SR_IN(PLAY), MUST)
#define RETURN_BASE PICK(RETURN, 1, ANY_PLAY, SHOULD)
#define MAY_RETURN_BASE PICK(RETURN, 1, ANY_PLAY, MAY)
#define ACQUIRE(t, cost, zone) \
    PICK(ACQUIRE, 1, MARKET, SHOULD, .types = (t), .max_cost = (cost), .to = SR_ZONE_##zone)
#define MAY_ACQUIRE(t, cost, zone) \
    PICK(ACQUIRE, 1, MARKET, MAY, .types = (t), .max_cost = (cost), .to = SR_ZONE_##zone)
#define BUY_BACK(zone) PICK(BUY, 1, DISCARD_PILE, SHOULD, .to = SR_ZONE_##zone)
#define MAY_BUY_SCRAPPED(zone) PICK(BUY, 1, SR_IN(HEAP), MAY, .to = SR_ZONE_##zone)
#define DRAFT PICK(ACQUIRE, 1, SR_IN(ASIDE), MUST)
#define PUT(amount, source, zone) PICK(PUT, amount, 1 << SR_ZONE_##source, .to = SR_ZONE_##zone)
#define MAY_PUT(amount, source, zone) \
    PICK(PUT, amount, 1 << SR_ZONE_##source, MAY, .to = SR_ZONE_##zone)
#define RECOVER(t, cost, zone) \
    PICK(PUT, 1, DISCARD_PILE, SHOULD, .types = (t), .max_cost = (cost), .to = SR_ZONE_##zone)
#define MAY_RECOVER(amount, t, zone) \
    PICK(PUT, amount, DISCARD_PILE, MAY, .types = (t), .to = SR_ZONE_##zone)
#define STEAL PICK(PUT, 1, SR_IN(THEIR_DISCARD), SHOULD, .to = SR_ZONE_DISCARD)
#define COPY_SHIP PICK(COPY, 1, SR_IN(PLAY), MAY, .types = SR_SHIP)
#define COPY_BASE PICK(COPY, 1, ANY_PLAY, MAY, .types = SR_BASE)
#define COPY_ALLY PICK(COPY_ALLY, 1, 0, SHOULD)
/* clang-format on */

#endif
