#include "net/outlook.h"

#include <string.h>

#include "rules/pile.h"
#include "rules/rules.h"

enum { FACTION_SETS = SR_ALL_FACTIONS + 1 };

/* One player's part of an outlook, as it is put together. */
typedef struct {
    sr_prospects *prospects;
    sr_sighted *first, *next;
    int hand_size, next_hand;
    sr_by_faction drawn, staying; /* the allies in the deck's round, and those that stay in play */
    int bases, defense, outpost_defense, best_outpost;
} survey;

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

static inline void sight(survey *s, enum sr_group group, sr_view pile) {
    sr_sighted *next = s->next;
    sr_by_faction allies = 0;
    for (unsigned i = 0; i < pile.count; i++) {
        next[i].card = pile.cards[i];
        allies += sr_facts[pile.cards[i]].allies;
    }
    s->next += pile.count;
    s->drawn += group == SR_COMING || group == SR_LATER ? allies : 0;
    s->prospects->counts[group] = (uint16_t)(s->prospects->counts[group] + pile.count);
}

static void sight_ships(survey *s, const sr_side *own) {
    for (unsigned i = 0; i < own->play_count; i++) {
        sight(s, SR_LATER, (sr_view){&own->play[i].card, sr_facts[own->play[i].card].is_ship});
    }
}

/* A completed mission does nothing more, and the variant is sighted whether in play or not. */
static void sight_table(survey *s, const sr_side *own) {
    for (unsigned i = 0; i < own->play_count; i++) {
        const sr_card_def *def = &sr_cards[own->play[i].card];
        if (def->type & (SR_SHIP | SR_MISSION | SR_VARIANT)) {
            continue;
        }
        int shield = def->traits & SR_OUTPOST ? def->defense : 0;
        sight(s, SR_STAYING, (sr_view){&own->play[i].card, 1});
        s->staying += sr_facts[own->play[i].card].allies;
        s->bases += def->type == SR_BASE;
        s->defense += def->defense;
        s->outpost_defense += shield;
        s->best_outpost = most(s->best_outpost, shield);
    }
    sight(s, SR_STAYING, (sr_view){&own->variant, own->variant != SR_NO_CARD});
    sight(s, SR_STAYING, SR_VIEW(own->owed_events));
}

static void sight_cards(survey *s, const sr_side *own, bool is_on_turn) {
    sr_view on_top = {own->deck.cards + own->deck.count - own->on_top, own->on_top};
    sight(s, SR_SURE, is_on_turn ? on_top : SR_VIEW(own->foreseen));
    sight(s, SR_COMING, SR_VIEW(own->deck));
    sight(s, is_on_turn ? SR_LATER : SR_COMING, SR_VIEW(own->hand));
    sight(s, SR_LATER, SR_VIEW(own->discard));
    sight_ships(s, own);
    sight_table(s, own);
    if (is_on_turn) {
        sight(s, SR_STAYING, SR_VIEW(own->gambits));
        sight(s, SR_STAYING, SR_VIEW(own->missions));
    }
}

static int cards_in_round(const survey *s) {
    return s->prospects->counts[SR_COMING] + s->prospects->counts[SR_LATER];
}

static int16_t share_of(int taken, int among) {
    return (int16_t)(SR_CERTAIN * least(taken, among) / most(among, 1));
}

/* One group is drawn to its end before the next is begun. */
static void expect_hands(const survey *s) {
    sr_prospects *p = s->prospects;
    const int sizes[] = {p->counts[SR_SURE], p->counts[SR_COMING] - p->counts[SR_SURE],
                         p->counts[SR_LATER]};
    int wanted[] = {s->next_hand, s->hand_size};
    for (int group = SR_SURE; group <= SR_LATER; group++) {
        int left = sizes[group];
        for (int hand = SR_NEXT_HAND; hand <= SR_HAND_AFTER; hand++) {
            int taken = least(wanted[hand], left);
            p->shares[hand][group] = share_of(taken, sizes[group]);
            wanted[hand] -= taken;
            left -= taken;
        }
        p->shares[SR_USUAL_HAND][group] = share_of(s->hand_size, cards_in_round(s));
    }
    /* Where the deck is too small for two hands, the second draws on the first. */
    int again = share_of(wanted[SR_HAND_AFTER], cards_in_round(s));
    for (int group = SR_SURE; group <= SR_LATER; group++) {
        p->shares[SR_HAND_AFTER][group] = (int16_t)(p->shares[SR_HAND_AFTER][group] + again);
    }
    for (int hand = 0; hand < SR_HAND_COUNT; hand++) {
        p->shares[hand][SR_SURE] = (int16_t)(p->shares[hand][SR_SURE] - p->shares[hand][SR_COMING]);
    }
}

/* For each set of factions, roughly the chance that a card meets an ally of the likeliest. A card
 * that is `owned` is among those counted, and is not its own ally. */
static void expect_allies(const survey *s, int owned, uint16_t chances[FACTION_SETS]) {
    int in_hand = s->prospects->shares[SR_USUAL_HAND][SR_COMING];
    chances[0] = 0;
    for (unsigned faction = 0; faction < SR_FACTION_COUNT; faction++) {
        int met = most(0, (sr_of_faction(s->drawn, faction) - owned) * in_hand +
                              sr_of_faction(s->staying, faction) * SR_CERTAIN * 2 / 3);
        int chance = least(SR_CERTAIN, met * SR_CERTAIN / (SR_CERTAIN + met * 2 / 3));
        for (unsigned others = 0; others < 1U << faction; others++) {
            chances[1U << faction | others] = (uint16_t)most(chance, chances[others]);
        }
    }
}

static void pair_up(const survey *s, sr_sighted *first, const sr_sighted *end, int owned) {
    uint16_t chances[FACTION_SETS];
    expect_allies(s, owned, chances);
    for (; first < end; first++) {
        const sr_card_facts *facts = &sr_facts[first->card];
        first->allied =
            chances[facts->ally_factions | facts->double_ally_factions | facts->line_factions];
    }
}

/* Measures are about 1 at their usual size. */
static int16_t per(int amount, int usual) {
    return (int16_t)(least(most(amount, 0), 4 * usual) * SR_CERTAIN / usual);
}

static int16_t short_of(int32_t authority, int enough) {
    return per(enough - most(authority, 0), enough);
}

static int largest_faction(const survey *s) {
    int largest = 0;
    for (unsigned faction = 0; faction < SR_FACTION_COUNT; faction++) {
        largest = most(largest, sr_of_faction(s->drawn + s->staying, faction));
    }
    return largest;
}

static void measure(const survey *s, const sr_state *state, const sr_side *own, int gaps) {
    const int16_t measures[SR_MEASURES] = {
        SR_CERTAIN,
        per(own->authority, 32),
        short_of(own->authority, 4),
        short_of(own->authority, 8),
        short_of(own->authority, 16),
        short_of(own->authority, 28),
        short_of(own->authority, 48),
        per(s->bases, 3),
        per(s->defense, 12),
        per(s->outpost_defense, 8),
        per(s->best_outpost, 6),
        per(cards_in_round(s), 16),
        per(s->prospects->counts[SR_COMING], 12),
        per(s->hand_size - s->next_hand, 2),
        per(s->hand_size, 5),
        per(largest_faction(s), 6),
        per(own->gambits.count, 2),
        per(own->missions.count, 3),
        per(own->missions_done >= 1 && own->missions.count, 1),
        per(own->missions_done >= 2 && own->missions.count, 1),
        per(s->prospects->counts[SR_SURE], 4),
        per(gaps, 2),
        per(state->switches != 0, 2),
        per(s->prospects->counts[SR_COMING] <= s->hand_size, 2),
    };
    memcpy(s->prospects->measures, measures, sizeof measures);
}

SR_WHOLE void sr_survey(sr_outlook *outlook, const sr_state *state, const sr_short_pile *row) {
    sr_sighted *next = outlook->cards;
    for (unsigned player = 0; player < 2; player++) {
        const sr_side *own = &state->sides[state->active ^ player];
        survey s = {&outlook->players[player], next, next, sr_starts[own->start].hand_size};
        s.next_hand = most(0, (player ? own->hand.count : s.hand_size) - own->owed_discards);
        memset(s.prospects->counts, 0, sizeof s.prospects->counts);
        sight_cards(&s, own, player == 0);
        sr_sighted *offered = s.next;
        sight(&s, SR_OFFERED, SR_VIEW(*row));
        sight(&s, SR_OFFERED, SR_VIEW(own->aside));
        expect_hands(&s);
        pair_up(&s, s.first, offered, 1);
        pair_up(&s, offered, s.next, 0);
        measure(&s, state, own, state->row_size - row->count);
        next = s.next;
    }
    outlook->count = (unsigned)(next - outlook->cards);
}
