/* The indented lines: what the app tells of each event, and where it departs from their order. */
#include "printer.h"

/* Moves the last note ahead of the draws that its card has just made. */
static void put_before_draws(printer *p, sr_card source) {
    const effect_note *notes = SR_ITEMS(p->notes, effect_note);
    size_t last = note_count(p) - 1;
    size_t place = last;
    while (place > 0 && notes[place - 1].kind == NOTE_DRAW && notes[place - 1].source == source) {
        place--;
    }
    move_note_up(p, last, place);
}

static void start_ability(printer *p, const sr_event *event) {
    const sr_ability *ability = sr_card_ability(event->card, event->which);
    if (event->which != SR_SLOT_WHENEVER && event_before(p, event)->kind != SR_EV_COPY) {
        release_notes(p);
    }
    p->resolving[event->source] = ability;
    note_refreshes(p, event->source, ability);
}

static bool draws_in_one_line(const printer *p, const sr_event *event) {
    if (event->to == SR_ZONE_LOOK) {
        return sr_cards[event->source].type != SR_MISSION;
    }
    const sr_effect *scrap = effect_of(p, event->source, SR_OP_SCRAP);
    return !event->source || (scrap && scrap[1].op == SR_OP_DRAW && counts_picks(scrap + 1));
}

static void note_draw(printer *p, const sr_event *event) {
    const sr_event *previous = event_before(p, event);
    int count = 1;
    if (previous->kind == SR_EV_DRAW && previous->source == event->source &&
        draws_in_one_line(p, event)) {
        count += SR_ITEMS(p->notes, effect_note)[note_count(p) - 1].amount;
        p->notes.length -= sizeof(effect_note);
    } else if (!has_habit(event->source, GAINS_LAST)) {
        release_notes(p);
    }
    effect_note *drew = note(p, "Drew %d cards.", count);
    drew->kind = NOTE_DRAW;
    drew->source = event->source;
    drew->amount = count;
}

static void note_delivery(printer *p, const sr_event *event) {
    if (is_answering(p, SR_OP_BUY)) {
        return;
    }
    if (event->to == SR_ZONE_DECK || event->to == SR_ZONE_HAND) {
        note(p, "Acquired %s to %s.", tag(p, event->card).text,
             event->to == SR_ZONE_HAND ? "hand" : "the top of the deck");
    }
    if (p->style->release == APP_LATE) {
        note(p, "Refresh Trade Row Discounts");
    }
}

static void note_scrapped(printer *p, sr_card card) {
    note(p, "Scrapped %s", tag(p, card).text);
}

static bool has_second_use(sr_card card) {
    const sr_ability *ability = sr_card_ability(card, SR_SLOT_SCRAP);
    const sr_effect *token = ability ? find_effect(ability->effects, SR_OP_CREATE) : nullptr;
    return token && sr_cards[token->card].type == SR_GAMBIT;
}

/* The app clears the row before it replaces the event that does so. The rules have replaced it
 * already, and scrap that card first; left unnamed, it might as well be still in the trade deck. */
static bool scraps_replacement(const printer *p, const sr_event *event) {
    return effect_of(p, event->source, SR_OP_CLEAR_ROW) &&
           event_before(p, event)->kind != SR_EV_SCRAP;
}

/* The early app gives an ally for a Splinter, and no token. */
static bool is_unseen_token(const printer *p, sr_card card) {
    return p->style->release == APP_EARLY && sr_cards[card].type == SR_TECH &&
           (sr_cards[card].traits & SR_TOKEN);
}

static void note_scrap(printer *p, const sr_event *event) {
    if (!has_second_use(event->card) && !scraps_replacement(p, event) &&
        !is_unseen_token(p, event->card)) {
        note_scrapped(p, event->card);
    }
}

static void note_lost_token(printer *p, sr_card card) {
    if (sr_cards[card].traits & SR_TOKEN) {
        note_scrapped(p, card);
    }
}

static void note_destruction(printer *p, const sr_event *event) {
    bool is_given_up = sr_cards[event->source].type == SR_EVENT;
    note(p, "%s %s", is_given_up ? "Discarded" : "Destroyed", tag(p, event->card).text);
    /* Ahead of the draw, a base of one's own would seem to have been there for a reshuffle. */
    if (has_habit(event->source, DESTROYS_FIRST) && event->side != p->step->before.active) {
        put_before_draws(p, event->source);
    }
    note_lost_token(p, event->card);
}

static void note_move(printer *p, const sr_event *event) {
    if (event->to == SR_ZONE_ASIDE) {
        note_scrapped(p, event->card);
    } else if (event->from == SR_ZONE_PLAY) {
        note_lost_token(p, event->card);
    } else if (event->from == SR_ZONE_DISCARD && event->to == SR_ZONE_HAND &&
               sr_cards[event->source].type == SR_EVENT) {
        note(p, "Acquired %s to hand.", tag(p, event->card).text);
    }
}

static void note_faction(printer *p, const sr_event *event) {
    if (is_unseen_token(p, event->card)) {
        note(p, "Refresh ally indicators");
    } else {
        note_change(p, event->card, faction_word(event->which));
    }
}

static void note_reveal(printer *p, sr_card card) {
    if (sr_cards[card].type == SR_EVENT) {
        note(p, "Revealed event %s", tag(p, card).text);
    } else if (sr_cards[card].type == SR_MISSION) {
        note(p, "Revealed %s", spell(card).text);
    }
}

static void note_turn(printer *p, const sr_event *event) {
    note_resets(p, SR_BASE | SR_TECH);
    memset(p->changed, 0, sizeof p->changed);
    note(p, "Refresh ally indicators");
    note(p, "It is now %s's turn %d", player_name(p, event->side), event->amount)->kind = NOTE_TURN;
}

void note_event(printer *p, const sr_event *event) {
    switch (event->kind) {
    case SR_EV_ABILITY:
        start_ability(p, event);
        break;
    case SR_EV_GAIN:
        note_gain(p, event);
        break;
    case SR_EV_SPEND:
        note_loss(p, event);
        break;
    case SR_EV_ABSORB:
        note_shields(p, event);
        break;
    case SR_EV_DRAW:
        note_draw(p, event);
        break;
    case SR_EV_SHUFFLE:
        note(p, "Shuffled discard pile to form new deck");
        break;
    case SR_EV_DELIVER:
        note_delivery(p, event);
        break;
    case SR_EV_SCRAP:
        note_scrap(p, event);
        break;
    case SR_EV_DISCARD:
        note(p, "Discarded %s", tag(p, event->card).text);
        break;
    case SR_EV_DESTROY:
        note_destruction(p, event);
        break;
    case SR_EV_MOVE:
        note_move(p, event);
        break;
    case SR_EV_CREATE:
        if (sr_cards[event->card].type == SR_GAMBIT) {
            note(p, "Replaced %s", spell(event->source).text);
            hold_last_note(p);
        }
        break;
    case SR_EV_FACTION:
        note_faction(p, event);
        break;
    case SR_EV_REVEAL:
        note_reveal(p, event->card);
        break;
    case SR_EV_TURN:
        note_turn(p, event);
        break;
    case SR_EV_GAME_OVER:
        note(p, "=== %s has won the game. ===", player_name(p, event->side));
        break;
    default:
        break;
    }
}

void note_events(printer *p) {
    for (size_t i = 0; i < p->step->event_count; i++) {
        note_event(p, &p->events[p->step->first_event + i]);
    }
    if (!sr_question(&p->step[1].before)) {
        release_notes(p);
    }
}
