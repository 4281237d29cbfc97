/* The blanks in a pattern of card text:
 *
 *   %n  the number              %w  the same, spelt out       %r  the resource
 *   %c  that many cards         %e  that many Explorers       %p  the cards picked
 *   %k  the kind of card        %o  the other card            %O  the same, with "a"
 *   %z  where from              %t  where to                  %v  the verb for sending there
 *   %f  the factions            %F  a card of them            %a  allies of them
 *   %u  "you" or "they"         %y  "your" or "their"         %s  a verb's ending
 *   %d  what the last pick did  %l  how many it allowed       %b  the card that gains a faction
 *   %m  "another", in a repeat  %i  that a base counts itself */
#include "cards/names.h"
#include "cards/wording.h"
#include "text/counting.h"

const char *sr_list_joint(bool is_first, bool is_last, const char *last) {
    return is_first ? "" : is_last ? last : ", ";
}

static const char *joint_of_bits(unsigned all, unsigned left, const char *last) {
    return sr_list_joint(left == all, !(left & (left - 1)), last);
}

static void add_any_faction(sr_buf *out, unsigned factions) {
    for (unsigned left = factions; left; left &= left - 1) {
        sr_add(out, joint_of_bits(factions, left, " or "));
        sr_add(out, sr_faction_names[__builtin_ctz(left)]);
    }
}

/* A card without a faction counts the one that it was just given. */
static void add_faction_card(sr_buf *out, unsigned factions) {
    add_any_faction(out, factions);
    sr_add(out, factions ? " card" : "card of that faction");
}

static void add_allies(sr_buf *out, const sr_effect *effect) {
    const char *noun = effect->n == 1 ? "ally" : "allies";
    if (!effect->factions || effect->factions == SR_ALL_FACTIONS) {
        sr_add_spelt(out, effect->n);
        sr_add_format(out, " %s of %s", noun,
                      effect->factions ? "every faction" : "a faction of your choice");
        return;
    }
    for (unsigned left = effect->factions; left; left &= left - 1) {
        sr_add(out, joint_of_bits(effect->factions, left, " and "));
        sr_add_spelt(out, effect->n);
        sr_add_format(out, " %s %s", sr_faction_names[__builtin_ctz(left)], noun);
    }
}

static const char *kind_picked(const sr_effect *effect) {
    if (effect->op == SR_OP_DESTROY || effect->op == SR_OP_RETURN || effect->types == SR_BASE) {
        return "base";
    }
    return effect->types == SR_SHIP ? "ship" : effect->types ? "ship or base" : "card";
}

/* A prompt counts down from SR_ANY_NUMBER as cards are picked. */
static bool is_unlimited(const sr_wording *words, const sr_effect *effect) {
    bool takes_all_lifted = words->lifted && effect->may && effect->n >= words->lifted;
    return effect->n > SR_ANY_NUMBER / 2 || takes_all_lifted;
}

/* Returns whether a plural follows. */
static bool add_quantity(const sr_wording *words, const sr_effect *effect) {
    if (effect->count != SR_ONE || is_unlimited(words, effect)) {
        sr_add(words->out, effect->count != SR_ONE ? "that many" : "any number of");
        return true;
    }
    bool is_limit = effect->may && (effect->n > 1 || !words->has_said_may);
    if (is_limit || effect->n > 1 || effect->from == SR_IN(LOOK)) {
        sr_add(words->out, is_limit ? "up to " : "");
        sr_add_spelt(words->out, effect->n);
    } else {
        sr_add(words->out, words->is_repeat ? "another" : "a");
    }
    return effect->n > 1;
}

static void add_picked(const sr_wording *words, const sr_effect *effect) {
    sr_buf *out = words->out;
    bool is_plural = add_quantity(words, effect);
    if (effect->from == SR_IN(LOOK)) {
        sr_add(out, is_unlimited(words, effect) ? " " : " of ");
        sr_add(out, words->pick && words->pick->from == SR_IN(LOOK) ? "the others" : "those cards");
        return;
    }
    sr_add(out, effect->factions ? " " : "");
    add_any_faction(out, effect->factions);
    sr_add_format(out, " %s%s", kind_picked(effect), is_plural ? "s" : "");
    if (effect->max_cost) {
        sr_add_format(out, " of cost %d or less", effect->max_cost);
    }
}

static const char *your(const sr_wording *words) {
    return words->subject ? "their" : "your";
}

static void add_sources(const sr_wording *words, unsigned zones) {
    static const struct {
        bool is_own;
        const char *name;
    } sources[SR_ZONE_COUNT] = {
        [SR_ZONE_HAND] = {true, "hand"},
        [SR_ZONE_DISCARD] = {true, "discard pile"},
        [SR_ZONE_THEIR_DISCARD] = {true, "opponent's discard pile"},
        [SR_ZONE_ROW] = {false, "trade row"},
        [SR_ZONE_HEAP] = {false, "scrap heap"},
    };
    if (zones == (SR_IN(HAND) | SR_IN(DISCARD))) {
        sr_add_format(words->out, " from %s hand or discard pile", your(words));
        return;
    }
    for (unsigned left = zones & ~SR_IN(LOOK); left; left &= left - 1) {
        int zone = __builtin_ctz(left);
        sr_add_format(words->out, "%s%s %s",
                      left == zones ? " from " : joint_of_bits(zones, left, " or "),
                      sources[zone].is_own ? your(words) : "the", sources[zone].name);
    }
}

static void add_destination(const sr_wording *words, unsigned zone) {
    if (zone == SR_ZONE_PLAY) {
        sr_add(words->out, "straight into play");
    } else if (zone == SR_ZONE_DECK || zone == SR_ZONE_SHUFFLED) {
        sr_add_format(words->out, "%s %s deck", zone == SR_ZONE_DECK ? "on top of" : "into",
                      your(words));
    } else {
        sr_add_format(words->out, "into %s %s", your(words),
                      zone == SR_ZONE_HAND ? "hand" : "discard pile");
    }
}

/* The blanks that are one fixed word or another. */
static const char *word_for(const sr_wording *words, char code, const sr_effect *effect) {
    static const char *const resources[] = {"Trade", "Combat", "Authority"};
    switch (code) {
    case 'k':
        return kind_picked(effect);
    case 'r':
        return resources[effect->op - SR_OP_TRADE];
    case 'v':
        return effect->to == SR_ZONE_SHUFFLED ? "shuffle" : "put";
    case 'o':
        return sr_cards[effect->card].name;
    case 'b':
        return words->created ? sr_cards[words->created].name : "this card";
    case 's':
        return words->is_singular ? "s" : "";
    case 'u':
        return words->subject ? "they" : "you";
    case 'y':
        return your(words);
    case 'm':
        return words->is_repeat ? "another " : "";
    case 'd':
        return words->pick && words->pick->op == SR_OP_SCRAP ? "scrapped" : "discarded";
    default:
        return words->card->type == SR_BASE ? " (this one counts)" : "";
    }
}

static void add_blank(const sr_wording *words, char code, const sr_effect *effect) {
    sr_buf *out = words->out;
    switch (code) {
    case 'n':
        sr_add_number(out, effect->n);
        break;
    case 'w':
        sr_add_spelt(out, effect->n);
        break;
    case 'l':
        sr_add_spelt(out, words->pick ? words->pick->n : 0);
        break;
    case 'c':
        sr_add_several(out, effect->n, "card");
        break;
    case 'e':
        sr_add_several(out, effect->n, sr_cards[sr_explorer].name);
        break;
    case 'O':
        sr_add_several(out, 1, sr_cards[effect->card].name);
        break;
    case 'p':
        add_picked(words, effect);
        break;
    case 'z':
        add_sources(words, effect->from);
        break;
    case 't':
        add_destination(words, effect->to);
        break;
    case 'f':
        add_any_faction(out, effect->factions ? effect->factions : words->card->factions);
        break;
    case 'F':
        add_faction_card(out, effect->factions ? effect->factions : words->card->factions);
        break;
    case 'a':
        add_allies(out, effect);
        break;
    default:
        sr_add(out, word_for(words, code, effect));
    }
}

void sr_fill_in(const sr_wording *words, const char *pattern, const sr_effect *effect) {
    for (; pattern && *pattern; pattern++) {
        if (*pattern == '%') {
            add_blank(words, *++pattern, effect);
        } else {
            sr_add_char(words->out, *pattern);
        }
    }
}
