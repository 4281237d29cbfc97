#include "replay/assumes.h"

const sr_assumption_def sr_assumption_defs[SR_ASSUMPTION_COUNT] = {
    {"unseeded", "the hidden cards"}, {"position", "the starting position"},
    {"variant", "the variant"},       {"commanders", "the commanders"},
    {"gambits", "the gambits"},       {"missions", "the missions"},
    {"events", "the events"},         {"checkpoints", "state checkpoints that need a seed"},
    {"conceded", "the concession"},   {"awarded", "the award"},
};

/* Without a seed, nothing shows that such a card was dealt but the player's use of it. */
static unsigned of_hidden_cards(const sr_record *record) {
    unsigned types = 0;
    bool has_hash = false;
    for (const sr_entry *entry = record->entries; entry < record->entries + record->entry_count;
         entry++) {
        types |= !sr_is_hidden(entry->card) && sr_cards[entry->card].copies
                     ? sr_cards[entry->card].type
                     : 0U;
        has_hash |= entry->verb == SR_CHECK_STATE;
    }
    return 1U << SR_ASSUMES_UNSEEDED | (types & SR_GAMBIT ? 1U << SR_ASSUMES_GAMBITS : 0) |
           (types & SR_MISSION ? 1U << SR_ASSUMES_MISSIONS : 0) |
           (types & SR_EVENT ? 1U << SR_ASSUMES_EVENTS : 0) |
           (has_hash ? 1U << SR_ASSUMES_CHECKPOINTS : 0);
}

unsigned sr_assumptions(const sr_record *record, const sr_state *state, enum sr_ending ending) {
    const sr_setup *setup = &record->setup;
    bool is_dealt = setup->seeded && !setup->commanders[0];
    return (setup->seeded ? 0 : of_hidden_cards(record)) |
           (setup->position ? 1U << SR_ASSUMES_POSITION : 0) |
           (setup->variant && !setup->seeded ? 1U << SR_ASSUMES_VARIANT : 0) |
           (state->sides[0].start && !is_dealt ? 1U << SR_ASSUMES_COMMANDERS : 0) |
           (ending == SR_CONCESSION ? 1U << SR_ASSUMES_CONCEDED : 0) |
           (ending == SR_AWARDED ? 1U << SR_ASSUMES_AWARDED : 0);
}
