#include "rules/hidden.h"

#include "rules/game.h"

/* Picks one of several outcomes. A caller without a trace always gets the first. */
unsigned sr_fork(sr_game game, unsigned branches) {
    if (branches < 2 || !game.trace) {
        return 0;
    }
    sr_guess *guess = &game.trace->guess;
    if (guess->count == SR_GUESS_LIMIT) {
        game.state->overflowed = SR_TOO_MANY_GUESSES;
        return 0;
    }
    guess->branches[guess->count] = (uint8_t)branches;
    return guess->taken[guess->count++];
}

bool sr_next_guess(sr_guess *guess) {
    for (unsigned i = guess->count; i-- > 0;) {
        if (++guess->taken[i] < guess->branches[i]) {
            return true;
        }
        guess->taken[i] = 0;
    }
    return false;
}

typedef uint64_t generation_set;

static generation_set only(unsigned generation) {
    return (generation_set)1 << generation;
}

static generation_set generations_in(sr_view pile) {
    generation_set found = 0;
    for (unsigned i = 0; i < pile.count; i++) {
        found |= (generation_set)sr_is_hidden(pile.cards[i]) << sr_marker_generation(pile.cards[i]);
    }
    return found;
}

enum { OWN_PILES = 4 };

static void list_piles(const sr_state *state, unsigned side, sr_view piles[OWN_PILES]) {
    const sr_side *own = &state->sides[side];
    piles[0] = SR_VIEW(own->hand);
    piles[1] = SR_VIEW(own->deck);
    piles[2] = SR_VIEW(own->discard);
    piles[3] = (sr_view){state->look.cards, state->look_side == side ? state->look.count : 0U};
}

/* True if the markers up to that generation can do without one of the cards open to them. */
static bool has_spare(const sr_state *state, unsigned side, unsigned generation) {
    const sr_pile *unseen = &state->sides[side].unseen;
    int spare = 0;
    for (unsigned i = 0; i < unseen->count; i++) {
        spare += sr_unseen_generation(unseen->cards[i]) <= generation;
    }
    sr_view piles[OWN_PILES];
    list_piles(state, side, piles);
    for (unsigned p = 0; p < OWN_PILES; p++) {
        for (unsigned i = 0; i < piles[p].count; i++) {
            sr_card card = piles[p].cards[i];
            spare -= sr_is_hidden(card) && sr_marker_generation(card) <= generation;
        }
    }
    return spare > 0;
}

/* Where in `unseen` the card is that a marker can stand for, or -1. The newest copy is best,
 * because an older one fits every marker that it does. */
static int find_unseen(const sr_state *state, unsigned side, unsigned generation, sr_card card) {
    sr_view unseen = SR_VIEW(state->sides[side].unseen);
    for (unsigned newest = generation + 1; newest-- > 0;) {
        unsigned index = sr_find(unseen, (sr_card)(newest << SR_CARD_BITS | card));
        if (index < unseen.count) {
            while (newest < generation && has_spare(state, side, newest)) {
                newest++;
            }
            return newest == generation ? (int)index : -1;
        }
    }
    return -1;
}

bool sr_may_hide(const sr_state *state, unsigned side, sr_view pile, sr_card card) {
    for (generation_set left = generations_in(pile); left; left &= left - 1) {
        if (find_unseen(state, side, (unsigned)__builtin_ctzll(left), card) >= 0) {
            return true;
        }
    }
    return false;
}

static generation_set generations_outside(const sr_state *state, unsigned side, sr_view pile) {
    sr_view piles[OWN_PILES];
    list_piles(state, side, piles);
    generation_set found = 0;
    for (unsigned p = 0; p < OWN_PILES; p++) {
        found |= piles[p].cards == pile.cards ? 0 : generations_in(piles[p]);
    }
    return found;
}

/* Settles which of the pile's markers is the card, and returns its index. The oldest that fits
 * rules out no game, unless other piles hold old markers too: only then is it a guess. */
unsigned sr_unhide(sr_game game, unsigned side, sr_view pile, sr_card card) {
    uint8_t fitting[SR_GENERATION_LIMIT] = {};
    unsigned count = 0;
    for (generation_set left = generations_in(pile); left; left &= left - 1) {
        unsigned generation = (unsigned)__builtin_ctzll(left);
        bool matters =
            count == 0 || (generations_outside(game.state, side, pile) & (only(generation) - 1));
        if (matters && find_unseen(game.state, side, generation, card) >= 0) {
            fitting[count++] = (uint8_t)generation;
        }
    }
    unsigned generation = fitting[sr_fork(game, count)];
    int index = find_unseen(game.state, side, generation, card);
    SR_REMOVE_AT(game.state->sides[side].unseen, (unsigned)index);
    return sr_find(pile, (sr_card)(SR_HIDDEN | generation));
}

static unsigned renumbered(generation_set kept, unsigned generation) {
    return (unsigned)__builtin_popcountll(kept & (only(generation) - 1));
}

static void renumber_markers(sr_card *cards, unsigned count, generation_set kept) {
    for (unsigned i = 0; i < count; i++) {
        if (sr_is_hidden(cards[i])) {
            cards[i] = (sr_card)(SR_HIDDEN | renumbered(kept, sr_marker_generation(cards[i])));
        }
    }
}

/* A shuffle that nobody sees. Generations left without markers merge into the next, so that equal
 * knowledge is an equal state. */
SR_RARE void sr_hide_deck(sr_state *state, unsigned side) {
    sr_side *own = &state->sides[side];
    generation_set kept = generations_outside(state, side, SR_VIEW(own->deck));
    unsigned newest = (unsigned)__builtin_popcountll(kept);
    if (newest == SR_GENERATION_LIMIT) {
        state->overflowed = SR_TOO_MANY_GENERATIONS;
        return;
    }
    renumber_markers(own->hand.cards, own->hand.count, kept);
    renumber_markers(own->discard.cards, own->discard.count, kept);
    renumber_markers(state->look.cards, state->look_side == side ? state->look.count : 0U, kept);
    for (unsigned i = 0; i < own->unseen.count; i++) {
        sr_card *copy = &own->unseen.cards[i];
        unsigned generation = renumbered(kept, sr_unseen_generation(*copy));
        *copy = (sr_card)(generation << SR_CARD_BITS | sr_unseen_card(*copy));
    }
    for (unsigned i = 0; i < own->deck.count; i++) {
        if (!sr_is_hidden(own->deck.cards[i])) {
            SR_PUSH(own->unseen, (sr_card)(newest << SR_CARD_BITS | own->deck.cards[i]));
        }
        own->deck.cards[i] = (sr_card)(SR_HIDDEN | newest);
    }
}
