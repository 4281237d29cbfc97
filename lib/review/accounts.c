#include "review/accounts.h"

#include <math.h>

/* Lichess's curve from a move's loss to its accuracy has about this slope. */
static const double accuracy_slope = 4.5;

/* Whatever the decisions of both do not explain is luck, good for one as it is bad for the other.
 */
static void enter_turn(sr_account accounts[2], const sr_judged_turn *turn) {
    double losses[2] = {0, 0};
    unsigned judged[2] = {0, 0};
    for (const sr_moment *moment = turn->first; moment < turn->end; moment++) {
        losses[moment->step->side] += moment->loss;
        judged[moment->step->side] += moment->has_rivals;
    }
    for (unsigned side = 0; side < 2; side++) {
        sr_account *own = &accounts[side];
        own->decisions -= losses[side];
        own->luck += sr_for_side(turn->after, side) - sr_for_side(turn->before, side) +
                     losses[side] - losses[!side];
        own->judged += judged[side];
        own->turns += judged[side] > 0;
        own->accuracies += judged[side] > 0 ? 100 * exp(-accuracy_slope * losses[side]) : 0;
    }
}

void sr_keep_accounts(sr_account accounts[2], const sr_judged_turn *turns, size_t count) {
    for (size_t i = 0; i < count; i++) {
        enter_turn(accounts, &turns[i]);
    }
}

static json_t *account_json(const sr_account *own, unsigned side) {
    return json_pack("{si so so so si}", "seat", side + 1, "decisions",
                     sr_chance_json(own->decisions), "luck", sr_chance_json(own->luck), "accuracy",
                     own->turns ? json_real(round(10 * own->accuracies / own->turns) / 10)
                                : json_null(),
                     "judged", own->judged);
}

json_t *sr_accounts_json(const sr_account accounts[2]) {
    json_t *seats = json_array();
    for (unsigned side = 0; side < 2; side++) {
        if (accounts[side].judged > 0) {
            json_array_append_new(seats, account_json(&accounts[side], side));
        }
    }
    return seats;
}
