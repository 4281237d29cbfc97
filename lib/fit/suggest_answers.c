/* The answers that an open question may have had. */
#include "fit/scene.h"

/* The discard pile is tried first, as it is where most scraps come from. */
void sr_suggest_scraps(sr_scene *s, unsigned kind, const sr_entry *line, sr_action scrap) {
    static const uint8_t zones[] = {SR_ZONE_DISCARD, SR_ZONE_HAND, SR_ZONE_ROW};
    const sr_task *question = sr_question(s->state);
    unsigned allowed = question ? sr_asked(question)->from : 0;
    bool several = allowed & (allowed - 1);
    for (size_t i = 0; i < SR_COUNT_OF(zones); i++) {
        scrap.which = zones[i];
        if (allowed >> zones[i] & 1) {
            sr_add_move(s, (sr_move){scrap, (uint8_t)kind, several, line});
        }
    }
}

/* "Chose" names an option by its first phrase, which is not always the option's own name. */
static bool is_chosen(const sr_entry *header, const sr_effect *option) {
    const sr_effect *first = option + 1;
    bool is_gain = first->op >= SR_OP_TRADE && first->op <= SR_OP_DRAW && first->count == SR_ONE;
    return is_gain ? header->which == first->op - SR_OP_TRADE + SR_CHOICE_TRADE &&
                         header->amount == first->n
                   : header->which == option->choice;
}

/* The factions that the window's lines give the card, as choices; or any choice if they give none.
 */
static unsigned choices_shown(const sr_scene *s, sr_card card) {
    unsigned shown = 0;
    for (const sr_entry *entry = s->window->lines; entry < s->window->lines + s->window->count;
         entry++) {
        shown |= entry->verb == SR_SAID_FACTION && entry->card == card ? entry->which : 0U;
    }
    return shown ? shown << SR_CHOICE_BLOB | ~((unsigned)SR_ALL_FACTIONS << SR_CHOICE_BLOB) : ~0U;
}

/* Where the cards are picked before the choice, "Chose" may name the pick. */
static void suggest_choices(sr_scene *s, const sr_task *question) {
    const sr_effect *effect = sr_asked(question);
    bool named = s->cursor->choosing && effect->op == SR_OP_OPTION && question->moved == 0;
    for (; named && effect->op != SR_OP_END && effect->op != SR_OP_JOIN; effect++) {
        if (effect->op == SR_OP_OPTION && is_chosen(s->window->header, effect)) {
            sr_suggest_action(s, SR_MOVE_NAMED, nullptr, SR_CHOOSE, SR_NO_CARD, effect->choice);
        }
    }
    for (unsigned left = named ? 0 : sr_choices(s->state) & choices_shown(s, question->source);
         left; left &= left - 1) {
        sr_suggest_action(s, SR_MOVE_SILENT, nullptr, SR_CHOOSE, SR_NO_CARD,
                          (unsigned)__builtin_ctz(left));
    }
}

static void suggest_acquiring(sr_scene *s, const sr_entry *entry) {
    sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_ACQUIRE, entry->card, 0);
    if (s->own->aside.count > 0) {
        sr_suggest_action(s, SR_MOVE_SILENT, entry, SR_ACQUIRE, entry->card, SR_ZONE_ASIDE);
    }
}

static void suggest_named_pick(sr_scene *s, const sr_effect *effect, const sr_entry *entry) {
    unsigned verb = entry->verb;
    bool picked = verb == SR_APP_PICKS && entry->which != SR_PICK_MISSION;
    if (effect->op == SR_OP_SCRAP && (picked || verb == SR_SAID_SCRAPPED)) {
        sr_suggest_scraps(s, SR_MOVE_NAMED, entry,
                          (sr_action){.verb = SR_SCRAP, .card = entry->card});
    } else if (effect->op == SR_OP_DISCARD && (picked || verb == SR_SAID_DISCARDED)) {
        sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_DISCARD, entry->card, 0);
    } else if (effect->op == SR_OP_DESTROY && (picked || verb == SR_SAID_DESTROYED)) {
        sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_DESTROY, entry->card, SR_ZONE_THEIR_PLAY);
        if (sr_is_in_play(&s->state->sides[sr_decider(s->state)], entry->card)) {
            sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_DESTROY, entry->card, SR_ZONE_PLAY);
        }
    } else if (effect->op == SR_OP_ACQUIRE &&
               (verb == SR_APP_ACQUIRED || verb == SR_SAID_DELIVERED)) {
        suggest_acquiring(s, entry);
    } else if (effect->op == SR_OP_PUT &&
               (picked ||
                verb == (effect->to == SR_ZONE_ASIDE ? SR_SAID_SCRAPPED : SR_SAID_DELIVERED))) {
        sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_PUT, entry->card, effect->to);
    } else if (effect->op == SR_OP_COPY && (picked || verb == SR_SAID_COPY)) {
        sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_COPY,
                          picked ? entry->card : (sr_card)entry->total, 0);
    }
}

/* The app may name no card for these picks. */
static void suggest_silent_picks(sr_scene *s, const sr_effect *effect) {
    sr_action any = {.verb = SR_PUT, .which = effect->to, .card = SR_HIDDEN};
    if (effect->op == SR_OP_PUT && effect->to == SR_ZONE_ASIDE) {
        return;
    }
    if (effect->op == SR_OP_PUT && effect->from != SR_IN(THEIR_DISCARD) &&
        sr_check(s->state, any) == SR_OK) {
        sr_add_move(s, (sr_move){.action = any, .kind = SR_MOVE_SILENT});
    } else if (effect->op == SR_OP_PUT || effect->op == SR_OP_RETURN || effect->op == SR_OP_BUY ||
               effect->op == SR_OP_COPY_ALLY) {
        sr_action actions[SR_ACTION_LIMIT];
        size_t count = sr_legal_actions(s->state, actions);
        for (size_t i = 0; i < count; i++) {
            if (actions[i].verb > SR_CHOOSE) {
                sr_add_move(s, (sr_move){.action = actions[i], .kind = SR_MOVE_SILENT});
            }
        }
    }
}

void sr_suggest_answers(sr_scene *s, const sr_task *question) {
    const sr_effect *effect = sr_asked(question);
    if (effect->op < SR_OP_FIRST_PICK) {
        suggest_choices(s, question);
        return;
    }
    if (effect->op == SR_OP_COPY && s->cursor->copier == question->source) {
        sr_suggest_action(s, SR_MOVE_NAMED, nullptr, SR_COPY, s->cursor->copied, 0);
    }
    SR_EACH_OPEN_LINE (s) {
        suggest_named_pick(s, effect, &s->window->lines[line]);
    }
    suggest_silent_picks(s, effect);
    if (effect->op == SR_OP_DISCARD && s->window->fullness == SR_PARTIAL && !s->state->seeded) {
        sr_suggest_action(s, SR_MOVE_AHEAD, nullptr, SR_DISCARD, SR_HIDDEN,
                          0); /* its gain may come first */
    }
    sr_suggest_action(s, SR_MOVE_SILENT, nullptr, SR_DONE, SR_NO_CARD, 0);
}
