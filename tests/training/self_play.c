#include "bots/bots.h"
#include "bots/learned.h"
#include "lessons.h"
#include "rules/chance.h"
#include "rules/pile.h"

enum { FEW_SLIPS = 3, MANY_SLIPS = 35 }; /* in a hundred choices */
enum { LARGE_SETS = 3, MOST_TURNS = 120, MOST_ACTIONS = 4000, LONGEST_OPENING = 20 };

/* How far a lesson trusts what came of the game, against the net's word on the next turn. */
static const float foresight = 0.6F;

typedef struct {
    sr_state state;
    sr_stream dice;
    sr_shopper shopper;
    const uint8_t *seed;
    sr_short_pile opening_row; /* as the turn began */
    unsigned count;
    struct {
        size_t start;
        unsigned side;
        float estimate;
    } closings[MOST_TURNS + 1];
} game;

static unsigned roll(game *g, unsigned bound) {
    return sr_stream_below(&g->dice, g->seed, bound);
}

static bool happens(game *g, unsigned percent) {
    return roll(g, 100) < percent;
}

static sr_set_mask command_decks(void) {
    sr_set_mask sets = 0;
    for (size_t start = 1; start < sr_start_count; start++) {
        sets |= (sr_set_mask)1 << sr_cards[sr_starts[start].commander].set;
    }
    return sets;
}

/* People mostly play the Core Set, alone or with a few small ones, and some play nearly all. */
static sr_set_mask mix_sets(game *g) {
    static const unsigned shares[] = {0, 0, 4, 4, 10, 10, 25, 60};
    unsigned share = shares[roll(g, SR_COUNT_OF(shares))];
    sr_set_mask sets =
        happens(g, share ? 45 : 80) ? SR_CORE_SET : 1 + roll(g, (1 << LARGE_SETS) - 1);
    for (size_t set = LARGE_SETS; set < sr_set_count; set++) {
        sets |= (sr_set_mask)happens(g, share) << set;
    }
    return happens(g, 50) ? sets : sets & ~command_decks();
}

static sr_card any_variant(game *g) {
    for (;;) {
        sr_card card = (sr_card)roll(g, sr_card_count);
        if (sr_cards[card].type == SR_VARIANT) {
            return card;
        }
    }
}

static bool deal(game *g) {
    sr_setup setup = {.sets = mix_sets(g), .seeded = true};
    setup.ruleset = happens(g, 35) ? SR_APP_RULES : SR_TABLE_RULES;
    setup.variant = happens(g, 10) ? any_variant(g) : SR_NO_CARD;
    memcpy(setup.seed, g->seed, SR_SEED_BYTES);
    return sr_begin(&g->state, &setup, nullptr) == SR_OK;
}

/* Any other action, where the bot has a choice to make. */
static sr_action slip(game *g, sr_action meant) {
    sr_action legal[SR_ACTION_LIMIT];
    sr_action other = legal[roll(g, (unsigned)sr_legal_actions(&g->state, legal))];
    return other.verb == SR_END && (g->state.now.combat > 0 || g->state.task_count) ? meant : other;
}

static sr_action decide(game *g, unsigned slips) {
    sr_action action = sr_learned_action(&g->shopper, &g->state);
    bool is_choice = action.verb != SR_PLAY && action.verb != SR_USE && action.verb != SR_REVEAL;
    return is_choice && happens(g, slips) ? slip(g, action) : action;
}

/* The first four each favour a faction. */
enum style { FOND_OF_BASES = SR_FACTION_COUNT, THINNING, GREEDY, CARELESS, USUAL, STYLE_COUNT };

static bool is_favourite(sr_card card, unsigned style) {
    if (style == THINNING) {
        const sr_effect *effect = sr_cards[card].abilities[0].effects;
        while (effect && effect->op != SR_OP_END && effect->op != SR_OP_SCRAP) {
            effect++;
        }
        return effect && (effect->from & SR_IN(HAND));
    }
    return style == FOND_OF_BASES ? sr_facts[card].is_base : sr_cards[card].factions >> style & 1;
}

static sr_action decide_in_style(game *g, unsigned style) {
    if (style == GREEDY) {
        return sr_greedy(&g->state);
    }
    sr_action action = decide(g, style == CARELESS ? MANY_SLIPS : 0);
    int dearest = -1;
    bool is_spending = action.verb >= SR_BUY && action.verb <= SR_END;
    for (unsigned i = 0; is_spending && style < GREEDY && i < g->state.row.count; i++) {
        sr_action purchase = {.verb = SR_BUY, .card = g->state.row.cards[i]};
        if (is_favourite(purchase.card, style) && sr_cards[purchase.card].cost > dearest &&
            sr_check(&g->state, purchase) == SR_OK) {
            action = purchase;
            dearest = sr_cards[purchase.card].cost;
        }
    }
    return action;
}

/* Games start from decks that other players would build too. Nothing is learnt from those turns,
 * or the net would take a style of deck for a sign of weak play to come. */
static void play_opening(game *g) {
    unsigned turns = happens(g, 40) ? roll(g, LONGEST_OPENING) : 0;
    unsigned styles[2];
    styles[0] = roll(g, STYLE_COUNT);
    styles[1] = roll(g, STYLE_COUNT);
    for (unsigned i = 0; i < MOST_ACTIONS && g->state.turn <= turns && !g->state.ending; i++) {
        sr_apply(&g->state, decide_in_style(g, styles[sr_decider(&g->state)]), nullptr);
    }
}

/* A bot that looks ahead cannot see the row refilled, so half of the lessons do not either. */
static sr_short_pile known_row(game *g) {
    sr_short_pile row = g->state.row;
    for (unsigned i = happens(g, 50) ? row.count : 0; i-- > 0;) {
        if (!sr_contains(SR_VIEW(g->opening_row), row.cards[i])) {
            SR_REMOVE_AT(row, i);
        }
    }
    return row;
}

static void note_closing(game *g, lessons *out, const sr_net *net) {
    lesson *next = (lesson *)(void *)sr_buf_reserve(&out->bytes, sizeof(lesson));
    sr_short_pile row = known_row(g);
    sr_survey(&next->outlook, &g->state, &row);
    g->closings[g->count].start = out->bytes.length;
    g->closings[g->count].side = g->state.active;
    g->closings[g->count++].estimate =
        (float)sr_chance_at(sr_closing_odds(net, &g->state)) / SR_WON;
    out->bytes.length += offsetof(lesson, outlook.cards) + next->outlook.count * sizeof(sr_sighted);
    g->opening_row = g->state.row;
}

/* Temporal differences, from the end backwards. */
static void grade(const game *g, lessons *out) {
    float first_wins = g->state.winner == 1 ? 1.0F : 0.0F;
    for (unsigned i = g->count; i-- > 0;) {
        bool is_first = g->closings[i].side == 0;
        float estimate = is_first ? g->closings[i].estimate : 1 - g->closings[i].estimate;
        lesson *graded = (lesson *)(void *)(out->bytes.data + g->closings[i].start);
        graded->chance = is_first ? first_wins : 1 - first_wins;
        *SR_APPEND(&out->starts, size_t) = g->closings[i].start;
        first_wins = foresight * first_wins + (1 - foresight) * estimate;
    }
}

void play_lessons(lessons *out, const sr_net *net, const uint8_t seed[SR_SEED_BYTES]) {
    game g = {.seed = seed, .shopper = {net}};
    sr_stream_open(&g.dice, SR_STREAM_BOTS);
    if (!deal(&g)) {
        return;
    }
    play_opening(&g);
    g.opening_row = g.state.row;
    for (unsigned i = 0; i < MOST_ACTIONS && g.count < MOST_TURNS && !g.state.ending; i++) {
        sr_action action = decide(&g, FEW_SLIPS);
        if (action.verb == SR_END) {
            note_closing(&g, out, net);
        }
        sr_apply(&g.state, action, nullptr);
    }
    if (g.state.ending) {
        grade(&g, out);
    }
}
