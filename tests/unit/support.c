#include "support.h"

#include <sodium.h>

#include "cards/names.h"
#include "log/srn.h"

sr_state table;
sr_judgement verdict;

[[gnu::constructor]] static void start_sodium(void) {
    assert_true(sodium_init() >= 0);
}

static void keep_state(void *, const sr_step *step) {
    table = *step->state;
}

static void judge(void *, const sr_record *record) {
    sr_replay(record, &(sr_observer){keep_state, nullptr}, &verdict);
    sr_replay_release();
}

void play(const char *position, const char *actions) {
    sr_buf text = {};
    sr_add(&text,
           strstr(position, "Sets") || strstr(position, "TradeDeck") ? "" : "[TradeDeck \"\"]\n");
    for (const char *at = position; *(at += strspn(at, "; "));) {
        int name = (int)strcspn(at, " ");
        int length = (int)strcspn(at, ";");
        sr_add_format(&text, "[%.*s \"%.*s\"]\n", name, at, length - name - 1, at + name + 1);
        at += length;
    }
    sr_add_format(&text, "%s\n", actions);
    sr_read_srn((sr_span){text.data, text.length}, 0, (sr_sink){judge, nullptr});
    sr_buf_free(&text);
}

const char *broken_rule(const char *position, const char *actions) {
    play(position, actions);
    return verdict.verdict >= SR_UNSUPPORTED ? verdict.fault.message
                                             : sr_rule_name(verdict.fault.rule);
}

sr_card card(const char *name) {
    sr_card found = sr_card_named(sr_span_of(name));
    assert_int_not_equal(found, SR_NO_CARD);
    return found;
}

int copies_in(const sr_card *cards, unsigned count, const char *name) {
    int copies = 0;
    for (unsigned i = 0; i < count; i++) {
        copies += cards[i] == card(name);
    }
    return copies;
}
