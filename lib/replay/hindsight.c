#include "replay/hindsight.h"

#include "rules/chance.h"
#include "rules/pile.h"
#include "rules/suppose.h"

enum {
    ROW_HORIZON = 16, /* moves after which the row says next to nothing of what it was */
    NOVELTY = 3,      /* how much likelier a newer card is to be taken than one long passed over */
};

/* The moves of one zone, from a step on. */
typedef struct {
    const sr_move *next, *end;
    unsigned side, zone;
    bool ends_with_turn;
    unsigned left;
} scan;

static scan scan_from(const sr_history *history, const sr_past_step *step, unsigned side,
                      unsigned zone) {
    const sr_move *moves = SR_ITEMS(history->moves, sr_move);
    bool is_row = zone == SR_ZONE_ROW;
    return (scan){moves + step->first_move,
                  moves + SR_ITEM_COUNT(history->moves, sr_move),
                  side,
                  zone,
                  !is_row,
                  is_row ? ROW_HORIZON : UINT8_MAX};
}

static const sr_move *next_move(scan *s) {
    for (; s->next < s->end && s->left > 0; s->next++) {
        bool is_own = s->next->side == s->side;
        if (s->next->card == SR_NO_CARD) {
            s->left = is_own && s->ends_with_turn ? 0 : s->left;
        } else if (s->next->zone == s->zone && (is_own || s->zone == SR_ZONE_ROW)) {
            s->left--;
            return s->next++;
        }
    }
    return nullptr;
}

/* The cards of a zone as the moves go by. */
typedef struct {
    uint8_t named[SR_CARD_LIMIT];
    unsigned old, fresh; /* hidden cards that were there at the step, and that have come since */
} stock;

static void take_stock(stock *s, sr_view pile) {
    for (unsigned i = 0; i < pile.count; i++) {
        if (sr_is_hidden(pile.cards[i])) {
            s->old++;
        } else {
            s->named[pile.cards[i]]++;
        }
    }
}

static stock stock_of(const sr_state *state, unsigned side, unsigned zone) {
    const sr_side *own = &state->sides[side];
    stock s = {};
    if (zone == SR_ZONE_SECRET) {
        take_stock(&s, SR_VIEW(own->gambits));
        take_stock(&s, SR_VIEW(own->missions));
    } else {
        take_stock(&s, zone == SR_ZONE_ROW ? SR_VIEW(state->row) : SR_VIEW(own->hand));
    }
    return s;
}

/* True if the move takes a card that it names, and that is not among those named so far. */
static bool shows_a_card(stock *s, const sr_move *move) {
    if (sr_is_hidden(move->card)) {
        s->fresh += move->arrives;
        return false;
    }
    if (!move->arrives && s->named[move->card] == 0) {
        return true;
    }
    s->named[move->card] = (uint8_t)(s->named[move->card] + (move->arrives ? 1 : -1));
    return false;
}

/* A copy is sure once more of them have left than hidden cards have come. */
void sr_name_sure_cards(sr_state *seen, const sr_history *history, const sr_past_step *step,
                        unsigned side, unsigned zone) {
    uint8_t unsure[SR_CARD_LIMIT] = {};
    stock s = stock_of(seen, side, zone);
    scan moves = scan_from(history, step, side, zone);
    for (const sr_move *move; s.old > 0 && (move = next_move(&moves));) {
        if (!shows_a_card(&s, move)) {
            continue;
        }
        if (unsure[move->card] < s.fresh) {
            unsure[move->card]++;
        } else {
            s.old -= sr_unveil(seen, side, zone, move->card);
        }
    }
}

void sr_name_likely_cards(sr_state *seen, const sr_history *history, const sr_past_step *step,
                          unsigned side, unsigned zone, unsigned guess) {
    const uint8_t seed[SR_SEED_BYTES] = {(uint8_t)guess, (uint8_t)(guess >> 8), (uint8_t)zone};
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    unsigned novelty = zone == SR_ZONE_ROW ? NOVELTY : 1;
    stock s = stock_of(seen, side, zone);
    scan moves = scan_from(history, step, side, zone);
    for (const sr_move *move; s.old > 0 && (move = next_move(&moves));) {
        if (!shows_a_card(&s, move)) {
            continue;
        }
        bool is_old = sr_stream_below(&dice, seed, s.old + novelty * s.fresh) < s.old;
        if (is_old && sr_unveil(seen, side, zone, move->card)) {
            s.old--;
        } else {
            s.fresh -= s.fresh > 0;
        }
    }
}

sr_short_pile sr_later_offers(const sr_state *seen, const sr_history *history,
                              const sr_past_step *step, unsigned side) {
    sr_short_pile offers = {};
    sr_short_pile row = seen->row;
    scan moves = scan_from(history, step, side, SR_ZONE_ROW);
    moves.ends_with_turn = true;
    moves.left = 2 * SR_SHORT_LIMIT;
    for (const sr_move *move; offers.count < SR_SHORT_LIMIT && (move = next_move(&moves));) {
        if (!move->arrives && !sr_is_hidden(move->card) && !sr_remove_if_there(&row, move->card)) {
            SR_PUSH(offers, move->card);
        }
    }
    return offers;
}
