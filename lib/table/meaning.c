#include "table/meaning.h"

#include "cards/names.h"
#include "log/words.h"
#include "table/sight.h"

enum { MOST_WORDS = 10 }; /* no action has more */

typedef struct {
    sr_span text;
    size_t count;
    size_t starts[MOST_WORDS + 1];
} phrase;

/* The actions that a phrase fits best. */
typedef struct {
    sr_action actions[SR_ACTION_LIMIT];
    size_t count;
    unsigned rank; /* 0 is no fit */
    unsigned times;
} shortlist;

static phrase split(sr_span text) {
    phrase p = {text};
    for (size_t i = 0; i < text.length && p.count < MOST_WORDS; i++) {
        if (i == 0 || text.data[i - 1] == ' ') {
            p.starts[p.count++] = i;
        }
    }
    p.starts[p.count] = text.length + 1;
    return p;
}

static sr_span words_of(const phrase *p, size_t first, size_t end) {
    return (sr_span){p->text.data + p->starts[first], p->starts[end] - p->starts[first] - 1};
}

static void consider(shortlist *list, sr_action action, unsigned rank) {
    if (rank > list->rank) {
        list->count = 0;
        list->rank = rank;
    }
    if (rank && rank == list->rank && list->count < SR_ACTION_LIMIT) {
        list->actions[list->count++] = action;
    }
}

/* The notation alone, and only an action of the player's own. */
static bool read_strictly(sr_intent *intent, sr_span text, sr_buf *why) {
    sr_buf entries = {};
    bool is_read = sr_read_entries(text, 0, &entries, why);
    size_t count = SR_ITEM_COUNT(entries, sr_entry);
    const sr_entry *read = SR_ITEMS(entries, sr_entry);
    bool is_own = is_read && count > 0 && read->verb < SR_VERB_COUNT && !read->seat &&
                  !sr_is_hidden(read->card) &&
                  memcmp(&read->action, &read[count - 1].action, sizeof read->action) == 0;
    *intent = is_own ? (sr_intent){read->action, (unsigned)count} : (sr_intent){};
    sr_add(why, is_read && !is_own ? "that is no action of yours" : "");
    sr_buf_free(&entries);
    return is_own;
}

static bool has_word(const phrase *p, sr_span word) {
    bool is_found = false;
    for (size_t i = 1; i < p->count; i++) {
        is_found |= sr_same_span(words_of(p, i, i + 1), word);
    }
    return is_found;
}

/* From `first` on come part of the action's name, and then any of its other words. */
static enum sr_likeness fit_words(const phrase *typed, size_t first, const phrase *full,
                                  const char *name) {
    enum sr_likeness best = SR_UNLIKE;
    for (size_t end = typed->count; end > first; end--) {
        enum sr_likeness likeness = sr_likeness_to(words_of(typed, first, end), name);
        best = likeness > best ? likeness : best;
        if (!has_word(full, words_of(typed, end - 1, end))) {
            break;
        }
    }
    return best;
}

/* An answer needs no verb, and to acquire a card is to buy it for nothing. */
static enum sr_likeness fit_action(const phrase *typed, sr_action action) {
    sr_buf text = {};
    sr_add_action(&text, action);
    phrase full = split(sr_fold_phrase(text.data, (sr_span){text.data, text.length}));
    sr_span verb = words_of(typed, 0, 1);
    bool has_verb = sr_same_span(verb, words_of(&full, 0, 1)) ||
                    (action.verb == SR_ACQUIRE && sr_same_span(verb, sr_span_of("buy")));
    bool is_choice = action.verb == SR_CHOOSE;
    const char *name = is_choice     ? sr_choice_names[action.which]
                       : action.card ? sr_cards[action.card].name
                                     : "";
    bool needs_verb = action.verb < SR_CHOOSE || (!is_choice && sr_opens_with_verb(verb));
    enum sr_likeness likeness =
        has_verb || !needs_verb ? fit_words(typed, has_verb, &full, name) : SR_UNLIKE;
    sr_buf_free(&text);
    return likeness;
}

/* If `card` is given, no other will do. */
static void list_legal(shortlist *list, const sr_state *state, const phrase *typed, sr_card card) {
    sr_action legal[SR_ACTION_LIMIT];
    for (size_t i = 0, count = sr_legal_actions(state, legal); i < count; i++) {
        if (!card || legal[i].card == card) {
            consider(list, legal[i], fit_action(typed, legal[i]));
        }
    }
}

static bool is_out_of_reach(const sr_state *state, sr_action action) {
    sr_rule rule = sr_check_own(state, action);
    return rule == SR_RULE_NOT_IN_HAND || rule == SR_RULE_NOT_IN_ROW ||
           rule == SR_RULE_NOT_IN_PLAY || rule == SR_RULE_NOT_DEALT;
}

static void try_name(shortlist *list, const sr_state *state, const phrase *typed, size_t first,
                     size_t end, sr_card card) {
    sr_buf text = {};
    sr_buf why = {};
    sr_intent intent;
    sr_add_bytes(&text, typed->text.data, typed->starts[first]);
    sr_add(&text, sr_cards[card].name);
    sr_span rest = sr_span_from(typed->text, typed->starts[end] - 1);
    sr_add_bytes(&text, rest.data, rest.length);
    if (read_strictly(&intent, (sr_span){text.data, text.length}, &why)) {
        consider(list, intent.action, is_out_of_reach(state, intent.action) ? 1 : 2);
        list->times = intent.times;
    }
    sr_buf_free(&text);
    sr_buf_free(&why);
}

/* What the phrase would say with the whole name of a card in sight, legal or not. */
static void list_in_sight(shortlist *list, const sr_state *state, const sr_card_set *seen,
                          const phrase *typed) {
    for (size_t first = 1; first < typed->count; first++) {
        for (size_t end = typed->count; end > first && list->count == 0; end--) {
            sr_card_set likeliest = *seen;
            sr_keep_likeliest(&likeliest, words_of(typed, first, end));
            for (size_t i = 0; i < likeliest.count; i++) {
                try_name(list, state, typed, first, end, likeliest.cards[i]);
            }
        }
    }
}

/* The answers to the open question come first, and then what passing it up would allow. */
static void list_meanings(shortlist *list, const sr_state *state, const phrase *typed,
                          sr_intent strict) {
    sr_card_set seen;
    sr_cards_in_sight(&seen, state);
    bool is_seen = false;
    for (size_t i = 0; i < seen.count; i++) {
        is_seen |= seen.cards[i] == strict.action.card;
    }
    sr_state trial = *state;
    do {
        if (strict.times && sr_check_own(&trial, strict.action) == SR_OK) {
            return;
        }
        list_legal(list, &trial, typed, is_seen ? strict.action.card : SR_NO_CARD);
    } while (list->count == 0 && sr_pass_up_blindly(&trial));
    if (list->count == 0 && !strict.times) {
        list_in_sight(list, &trial, &seen, typed);
    }
}

void sr_add_actions(sr_buf *out, const sr_action *actions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sr_add(out, i ? ", " : "");
        sr_add_action(out, actions[i]);
    }
}

/* A verb or a name alone does nothing, even where it could mean only one action. */
static void explain_phrase(sr_buf *why, const sr_state *state, const phrase *typed,
                           const char *error) {
    bool is_verb = typed->count == 1 && sr_opens_with_verb(typed->text);
    sr_action legal[SR_ACTION_LIMIT];
    size_t kept = 0;
    for (size_t i = 0, count = sr_legal_actions(state, legal); i < count; i++) {
        sr_buf text = {};
        sr_add_action(&text, legal[i]);
        if (is_verb ? strncmp(sr_buf_text(&text), typed->text.data, typed->text.length) == 0
                    : sr_likeness_to(typed->text, sr_buf_text(&text)) == SR_STARTS_WORDS) {
            legal[kept++] = legal[i];
        }
        sr_buf_free(&text);
    }
    if (kept > 0) {
        sr_add(why, "Say more, as in: ");
        sr_add_actions(why, legal, kept);
    } else if (is_verb) {
        sr_add_format(why, "You cannot %.*s anything now.", (int)typed->text.length,
                      typed->text.data);
    } else {
        sr_add_format(why, "Not understood: %s. Try moves, or help.", error);
    }
}

bool sr_read_intent(sr_intent *intent, const sr_state *state, sr_span text, sr_buf *why) {
    shortlist list = {.times = 1};
    phrase typed = split(text);
    sr_buf error = {};
    read_strictly(intent, text, &error);
    list_meanings(&list, state, &typed, *intent);
    if (list.count > 1) {
        *intent = (sr_intent){};
        sr_add(why, "Which one? ");
        sr_add_actions(why, list.actions, list.count);
    } else if (list.count == 1) {
        *intent = (sr_intent){list.actions[0], list.times};
    } else if (!intent->times) {
        explain_phrase(why, state, &typed, sr_buf_text(&error));
    }
    sr_buf_free(&error);
    return intent->times > 0;
}
