/* The lines that change Trade, Combat, Authority or the discards owed. */
#include "printer.h"

static char gain_sign(const printer *p, const sr_event *event) {
    unsigned slot = p->resolving[event->source]->slot;
    if (slot == SR_SLOT_ARRIVAL || has_habit(event->source, GAINS_UNNAMED)) {
        return '-';
    }
    return event->which == SR_DISCARDS || slot == SR_SLOT_OTHERS_NOW ? '<' : '>';
}

void note_gain(printer *p, const sr_event *event) {
    const sr_ability *ability = p->resolving[event->source];
    if (discards_for_gain(ability)) {
        return;
    }
    char sign = gain_sign(p, event);
    if (sign == '<' && event->which == SR_AUTHORITY) {
        release_notes(p);
    }
    note_amount(p, event->side, sign, event->source, event->which, event->amount)->is_ally =
        ability->slot >= SR_SLOT_ALLY && ability->slot <= SR_SLOT_EMPIRE_ALLY;
    if (ability->trigger == SR_ON_SHIP ||
        (ability->slot == SR_SLOT_PRIMARY && has_habit(event->source, GAINS_LAST))) {
        hold_last_note(p);
    } else if (event->which == SR_COMBAT && has_habit(event->source, COMBAT_FIRST) &&
               event_before(p, event)->kind == SR_EV_GAIN) {
        move_note_up(p, note_count(p) - 1, note_count(p) - 2);
    }
}

/* Both players lose their Authority before the row is cleared. */
static void put_beside_first_loss(printer *p) {
    size_t last = note_count(p) - 1;
    size_t place = last;
    while (place > 0 && SR_ITEMS(p->notes, effect_note)[place - 1].kind != NOTE_AMOUNT) {
        place--;
    }
    move_note_up(p, last, place);
}

/* Only an attack logs a loss of nothing. */
void note_loss(printer *p, const sr_event *event) {
    sr_card payee = event->which == SR_TRADE ? event->source : SR_NO_CARD;
    if (event->which == SR_TRADE && is_answering(p, SR_OP_BUY)) {
        payee = sr_question(&p->step->before)->source;
    }
    int amount = event->amount - p->absorbed;
    p->absorbed = 0;
    if (amount == 0 && p->step->action.verb != SR_ATTACK) {
        return;
    }
    note_amount(p, event->side, payee ? '>' : '-', payee, event->which, -amount);
    if (effect_of(p, event->source, SR_OP_CLEAR_ROW) && event->side != p->step[1].before.active) {
        put_beside_first_loss(p);
    }
}

/* Each shield takes its point from the attacker's pool. */
void note_shields(printer *p, const sr_event *event) {
    for (p->absorbed = 0; p->absorbed < event->amount; p->absorbed++) {
        note_amount(p, !event->side, '>', event->source, SR_COMBAT, -1);
    }
}
