#include "players.h"

#include "bots/bots.h"
#include "cli/tool.h"

enum { TURN_CAP = 90, EARLIEST_STOP = 5, STOP_SPREAD = 25 };

/* A random answer harms a game less than a random action, and the bot has few kinds of answer. */
enum { WHIMS_IN_ANSWERS = 4 };

typedef struct {
    sr_state *state;
    sr_buf *actions;
    const app_style *style;
    dice *die;
    unsigned whims;  /* the share of random actions, in percent */
    sr_card mission; /* the first that was met, until it is completed */
    const app_policy *policy;
} sitting;

static void take(sitting *game, sr_action action) {
    if (sr_apply(game->state, action, nullptr) != SR_OK) {
        sr_fail("the rules refused an action in turn %d", game->state->turn);
    }
    *SR_APPEND(game->actions, sr_action) = action;
}

static sr_action revealing(sr_card card, unsigned seat) {
    return (sr_action){.verb = SR_REVEAL, .seat = (uint8_t)seat, .card = card};
}

static bool is_ongoing(sr_card gambit) {
    return sr_card_ability(gambit, SR_SLOT_PRIMARY) || sr_card_ability(gambit, SR_SLOT_WHENEVER);
}

/* R97. The second seat goes first, since a gambit of the first may act at once. */
static void reveal_ongoing_gambits(sitting *game) {
    for (unsigned seat = 2; seat > 0; seat--) {
        sr_short_pile dealt = game->state->sides[seat - 1].gambits;
        for (unsigned i = 0; i < dealt.count; i++) {
            if (is_ongoing(dealt.cards[i])) {
                take(game, revealing(dealt.cards[i], seat));
            }
        }
    }
}

static void look_for_mission(sitting *game) {
    const sr_short_pile *missions = &game->state->sides[game->state->active].missions;
    unsigned first = missions->count > 1 ? roll(game->die, missions->count) : 0;
    for (unsigned i = 0; !game->mission && i < missions->count; i++) {
        sr_card mission = missions->cards[(first + i) % missions->count];
        if (sr_check(game->state, revealing(mission, 0)) == SR_OK) {
            game->mission = mission;
        }
    }
}

/* R87. */
static bool complete_mission(sitting *game) {
    look_for_mission(game);
    sr_card mission = game->mission;
    game->mission = SR_NO_CARD;
    if (mission) {
        take(game, revealing(mission, 0));
    }
    return mission != SR_NO_CARD;
}

/* The cards drawn meanwhile stay in hand, and a mission waits for the last card. */
static void play_all(sitting *game) {
    sr_pile hand = game->state->sides[game->state->active].hand;
    sr_shuffle(hand.cards, hand.count, &game->die->stream, game->die->seed);
    for (unsigned i = 0; i < hand.count; i++) {
        sr_action play = {.verb = SR_PLAY, .card = hand.cards[i]};
        if (app_plays_with_all(play.card) && sr_check(game->state, play) == SR_OK) {
            take(game, play);
            look_for_mission(game);
        }
    }
}

/* The app reveals by itself, has no empty side to an "or", and replaces a scrap only afterwards. */
static bool is_offered(const sr_state *state, sr_action action) {
    return action.verb != SR_REVEAL && !(action.verb == SR_USE && sr_question(state)) &&
           !(action.verb == SR_CHOOSE && action.which == SR_CHOICE_NOTHING);
}

static sr_action any_action(sitting *game) {
    sr_action actions[SR_ACTION_LIMIT];
    size_t legal = sr_legal_actions(game->state, actions);
    size_t offered = 0;
    for (size_t i = 0; i < legal; i++) {
        if (is_offered(game->state, actions[i])) {
            actions[offered++] = actions[i];
        }
    }
    return actions[roll(game->die, offered)];
}

/* The bot turns a gambit up before it thinks of using it, which leaves no line. */
static sr_action decide(sitting *game) {
    unsigned whims = sr_question(game->state) ? game->whims * WHIMS_IN_ANSWERS : game->whims;
    if (!game->policy && happens(game->die, whims)) {
        return any_action(game);
    }
    sr_action action = game->policy ? game->policy->decide(game->policy->context, game->state)
                                    : sr_greedy(game->state);
    return action.verb == SR_REVEAL || is_offered(game->state, action) ? action : any_action(game);
}

static void act(sitting *game) {
    sr_action action = decide(game);
    if (action.verb == SR_PLAY && app_plays_with_all(action.card) &&
        happens(game->die, game->style->players[game->state->active].play_all)) {
        play_all(game);
    } else {
        take(game, action);
    }
}

/* Plays to the end, or to some moment from the turn `last` on. */
static void play_until(sitting *game, unsigned last) {
    const sr_state *state = game->state;
    while (!state->ending) {
        if (complete_mission(game)) {
            continue;
        }
        if (state->turn >= last && happens(game->die, 25) && app_is_waiting(state)) {
            return;
        }
        act(game);
    }
}

void play_game(app_game *game, sr_buf *actions, sr_state *state, const app_style *style, dice *die,
               const app_policy *policy) {
    static const unsigned whims[] = {0, 0, 2, 2, 5, 5, 10, 10, 20, 40};
    static const uint8_t early_endings[] = {SR_CONCESSION, SR_CONCESSION, SR_CONCESSION,
                                            SR_AWARDED,    SR_AWARDED,    SR_UNFINISHED};
    sitting players = {state, actions, style, die, ROLL_AMONG(die, whims), SR_NO_CARD, policy};
    actions->length = 0;
    if (sr_begin(state, &game->setup, nullptr) != SR_OK) {
        sr_fail("the rules refused the setup");
    }
    reveal_ongoing_gambits(&players);
    play_until(&players, happens(die, 15) ? EARLIEST_STOP + roll(die, STOP_SPREAD) : TURN_CAP);
    unsigned ending = state->ending ? state->ending : ROLL_AMONG(die, early_endings);
    game->awarded = ending == SR_AWARDED ? (uint8_t)(2 - sr_decider(state)) : 0;
    if (ending == SR_CONCESSION) {
        take(&players, (sr_action){.verb = SR_CONCEDE, .seat = (uint8_t)(1 + roll(die, 2))});
    }
    game->actions = SR_ITEMS(*actions, sr_action);
    game->action_count = SR_ITEM_COUNT(*actions, sr_action);
}
