/* A quick way to the end of a turn, where the net can judge it. It plays and answers as greedy
 * does, buys what the net likes best, and gives up no card unless that wins. */
#ifndef SR_BOTS_ROUTINE_H
#define SR_BOTS_ROUTINE_H

#include "net/net.h"
#include "rules/rules.h"

enum { SR_MARKET_LIMIT = 16, SR_LONGEST_TURN = 400 /* in actions */ };

/* What buying each card was found to add to the log of the odds. It hardly differs between the
 * lines of one turn, so it is worked out once for all of them. */
typedef struct {
    const sr_net *net;
    const sr_short_pile *offer; /* if not NULL, it takes no card from the row but these */
    unsigned turn, count;
    sr_card cards[SR_MARKET_LIMIT];
    int32_t worths[SR_MARKET_LIMIT];
} sr_shopper;

/* The routine's next action if it needs no net, or else no verb. */
sr_action sr_routine_chore(const sr_state *state);

/* The same, kept to what is on offer. */
sr_action sr_shoppers_chore(const sr_shopper *shopper, const sr_state *state);
bool sr_is_on_offer(const sr_shopper *shopper, sr_action action);

/* With a shopper these two try actions out, and so take a state from sr_imagine(). */
sr_action sr_routine_action(sr_shopper *shopper, const sr_state *state);

/* Plays on to just before the turn's end, and returns the log of the odds on the player on turn. */
int32_t sr_finish_turn(sr_shopper *shopper, sr_state *state);

/* The same for a turn, or a game, that has nothing left in it. */
int32_t sr_closing_odds(const sr_net *net, const sr_state *state);

/* By its price alone. */
bool sr_can_afford_a_card(const sr_state *state);

#endif
