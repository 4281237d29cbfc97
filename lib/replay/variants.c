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
        if (sr_fits(&record, false)) {
            return false;
        }
    }
    return true;
}

static bool explains(const sr_record *record) {
    sr_card variant = record->setup.variant;
    if (sr_card_ability(variant, SR_SLOT_PRIMARY)) {
        return is_named(record, variant) && sr_fits(record, true);
    }
    return !sr_hides_a_draft(record) && sr_fits(record, true) && is_shown_by_both(*record);
}

sr_card sr_undeclared_variant(const sr_record *record) {
    sr_record under = *record;
    for (sr_card card = 1; card < sr_card_count; card++) {
        under.setup.variant = card;
        if (sr_cards[card].type == SR_VARIANT && explains(&under)) {
            return card;
        }
    }
    return SR_NO_CARD;
}
