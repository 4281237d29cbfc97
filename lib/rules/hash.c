/* The canonical state, as sr-chance(7) specifies it, and its hashes. */
#define XXH_INLINE_ALL
#include <string.h>
#include <xxhash.h>

#include "rules/chance.h"
#include "rules/game.h"

/* A list of 16-bit words, which are hashed as little-endian bytes. */
typedef struct {
    size_t count;
    uint16_t words[sizeof(sr_state) / sizeof(uint16_t)];
} canon;

static void add(canon *out, uint32_t word) {
    out->words[out->count++] = (uint16_t)word;
}

static void add_wide(canon *out, int32_t number) {
    add(out, (uint32_t)number);
    add(out, (uint32_t)number >> 16);
}

static void add_in_order(canon *out, sr_view pile) {
    add(out, pile.count);
    memcpy(out->words + out->count, pile.cards, pile.count * sizeof(sr_card));
    out->count += pile.count;
}

static void add_sorted(canon *out, sr_view pile) {
    add_in_order(out, pile);
    if (pile.count > 1) {
        sr_sort_cards(out->words + out->count - pile.count, pile.count);
    }
}

static void add_side(canon *out, const sr_side *side) {
    sr_card play[SR_PLAY_LIMIT];
    for (unsigned i = 0; i < side->play_count; i++) {
        play[i] = side->play[i].card;
    }
    add_wide(out, side->authority);
    add_sorted(out, SR_VIEW(side->hand));
    add_in_order(out, SR_VIEW(side->deck));
    add_sorted(out, SR_VIEW(side->discard));
    add_sorted(out, (sr_view){play, side->play_count});
    add_sorted(out, SR_VIEW(side->gambits));
    add_sorted(out, SR_VIEW(side->missions));
    add_sorted(out, SR_VIEW(side->aside));
}

static void add_table(canon *out, const sr_state *state) {
    out->count = 0;
    add(out, state->turn);
    add_wide(out, state->now.trade);
    add_wide(out, state->now.combat);
    add(out, (uint32_t)state->explorers);
    add(out, state->trade_deck_count);
    add_sorted(out, SR_VIEW(state->row));
    add_side(out, &state->sides[0]);
    add_side(out, &state->sides[1]);
}

SR_APART uint32_t sr_state_hash(const sr_state *state) {
    canon out;
    add_table(&out, state);
    uint8_t bytes[sizeof out.words];
    for (size_t i = 0; i < out.count; i++) {
        bytes[2 * i] = (uint8_t)out.words[i];
        bytes[2 * i + 1] = (uint8_t)(out.words[i] >> 8);
    }
    return (uint32_t)XXH3_64bits(bytes, 2 * out.count);
}

/* A sum, because the order in which cards came into play does not matter. */
static uint64_t key_of_play(const sr_side *side, uint64_t seed) {
    uint64_t sum = 0;
    for (unsigned i = 0; i < side->play_count; i++) {
        sum += XXH3_64bits_withSeed(&side->play[i], sizeof side->play[i], seed);
    }
    return sum;
}

static void add_turn(canon *out, const sr_turn *now) {
    size_t length = offsetof(sr_turn, next) + now->next_count * sizeof(sr_next);
    out->words[out->count + length / 2] = 0;
    memcpy(out->words + out->count, now, length);
    out->count += length / 2 + 1;
    add_sorted(out, (sr_view){now->used_allies, now->used_ally_count});
    add_sorted(out, (sr_view){now->gone_ships, now->gone_count});
}

static void add_marks(canon *out, const sr_state *state) {
    for (unsigned place = 0; state->row_is_marked && place < state->row_size; place++) {
        for (unsigned i = 0; i < state->row.count; i++) {
            if (state->marks[i].place == place) {
                add(out, state->row.cards[i]);
                add(out, state->marks[i].least_cost);
                add(out, state->marks[i].counters | (unsigned)state->marks[i].unsure << 8);
            }
        }
    }
}

uint64_t sr_state_key(const sr_state *state) {
    canon out;
    add_table(&out, state);
    add_turn(&out, &state->now);
    add_marks(&out, state);
    add(&out, state->fresh | (unsigned)state->ending << 8);
    add_in_order(&out, SR_VIEW(state->look));
    add_in_order(&out, SR_VIEW(state->events));
    add_sorted(&out, SR_VIEW(state->coming_back));
    for (unsigned side = 0; side < 2; side++) {
        const sr_side *own = &state->sides[side];
        add(&out, own->start | (unsigned)own->owed_discards << 8);
        add(&out, own->loyalties);
        add_wide(&out, (int32_t)own->allies);
        add_wide(&out, (int32_t)own->lapsed);
        add_in_order(&out, SR_VIEW(own->owed_events));
        if (state->seeded) {
            add_wide(&out, (int32_t)own->stream.used);
        } else {
            add_sorted(&out, SR_VIEW(own->unseen));
        }
    }
    uint64_t key = key_of_play(&state->sides[0], 1) + key_of_play(&state->sides[1], 2);
    key = XXH3_64bits_withSeed(state->tasks, state->task_count * sizeof(sr_task), key);
    key = XXH3_64bits_withSeed(state->heap, sr_card_count, key);
    return XXH3_64bits_withSeed(out.words, out.count * sizeof *out.words, key);
}
