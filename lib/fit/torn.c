/* A text may break off within a line, and leave what reads as a shorter one. */
#include "fit/fitter.h"
#include "log/words.h"

typedef struct {
    sr_entry *lines;
    size_t count;
} mending;

static void add(mending *list, sr_entry line) {
    if (list->count < SR_MENDING_LIMIT) {
        list->lines[list->count++] = line;
    }
}

static bool begins(const char *start, sr_card card) {
    return sr_has_prefix(sr_span_of(sr_cards[card].name), start);
}

/* "turn 1" of "turn 12". */
static void mend_turn(mending *list, const sr_record *record, sr_entry line) {
    int due = 1;
    for (size_t i = 0; i + 1 < record->entry_count; i++) {
        due = record->entries[i].verb == SR_SAID_TURN ? record->entries[i].amount : due;
    }
    due += line.verb == SR_SAID_TURN;
    for (int start = due / 10; start > 0; start /= 10) {
        if (start == line.amount) {
            line.amount = (int16_t)due;
            add(list, line);
        }
    }
}

/* "Played Scout" of "Played Scout Bot", and "Acquired Ram" of "Acquired Ram to hand." */
static void mend_card(mending *list, sr_entry line) {
    const char *start = sr_cards[line.verb == SR_SAID_COPY ? line.total : line.card].name;
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (!begins(start, card)) {
            continue;
        }
        line.card = line.verb == SR_SAID_COPY ? line.card : card;
        line.total = line.verb == SR_SAID_COPY ? card : 0;
        if (strlen(sr_cards[card].name) > strlen(start)) {
            add(list, line);
        }
        if (line.verb == SR_APP_ACQUIRED) {
            add(list, (sr_entry){.verb = SR_SAID_DELIVERED, .which = SR_ZONE_DECK, .card = card});
            add(list, (sr_entry){.verb = SR_SAID_DELIVERED, .which = SR_ZONE_HAND, .card = card});
        }
    }
}

static void add_if_longer(mending *list, const sr_entry *torn, sr_entry whole) {
    if (!sr_is_well_formed(&whole)) {
        return;
    }
    sr_buf start = {};
    sr_buf text = {};
    sr_add_entry(&start, torn);
    sr_add_entry(&text, &whole);
    if (text.length > start.length &&
        sr_has_prefix(sr_span_of(sr_buf_text(&text)), sr_buf_text(&start))) {
        add(list, whole);
    }
    sr_buf_free(&start);
    sr_buf_free(&text);
}

/* In the notation: "scrap Scout" of "scrap Scout Bot from hand", and "trade 1" of "trade 12". */
static void mend_entry(mending *list, const sr_entry *torn, int32_t actual) {
    sr_entry whole = *torn;
    if (sr_is_checkpoint(torn)) {
        whole.total = actual;
        add_if_longer(list, torn, whole);
        return;
    }
    for (whole.card = 1; !sr_is_hidden(torn->card) && whole.card < sr_card_count; whole.card++) {
        if (torn->verb == SR_ATTACK && sr_cards[whole.card].type == SR_BASE) {
            add_if_longer(list, torn, (sr_entry){.verb = SR_ATTACK_BASE, .card = whole.card});
        }
        bool is_named = torn->card && begins(sr_cards[torn->card].name, whole.card);
        for (whole.which = 0; is_named && whole.which < SR_ZONE_COUNT; whole.which++) {
            whole.verb = torn->verb;
            add_if_longer(list, torn, whole);
            whole.verb = SR_SCRAP;
            add_if_longer(list, torn, whole);
        }
    }
}

/* Whatever else ends in a number or a name closes with a mark or a fixed word. A prompt that lacks
 * its last phrases is still true, but its last phrase may lack an "or". */
size_t sr_mend_last_line(const sr_fitter *failed, sr_entry mended[SR_MENDING_LIMIT]) {
    const sr_record *record = failed->script.record;
    mending list = {mended, 0};
    sr_entry last = record->entries[record->entry_count - 1];
    if (!failed->script.from_app) {
        mend_entry(&list, &last, failed->best.misfit.actual);
    } else if (last.verb == SR_APP_ENDS_TURN || last.verb == SR_SAID_TURN) {
        mend_turn(&list, record, last);
    } else if (last.verb == SR_APP_TERM) {
        last.which = last.which == SR_TERM_SCRAP_HAND ? SR_TERM_SCRAP_OWN
                     : last.which == SR_TERM_SHIP     ? SR_TERM_SHIP_OR_BASE
                                                      : last.which;
        add(&list, last);
    } else if (last.card && !sr_is_hidden(last.card) && last.verb != SR_SAID_CHANGE &&
               last.verb != SR_SAID_DELIVERED && last.verb != SR_SAID_AVAILABLE) {
        mend_card(&list, last);
    }
    return list.count;
}
