#include "render/narrate.h"

#include "cards/names.h"
#include "explain/phrase.h"

typedef struct {
    sr_buf *out;
    const sr_narrator *narrator;
    const sr_step *step;
    sr_action action;
    unsigned on_turn, actor;
    const char *joint;
    sr_card subject;         /* whose effects need not name it */
    const sr_event *ability; /* the one that is being told, if it started by itself */
    bool is_heading_due;     /* of that ability, as soon as it has something to tell */
} sentence;

sr_action sr_seen_action(const sr_lens *lens, const sr_step *step) {
    sr_action action = step->action;
    if (action.verb == SR_PUT && step->events[0].from == SR_ZONE_LOOK && lens->seat &&
        lens->seat != step->side + 1U) {
        action.card = SR_HIDDEN;
    }
    return action;
}

size_t sr_events_in_turn(const sr_step *step, size_t first) {
    while (first < step->event_count && step->events[first].kind != SR_EV_TURN) {
        first++;
    }
    return first;
}

static void add_heading(sentence *s) {
    sr_add(s->out, *s->joint ? s->narrator->pause : "");
    sr_add(s->out, sr_card_name(s->ability->source));
    sr_phrase_slot(s->out, s->ability->which);
    s->subject = s->ability->source;
    s->actor = s->on_turn;
    s->joint = ": ";
    s->is_heading_due = false;
}

static void open_clause(sentence *s, unsigned side, const char *words) {
    if (s->is_heading_due) {
        add_heading(s);
    }
    sr_add(s->out, s->joint);
    s->joint = ", ";
    if (side != s->actor) {
        sr_add(s->out, s->narrator->names[side]);
        sr_add_char(s->out, ' ');
    }
    sr_add(s->out, words);
}

static void tell_change(sentence *s, const sr_event *event) {
    bool is_forced = event->kind == SR_EV_GAIN && event->which == SR_DISCARDS;
    open_clause(s, event->side,
                is_forced                   ? "must discard "
                : event->kind == SR_EV_GAIN ? "+"
                                            : "-");
    sr_add_number(s->out, event->amount);
    if (!is_forced) {
        sr_add_char(s->out, ' ');
        sr_add(s->out, sr_resource_title(event->which));
    }
    if (event->source && event->source != s->subject) {
        sr_add(s->out, " (");
        sr_add(s->out, sr_card_name(event->source));
        sr_add_char(s->out, ')');
    }
}

/* Tells a run of draws as one, and returns its last. */
static const sr_event *tell_draws(sentence *s, const sr_event *first, const sr_event *end) {
    bool is_seen =
        sr_sees_hand(s->narrator->lens, s->step->state, first->side) && s->action.verb != SR_END;
    const sr_event *event = first;
    open_clause(s, first->side, first->to == SR_ZONE_HAND ? "draws " : "looks at ");
    for (; event < end && event->kind == SR_EV_DRAW && event->side == first->side; event++) {
        if (is_seen) {
            sr_add(s->out, event > first ? " and " : "");
            sr_add(s->out, sr_card_name(event->card));
        }
    }
    if (!is_seen) {
        sr_add_number(s->out, event - first);
    }
    return event - 1;
}

static const char *deed_of(const sr_event *event) {
    switch (event->kind) {
    case SR_EV_SCRAP:
        return sr_is_hidden(event->card) || sr_cards[event->card].traits & SR_TOKEN ? nullptr
                                                                                    : "scraps ";
    case SR_EV_DISCARD:
        return "discards ";
    case SR_EV_ACQUIRE:
        return "acquires ";
    case SR_EV_CREATE:
        return "gets ";
    case SR_EV_REVEAL:
        return "reveals ";
    case SR_EV_MOVE:
        return event->from == SR_ZONE_LOOK ? nullptr : "takes back ";
    default:
        return nullptr;
    }
}

static bool turns_up_event(const sr_event *event) {
    return event->kind == SR_EV_REVEAL && sr_cards[event->card].type == SR_EVENT;
}

static void tell_event(sentence *s, const sr_event *event) {
    if (event->kind == SR_EV_GAIN || (event->kind == SR_EV_SPEND && event->which != SR_COMBAT)) {
        tell_change(s, event);
    } else if (event->kind == SR_EV_SHUFFLE) {
        open_clause(s, event->side, "reshuffles");
    } else if (event->kind == SR_EV_DESTROY) {
        open_clause(s, s->actor, "destroyed");
    } else if (event->kind == SR_EV_FACTION && sr_cards[event->card].type == SR_VARIANT) {
        open_clause(s, event->side, "is loyal to ");
        sr_add_factions(s->out, event->which, "");
    } else if (event->kind == SR_EV_ABSORB) {
        open_clause(s, event->side, "is shielded by ");
        sr_add(s->out, sr_card_name(event->source));
    } else if (event->kind == SR_EV_DELIVER && event->to != SR_ZONE_DISCARD) {
        open_clause(s, s->actor, "to ");
        sr_add(s->out, event->to == SR_ZONE_SHUFFLED ? "deck" : sr_zone_names[event->to]);
    } else if (event->kind == SR_EV_DEAL && s->action.verb && !sr_is_hidden(event->card)) {
        open_clause(s, s->actor, "the row gets ");
        sr_add(s->out, sr_card_name(event->card));
    } else if (turns_up_event(event) && event->card != s->action.card) {
        open_clause(s, s->actor, "the row turns up the event ");
        sr_add(s->out, sr_card_name(event->card));
    } else if (deed_of(event) && event->card != s->step->action.card &&
               !sr_is_hidden(event->card)) {
        open_clause(s, event->side, deed_of(event));
        sr_add(s->out, sr_card_name(event->card));
        sr_add(s->out, event->kind == SR_EV_SCRAP && event->from == SR_ZONE_ROW
                           ? " from the trade row"
                           : "");
    }
}

/* The step's latest ability of the effect's card, unless it is the one that the action names. */
static const sr_event *ability_behind(const sentence *s, const sr_event *effect) {
    const sr_event *found = nullptr;
    bool is_named = s->action.card == effect->source && s->action.verb != SR_BUY;
    for (const sr_event *event = s->step->events; event < effect; event++) {
        if (event->kind == SR_EV_ABILITY && event->source == effect->source) {
            bool is_own =
                is_named && (s->action.verb != SR_PLAY || event->which == SR_SLOT_PRIMARY);
            found = is_own ? nullptr : event;
            is_named = false;
        }
    }
    return found;
}

/* A shuffle belongs to the draw that needs it. */
static void follow_cause(sentence *s, const sr_event *event, const sr_event *end) {
    const sr_event *effect = event + (event->kind == SR_EV_SHUFFLE && event + 1 < end);
    const sr_event *ability =
        effect->source && effect->kind != SR_EV_ABILITY ? ability_behind(s, effect) : nullptr;
    if (ability && ability != s->ability) {
        s->is_heading_due |=
            ability->source != s->subject || sr_cards[ability->source].type != SR_EVENT;
        s->ability = ability;
    }
}

static void tell_events(sentence *s, size_t first) {
    const sr_event *end = s->step->events + sr_events_in_turn(s->step, first);
    for (const sr_event *event = s->step->events + first; event < end; event++) {
        follow_cause(s, event, end);
        if (event->kind == SR_EV_DRAW) {
            event = tell_draws(s, event, end);
        } else if (event->kind != SR_EV_DESTROY || s->action.verb == SR_ATTACK_BASE) {
            tell_event(s, event);
        }
    }
}

static sr_card asking_event(const sr_state *state) {
    const sr_task *question = sr_question(state);
    return question && sr_cards[question->source].type == SR_EVENT ? question->source : SR_NO_CARD;
}

static void tell_action(sentence *s, unsigned actor) {
    open_clause(s, actor, "");
    sr_phrase_action(s->out, s->action, s->narrator->names[!actor]);
    s->subject = s->action.card;
    if (s->narrator->event) {
        s->subject = s->narrator->event;
        sr_add(s->out, ", for ");
        sr_add(s->out, sr_card_name(s->subject));
    }
    sr_add(s->out, s->step->guessed && s->action.card ? " (inferred)" : "");
    s->actor = actor;
    s->joint = ": ";
}

void sr_narrate_action(sr_buf *out, sr_narrator *narrator, const sr_step *step) {
    sr_action action = sr_seen_action(narrator->lens, step);
    unsigned on_turn = (step->turn - 1U) % 2;
    sentence s = {out, narrator, step, action, on_turn, on_turn, ""};
    if (action.verb != SR_DONE && action.verb != SR_VERB_NONE) {
        tell_action(&s, action.seat ? action.seat - 1U : step->side);
    }
    if (action.verb != SR_VERB_NONE) {
        tell_events(&s, 0);
    }
    narrator->event = asking_event(step->state);
}

void sr_narrate_opening(sr_buf *out, sr_narrator *narrator, const sr_step *step, size_t first) {
    sentence s = {out, narrator, step, {}, step->state->active, step->state->active, ""};
    for (size_t i = 0; !step->action.verb && i < first && i < step->event_count; i++) {
        if (turns_up_event(&step->events[i])) {
            tell_event(&s, &step->events[i]);
        }
    }
    tell_events(&s, first);
    narrator->event = asking_event(step->state);
}
