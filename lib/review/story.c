/* The game in a few sentences. */
#include <math.h>
#include <stdlib.h>

#include "cards/names.h"
#include "explain/phrase.h"
#include "review/accounts.h"
#include "review/advice.h"
#include "rules/pile.h"
#include "text/counting.h"
#include "text/escape.h"
#include "text/series.h"

static constexpr int PRIZE_COST = 5;
static const double clear_lead = 0.6;
static const double decisive_lead = 0.8;

/* Of the turns after which the winner's lead was never in doubt again, the one that took it
 * furthest beyond its height so far. That is the last only if the game was open until then. */
static const sr_judged_turn *deciding_turn(const sr_judged_turn *turns, size_t count,
                                           unsigned winner) {
    const sr_judged_turn *last = &turns[count - 1];
    const sr_judged_turn *best = last;
    while (best > turns && sr_for_side(best->before, winner) >= clear_lead) {
        best--;
    }
    double height = sr_for_side(best->before, winner);
    double most = 0;
    for (const sr_judged_turn *turn = best; turn < last; turn++) {
        double rise = sr_for_side(turn->after, winner) - height;
        best = rise > most ? turn : best;
        most = fmax(rise, most);
        height += fmax(rise, 0);
    }
    return best;
}

/* Only one that explains half of the turn's swing gets the blame for it. */
static const sr_moment *worst_mistake(const sr_judged_turn *turn, unsigned side) {
    const sr_moment *worst = nullptr;
    double most = fabs(turn->after - turn->before) / 2;
    for (const sr_moment *moment = turn->first; moment < turn->end; moment++) {
        if ((moment->is_mistake || moment->win.length) && moment->step->side == side &&
            moment->loss > most) {
            worst = moment;
            most = moment->loss;
        }
    }
    return worst;
}

static void add_cards(sr_series *deeds, const sr_judged_turn *turn, const char *deed, unsigned verb,
                      unsigned free_verb) {
    unsigned copies[SR_CARD_LIMIT] = {};
    for (const sr_moment *moment = turn->first; moment < turn->end; moment++) {
        sr_action action = moment->step->action;
        if ((action.verb == verb || action.verb == free_verb) && moment->step->side == turn->side &&
            action.which != SR_ZONE_PLAY && !sr_is_hidden(action.card)) {
            copies[action.card]++;
        }
    }
    sr_series names = {deeds->out};
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (copies[card] > 0 && names.count == 0) {
            sr_add(sr_next_in_series(deeds), deed);
        }
        if (copies[card] > 0) {
            sr_add_copies(sr_next_in_series(&names), copies[card], card);
        }
    }
    sr_close_series(&names);
}

/* "destroyed War World, got Flagship and dealt 12 damage" */
static void add_deeds(sr_buf *out, const sr_judged_turn *turn) {
    const sr_state *before = &turn->first->step->before;
    const sr_state *after = &(turn->is_last ? turn->end - 1 : turn->end)->step->before;
    int damage = before->sides[!turn->side].authority - after->sides[!turn->side].authority;
    sr_series deeds = {out};
    add_cards(&deeds, turn, "destroyed ", SR_ATTACK_BASE, SR_DESTROY);
    bool is_too_late_to_buy = turn->number + 2 >= turn->first->game->judgement.turns;
    if (!is_too_late_to_buy) {
        add_cards(&deeds, turn, "got ", SR_BUY, SR_ACQUIRE);
    }
    if (damage > 0) {
        sr_add_format(sr_next_in_series(&deeds), "dealt %d damage", damage);
        sr_add_authority_left(out, after->sides[!turn->side].authority);
    } else if (deeds.count == 0) {
        sr_add(out, is_too_late_to_buy ? "dealt no damage" : "got no card and dealt no damage");
    }
    sr_close_series(&deeds);
}

/* The dearest prize that was bought in that turn, of those that were surely there as it began. */
static sr_card card_left_in_row(const sr_judged_turn *turn) {
    sr_state seen;
    sr_see_table(&seen, turn->first->game, turn->first->step);
    sr_card dearest = SR_NO_CARD;
    for (const sr_moment *moment = turn->first; moment < turn->end; moment++) {
        sr_action action = moment->step->action;
        if (action.verb == SR_BUY && !sr_is_hidden(action.card) &&
            sr_contains(SR_VIEW(seen.row), action.card) &&
            sr_cards[action.card].cost > sr_cards[dearest].cost) {
            dearest = action.card;
        }
    }
    return sr_cards[dearest].cost >= PRIZE_COST ? dearest : SR_NO_CARD;
}

static void add_last_turn(sr_buf *out, const sr_judged_turn *turn, const char *name,
                          unsigned winner) {
    int before = sr_points_for(turn->before, winner);
    sr_add_format(out, " %s: %s had %d%% as the last turn began",
                  before < sr_points(1 - clear_lead) ? "That was an upset"
                                                     : "It was open to the end",
                  name, before);
    if (turn->side == winner && turn->first->game->judgement.ending == SR_DEFEAT) {
        sr_add(out, ", and then ");
        add_deeds(out, turn);
    }
    sr_add_char(out, '.');
}

static void add_decision(sr_buf *out, const sr_judged_turn *turn, const char *const names[2],
                         unsigned winner) {
    const sr_moment *mistake = worst_mistake(turn, !winner);
    bool is_early = 2 * turn->number <= turn->first->game->judgement.turns;
    bool is_gradual = fabs(turn->after - turn->before) < SR_LEAST_SWING ||
                      (is_early && sr_for_side(turn->after, winner) < decisive_lead);
    sr_add_format(out, " It was decided %sin turn %u, ",
                  is_gradual ? "little by little, and most of all " : "", turn->number);
    if (mistake || turn->side == winner) {
        sr_add_format(out, "when %s ", names[mistake ? !winner : winner]);
    } else {
        sr_add_format(out, "which went worse than expected for %s, who ", names[!winner]);
    }
    if (mistake && mistake->win.length) {
        sr_add(out, "missed a win");
    } else if (mistake) {
        sr_add(out, "passed up a better line (");
        sr_add_advice(out, mistake);
        sr_add_char(out, ')');
    } else {
        add_deeds(out, turn);
        sr_card gift = turn->side == winner || !is_early ? SR_NO_CARD : card_left_in_row(turn + 1);
        if (gift) {
            sr_add_format(out, ", with %s in the row for %s to buy next", sr_card_name(gift),
                          names[winner]);
        }
    }
    sr_add_format(out, ": %s's chance rose from %d%% to %d%%.", names[winner],
                  sr_points_for(turn->before, winner), sr_points_for(turn->after, winner));
}

/* The winner's are of no account in the end, and one that decided the game has been told. */
static void add_missed_wins(sr_buf *out, const sr_judged_turn *turns, size_t count,
                            const sr_judged_turn *deciding, unsigned loser, const char *name) {
    const sr_moment *decider = worst_mistake(deciding, loser);
    unsigned missed = 0;
    unsigned first = 0;
    for (const sr_moment *moment = turns[0].first; moment < turns[count - 1].end; moment++) {
        if (moment->win.length > 0 && moment->step->side == loser) {
            first = missed++ ? first : moment->step->before.turn;
        }
    }
    if (missed > (decider && decider->win.length > 0 ? 1 : 0)) {
        sr_add_format(out, " %s missed ", name);
        sr_add_several(out, missed, "win");
        sr_add_format(out, "%s in turn %u.", missed > 1 ? ", the first" : "", first);
    }
}

static bool is_passed(const sr_judged_turn *turn) {
    bool plays = false;
    for (const sr_moment *moment = turn->first; moment < turn->end; moment++) {
        plays |= moment->step->action.verb == SR_PLAY;
    }
    return !plays && !turn->is_last && turn->end[-1].step->before.sides[turn->side].hand.count > 0;
}

/* A hand that nobody saw cannot be judged, but to have passed with it is part of the story. */
static void add_passes(sr_buf *out, const sr_judged_turn *turns, size_t count, unsigned side,
                       const char *name) {
    sr_buf numbers = {};
    sr_series passes = {&numbers};
    for (const sr_judged_turn *turn = turns; turn < turns + count; turn++) {
        if (turn->side == side && is_passed(turn)) {
            sr_add_number(sr_next_in_series(&passes), turn->number);
        }
    }
    sr_close_series(&passes);
    if (passes.count > 0) {
        sr_add_format(out, " %s played no card in turn%s %s.", name, passes.count > 1 ? "s" : "",
                      sr_buf_text(&numbers));
    }
    sr_buf_free(&numbers);
}

static void add_edge(sr_buf *out, int edge, const char *const names[2]) {
    int points = abs(edge);
    if (points == 0) {
        sr_add(out, " favoured neither");
    } else {
        sr_add_format(out, " favoured %s by %d point%s", names[edge < 0], points,
                      points == 1 ? "" : "s");
    }
}

/* Without a seed most of what could have been bought is hidden, and so counts as luck. */
static void add_balance(sr_buf *out, const sr_account accounts[2], const char *const names[2],
                        bool is_seeded) {
    sr_add(out, " Decisions");
    add_edge(out, sr_points(accounts[0].decisions) - sr_points(accounts[1].decisions), names);
    sr_add(out, is_seeded ? "; luck" : "; luck or unseen choices");
    add_edge(out, sr_points(accounts[0].luck), names);
    sr_add_char(out, '.');
}

static void add_outcome(sr_buf *out, const sr_judgement *judgement, const char *const names[2]) {
    static const char *const ways[SR_ENDING_COUNT] = {"", "", " by missions", " by concession",
                                                      ", as the game was awarded"};
    if (judgement->verdict != SR_LEGAL) {
        sr_add_format(out, "The log can be followed only into turn %u.", judgement->turns);
    } else if (judgement->winner) {
        sr_add_format(out, "%s beat %s in turn %u%s.", names[judgement->winner - 1],
                      names[2 - judgement->winner], judgement->turns, ways[judgement->ending]);
    } else {
        sr_add_format(out, "The game stops unfinished in turn %u.", judgement->turns);
    }
}

static bool is_whole_game(const sr_judged_turn *turns, size_t count) {
    return count > 0 && turns[0].first->step->number == 0 && turns[count - 1].is_last;
}

void sr_tell_story(json_t *review, const sr_case *game, const sr_judged_turn *turns, size_t count) {
    const sr_judgement *judgement = &game->judgement;
    const char *const names[] = {sr_player_name(game->record->players, 0),
                                 sr_player_name(game->record->players, 1)};
    sr_account accounts[2] = {};
    sr_keep_accounts(accounts, turns, count);
    json_t *seats = sr_accounts_json(accounts);
    sr_buf text = {};
    json_t *decided = json_null();
    add_outcome(&text, judgement, names);
    if (judgement->verdict == SR_LEGAL && judgement->winner && is_whole_game(turns, count)) {
        unsigned winner = judgement->winner - 1U;
        const sr_judged_turn *turn = deciding_turn(turns, count, winner);
        decided = json_integer(turn->number);
        if (turn->is_last) {
            add_last_turn(&text, turn, names[winner], winner);
        } else {
            add_decision(&text, turn, names, winner);
        }
        add_missed_wins(&text, turns, count, turn, !winner, names[!winner]);
        add_passes(&text, turns, count, !winner, names[!winner]);
        if (json_array_size(seats) == 2) {
            add_balance(&text, accounts, names, game->record->setup.seeded);
        }
    }
    json_object_update_new(review,
                           json_pack("{so so so}", "summary", sr_json_text(sr_buf_text(&text)),
                                     "decided_in", decided, "seats", seats));
    sr_buf_free(&text);
}
