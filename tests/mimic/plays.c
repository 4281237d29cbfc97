/* Playing cards: one by one, under `Play all`, and as a copy of another ship. */
#include "printer.h"

unsigned count_missions_met(const sr_state *state) {
    const sr_short_pile *missions = &state->sides[state->active].missions;
    unsigned met = 0;
    for (unsigned i = 0; i < missions->count; i++) {
        met += sr_check(state, (sr_action){.verb = SR_REVEAL, .card = missions->cards[i]}) == SR_OK;
    }
    return met;
}

static bool passes_mission(const game_step *step) {
    return step->action.verb != SR_REVEAL && count_missions_met(&step->before) > 0;
}

/* The step after those from `step` on that play just the cards which `Play all` would take from
 * the hand in `state`; or NULL if they play others. */
static const game_step *end_of_all(const sr_state *state, const game_step *step) {
    const sr_pile *hand = &state->sides[state->active].hand;
    uint8_t copies[SR_CARD_LIMIT] = {};
    unsigned left = 0;
    for (unsigned i = 0; i < hand->count; i++) {
        if (app_plays_with_all(hand->cards[i])) {
            copies[hand->cards[i]]++;
            left++;
        }
    }
    for (; left > 0; left--, step++) {
        if (step->action.verb != SR_PLAY || copies[step->action.card]-- == 0) {
            return nullptr;
        }
    }
    return passes_mission(step) ? nullptr : step;
}

/* A mission waits for the end of `Play all`, and for no other card. */
static bool takes_play_all(printer *p, const game_step *first, const game_step *end) {
    for (const game_step *step = first; end && step < end; step++) {
        if (passes_mission(step)) {
            return true;
        }
    }
    return end && happens(&p->die, p->style->players[first->before.active].play_all);
}

/* Under `Play all` an ally's gain can stand ahead of the card that set it off, and of others. */
static void bring_allies_forward(printer *p, size_t from, size_t place) {
    for (size_t i = from; i < note_count(p); i++) {
        if (SR_ITEMS(p->notes, effect_note)[i].is_ally) {
            move_note_up(p, i, place++);
        }
    }
}

static void note_play(printer *p) {
    note_available(p, p->step->action.card, p->step->action.card);
    note_events(p);
}

static void note_plays(printer *p, const game_step *first, const game_step *end) {
    size_t previous = note_count(p);
    for (const game_step *step = first; step < end; step++) {
        size_t start = note_count(p);
        p->step = step;
        note_play(p);
        if (happens(&p->die, 20)) {
            bring_allies_forward(p, start, happens(&p->die, 50) ? start : previous);
        }
        previous = start;
    }
}

static void say_played(printer *p, sr_card card) {
    say(p, "Played %s", tag(p, card).text);
}

static void print_primary_scrap(printer *p, sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    if (primary && sr_cards[card].type == SR_SHIP) {
        print_empty_scrap(p, primary->effects);
    }
}

static void say_copied(printer *p, sr_card original) {
    const char *player = player_name(p, p->step->before.active);
    if (original) {
        say(p, "%s selecting ship %s", player, spell(original).text);
    } else {
        say(p, "%s is not copying any ships.", player);
    }
}

static void note_copied(printer *p, sr_card copier, sr_card original) {
    if (original) {
        note_change(p, copier, spell(original).text);
    }
}

static void note_copy_effects(printer *p, sr_card original) {
    note_events(p);
    p->step++;
    print_primary_scrap(p, original);
    note_events(p);
}

static void print_human_copy(printer *p, sr_card copier, sr_card original) {
    say_played(p, copier);
    say_copied(p, original);
    note_available(p, copier, original ? original : copier);
    note_copied(p, copier, original);
    note_copy_effects(p, original);
}

/* The AI makes the copy in its hand, and then plays it like the original. */
static void print_ai_copy(printer *p, sr_card copier, sr_card original) {
    sr_card as = original ? original : copier;
    const game_step *next = p->step + 2;
    const game_step *end = end_of_all(&p->step->before, next);
    bool plays_all = app_plays_with_all(original) && takes_play_all(p, next, end);
    say(p, "Activating %s", spell(copier).text);
    say_copied(p, original);
    note_copied(p, copier, original);
    flush(p);
    if (plays_all) {
        say(p, "Play all");
    } else {
        say_played(p, as);
    }
    note_available(p, copier, as);
    note_copy_effects(p, original);
    if (plays_all) {
        note_plays(p, next, end);
    }
}

static bool is_copy_made(const game_step *step) {
    const sr_task *question = sr_question(&step->before);
    return question && sr_asked(question)->op == SR_OP_COPY && step->action.verb >= SR_COPY;
}

void print_play(printer *p) {
    const game_step *step = p->step;
    sr_card card = step->action.card;
    const game_step *end = app_plays_with_all(card) ? end_of_all(&step->before, step) : nullptr;
    if (takes_play_all(p, step, end)) {
        say(p, "Play all");
        note_plays(p, step, end);
    } else if (!is_copy_made(step + 1)) {
        say_played(p, card);
        print_primary_scrap(p, card);
        note_play(p);
    } else if (p->style->players[step->before.active].is_ai) {
        print_ai_copy(p, card, step[1].action.card);
    } else {
        print_human_copy(p, card, step[1].action.card);
    }
}
