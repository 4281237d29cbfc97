/* Lines about the app's display, which change nothing in the game. */
#include "printer.h"

void note_available(printer *p, sr_card card, sr_card as) {
    if (has_habit(as, SAYS_AVAILABLE)) {
        note(p, "%s%s>%s%s ability available", player_name(p, p->step->before.active),
             p->style->gap, p->style->gap, tag(p, card).text);
    }
}

void note_change(printer *p, sr_card card, const char *to) {
    note(p, "Changed %s to %s", spell(card).text, to);
    p->changed[card] = true;
}

/* As a turn ends. A token that lasts one turn is scrapped instead. */
void note_resets(printer *p, unsigned types) {
    const sr_side *own = &p->step->before.sides[p->step->before.active];
    for (const sr_in_play *card = own->play; card < own->play + own->play_count; card++) {
        const sr_card_def *def = &sr_cards[card->card];
        bool is_passing = def->type == SR_TECH && (def->traits & SR_TOKEN);
        if ((def->type & types) && !is_passing &&
            (p->changed[card->card] || def->factions == SR_ALL_FACTIONS)) {
            note(p, "Changed %s to Unaligned", spell(card->card).text);
        }
    }
}

static unsigned allies_gained(const sr_ability *ability) {
    unsigned factions = 0;
    for (const sr_effect *effect = ability->effects;
         effect->op != SR_OP_END && effect->op != SR_OP_OPTION; effect++) {
        factions |= effect->op == SR_OP_ALLY ? effect->factions : 0U;
    }
    return factions;
}

static void note_allies(printer *p, const sr_ability *ability, unsigned factions) {
    bool opens = ability->effects->op == SR_OP_ALLY;
    unsigned lines = opens && __builtin_popcount(factions) == 2 ? 2 : 1;
    for (; factions && lines > 0; lines--) {
        note(p, "Refresh ally indicators");
        if (!opens || find_effect(ability->effects, SR_OP_OPTION)) {
            hold_last_note(p);
        }
    }
}

/* As an ability starts. Gained allies and discounts show in no other way. */
void note_refreshes(printer *p, sr_card card, const sr_ability *ability) {
    unsigned factions = allies_gained(ability);
    bool arrives = ability->slot == SR_SLOT_ARRIVAL;
    bool allies_first = !arrives || __builtin_popcount(factions) == 2;
    if (allies_first) {
        note_allies(p, ability, factions);
    }
    if (arrives) {
        note(p, "Changed %s to on-table image", spell(card).text);
    }
    if (!allies_first) {
        note_allies(p, ability, factions);
    }
    if (find_effect(ability->effects, SR_OP_DISCOUNT) ||
        find_effect(ability->effects, SR_OP_DISCOUNT_NEXT)) {
        note(p, "Refresh Trade Row Discounts");
    }
}

/* After an attack the app now and then repeats that a copied ship keeps its own faction. */
void note_stray_change(printer *p) {
    const sr_side *own = &p->step->before.sides[p->step->before.active];
    for (const sr_in_play *card = own->play; card < own->play + own->play_count; card++) {
        if (sr_facts[card->card].is_ship && card->as != card->card && happens(&p->die, 12)) {
            note_change(p, card->card, faction_word(sr_cards[card->card].factions));
        }
    }
}
