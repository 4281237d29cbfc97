/* The rules of two-player Star Realms. No input or output, no allocation, no globals. */
#ifndef SR_RULES_RULES_H
#define SR_RULES_RULES_H

#include "rules/limit.h"
#include "rules/rule.h"

/* A function that is SR_WHOLE has all that it calls inlined, but for others like it, for the large
 * parts that are SR_APART and the seldom-used ones that are SR_RARE. */
#define SR_WHOLE __attribute__((flatten, noinline))
#define SR_APART __attribute__((noinline))
#define SR_RARE __attribute__((noinline, cold))

/* Sets the table and begins the first turn. `trace` may be NULL, here and below. */
sr_rule sr_begin(sr_state *state, const sr_setup *setup, sr_trace *trace);

/* With no card placed but those of the row, the players are dealt in as usual. */
bool sr_leaves_decks_alone(const sr_position *position);

/* The action that a shorthand stands for now: a bare attack is for all of the Combat. */
sr_action sr_spell_out(const sr_state *state, sr_action action);

/* SR_OK, or the rule that the action would break. */
sr_rule sr_check(const sr_state *state, sr_action action);

/* Takes the action, up to the next decision. A refused action changes nothing. */
sr_rule sr_apply(sr_state *state, sr_action action, sr_trace *trace);

/* The same with no trace, for the loops that take most actions: SR_WHOLE inlines it there. */
sr_rule sr_apply_quietly(sr_state *state, const sr_action *action);

/* Moves on to the next outcome of the action just applied; false after the last. */
bool sr_next_guess(sr_guess *guess);

/* Lists each legal action once, but for conceding, noting a refill, and attacks that leave Combat
 * unspent: where an attack is listed, every smaller one of at least 1 is legal too. Without a seed
 * it names every card that a hidden one could be, and leaves out `?`. */
enum { SR_ACTION_LIMIT = 1024 };
size_t sr_legal_actions(const sr_state *state, sr_action actions[SR_ACTION_LIMIT]);

/* The open question, or NULL in the main phase. */
static inline const sr_task *sr_question(const sr_state *state) {
    return state->task_count ? &state->tasks[state->task_count - 1] : nullptr;
}

/* The side whose decision it is: not always the one on turn. */
static inline unsigned sr_decider(const sr_state *state) {
    return state->task_count ? sr_question(state)->side : state->active;
}

/* What a question asks: a pick, the first SR_OP_OPTION of an "or", or SR_OP_NEXT for the
 * destination of the card `picked`. */
static inline const sr_effect *sr_asked(const sr_task *question) {
    return question->effect;
}

/* The verb of the actions that answer a pick. */
unsigned sr_pick_verb(const sr_effect *effect);

/* The choices of the open question, as bits by enum sr_choice; 0 if it is a pick. */
unsigned sr_choices(const sr_state *state);

/* The action that passes up the open question. It is refused unless that is optional. */
sr_action sr_decline(const sr_state *state);

/* True if the action is no answer to the open question, which may be passed up. The notation then
 * takes it as passed up. */
bool sr_implies_decline(const sr_state *state, sr_action action);

/* The slots of one of the active player's cards that can be used now, as bits. */
unsigned sr_ready_among(const sr_state *state, const sr_in_play *card, unsigned slots);

static inline unsigned sr_ready_slots(const sr_state *state, const sr_in_play *card) {
    return sr_ready_among(state, card, UINT16_MAX);
}

/* True if it is among the cards of the player on turn that another could become. */
bool sr_may_be_copied(const sr_state *state, sr_card card);

/* What the player on turn would pay for a card. */
int sr_price(const sr_state *state, sr_card card);

/* The Combat needed to destroy one of `side`'s bases. */
int sr_defense(const sr_state *state, unsigned side, sr_card base);

/* One of `side`'s outposts, or SR_NO_CARD. */
sr_card sr_outpost(const sr_state *state, unsigned side);

/* The value of an effect's `count` for `side`, outside any ability of a card with `factions`. */
int sr_tally(const sr_state *state, unsigned side, const sr_effect *effect, unsigned factions);

/* Copies of each card that `side` owns, wherever they are. Known even without a seed. */
void sr_owned_cards(const sr_state *state, unsigned side, uint8_t copies[SR_CARD_LIMIT]);

/* Makes a game with a seed in which all that `seat` cannot see is dealt afresh: both hands if it is
 * 0. `sets` fill the trade deck if the game's own are unknown. */
void sr_redeal(sr_state *dealt, const sr_state *known, unsigned seat, sr_set_mask sets,
               const uint8_t seed[SR_SEED_BYTES]);

/* Much the same but quicker, for the player on turn in a game with a seed to look as far as the end
 * of that turn. The row is not refilled, and the opponent's secrets stay SR_HIDDEN. */
void sr_imagine(sr_state *imagined, const sr_state *known, const uint8_t seed[SR_SEED_BYTES]);

/* A hash of the canonical state, for checkpoints. */
uint32_t sr_state_hash(const sr_state *state);

/* A hash of all that can bear on the rest of one game, to tell its possible states apart. */
uint64_t sr_state_key(const sr_state *state);

#endif
