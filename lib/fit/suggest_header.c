/* The actions that a window's header may stand for. */
#include "fit/scene.h"

static bool has_a_choice(const sr_ability *ability) {
    const sr_effect *effect = ability->effects;
    if (effect->op == SR_OP_SCRAP && (effect->from & SR_IN(ROW)) && effect->from != SR_IN(ROW)) {
        return true; /* the app asks first whether it is the row or one's own cards */
    }
    while (effect->op != SR_OP_END && effect->op != SR_OP_OPTION) {
        effect++;
    }
    return effect->op == SR_OP_OPTION;
}

static bool suits_header(const sr_entry *header, const sr_in_play *card,
                         const sr_ability *ability) {
    if (header->verb == SR_APP_CHOSE) {
        return has_a_choice(ability) &&
               (ability->slot != SR_SLOT_PRIMARY || !sr_facts[card->card].is_ship);
    }
    return (card->card == header->card || card->as == header->card) &&
           (header->verb == SR_APP_SCRAPPING) == (ability->slot == SR_SLOT_SCRAP);
}

/* With `ready` false these will be refused, which says why the header cannot stand. */
static void suggest_uses(sr_scene *s, bool ready) {
    for (unsigned i = 0; i < s->own->play_count; i++) {
        const sr_in_play *card = &s->own->play[i];
        const sr_ability *abilities = sr_cards[card->as].abilities;
        for (int a = 0; a < SR_ABILITY_LIMIT && abilities[a].effects; a++) {
            if (suits_header(s->window->header, card, &abilities[a]) &&
                (ready ? sr_ready_slots(s->state, card) >> abilities[a].slot & 1
                       : sr_needs_decision(&abilities[a]) &&
                             !(sr_facts[card->card].is_ship &&
                               abilities[a].slot == SR_SLOT_PRIMARY))) {
                sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_USE, card->card,
                                  abilities[a].slot);
            }
        }
    }
}

/* The app lets a ship choose its copy while it is in hand, and lets a player back out of an
 * ability that was activated. */
static bool may_change_nothing(const sr_scene *s, sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    if (primary && primary->effects->op == SR_OP_COPY && sr_cards[card].type == SR_SHIP) {
        return sr_check(s->state, (sr_action){.verb = SR_PLAY, .card = card}) == SR_OK;
    }
    bool could_be_used = s->moves->count > 0 ||
                         (sr_has_trigger(card, SR_ON_WOULD_THIN) && sr_is_in_play(s->own, card));
    return could_be_used && s->window->count == 0;
}

/* "Chose" does not name the gambit that it uses, and the log may break off before a line does. */
static void suggest_unnamed_gambits(sr_scene *s) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        const sr_ability *scrap =
            sr_cards[card].type == SR_GAMBIT ? sr_card_ability(card, SR_SLOT_SCRAP) : nullptr;
        sr_action use = {.verb = SR_USE, .which = SR_SLOT_SCRAP, .card = card};
        if (scrap && has_a_choice(scrap) && sr_check(s->state, use) == SR_OK) {
            sr_add_move(s, (sr_move){.action = use, .kind = SR_MOVE_HEADER});
        }
    }
}

static void suggest_ability(sr_scene *s) {
    const sr_entry *header = s->window->header;
    suggest_uses(s, true);
    if (header->verb == SR_APP_CHOSE ? s->state->task_count > 0 && sr_choices(s->state)
                                     : header->verb == SR_APP_ACTIVATING && !s->state->task_count &&
                                           may_change_nothing(s, header->card)) {
        sr_suggest_action(s, SR_MOVE_NOTHING, nullptr, SR_VERB_NONE, SR_NO_CARD, 0);
    }
    if (header->verb == SR_APP_CHOSE && s->window->fullness != SR_COMPLETE) {
        suggest_unnamed_gambits(s);
    }
    if (s->moves->count == 0) {
        suggest_uses(s, false);
    }
    if (s->moves->count == 0 && header->card) {
        unsigned slot = header->verb == SR_APP_SCRAPPING ? SR_SLOT_SCRAP : SR_SLOT_PRIMARY;
        sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_USE, header->card, slot);
    }
}

static void suggest_typed_header(sr_scene *s, sr_action action) {
    if (action.verb == SR_SCRAP && action.which == SR_ZONE_NONE) {
        sr_suggest_scraps(s, SR_MOVE_HEADER, nullptr, action);
    }
    if (s->moves->count == 0) {
        sr_add_move(s, (sr_move){.action = action, .kind = SR_MOVE_HEADER});
    }
    if (action.verb == SR_PLAY && action.card == s->cursor->copied) {
        sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_PLAY, s->cursor->copier, 0);
    }
    /* People also write "buy" for a card that an effect lets them take. */
    sr_action acquire = {.verb = SR_ACQUIRE, .card = action.card};
    if (!s->script->from_app && action.verb == SR_BUY && sr_check(s->state, acquire) == SR_OK) {
        sr_add_move(s, (sr_move){.action = acquire, .kind = SR_MOVE_HEADER});
    }
    if (!s->script->from_app && s->state->task_count && sr_implies_decline(s->state, action)) {
        sr_add_move(s, (sr_move){.action = sr_decline(s->state), .kind = SR_MOVE_UNLOGGED});
    }
}

void sr_suggest_header(sr_scene *s) {
    const sr_entry *header = s->window->header;
    if (header->verb < SR_VERB_COUNT) {
        suggest_typed_header(s, sr_spell_out(s->state, header->action));
    } else if (header->verb == SR_APP_PLAY_ALL) {
        /* With a question open the rules refuse it, as they would any card. */
        bool is_asked = s->state->task_count > 0;
        sr_suggest_action(s, is_asked ? SR_MOVE_HEADER : SR_MOVE_NOTHING, nullptr, SR_VERB_NONE,
                          SR_NO_CARD, 0);
    } else if (header->verb == SR_APP_ACQUIRED) {
        sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_BUY, header->card, 0);
    } else if (header->verb == SR_APP_ATTACKED) {
        sr_add_move(s, (sr_move){.action = {.verb = SR_ATTACK, .amount = header->amount}});
    } else if (header->verb == SR_APP_ENDS_TURN) {
        sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_END, SR_NO_CARD, 0);
    } else if (header->verb == SR_APP_SCRAPPING && !header->card) {
        for (unsigned i = 0; i < s->own->aside.count; i++) {
            sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_BUY, s->own->aside.cards[i],
                              SR_ZONE_ASIDE);
            sr_suggest_action(s, SR_MOVE_HEADER, nullptr, SR_ACQUIRE, s->own->aside.cards[i],
                              SR_ZONE_ASIDE);
        }
    } else {
        suggest_ability(s);
    }
}
