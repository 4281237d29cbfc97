/* Why one line is better, as the difference that it makes to the table. */
#include <stdlib.h>

#include "review/advice.h"

enum { MOST_CLAUSES = 4 };

/* All that a reason may speak of, where more is the better line's doing. */
typedef struct {
    int destroyed[SR_CARD_LIMIT]; /* of the opponent's bases */
    int owned[SR_CARD_LIMIT];
    int on_top[SR_CARD_LIMIT];
    int damage, authority, discards, drawn, missions;
} effects;

static void add_effects(effects *sum, const sr_state *state, unsigned side, int sign) {
    const sr_side *own = &state->sides[side];
    const sr_side *theirs = &state->sides[!side];
    uint8_t copies[SR_CARD_LIMIT];
    sr_owned_cards(state, side, copies);
    for (sr_card card = 1; card < sr_card_count; card++) {
        sum->owned[card] += sign * copies[card] * (sr_cards[card].type != SR_MISSION);
    }
    for (unsigned i = 0; i < theirs->play_count; i++) {
        sum->destroyed[theirs->play[i].card] -= sign * sr_facts[theirs->play[i].card].is_base;
    }
    for (unsigned i = 1; i <= own->on_top; i++) {
        sum->on_top[own->deck.cards[own->deck.count - i]] += sign;
    }
    for (unsigned factions = 0; factions <= SR_ALL_FACTIONS; factions++) {
        sum->drawn += sign * state->now.ships_by_factions[factions];
    }
    sum->drawn += sign * state->now.bases_played;
    sum->damage -= sign * theirs->authority;
    sum->authority += sign * own->authority;
    sum->discards += sign * (theirs->owed_discards - theirs->hand.count);
    sum->missions += sign * own->missions_done;
}

/* What holds in every world: the part of two amounts that they share. */
static void agree(int *sure, const int *other, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sure[i] = sure[i] * other[i] <= 0 ? 0 : abs(other[i]) < abs(sure[i]) ? other[i] : sure[i];
    }
}

typedef struct {
    sr_buf *out;
    size_t last; /* where the latest comma is */
    unsigned count;
} sentence;

static void add_clause(sentence *s, bool holds, const char *before, const char *what,
                       const char *after) {
    if (holds && s->count < MOST_CLAUSES) {
        s->last = s->out->length;
        sr_add_format(s->out, "%s%s%s%s", s->count++ ? ", " : "", before, what, after);
    }
}

static void add_amount(sentence *s, int amount, const char *before, const char *after) {
    sr_buf number = {0};
    sr_add_number(&number, amount);
    add_clause(s, amount > 0, before, sr_buf_text(&number), after);
    sr_buf_free(&number);
}

static void close_sentence(sentence *s) {
    if (s->count > 1) {
        char *rest = sr_copy_text(sr_buf_text(s->out) + s->last + 1);
        s->out->length = s->last;
        sr_add_format(s->out, " and%s", rest);
        free(rest);
    }
}

static void add_gains(sentence *s, const effects *sure, const uint8_t *before,
                      const uint8_t *after) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        add_clause(s, sure->destroyed[card] > 0, "destroys ", sr_cards[card].name, "");
    }
    add_clause(s, sure->missions > 0, "completes a mission", "", "");
    for (sr_card card = 1; card < sr_card_count; card++) {
        const char *name = sr_cards[card].name;
        add_clause(
            s, sure->owned[card] > 0 && sr_cards[card].cost + (sr_cards[card].type != SR_SHIP) > 0,
            after[card] > before[card] ? "gets " : "keeps ", name, "");
        add_clause(s, sure->on_top[card] > 0 && sure->owned[card] <= 0, "has ", name,
                   " in the next hand");
    }
    add_amount(s, sure->damage, "deals ", " more damage");
    add_amount(s, sure->authority, "gains ", " more Authority");
    add_amount(s, sure->discards, "makes the opponent discard ", " more");
    add_amount(s, sure->drawn, "plays ", sure->drawn == 1 ? " more card" : " more cards");
}

/* To be without a card is a gain only if it is a starting card, or if nothing else is gained. */
static void add_riddance(sentence *s, const effects *sure, const uint8_t *before,
                         const uint8_t *after) {
    bool has_gains = s->count > 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        const sr_card_def *def = &sr_cards[card];
        bool is_scrapped = after[card] < before[card];
        bool is_weak = def->cost == 0 && def->type == SR_SHIP;
        if (sure->owned[card] < 0 && (is_weak || !has_gains)) {
            add_clause(s, true, is_scrapped ? "rids the deck of one " : "keeps ", def->name,
                       is_scrapped ? "" : " out of the deck");
        }
    }
}

void sr_add_difference(sr_buf *out, const sr_scene *scene, const sr_trial one[SR_RETRIALS],
                       const sr_trial other[SR_RETRIALS]) {
    unsigned side = scene->moment->step->side;
    effects sure;
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        effects found = {0};
        add_effects(&found, &one[i].state, side, 1);
        add_effects(&found, &other[i].state, side, -1);
        sure = i == 0 ? found : sure;
        agree((int *)&sure, (const int *)&found, sizeof sure / sizeof(int));
    }
    uint8_t before[SR_CARD_LIMIT];
    uint8_t after[SR_CARD_LIMIT];
    sr_owned_cards(&scene->sure, side, before);
    sr_owned_cards(&one[0].state, side, after);
    sentence s = {out};
    add_gains(&s, &sure, before, after);
    add_riddance(&s, &sure, before, after);
    add_clause(&s, s.count == 0, "does better over all the cards that might come", "", "");
    close_sentence(&s);
}
