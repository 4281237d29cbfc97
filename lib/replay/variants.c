#include "replay/variants.h"

#include "fit/fit.h"

bool sr_hides_a_draft(const sr_record *record) {
    return sr_cards[record->setup.variant].changes->draft_cost && sr_is_from_app(record);
}

static bool is_named(const sr_record *record, sr_card variant) {
    size_t i = 0;
    while (i < record->entry_count && record->entries[i].card != variant) {
        i++;
    }
    return i < record->entry_count;
}

/* A cheat breaks the rules for one player. So a player's turns show the variant if the log does not
 * fit when the other alone has it. */
static bool is_shown_by_both(sr_record record) {
    for (record.setup.exempt = 1; record.setup.exempt <= 2; record.setup.exempt++) {
        if (sr_reach(&record, false) == record.entry_count) {
            return false;
        }
    }
    return true;
}

/* 0 unless it is beyond `least`, and shows the variant. */
static size_t reach_under(sr_record record, sr_card variant, size_t least) {
    bool is_used_by_name = sr_card_ability(variant, SR_SLOT_PRIMARY);
    record.setup.variant = variant;
    if ((is_used_by_name && !is_named(&record, variant)) || sr_hides_a_draft(&record)) {
        return 0;
    }
    record.entry_count = sr_reach(&record, true);
    bool is_shown = record.entry_count > least &&
                    (is_used_by_name ? is_named(&record, variant) : is_shown_by_both(record));
    return is_shown ? record.entry_count : 0;
}

sr_undeclared sr_undeclared_variant(const sr_record *record, size_t rejected) {
    sr_undeclared best = {SR_NO_CARD, rejected};
    /* To suppose a variant and commanders too would explain too much. */
    sr_record plain = *record;
    plain.setup.lacks_commanders = !sr_names_a_command_card(record);
    for (sr_card card = 1; card < sr_card_count && best.reach < record->entry_count; card++) {
        size_t reach = sr_cards[card].type == SR_VARIANT ? reach_under(plain, card, best.reach) : 0;
        best = reach ? (sr_undeclared){card, reach} : best;
    }
    return best;
}
