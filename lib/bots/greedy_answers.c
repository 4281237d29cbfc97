/* The greedy bot's answers to questions. */
#include "bots/bots.h"

enum {
    WEAK = 6,  /* a card worth no more than this is better gone */
    THIN = 11, /* unless the deck is this small, and needs it to buy with */
};

static sr_action choose(const sr_state *state, const sr_effect *effect) {
    static const uint8_t destinations[] = {SR_CHOICE_PLAY, SR_CHOICE_HAND, SR_CHOICE_DECK,
                                           SR_CHOICE_SHUFFLE};
    unsigned choices = sr_choices(state);
    sr_action best = {.verb = SR_CHOOSE};
    for (size_t i = sizeof destinations; effect->op == SR_OP_NEXT && i-- > 0;) {
        best.which = choices >> destinations[i] & 1 ? destinations[i] : best.which;
    }
    int best_worth = INT16_MIN;
    while (effect->op == SR_OP_OPTION) {
        int worth = sr_effects_worth(effect + 1, state->turn >= SR_LATE_TURN, state);
        worth += effect[1].factions ? sr_of_faction(state->sides[state->active].allies,
                                                    (unsigned)__builtin_ctz(effect[1].factions))
                                    : 0;
        if (worth > best_worth && (choices >> effect->choice & 1)) {
            best.which = effect->choice;
            best_worth = worth;
        }
        do {
            effect++;
        } while (effect->op != SR_OP_OPTION && effect->op != SR_OP_JOIN && effect->op != SR_OP_END);
    }
    return best;
}

/* Ties go by number, so that the order of a pile makes no difference. */
static unsigned weakest(const sr_state *state, const sr_pile *pile) {
    unsigned least = UINT32_MAX;
    for (unsigned i = 0; i < pile->count; i++) {
        unsigned key =
            (unsigned)(sr_card_worth(state, pile->cards[i]) + 100) << 16 | pile->cards[i];
        least = key < least ? key : least;
    }
    return least;
}

/* The commonest question: which of one's own cards to scrap or discard. */
static sr_action give_up_weakest(const sr_state *state, const sr_effect *effect) {
    const sr_side *own = &state->sides[sr_decider(state)];
    unsigned in_pile = effect->from & SR_IN(DISCARD) ? weakest(state, &own->discard) : UINT32_MAX;
    unsigned in_hand = effect->from & SR_IN(HAND) ? weakest(state, &own->hand) : UINT32_MAX;
    bool from_pile = in_pile >> 16 <= WEAK + 100 || in_pile < in_hand;
    sr_card card = (sr_card)(from_pile ? in_pile : in_hand);
    bool is_thin = own->hand.count + own->deck.count + own->discard.count + own->play_count < THIN;
    if (effect->may &&
        (sr_card_worth(state, card) > WEAK || (is_thin && effect->op == SR_OP_SCRAP))) {
        return (sr_action){.verb = SR_DONE};
    }
    if (effect->op == SR_OP_DISCARD) {
        return (sr_action){.verb = SR_DISCARD, .card = card};
    }
    return (sr_action){
        .verb = SR_SCRAP, .which = from_pile ? SR_ZONE_DISCARD : SR_ZONE_HAND, .card = card};
}

/* Passing is worth 0. */
static int pick_worth(const sr_state *state, sr_action pick) {
    int worth = pick.card ? sr_card_worth(state, pick.card) : 0;
    switch (pick.verb) {
    case SR_SCRAP:
        return pick.which == SR_ZONE_ROW ? worth / 16 - 10 : WEAK - worth;
    case SR_DISCARD:
        return WEAK - worth;
    case SR_DESTROY:
    case SR_RETURN:
        return pick.which == SR_ZONE_PLAY ? -worth : worth;
    case SR_END:
    case SR_REVEAL:
    case SR_USE:
        return INT16_MIN;
    default:
        return worth;
    }
}

sr_action sr_greedy_answer(const sr_state *state) {
    const sr_effect *effect = sr_asked(sr_question(state));
    if (effect->op < SR_OP_FIRST_PICK) {
        return choose(state, effect);
    }
    bool gives_up = effect->op == SR_OP_SCRAP || effect->op == SR_OP_DISCARD;
    if (gives_up && !(effect->from & ~(SR_IN(HAND) | SR_IN(DISCARD))) && !effect->factions) {
        return give_up_weakest(state, effect);
    }
    if (gives_up && effect->may && effect->from == SR_IN(ROW)) {
        return (sr_action){.verb = SR_DONE};
    }
    sr_action actions[SR_ACTION_LIMIT];
    size_t best = 0;
    for (size_t i = 1, count = sr_legal_actions(state, actions); i < count; i++) {
        best = pick_worth(state, actions[i]) > pick_worth(state, actions[best]) ? i : best;
    }
    return actions[best];
}
