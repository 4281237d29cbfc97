/* The app's phrases for effects. It has others, but no real log shows them. */
#include "printer.h"

static bool add_known(sr_buf *out, const char *words) {
    if (words) {
        sr_add(out, words);
    }
    return words != nullptr;
}

static bool add_amount(sr_buf *out, const sr_effect *effect) {
    if (effect->op == SR_OP_DRAW && effect->count == SR_FACTION_PLAYED) {
        return add_known(out, "Draw a card for every Blob card played this turn");
    }
    if (effect->count != SR_ONE) {
        return false;
    }
    if (effect->op == SR_OP_DRAW) {
        sr_add_format(out, "Draw %d Cards", effect->n);
    } else if (effect->op == SR_OP_OPPONENT_DISCARDS) {
        sr_add_format(out, "Opponent Discards %d Cards", effect->n);
    } else {
        sr_add_format(out, "Add %d %s", effect->n, resource_word(effect->op - 1U));
    }
    return true;
}

static const char *scrap_place(unsigned from) {
    switch (from) {
    case SR_IN(HAND):
        return "from your hand";
    case SR_IN(DISCARD):
        return "from your discard pile";
    case SR_IN(HAND) | SR_IN(DISCARD):
        return "from your hand or discard pile";
    case SR_IN(ROW):
        return "in the Trade Row";
    default:
        return nullptr;
    }
}

static bool add_scrap(sr_buf *out, const sr_effect *effect) {
    if (effect->n == 1) {
        sr_add(out, "Scrap a card ");
    } else {
        sr_add_format(out, "Scrap up to %d cards ",
                      effect->n == SR_ANY_NUMBER ? SR_ROW_SIZE : effect->n);
    }
    return add_known(out, scrap_place(effect->from));
}

static bool add_acquisition(sr_buf *out, const sr_effect *effect) {
    bool any_to_hand = !effect->types && effect->to == SR_ZONE_HAND;
    bool either_to_deck = effect->types == (SR_SHIP | SR_BASE) && effect->to == SR_ZONE_DECK;
    sr_add_format(out, "Acquire any %s of cost %d or less to %s",
                  any_to_hand ? "card" : "ship or base", effect->max_cost,
                  any_to_hand ? "hand" : "deck");
    return effect->max_cost && (any_to_hand || either_to_deck);
}

static const char *next_words(const sr_effect *effect) {
    if (effect->to == SR_ZONE_HAND) {
        return "Next ship or base to hand";
    }
    if (effect->to != SR_ZONE_DECK || effect->types == SR_BASE) {
        return nullptr;
    }
    return effect->types == SR_SHIP ? "Next ship to top of deck" : "Next card to top of deck";
}

static const char *put_words(const sr_effect *effect) {
    if (effect->to == SR_ZONE_ASIDE) {
        return "Choose a card to set aside";
    }
    if (effect->from != SR_IN(DISCARD) || effect->types || effect->max_cost) {
        return nullptr;
    }
    return effect->to == SR_ZONE_HAND
               ? "Put a card from the discard pile into the hand"
               : "Put target card from your discard pile on top of your deck";
}

bool add_phrase(sr_buf *out, const sr_effect *effect) {
    switch (effect->op) {
    case SR_OP_TRADE:
    case SR_OP_COMBAT:
    case SR_OP_AUTHORITY:
    case SR_OP_DRAW:
    case SR_OP_OPPONENT_DISCARDS:
        return add_amount(out, effect);
    case SR_OP_SCRAP:
        return add_scrap(out, effect);
    case SR_OP_DISCARD:
        sr_add_format(
            out, is_redraw(effect) ? "Discard and Redraw up to %d card(s)" : "Discard %d Cards",
            effect->n);
        return true;
    case SR_OP_ACQUIRE:
        return add_acquisition(out, effect);
    case SR_OP_EXPLORERS:
        sr_add_format(out, "Acquire %d %s to deck", effect->n, spell(sr_explorer).text);
        return effect->to == SR_ZONE_DECK;
    case SR_OP_DISCOUNT:
        sr_add_format(out, "Acquire %s cards at one less trade", faction_word(effect->factions));
        return true;
    case SR_OP_NEXT:
        return add_known(out, next_words(effect));
    case SR_OP_PUT:
        return add_known(out, put_words(effect));
    case SR_OP_RETURN:
        return add_known(out, "Return target base");
    default:
        return false;
    }
}

static bool ends_option(const sr_effect *effect) {
    return effect->op == SR_OP_END || effect->op == SR_OP_OPTION || effect->op == SR_OP_JOIN;
}

bool add_phrases(sr_buf *out, const sr_effect *effects) {
    for (const sr_effect *effect = effects; !ends_option(effect); effect++) {
        sr_add(out, effect > effects ? ", " : "");
        if (!add_phrase(out, effect)) {
            return false;
        }
        if (is_redraw(effect)) {
            break;
        }
    }
    return true;
}
