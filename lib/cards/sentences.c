/* An ability's effects as sentences: which go together, who acts, and how a choice is laid out.
 * A function that returns an effect returns the first that it has not told. */
#include <ctype.h>

#include "cards/facts.h"
#include "cards/wording.h"

typedef struct {
    sr_wording words;
    const sr_effect *first;
} prose;

static bool is_faction_choice(const sr_effect *effect) {
    return effect->op == SR_OP_OPTION && effect->choice == SR_CHOICE_BLOB;
}

static bool ends_choice(const sr_effect *effect) {
    return effect->op == SR_OP_END || effect->op == SR_OP_JOIN;
}

/* Putting lifted cards where the rest go anyway only settles their order. */
static bool only_orders(const sr_effect *effect) {
    return effect->op == SR_OP_PUT && effect->may && effect[1].op == SR_OP_KEEP &&
           effect[1].to == effect->to;
}

static bool is_optional(const sr_effect *effect) {
    return effect->may && !only_orders(effect);
}

/* What lies in a side of a choice may not have happened. */
static bool is_repeat(const prose *text, const sr_effect *effect) {
    for (const sr_effect *past = text->first; past < effect && past->op != SR_OP_OPTION; past++) {
        if (past->op == effect->op && past->from == effect->from) {
            return true;
        }
    }
    return false;
}

static void add_subject(sr_wording *words, bool may) {
    if (words->subject || may) {
        sr_add_format(words->out, "%s %s", words->subject ? words->subject : "you",
                      may ? "may " : "");
    }
    words->is_singular = words->subject && !may && strcmp(words->subject, "they") != 0;
    words->has_said_may = may;
    words->subject = words->subject ? "they" : nullptr;
}

static const sr_effect *add_gains(const sr_wording *words, const sr_effect *effect) {
    sr_add_clause(words, effect);
    while (sr_is_plain_gain(++effect)) {
        sr_add(words->out, sr_list_joint(false, !sr_is_plain_gain(effect + 1), " and "));
        sr_fill_in(words, "%n %r", effect);
    }
    return effect;
}

static const sr_effect *add_allies(const sr_wording *words, const sr_effect *effect) {
    sr_effect all = *effect;
    while ((++effect)->op == SR_OP_ALLY && effect->n == all.n &&
           !(effect->factions & all.factions)) {
        all.factions |= effect->factions;
    }
    sr_add_clause(words, &all);
    return effect;
}

/* The four sides are alike but for the faction. */
static const sr_effect *add_faction_choice(const sr_wording *words, const sr_effect *effect) {
    sr_effect any = effect[1];
    any.factions = 0;
    sr_add_clause(words, &any);
    while (!ends_choice(effect)) {
        effect++;
    }
    return effect->op == SR_OP_JOIN ? effect + 1 : effect;
}

static const sr_effect *add_single(sr_wording *words, const sr_effect *effect) {
    sr_add_clause(words, effect);
    if (effect->op == SR_OP_COPY) {
        sr_fill_in(words,
                   ". Until the turn ends, this card has that %k's abilities, and that %k's "
                   "faction as well as its own",
                   effect);
    }
    words->pick = effect->op >= SR_OP_FIRST_PICK ? effect : words->pick;
    words->created = effect->op == SR_OP_CREATE ? effect->card : words->created;
    words->lifted = effect->op == SR_OP_LOOK ? effect->n : words->lifted;
    return effect + 1;
}

/* As many effects as make one clause. */
static const sr_effect *add_step(prose *text, const sr_effect *effect) {
    sr_wording *words = &text->words;
    words->is_repeat = is_repeat(text, effect);
    if (sr_is_plain_gain(effect)) {
        return add_gains(words, effect);
    }
    if (effect->op == SR_OP_ALLY) {
        return add_allies(words, effect);
    }
    if (is_faction_choice(effect)) {
        return add_faction_choice(words, effect);
    }
    if (only_orders(effect)) {
        sr_fill_in(words, "put%s the rest back %t in any order", effect);
        return effect + 2;
    }
    return add_single(words, effect);
}

/* True where the order changes what can be drawn or picked. */
static bool follows_on(const sr_effect *effect) {
    bool must_give_up = effect->from == SR_IN(HAND) && !effect->may;
    return effect[-1].op == SR_OP_RESHUFFLE || (effect[-1].op == SR_OP_DRAW && must_give_up);
}

static void add_joint(sr_wording *words, const sr_effect *effect) {
    words->has_said_may = false;
    if (is_optional(effect)) {
        sr_add(words->out, ", and ");
        add_subject(words, true);
    } else if (follows_on(effect) || effect->count == SR_MOVED) {
        sr_add(words->out, ", then ");
    } else {
        sr_add(words->out, effect->op == SR_OP_OPPONENT_DISCARDS ? ", and " : " and ");
    }
}

static bool breaks_sentence(const sr_effect *effect) {
    return ends_choice(effect) || effect->op == SR_OP_IF ||
           (effect->op == SR_OP_OPTION && !is_faction_choice(effect));
}

/* With `takes_all`, no full stop may come between the steps. */
static const sr_effect *add_steps(prose *text, const sr_effect *effect, bool takes_all) {
    effect = add_step(text, effect);
    while (!breaks_sentence(effect) && (takes_all || follows_on(effect))) {
        add_joint(&text->words, effect);
        effect = add_step(text, effect);
    }
    return effect;
}

static const sr_effect *add_side(prose *text, const sr_effect *first) {
    text->words.is_singular = false;
    text->words.has_said_may = false;
    const sr_effect *after = add_steps(text, first, true);
    if (first->op == SR_OP_DESTROY && first->from == SR_IN(PLAY)) {
        sr_fill_in(&text->words, " (not an option if %u have none)", first);
    }
    return after;
}

/* A side that does nothing is told as "may". */
static const sr_effect *add_choice(prose *text, const sr_effect *effect) {
    unsigned sides = 0;
    bool may = false;
    for (const sr_effect *at = effect; !ends_choice(at); at++) {
        sides += at->op == SR_OP_OPTION && at->choice != SR_CHOICE_NOTHING;
        may = may || at->choice == SR_CHOICE_NOTHING;
    }
    add_subject(&text->words, may);
    sr_fill_in(&text->words, sides > 1 ? "choose%s one: " : "", effect);
    while (!ends_choice(effect)) {
        if (effect->choice == SR_CHOICE_NOTHING) {
            effect++;
        } else {
            effect = add_side(text, effect + 1);
            sr_add(text->words.out, --sides > 0 ? "; or " : "");
        }
    }
    return effect;
}

static const sr_effect *add_sentence(prose *text, const sr_effect *effect, bool is_governed) {
    sr_wording *words = &text->words;
    if (effect->op == SR_OP_JOIN) {
        sr_add(words->out, "after either choice, ");
        effect++;
    }
    if (effect->op == SR_OP_IF || effect->op == SR_OP_NEEDS) {
        sr_add(words->out, "if ");
        effect = sr_add_conditions(words, effect);
        sr_add(words->out, ", ");
        is_governed = true;
    }
    if (effect->op == SR_OP_PAY) {
        sr_add_clause(words, effect++);
        sr_add(words->out, ": ");
    }
    if (effect->op == SR_OP_OPTION && !is_faction_choice(effect)) {
        return add_choice(text, effect);
    }
    add_subject(words, is_optional(effect));
    return add_steps(text, effect, is_governed);
}

void sr_add_sentences(sr_wording words, const sr_effect *effect, bool is_governed) {
    prose text = {words, effect};
    effect = add_sentence(&text, effect, is_governed);
    while (effect->op != SR_OP_END) {
        sr_add(words.out, ". ");
        effect = add_sentence(&text, effect, false);
    }
}

void sr_close_line(sr_buf *out, size_t start) {
    sr_add_char(out, '.');
    for (size_t i = start; i < out->length; i++) {
        if (i == start || (i >= start + 2 && memcmp(out->data + i - 2, ". ", 2) == 0)) {
            out->data[i] = (char)toupper((unsigned char)out->data[i]);
        }
    }
}
