/* What the files of lib/rules share. Nothing outside includes this. */
#ifndef SR_RULES_GAME_H
#define SR_RULES_GAME_H

#include "rules/pile.h"
#include "rules/rules.h"

/* A state that is being changed, and where the changes are reported. */
typedef struct {
    sr_state *state;
    sr_trace *trace;
} sr_game;

enum {
    SR_ALLY_SLOTS = (1 << SR_SLOT_SCRAP) - (1 << SR_SLOT_ALLY),
    SR_SPLINTER_SHARDS = 3,
};

static inline void sr_emit(sr_game game, sr_event event) {
    if (game.trace->count < SR_EVENT_LIMIT) {
        game.trace->events[game.trace->count++] = event;
    } else {
        game.state->overflowed = SR_TOO_MANY_EVENTS;
    }
}

/* A macro, so that no event is built when nobody listens. */
#define SR_EMIT(game, what, who, ...)                                                              \
    ((game).trace ? sr_emit(game, (sr_event){.kind = (what), .side = (uint8_t)(who), __VA_ARGS__}) \
                  : (void)0)

static inline bool sr_is_on(const sr_state *state, enum sr_switch point) {
    return (state->switches & point) != 0;
}

/* A game that was typed in from a table is not held to the app's wording of a card. */
static inline bool sr_may_follow_print(const sr_state *state) {
    return !state->seeded && !sr_is_on(state, SR_APP_WORDINGS);
}

static inline const sr_changes *sr_changes_for(const sr_state *state, unsigned side) {
    return sr_cards[state->sides[side].variant].changes;
}

static inline sr_side *sr_active(sr_state *state) {
    return &state->sides[state->active];
}

/* What the card adds to its owner's allies. */
static inline sr_by_faction sr_as_ally(const sr_in_play *card) {
    return sr_one_of_each(card->factions | sr_facts[card->as].ally_of);
}

static inline bool sr_has_room_in_play(const sr_state *state, unsigned side) {
    return state->sides[side].play_count < SR_PLAYED_LIMIT;
}

static inline void sr_push_short(sr_state *state, sr_short_pile *pile, sr_card card) {
    if (pile->count < SR_SHORT_LIMIT) {
        SR_PUSH(*pile, card);
    } else {
        state->overflowed = SR_TOO_MANY_WAITING;
    }
}

/* hidden.c */
unsigned sr_fork(sr_game game, unsigned branches);
bool sr_may_hide(const sr_state *state, unsigned side, sr_view pile, sr_card card);
unsigned sr_unhide(sr_game game, unsigned side, sr_view pile, sr_card card);
void sr_hide_deck(sr_state *state, unsigned side);

/* zones.c */
sr_view sr_zone_view(const sr_state *state, unsigned side, unsigned zone);
bool sr_holds(const sr_state *state, unsigned side, unsigned zone, sr_card card);
sr_card sr_take(sr_game game, unsigned side, unsigned zone, sr_card card);
void sr_place(sr_game game, unsigned side, unsigned zone, sr_card card);
bool sr_has_room(const sr_state *state, unsigned side);

/* deck.c */
void sr_shuffle_deck(sr_game game, unsigned side);
void sr_reshuffle(sr_game game, unsigned side);
void sr_draw(sr_game game, unsigned side, int count, unsigned to, sr_card source);
void sr_draw_new_hand(sr_game game, int count);

/* trade_row.c */
void sr_fill_row(sr_game game);
void sr_clear_row(sr_game game, sr_card source);
void sr_reveal_event(sr_game game, sr_card event);
sr_rule sr_check_refill(const sr_state *state, sr_card card);
void sr_note_refill(sr_state *state, sr_card card);
bool sr_may_be_in_row(const sr_state *state, sr_card card);

/* row_marks.c */
void sr_mark_row(sr_state *state);
void sr_put_in_row(sr_state *state, sr_card card);
sr_card sr_remove_from_row(sr_state *state, unsigned index);
int sr_best_rebate(const sr_state *state, sr_card card);
sr_card sr_take_marked(sr_game game, sr_card card);
int sr_buy_marked(sr_game game, sr_card card, int least_rebate);
void sr_widen_row(sr_state *state);
void sr_slide_row(sr_game game);
void sr_mark_down_row(sr_state *state);

/* prices.c */
int sr_price_in(const sr_state *state, unsigned zone, sr_card card);
int sr_take_at_price(sr_game game, unsigned zone, sr_card card, int least);

/* variant.c */
void sr_seat_variant(sr_game game, const sr_setup *setup);
void sr_change_start(sr_state *state, unsigned side);
void sr_deal_loyalties(sr_game game);
void sr_offer_draft(sr_state *state, uint8_t supply[SR_CARD_LIMIT]);
bool sr_may_be_drafted(const sr_state *state, sr_card card);
void sr_continue_draft(sr_game game);

/* setup.c */
void sr_deal_first_hand(sr_game game, unsigned side);

/* in_play.c */
void sr_put_in_play(sr_state *state, sr_side *own, const sr_card_facts *facts);
sr_in_play *sr_enter_play(sr_game game, unsigned side, sr_card card);
sr_card sr_leave_play(sr_game game, unsigned side, unsigned index);
int sr_find_in_play(const sr_side *side, sr_card card);
void sr_become(sr_state *state, sr_in_play *card, sr_card as, unsigned factions);
int sr_passive(const sr_state *state, unsigned side, enum sr_trigger trigger, sr_card *source);
bool sr_is_shielded(const sr_state *state, unsigned side, sr_card base);

/* abilities.c */
sr_rule sr_check_gates(const sr_state *state, const sr_effect *effects, unsigned factions);
sr_rule sr_check_ability(const sr_state *state, const sr_in_play *card, unsigned slot);
unsigned sr_ally_slots_met(const sr_state *state, const sr_in_play *card);
void sr_use_ability(sr_game game, unsigned index, unsigned slot);
void sr_scrap_from_play(sr_game game, unsigned index);
bool sr_fire_automatic(sr_game game);
bool sr_is_set_off(const sr_ability *ability, enum sr_trigger trigger, sr_card cause);
void sr_fire_triggers(sr_game game, enum sr_trigger trigger, sr_card cause);

static inline void sr_trigger(sr_game game, enum sr_trigger trigger, sr_card cause) {
    if (sr_active(game.state)->triggers & (1U << trigger)) {
        sr_fire_triggers(game, trigger, cause);
    }
}

/* tally.c */
int sr_count_in_play(const sr_side *side, unsigned factions);
int sr_most_among(sr_by_faction counts, unsigned factions);
bool sr_is_in_doubt(const sr_state *state, const sr_effect *gate);
int sr_task_amount(sr_game game, const sr_task *task, const sr_effect *effect);
int sr_task_tally(const sr_state *state, const sr_task *task, const sr_effect *effect);

/* effects.c */
void sr_gain(sr_turn *now, sr_side *own, sr_pools pools, int authority);
void sr_gain_one(sr_game game, unsigned side, unsigned resource, int amount, sr_card source);
void sr_spend_trade(sr_game game, int amount, sr_card source);
void sr_lose_authority(sr_game game, unsigned side, int amount, sr_card source);
void sr_force_discards(sr_game game, unsigned side, int count);
void sr_do_effect(sr_game game, sr_task *task, const sr_effect *effect);

/* resolve.c */
void sr_push_task(sr_state *state, sr_task task);
void sr_queue_ability(sr_game game, unsigned side, sr_card card, unsigned slot);
void sr_start_ability(sr_game game, sr_side *own, const sr_in_play *card,
                      const sr_opening *opening);
void sr_add_variants_part(sr_game game, sr_in_play ship);
void sr_choose(sr_game game, unsigned choice);
void sr_resolve(sr_game game);

/* picks.c */
unsigned sr_pick_zone(const sr_effect *effect, sr_action action);
sr_rule sr_check_base(const sr_state *state, unsigned side, unsigned zone, sr_card base);
sr_rule sr_check_pick(const sr_state *state, const sr_task *task, sr_action action);
bool sr_may_stop_picking(const sr_state *state, const sr_task *task);
bool sr_nothing_to_pick(const sr_state *state, const sr_task *task);
size_t sr_list_picks(const sr_state *state, const sr_task *task, sr_action *actions);

/* answers.c */
sr_rule sr_check_answer(const sr_state *state, sr_action action);
void sr_answer(sr_game game, sr_action action);
void sr_destroy_base(sr_game game, unsigned owner, sr_card base, sr_card source);

/* legal.c */
typedef struct {
    const sr_state *state;
    sr_action *actions;
    size_t count;
} sr_action_list;
void sr_list_if_legal(sr_action_list *list, sr_action action);
void sr_list_zone(sr_action_list *list, sr_action action, unsigned zone, bool in_sight);

/* acquire.c */
unsigned sr_market_zone(sr_action action);
sr_rule sr_check_offer(const sr_state *state, unsigned side, unsigned zone, sr_card card);
void sr_acquire(sr_game game, unsigned side, sr_card card, unsigned from, unsigned to);
void sr_buy(sr_game game, sr_card card, int least_price, unsigned from, unsigned to);
unsigned sr_destination_choices(const sr_task *task);
void sr_choose_destination(sr_game game, unsigned choice);

/* secrets.c */
sr_rule sr_check_reveal(const sr_state *state, sr_action action);
void sr_reveal(sr_game game, sr_action action);

/* lapses.c */
void sr_note_lapses(sr_state *state, sr_action action);
bool sr_has_lapsed(const sr_state *state, unsigned side, sr_card secret);
void sr_watch_secret(sr_state *state, sr_card card);

/* position.c */
sr_rule sr_arrange(sr_game game, const sr_position *position, uint8_t supply[SR_CARD_LIMIT]);

/* turn.c */
void sr_begin_turn(sr_game game);
void sr_end_turn(sr_game game);
void sr_end_game(sr_game game, enum sr_ending ending, unsigned winner);
void sr_settle(sr_game game);

#endif
