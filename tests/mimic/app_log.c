/* The course of a log: its opening, a heading for each action, and its ending. */
#include "printer.h"

enum { DRAFT_OFFERS = 3 };

/* A game played through beforehand, since a line can depend on the actions that follow it. The
 * first step is the deal. */
typedef struct {
    sr_buf steps, events;
} history;

static void add_step(history *past, const sr_state *before, sr_action action) {
    *SR_APPEND(&past->steps, game_step) =
        (game_step){*before, action, SR_ITEM_COUNT(past->events, sr_event), 0};
}

static void add_events(history *past, const sr_trace *trace) {
    size_t last = SR_ITEM_COUNT(past->steps, game_step) - 1;
    SR_ITEMS(past->steps, game_step)[last].event_count = trace->count;
    sr_add_bytes(&past->events, trace->events, trace->count * sizeof(sr_event));
}

static bool turns_gambit_up(sr_action action) {
    return action.verb == SR_REVEAL && sr_cards[action.card].type == SR_GAMBIT;
}

static sr_rule play_through(history *past, const app_game *game) {
    static const sr_state empty_table;
    sr_state state;
    sr_trace trace = {};
    sr_rule rule = sr_begin(&state, &game->setup, &trace);
    add_step(past, &empty_table, (sr_action){});
    add_events(past, &trace);
    for (size_t i = 0; rule == SR_OK && i < game->action_count; i++) {
        add_step(past, &state, game->actions[i]);
        rule = sr_apply(&state, game->actions[i], &trace);
        if (turns_gambit_up(game->actions[i]) && trace.count == 1) {
            past->steps.length -= sizeof(game_step); /* the app shows nothing of it */
        } else {
            add_events(past, &trace);
        }
    }
    add_step(past, &state, (sr_action){});
    return rule;
}

static void say_draft_offer(printer *p, size_t taken) {
    if (!app_draft_name(taken)) {
        return;
    }
    const char *offers[DRAFT_OFFERS];
    for (size_t count = 0, start = taken; count < DRAFT_OFFERS;
         start = (start + 1) % sr_start_count) {
        if (app_draft_name(start)) {
            offers[count++] = app_draft_name(start);
        }
    }
    unsigned first = roll(&p->die, DRAFT_OFFERS);
    say(p, "Resolving Commander: %s or Commander: %s or Commander: %s", offers[first],
        offers[(first + 1) % DRAFT_OFFERS], offers[(first + 2) % DRAFT_OFFERS]);
}

static void note_draft_turn(printer *p, unsigned side) {
    note(p, "Refresh ally indicators");
    note(p, "It is now %s's turn %u", player_name(p, !side), side + 2);
}

static void print_draft(printer *p, const sr_state *dealt) {
    say_draft_offer(p, dealt->sides[0].start);
    note_draft_turn(p, 0);
    flush(p);
    say_draft_offer(p, dealt->sides[1].start);
    note_amount(p, 0, '-', SR_NO_CARD, SR_AUTHORITY, 0);
    note_amount(p, 1, '-', SR_NO_CARD, SR_AUTHORITY, 0);
    note(p, "Commander change action");
    note(p, "Commander change action");
    note_draft_turn(p, 1);
    note(p, "Drew %d cards.", sr_starts[dealt->sides[0].start].first_hand);
    note(p, "Drew %d cards.", sr_starts[dealt->sides[1].start].hand_size);
}

/* Of the deal only the events in the row are logged. */
static void print_opening(printer *p, const sr_setup *setup) {
    const sr_state *dealt = &p->step[1].before;
    for (unsigned side = 0; side < 2; side++) {
        p->totals[side][SR_AUTHORITY] = setup->position
                                            ? setup->position->sides[side].authority
                                            : sr_starts[dealt->sides[side].start].authority +
                                                  sr_cards[setup->variant].changes->authority;
    }
    if (setup->draft_turns) {
        print_draft(p, dealt);
    }
    bool has_begun = false;
    for (const sr_event *event = p->events; event < p->events + p->step->event_count; event++) {
        bool is_of_variant =
            setup->variant && (event->source == setup->variant || event->card == setup->variant);
        if (!is_of_variant && (has_begun || event->kind == SR_EV_REVEAL)) {
            note_event(p, event);
        }
        has_begun |= event->kind == SR_EV_TURN;
    }
    release_notes(p);
}

/* A copy is used under the original's name. */
static sr_card used_as(const printer *p) {
    const sr_event *event = &p->events[p->step->first_event];
    while (event->kind != SR_EV_ABILITY || event->source != p->step->action.card) {
        event++;
    }
    return event->card;
}

static bool starts_with_choice(const sr_ability *ability) {
    const sr_effect *first = ability->effects;
    return first->op == SR_OP_SCRAP ? (first->from & SR_IN(ROW)) && (first->from & SR_IN(HAND))
                                    : first->op != SR_OP_PAY && find_effect(first, SR_OP_OPTION);
}

static void print_use(printer *p) {
    sr_card card = used_as(p);
    const sr_ability *ability = sr_card_ability(card, p->step->action.which);
    p->choice_is_heading = starts_with_choice(ability);
    if (!p->choice_is_heading) {
        say(p, "%s %s", ability->slot == SR_SLOT_SCRAP ? "Scrapping" : "Activating",
            spell(card).text);
        print_empty_scrap(p, ability->effects);
    }
}

static void print_purchase(printer *p) {
    if (p->step->action.which != SR_ZONE_ASIDE) {
        say(p, "Acquired %s", tag(p, p->step->action.card).text);
        return;
    }
    say(p, "Scrapping Trade Row Slot");
    note(p, p->style->has_colours ? "Scrapped <color=#800080>%s</color>" : "Scrapped %s",
         "Trade Row Slot");
}

static void print_heading(printer *p) {
    const sr_state *state = &p->step->before;
    sr_action action = p->step->action;
    switch (action.verb) {
    case SR_USE:
        print_use(p);
        break;
    case SR_BUY:
        print_purchase(p);
        break;
    case SR_ATTACK: /* the app works this out before any shield */
        say(p, "Attacked %s for %d (New Authority:%d)", player_name(p, !state->active),
            action.amount, state->sides[!state->active].authority - action.amount);
        break;
    case SR_ATTACK_BASE:
        say(p, "Attacked %s", spell(action.card).text);
        break;
    default:
        say(p, "%s ends turn %d", player_name(p, state->active), state->turn);
        note_resets(p, SR_SHIP);
    }
}

static void print_reveal(printer *p) {
    if (!turns_gambit_up(p->step->action) && count_missions_met(&p->step->before) > 1) {
        flush(p);
        say(p, "Resolving Select Mission to Complete");
        say(p, "Selected Mission: %s", tag(p, p->step->action.card).text);
    }
    note_events(p);
}

static void print_award(printer *p, unsigned winner) {
    flush(p);
    say(p, "%s wins the game", player_name(p, winner));
    note_event(p, &(sr_event){.kind = SR_EV_GAME_OVER, .side = (uint8_t)winner});
}

static void print_concession(printer *p) {
    unsigned winner = p->step[1].before.winner - 1U;
    print_prompt(p);
    flush(p);
    say(p, "%s(%d) conceded", player_name(p, !winner), !winner);
    note_events(p);
    if (happens(&p->die, 50)) {
        print_award(p, winner);
    }
}

static void print_main_action(printer *p) {
    flush(p);
    p->choice_is_heading = false;
    if (p->step->action.verb == SR_PLAY) {
        print_play(p);
        return;
    }
    print_heading(p);
    note_events(p);
    if (p->step->action.verb == SR_ATTACK) {
        note_stray_change(p);
    }
}

static void print_step(printer *p) {
    unsigned verb = p->step->action.verb;
    if (verb == SR_REVEAL) {
        print_reveal(p);
    } else if (verb == SR_CONCEDE) {
        print_concession(p);
    } else if (verb != SR_END && sr_question(&p->step->before)) {
        print_answer(p);
    } else {
        print_main_action(p);
    }
}

static void print_history(printer *p, const app_game *game) {
    print_opening(p, &game->setup);
    for (p->step++; p->step->action.verb != SR_VERB_NONE; p->step++) {
        print_step(p);
    }
    if (!p->step->before.ending) {
        print_prompt(p);
    }
    release_notes(p);
    if (game->awarded) {
        print_award(p, game->awarded - 1U);
    }
    flush(p);
}

sr_rule app_print_game(sr_buf *out, const app_game *game, const app_style *style) {
    history past = {};
    sr_rule rule = play_through(&past, game);
    if (rule == SR_OK) {
        printer p = {.out = out,
                     .style = style,
                     .events = SR_ITEMS(past.events, sr_event),
                     .step = SR_ITEMS(past.steps, game_step)};
        open_dice(&p.die, style->seed, 0);
        print_history(&p, game);
        sr_buf_free(&p.notes);
        sr_buf_free(&p.held);
    }
    sr_buf_free(&past.steps);
    sr_buf_free(&past.events);
    return rule;
}
