#include "table/sight.h"

#include <ctype.h>

#include "cards/names.h"
#include "rules/pile.h"

enum { LEAST_WITHIN = 3 }; /* fewer letters are inside too many words to mean one */

static bool is_silent(char letter) {
    return letter == ' ' || letter == '-' || letter == '\'';
}

/* The rest of the name after the word, or NULL if it does not start so. */
static const char *skip_word(const char *name, sr_span word) {
    for (size_t i = 0; i < word.length; i++) {
        if (!is_silent(word.data[i])) {
            while (is_silent(*name)) {
                name++;
            }
            if (!*name || tolower((uint8_t)*name++) != (uint8_t)word.data[i]) {
                return nullptr;
            }
        }
    }
    return name;
}

static bool holds_words(const char *name, sr_span words, bool only_starts) {
    const char *rest = name;
    while (rest && words.length > 0) {
        const char *space = memchr(words.data, ' ', words.length);
        sr_span word = {words.data, space ? (size_t)(space - words.data) : words.length};
        const char *at = rest;
        for (rest = nullptr; !rest && *at; at++) {
            bool is_start = at == name || at[-1] == ' ' || at[-1] == '-';
            if (is_start || (!only_starts && word.length >= LEAST_WITHIN)) {
                rest = skip_word(at, word);
            }
        }
        words = sr_span_from(words, word.length + (space != nullptr));
    }
    return rest && rest > name;
}

enum sr_likeness sr_likeness_to(sr_span words, const char *name) {
    return holds_words(name, words, true)    ? SR_STARTS_WORDS
           : holds_words(name, words, false) ? SR_WITHIN_WORDS
                                             : SR_UNLIKE;
}

static void mark(bool is_seen[SR_CARD_LIMIT], sr_view pile) {
    for (unsigned i = 0; i < pile.count; i++) {
        is_seen[pile.cards[i]] = true;
    }
}

void sr_cards_in_sight(sr_card_set *seen, const sr_state *state) {
    bool is_seen[SR_CARD_LIMIT] = {};
    uint8_t owned[2][SR_CARD_LIMIT];
    for (unsigned side = 0; side < 2; side++) {
        const sr_side *own = &state->sides[side];
        sr_owned_cards(state, side, owned[side]);
        mark(is_seen, SR_VIEW(own->aside));
        for (unsigned i = 0; i < own->play_count; i++) {
            is_seen[own->play[i].card] = true;
        }
    }
    mark(is_seen, SR_VIEW(state->row));
    mark(is_seen, SR_VIEW(state->sides[sr_decider(state)].gambits));
    mark(is_seen, SR_VIEW(state->sides[sr_decider(state)].missions));
    is_seen[sr_explorer] = is_seen[state->variant] = true;
    seen->count = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (is_seen[card] || owned[0][card] || owned[1][card] || state->heap[card]) {
            seen->cards[seen->count++] = card;
        }
    }
}

/* A whole name is not taken for part of a longer one. */
void sr_keep_likeliest(sr_card_set *set, sr_span words) {
    sr_card named = sr_card_named(words);
    unsigned best = SR_WITHIN_WORDS;
    size_t kept = 0;
    for (size_t i = 0; i < set->count; i++) {
        sr_card card = set->cards[i];
        unsigned likeness = sr_likeness_to(words, sr_cards[card].name) + (card == named);
        kept = likeness > best ? 0 : kept;
        best = likeness > best ? likeness : best;
        if (likeness == best) {
            set->cards[kept++] = card;
        }
    }
    set->count = kept;
}
