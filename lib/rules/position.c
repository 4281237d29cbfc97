/* Starting a game in the middle. */
#include <string.h>

#include "rules/game.h"

enum {
    DECK_TYPES = SR_SHIP | SR_BASE,
    ROW_TYPES = DECK_TYPES | SR_HERO | SR_TECH,
    STAYING_TYPES = SR_BASE | SR_HERO | SR_TECH | SR_GAMBIT | SR_MISSION,
    SECRET_TYPES = SR_GAMBIT | SR_MISSION,
};

typedef struct {
    sr_state *state;
    uint8_t *supply; /* copies not yet placed, by card */
    unsigned hidden; /* markers met so far */
    bool sound;
} layout;

static void take_from_supply(layout *table, const sr_pile *pile, unsigned types) {
    for (unsigned i = 0; table->sound && i < pile->count; i++) {
        sr_card card = pile->cards[i];
        if (card == SR_HIDDEN) {
            table->hidden++;
        } else if (card >= sr_card_count || !(sr_cards[card].type & types)) {
            table->sound = false;
        } else if (card == sr_explorer) {
            table->state->explorers--;
        } else if (table->supply[card] > 0) {
            table->supply[card]--;
        }
    }
}

static void take_known(layout *table, const sr_pile *pile, unsigned types) {
    table->hidden = 0;
    take_from_supply(table, pile, types);
    table->sound = table->sound && table->hidden == 0;
}

static int count_cards(const sr_position_side *side) {
    return side->hand.count + side->deck.count + side->discard.count + side->play.count +
           side->secrets.count;
}

bool sr_leaves_decks_alone(const sr_position *position) {
    return !position->has_trade_deck &&
           count_cards(&position->sides[0]) + count_cards(&position->sides[1]) == 0;
}

static uint8_t find_overflow(const sr_position *position) {
    for (const sr_position_side *side = position->sides; side < position->sides + 2; side++) {
        if (count_cards(side) > SR_OWNED_LIMIT) {
            return SR_TOO_MANY_OWNED;
        }
        if (side->play.count > SR_STAYING_LIMIT) {
            return SR_TOO_MANY_STAYING;
        }
        if (side->secrets.count > SR_SHORT_LIMIT) {
            return SR_TOO_MANY_WAITING;
        }
    }
    return position->turn > SR_TURN_LIMIT ? SR_TOO_MANY_TURNS : SR_WITHIN_LIMITS;
}

/* A game that is dealt as usual has no card in its row but those of its trade deck. */
static bool is_row_in_supply(const sr_pile *row, const uint8_t supply[SR_CARD_LIMIT]) {
    for (unsigned i = 0; i < row->count; i++) {
        sr_card card = row->cards[i];
        unsigned copies = 0;
        for (unsigned other = 0; other < row->count; other++) {
            copies += row->cards[other] == card;
        }
        if (card >= sr_card_count || copies > supply[card]) {
            return false;
        }
    }
    return true;
}

/* Each hidden card is one of `unseen`. */
static void check_side(layout *table, const sr_position_side *side) {
    take_known(table, &side->unseen, DECK_TYPES);
    take_known(table, &side->play, STAYING_TYPES);
    take_known(table, &side->secrets, SECRET_TYPES);
    take_from_supply(table, &side->hand, DECK_TYPES);
    take_from_supply(table, &side->deck, DECK_TYPES);
    take_from_supply(table, &side->discard, DECK_TYPES);
    table->sound = table->sound && table->hidden == side->unseen.count &&
                   !(table->state->seeded && table->hidden) && side->authority > 0 &&
                   side->authority <= INT16_MAX;
}

static void lay_side(sr_game game, unsigned side, const sr_position_side *from) {
    sr_side *own = &game.state->sides[side];
    own->authority = from->authority;
    own->hand = from->hand;
    own->deck = from->deck;
    own->discard = from->discard;
    if (!game.state->seeded) {
        own->unseen = from->unseen;
    }
    for (unsigned i = 0; i < from->play.count; i++) {
        bool is_mission = sr_cards[from->play.cards[i]].type == SR_MISSION;
        sr_enter_play(game, side, from->play.cards[i]);
        own->missions_done = (uint8_t)(own->missions_done + is_mission);
    }
    for (unsigned i = 0; i < from->secrets.count; i++) {
        sr_card card = from->secrets.cards[i];
        sr_push_short(game.state, sr_cards[card].type == SR_GAMBIT ? &own->gambits : &own->missions,
                      card);
        sr_watch_secret(game.state, card);
        game.state->has_secrets = true;
    }
}

static void lay_trade_deck(sr_state *state, const sr_pile *deck) {
    state->open_sets = false;
    state->trade_deck_count = deck->count;
    if (state->seeded) {
        memcpy(state->trade_deck, deck->cards, deck->count * sizeof(sr_card));
    } else {
        state->stacked = *deck;
    }
}

/* Lays out the position, and takes its cards out of `supply`. */
sr_rule sr_arrange(sr_game game, const sr_position *position, uint8_t supply[SR_CARD_LIMIT]) {
    sr_state *state = game.state;
    state->overflowed = find_overflow(position);
    if (state->overflowed) {
        return SR_RULE_LIMIT;
    }
    layout table = {.state = state, .sound = position->turn >= 1};
    table.supply = supply;
    table.sound &= !sr_leaves_decks_alone(position) || is_row_in_supply(&position->row, supply);
    check_side(&table, &position->sides[0]);
    check_side(&table, &position->sides[1]);
    take_known(&table, &position->row, ROW_TYPES);
    if (position->has_trade_deck) {
        take_known(&table, &position->trade_deck, ROW_TYPES | SR_EVENT);
    }
    if (!table.sound) {
        return SR_RULE_BAD_SETUP;
    }
    state->turn = position->turn;
    state->active = (position->turn - 1U) % 2;
    lay_side(game, 0, &position->sides[0]);
    lay_side(game, 1, &position->sides[1]);
    if (position->row.count > state->row_size) {
        return SR_RULE_BAD_SETUP;
    }
    for (unsigned i = 0; i < position->row.count; i++) {
        sr_put_in_row(state, position->row.cards[i]);
    }
    if (position->has_trade_deck) {
        lay_trade_deck(state, &position->trade_deck);
    }
    return SR_OK;
}
