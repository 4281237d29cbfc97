/* Why one line is better, as the difference that it makes to the table. */
#include "review/advice.h"
#include "rules/pile.h"
#include "text/series.h"

enum { MOST_CLAUSES = 3 };

/* The facts that a reason may speak of. The first few are amounts, and the rest are by card. */
enum {
    MISSIONS,
    DAMAGE,
    AUTHORITY,
    DISCARDS,
    PLAYED,
    COST, /* of all the cards owned */
    DESTROYED,
    OWNED = DESTROYED + SR_CARD_LIMIT,
    ON_TOP = OWNED + SR_CARD_LIMIT,
    SCRAPPED = ON_TOP + SR_CARD_LIMIT,
    FACT_COUNT = SCRAPPED + SR_CARD_LIMIT,
};

/* By how much the one line has more of each than the other, over the worlds. */
typedef struct {
    int16_t least[FACT_COUNT], most[FACT_COUNT];
    int sums[DESTROYED];
    uint8_t before[SR_CARD_LIMIT], after[SR_CARD_LIMIT]; /* the cards owned */
    const sr_short_pile *row;
    sr_series clauses;
} contrast;

static void count_facts(int *facts, const sr_state *state, unsigned side, int sign) {
    const sr_side *own = &state->sides[side];
    const sr_side *theirs = &state->sides[!side];
    uint8_t copies[SR_CARD_LIMIT];
    sr_owned_cards(state, side, copies);
    for (sr_card card = 1; card < sr_card_count; card++) {
        facts[OWNED + card] += sign * copies[card] * (sr_cards[card].type != SR_MISSION);
        facts[SCRAPPED + card] += sign * state->heap[card];
        facts[COST] += sign * copies[card] * sr_cards[card].cost;
    }
    for (unsigned i = 0; i < theirs->play_count; i++) {
        facts[DESTROYED + theirs->play[i].card] -= sign * sr_facts[theirs->play[i].card].is_base;
    }
    for (unsigned i = 1; i <= own->on_top; i++) {
        facts[ON_TOP + own->deck.cards[own->deck.count - i]] += sign;
    }
    for (unsigned factions = 0; factions <= SR_ALL_FACTIONS; factions++) {
        facts[PLAYED] += sign * state->now.ships_by_factions[factions];
    }
    facts[PLAYED] += sign * state->now.bases_played;
    facts[DAMAGE] -= sign * theirs->authority;
    facts[AUTHORITY] += sign * own->authority;
    facts[DISCARDS] += sign * (theirs->owed_discards - theirs->hand.count);
    facts[MISSIONS] += sign * own->missions_done;
}

static void count_world(contrast *c, const sr_state *one, const sr_state *other, unsigned side,
                        bool is_first) {
    int facts[FACT_COUNT] = {};
    count_facts(facts, one, side, 1);
    count_facts(facts, other, side, -1);
    for (unsigned i = 0; i < FACT_COUNT; i++) {
        c->least[i] = (int16_t)(is_first || facts[i] < c->least[i] ? facts[i] : c->least[i]);
        c->most[i] = (int16_t)(is_first || facts[i] > c->most[i] ? facts[i] : c->most[i]);
    }
    for (unsigned i = 0; i < DESTROYED; i++) {
        c->sums[i] += facts[i];
    }
}

static bool is_starting_ship(sr_card card) {
    return sr_cards[card].cost == 0 && sr_cards[card].type == SR_SHIP;
}

typedef bool card_test(const contrast *c, sr_card card);

static bool destroys(const contrast *c, sr_card card) {
    return c->least[DESTROYED + card] > 0;
}

static bool is_got(const contrast *c, sr_card card) {
    return c->least[OWNED + card] > 0 && c->after[card] > c->before[card];
}

static bool keeps(const contrast *c, sr_card card) {
    return c->least[OWNED + card] > 0 && !is_got(c, card) && !is_starting_ship(card);
}

static bool draws_next(const contrast *c, sr_card card) {
    return c->least[ON_TOP + card] > 0;
}

static bool denies(const contrast *c, sr_card card) {
    return c->least[SCRAPPED + card] > 0 && c->least[OWNED + card] == 0 &&
           sr_contains(SR_VIEW(*c->row), card);
}

static bool thins(const contrast *c, sr_card card) {
    return c->most[OWNED + card] < 0 && is_starting_ship(card);
}

static bool forgoes(const contrast *c, sr_card card) {
    return c->most[OWNED + card] < 0 && !is_starting_ship(card);
}

static void add_cards(contrast *c, card_test *holds, const char *before, const char *after) {
    sr_series names = {c->clauses.out};
    for (sr_card card = 1;
         card < sr_card_count && (names.count > 0 || c->clauses.count < MOST_CLAUSES); card++) {
        if (holds(c, card)) {
            if (names.count == 0) {
                sr_add(sr_next_in_series(&c->clauses), before);
            }
            sr_add(sr_next_in_series(&names), sr_cards[card].name);
        }
    }
    sr_close_series(&names);
    sr_add(names.out, names.count > 0 ? after : "");
}

/* An amount that depends on the cards is given as its mean. */
static void add_amount(contrast *c, unsigned fact, const char *before, const char *after,
                       const char *plural) {
    int mean = (c->sums[fact] + SR_RETRIALS / 2) / SR_RETRIALS;
    if (mean > 0 && c->clauses.count < MOST_CLAUSES) {
        sr_add_format(sr_next_in_series(&c->clauses), "%s%s%d more%s%s", before,
                      c->least[fact] == c->most[fact] ? "" : "about ", mean, after,
                      mean > 1 ? plural : "");
    }
}

static void add_gains(contrast *c) {
    add_amount(c, MISSIONS, "completes ", " mission", "s");
    add_cards(c, destroys, "destroys ", "");
    add_cards(c, is_got, "gets ", "");
    add_cards(c, keeps, "keeps ", "");
    add_cards(c, denies, "keeps ", " from the opponent");
    add_cards(c, draws_next, "has ", " in the next hand");
    add_amount(c, DAMAGE, "deals ", " damage", "");
    add_cards(c, thins, "takes ", " out of the deck");
    add_amount(c, PLAYED, "plays ", " card", "s");
    add_amount(c, AUTHORITY, "gains ", " Authority", "");
    add_amount(c, DISCARDS, "makes the opponent discard ", "", "");
    if (c->clauses.count == 0) {
        add_amount(c, COST, "gets cards that cost ", "", "");
    }
    sr_close_series(&c->clauses);
}

/* To be without a bought card is the price of a gain, and a reason only where there is none. */
static void add_clauses(contrast *c) {
    add_gains(c);
    bool has_gains = c->clauses.count > 0;
    c->clauses = (sr_series){c->clauses.out};
    add_cards(c, forgoes, has_gains ? ", at the price of " : "leaves the deck stronger without ",
              "");
}

void sr_add_difference(sr_buf *out, const sr_scene *scene, const sr_trial one[SR_RETRIALS],
                       const sr_trial other[SR_RETRIALS]) {
    unsigned side = scene->moment->step->side;
    contrast c = {.row = &scene->sure.row, .clauses = {out}};
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        count_world(&c, &one[i].state, &other[i].state, side, i == 0);
    }
    sr_owned_cards(&scene->sure, side, c.before);
    sr_owned_cards(&one[0].state, side, c.after);
    if (sr_always_wins(one, side)) {
        sr_add(out, "wins in each sample of the hidden cards");
    } else {
        add_clauses(&c);
    }
}
