/* Why one line is better, as the difference that it makes to the table. */
#include "cards/names.h"
#include "review/advice.h"
#include "rules/pile.h"
#include "text/series.h"

enum { MOST_CLAUSES = 3, LITTLE_AUTHORITY = 15 };

/* The facts that a reason may speak of. The first few are amounts, and the rest are by card. */
enum {
    MISSIONS,
    DAMAGE,
    AUTHORITY,
    TRADE, /* spent */
    DISCARDS,
    PLAYED,
    COST, /* of all the cards owned */
    DESTROYED,
    OWNED = DESTROYED + SR_CARD_LIMIT,
    STANDING = OWNED + SR_CARD_LIMIT, /* the player's own bases */
    ON_TOP = STANDING + SR_CARD_LIMIT,
    SCRAPPED = ON_TOP + SR_CARD_LIMIT,
    FACT_COUNT = SCRAPPED + SR_CARD_LIMIT,
};

/* By how much the one line has more of each than the other, over the worlds. */
typedef struct {
    int16_t least[FACT_COUNT], most[FACT_COUNT];
    int sums[FACT_COUNT], leads[FACT_COUNT]; /* the second counts the worlds in which it has more */
    int got[SR_CARD_LIMIT]; /* copies that the one line adds to those owned, summed too */
    const sr_short_pile *row;
    const sr_side *own;
    const sr_line *before_draws; /* NULL if no card is drawn */
    sr_series clauses;
    sr_card subject;
    int authority_left; /* to the opponent, or 0 if that depends on the cards */
} contrast;

/* To turn a gambit face up is not to get it, nor is a card lost that comes back as the turn ends.
 */
static void count_owned(const sr_state *state, unsigned side, uint8_t copies[SR_CARD_LIMIT]) {
    const sr_short_pile *gambits = &state->sides[side].gambits;
    sr_owned_cards(state, side, copies);
    for (unsigned i = 0; i < gambits->count; i++) {
        copies[gambits->cards[i]]++;
    }
    for (unsigned i = 0; side == state->active && i < state->coming_back.count; i++) {
        copies[state->coming_back.cards[i]]++;
    }
}

/* A mission is told as it is completed, and a tech that is a token lasts only for the turn. */
static bool is_worth_owning(sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    return def->type != SR_MISSION && !(def->type == SR_TECH && (def->traits & SR_TOKEN));
}

static void count_facts(int *facts, const sr_state *state, unsigned side, int sign) {
    const sr_side *own = &state->sides[side];
    const sr_side *theirs = &state->sides[!side];
    uint8_t copies[SR_CARD_LIMIT];
    count_owned(state, side, copies);
    for (sr_card card = 1; card < sr_card_count; card++) {
        facts[OWNED + card] += sign * copies[card] * is_worth_owning(card);
        facts[SCRAPPED + card] += sign * state->heap[card];
        facts[COST] += sign * copies[card] * sr_cards[card].cost;
    }
    for (unsigned i = 0; i < theirs->play_count; i++) {
        facts[DESTROYED + theirs->play[i].card] -= sign * sr_facts[theirs->play[i].card].is_base;
    }
    for (unsigned i = 0; i < own->play_count; i++) {
        facts[STANDING + own->play[i].card] += sign * sr_facts[own->play[i].card].is_base;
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
    facts[TRADE] += sign * (state->now.trade_gained - state->now.trade);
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
        c->sums[i] += facts[i];
        c->leads[i] += facts[i] > 0;
    }
}

static void count_got(contrast *c, const sr_state *before, const sr_state *after, unsigned side) {
    uint8_t then[SR_CARD_LIMIT];
    uint8_t now[SR_CARD_LIMIT];
    count_owned(before, side, then);
    count_owned(after, side, now);
    for (sr_card card = 1; card < sr_card_count; card++) {
        c->got[card] += now[card] - then[card];
    }
}

/* Of how many copies it holds in every world; of none, if that is not above 0. */
typedef int card_test(const contrast *c, sr_card card);

/* What comes after a draw is a gamble, even if these few worlds all win it. */
static bool is_foreseen(const contrast *c, sr_card card) {
    bool is_sure = !c->before_draws;
    for (unsigned at = 0; !is_sure && at < c->before_draws->length; at++) {
        is_sure = c->before_draws->actions[at].card == card;
    }
    return is_sure;
}

static int surely(const contrast *c, unsigned facts, sr_card card) {
    return is_foreseen(c, card) ? c->least[facts + card] : 0;
}

static int destroys(const contrast *c, sr_card card) {
    return surely(c, DESTROYED, card);
}

static int may_destroy(const contrast *c, sr_card card) {
    return destroys(c, card) > 0 ? 0 : sr_mostly(c->sums[DESTROYED + card]);
}

static int spares(const contrast *c, sr_card card) {
    return sr_mostly(-c->sums[DESTROYED + card]);
}

static int of_those_got(const contrast *c, sr_card card, int more) {
    int got = sr_mostly(c->got[card]);
    return got < more ? got : more;
}

static int gains(const contrast *c, sr_card card) {
    return of_those_got(c, card, surely(c, OWNED, card));
}

static int may_gain(const contrast *c, sr_card card) {
    return gains(c, card) > 0 ? 0 : of_those_got(c, card, sr_mostly(c->sums[OWNED + card]));
}

static int keeps(const contrast *c, sr_card card) {
    return sr_mostly(c->got[card]) > 0 || sr_is_starting_ship(card) ? 0 : c->least[OWNED + card];
}

static int keeps_in_play(const contrast *c, sr_card card) {
    bool was_there = false;
    for (unsigned i = 0; i < c->own->play_count; i++) {
        was_there |= c->own->play[i].card == card;
    }
    return was_there && c->least[OWNED + card] <= 0 ? c->least[STANDING + card] : 0;
}

static int draws_next(const contrast *c, sr_card card) {
    return c->least[ON_TOP + card];
}

static int denies(const contrast *c, sr_card card) {
    return c->least[SCRAPPED + card] > 0 && c->least[OWNED + card] == 0 &&
           sr_contains(SR_VIEW(*c->row), card);
}

static int thins(const contrast *c, sr_card card) {
    return sr_is_starting_ship(card) && is_foreseen(c, card) ? -c->most[OWNED + card] : 0;
}

static int may_thin(const contrast *c, sr_card card) {
    return sr_is_starting_ship(card) && !is_foreseen(c, card) ? -c->most[OWNED + card] : 0;
}

static int forgoes(const contrast *c, sr_card card) {
    return sr_is_starting_ship(card) ? 0 : sr_mostly(-c->sums[OWNED + card]);
}

static int gives_up(const contrast *c, sr_card card) {
    return sr_mostly(-c->got[card]) > 0 ? forgoes(c, card) : 0;
}

static int goes_without(const contrast *c, sr_card card) {
    return gives_up(c, card) > 0 ? 0 : forgoes(c, card);
}

static void add_cards(contrast *c, card_test *holds, const char *before, const char *after) {
    sr_series names = {c->clauses.out};
    for (sr_card card = 1;
         card < sr_card_count && (names.count > 0 || c->clauses.count < MOST_CLAUSES); card++) {
        int copies = holds(c, card);
        if (copies > 0) {
            c->subject = c->subject ? c->subject : card;
            if (names.count == 0) {
                sr_add(sr_next_in_series(&c->clauses), before);
            }
            sr_add_copies(sr_next_in_series(&names), (unsigned)copies, card);
        }
    }
    sr_close_series(&names);
    sr_add(names.out, names.count > 0 ? after : "");
}

static int mean_of(int sum) {
    return (sum + SR_RETRIALS / 2) / SR_RETRIALS;
}

/* An amount that depends on the cards is given as its mean, unless a few worlds make all of it. */
static bool add_amount(contrast *c, unsigned fact, const char *before, const char *after,
                       const char *plural) {
    int mean = mean_of(c->sums[fact]);
    bool is_told = mean > 0 && 2 * c->leads[fact] >= SR_RETRIALS && c->clauses.count < MOST_CLAUSES;
    if (is_told) {
        sr_add_format(sr_next_in_series(&c->clauses), "%s%s%d more%s%s", before,
                      c->least[fact] == c->most[fact] ? "" : "about ", mean, after,
                      mean > 1 ? plural : "");
    }
    return is_told;
}

void sr_add_authority_left(sr_buf *out, int authority) {
    if (authority > 0 && authority <= LITTLE_AUTHORITY) {
        sr_add_format(out, " (leaving the opponent at %d)", authority);
    }
}

static void add_gains(contrast *c) {
    add_amount(c, MISSIONS, "completes ", " mission", "s");
    add_cards(c, destroys, "destroys ", "");
    add_cards(c, gains, "gets ", "");
    add_cards(c, may_destroy, "probably destroys ", "");
    add_cards(c, may_gain, "probably gets ", "");
    add_cards(c, keeps, "keeps ", "");
    add_cards(c, keeps_in_play, "keeps ", " in play");
    add_cards(c, denies, "keeps ", " from the opponent");
    add_cards(c, draws_next, "has ", " in the next hand");
    if (add_amount(c, DAMAGE, "deals ", " damage", "")) {
        sr_add_authority_left(c->clauses.out, c->authority_left);
    }
    add_cards(c, thins, "takes ", " out of the deck");
    add_cards(c, may_thin, "probably takes ", " out of the deck");
    add_amount(c, PLAYED, "plays ", " card", "s");
    add_amount(c, AUTHORITY, "gains ", " Authority", "");
    add_amount(c, DISCARDS, "makes the opponent discard ", "", "");
    if (c->clauses.count == 0) {
        add_amount(c, COST, "gets cards that cost ", "", "");
    }
    sr_close_series(&c->clauses);
}

static void add_shortfall(contrast *c, unsigned fact, const char *verb, const char *noun) {
    if (c->most[fact] <= 0 && sr_mostly(-c->sums[fact]) > 0) {
        sr_add_format(sr_next_in_series(&c->clauses), "%s %s%d less %s", verb,
                      c->least[fact] == c->most[fact] ? "" : "about ", mean_of(-c->sums[fact]),
                      noun);
    }
}

static void add_losses(contrast *c) {
    sr_buf *out = c->clauses.out;
    c->clauses = (sr_series){out};
    add_cards(c, gives_up, ", at the price of ", "");
    size_t length = out->length;
    sr_add(out, ", but ");
    c->clauses = (sr_series){out};
    add_cards(c, spares, "leaves ", " standing");
    add_cards(c, goes_without, "goes without ", "");
    if (c->clauses.count == 0) {
        add_shortfall(c, TRADE, "spends", "Trade");
    }
    add_shortfall(c, DAMAGE, "deals", "damage");
    add_shortfall(c, AUTHORITY, "gains", "Authority");
    sr_close_series(&c->clauses);
    out->length = c->clauses.count > 0 ? out->length : length;
}

/* To be without a card is the price of a gain, and a reason only where there is none. */
static void add_clauses(contrast *c) {
    add_gains(c);
    if (c->clauses.count > 0) {
        add_losses(c);
    } else {
        add_cards(c, forgoes, "keeps the deck leaner, without ", "");
    }
}

static int sure_authority(const sr_trial trials[SR_RETRIALS], unsigned side) {
    int authority = trials[0].state.sides[side].authority;
    for (unsigned i = 1; i < SR_RETRIALS; i++) {
        authority = trials[i].state.sides[side].authority == authority ? authority : 0;
    }
    return authority;
}

sr_card sr_add_difference(sr_buf *out, const sr_scene *scene, const sr_line *line,
                          const sr_trial one[SR_RETRIALS], const sr_trial other[SR_RETRIALS]) {
    unsigned side = scene->moment->step->side;
    contrast c = {.row = &scene->sure.row,
                  .own = &scene->sure.sides[side],
                  .clauses = {out},
                  .authority_left = sure_authority(one, !side)};
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        count_world(&c, &one[i].state, &other[i].state, side, i == 0);
        count_got(&c, &scene->sure, &one[i].state, side);
        c.before_draws = one[i].has_drawn ? line : c.before_draws;
    }
    if (sr_always_wins(one, side)) {
        sr_add(out, "is likely to win at once");
    } else {
        add_clauses(&c);
    }
    return c.subject;
}
