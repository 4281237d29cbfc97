/* The text of the cards that shape a game from outside the decks: variants and commanders. */
#include <stdlib.h>

#include "cards/wording.h"
#include "text/counting.h"

/* Sentences end in ". " here, and the last is cut short. */
static void trim_full_stop(sr_buf *out, size_t start) {
    out->length -= out->length > start ? 2 : 0;
}

/* Copies of a card lie together. */
static void add_cards(sr_buf *out, const sr_card *cards, size_t room) {
    size_t count = 0;
    while (count < room && cards[count]) {
        count++;
    }
    for (size_t first = 0, after = 0; first < count; first = after) {
        while (after < count && cards[after] == cards[first]) {
            after++;
        }
        sr_add(out, sr_list_joint(first == 0, after == count, " and "));
        sr_add_several(out, (unsigned)(after - first), sr_cards[cards[first]].name);
    }
}

static void add_changes_before_play(sr_buf *out, const sr_changes *changes) {
    if (changes->authority) {
        sr_add_format(out, "each player starts with %d %s Authority (usually %d in all). ",
                      abs(changes->authority), changes->authority < 0 ? "less" : "more",
                      sr_starts[0].authority + changes->authority);
    }
    if (changes->removed[0]) {
        sr_add(out, "each starting deck loses ");
        add_cards(out, changes->removed, SR_COUNT_OF(changes->removed));
        sr_add(out, changes->added[0] ? " and gains " : "");
        add_cards(out, changes->added, SR_COUNT_OF(changes->added));
        sr_add(out, ". ");
    }
    if (changes->draft_cost) {
        sr_add_format(out,
                      "before play, lay out one ship or base of cost %d from each faction. The "
                      "players draft them into their starting decks in seat order 1, 2, 2, 1. ",
                      changes->draft_cost);
    }
}

static void add_changes_in_play(sr_buf *out, const sr_changes *changes) {
    const sr_wording words = {.out = out, .card = &sr_cards[SR_NO_CARD], .subject = "they"};
    const sr_effect sent = {.types = changes->sent, .to = changes->sent_to};
    if (changes->more_in_row) {
        sr_fill_in(&words, "the trade row holds %c more than usual. ",
                   &(sr_effect){.n = changes->more_in_row});
    }
    if (changes->turn_draws) {
        sr_fill_in(&words, "each player draws %c as their turn starts. ",
                   &(sr_effect){.n = changes->turn_draws});
    }
    if (changes->cheaper) {
        sr_fill_in(&words, "every %k costs 1 less. ", &(sr_effect){.types = changes->cheaper});
    }
    if (changes->sent) {
        sr_fill_in(&words,
                   changes->switches & SR_SENDS_FIRST_ONLY
                       ? "if the first card that a player acquires in their turn is a %k, it"
                       : "every %k that a player acquires",
                   &sent);
        sr_fill_in(&words, " goes %t instead of into their discard pile. ", &sent);
    }
}

static void add_switches(sr_buf *out, unsigned switches) {
    static const struct {
        unsigned bit;
        const char *text;
    } rules[] = {
        {SR_LOYALTIES, "each player is dealt a faction at random, whose cards cost them 1 less"},
        {SR_RESERVES, "a player keeps the cards left in their hand as their turn ends, and draws "
                      "that many fewer"},
        {SR_SCRAPS_BASES, "a base that is destroyed is scrapped"},
        {SR_ROW_SLIDES, "as each turn starts, scrap the card at the far end of the trade row, "
                        "slide the others along, and deal a new one"},
        {SR_ROW_MARKED_DOWN,
         "as each turn ends, the card in the trade row with the highest printed cost gets a "
         "counter, "
         "as does any that ties with it. A card costs 1 less for each counter on it"},
    };
    for (size_t i = 0; i < SR_COUNT_OF(rules); i++) {
        if (switches & rules[i].bit) {
            sr_add_format(out, "%s. ", rules[i].text);
        }
    }
}

void sr_add_changes(sr_buf *out, sr_card variant) {
    const sr_changes *changes = sr_cards[variant].changes;
    size_t start = out->length;
    if (changes) {
        add_changes_before_play(out, changes);
        add_changes_in_play(out, changes);
        add_switches(out, changes->switches);
        trim_full_stop(out, start);
    }
}

void sr_add_start(sr_buf *out, sr_card commander) {
    for (const sr_start *start = sr_starts + 1; start < sr_starts + sr_start_count; start++) {
        if (start->commander != commander) {
            continue;
        }
        sr_add_format(out,
                      "start with %d Authority and the gambits %s and %s. Your hand size is %d, "
                      "but if you go first you open with %d cards. Your starting deck is ",
                      start->authority, sr_cards[start->gambits[0]].name,
                      sr_cards[start->gambits[1]].name, start->hand_size, start->first_hand);
        add_cards(out, start->deck, SR_COUNT_OF(start->deck));
    }
}
