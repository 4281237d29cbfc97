/* Games that were set up as the event's were not: their sets, commanders, variant, rules or
 * position. */
#include <math.h>

#include "audit/audit.h"
#include "cards/names.h"

static bool is_judged_game(const sr_audit *audit, const sr_log *log) {
    return sr_game_of(audit, log) == log && *log->id;
}

static sr_set_mask command_decks(void) {
    sr_set_mask decks = 0;
    for (size_t i = 1; i < sr_start_count; i++) {
        decks |= (sr_set_mask)1 << sr_cards[sr_starts[i].commander].set;
    }
    return decks;
}

static double cards_in(sr_set_mask sets) {
    unsigned count = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        count += sets >> sr_cards[card].set & 1 ? sr_cards[card].copies : 0;
    }
    return count;
}

/* True if one player is in every game that shows the sets. */
static bool is_one_players_doing(const sr_audit *audit, sr_set_mask sets) {
    const sr_log *first = nullptr;
    bool is_in_all[] = {true, true};
    SR_EACH (sr_log, game, audit->logs) {
        for (int side = 0; side < 2 && is_judged_game(audit, game) && game->sets & sets; side++) {
            first = first ? first : game;
            is_in_all[side] &= first->players[side] == game->players[0] ||
                               first->players[side] == game->players[1];
        }
    }
    return is_in_all[0] || is_in_all[1];
}

/* A log of the app's shows only the cards that were taken, so a small set may go unseen for many
 * games. It is odd only if the games that lack it would hardly all have missed it by chance, even
 * were its cards taken half as often as others. */
static bool is_odd(const sr_audit *audit, sr_set_mask sets, sr_set_mask all_shown) {
    static const double chance = 0.01;
    double misses_a_card = log(1 - cards_in(sets) / fmax(1, cards_in(all_shown)) / 2);
    double evidence = 0; /* the logarithm of the chance */
    double games = 0;
    double showing = 0;
    SR_EACH (sr_log, game, audit->logs) {
        if (is_judged_game(audit, game)) {
            bool cannot_miss = game->seeded || (sets & command_decks() && game->row_cards > 0);
            games++;
            showing += (game->sets & sets) != 0;
            evidence += game->sets & sets ? 0
                        : cannot_miss     ? -HUGE_VAL
                                          : game->row_cards * misses_a_card;
        }
    }
    double ways = lgamma(games + 1) - lgamma(showing + 1) - lgamma(games - showing + 1);
    return is_one_players_doing(audit, sets) && 2 * showing <= games &&
           ways + evidence < log(chance);
}

/* Players bring command decks of their own, so those count as one set. */
static sr_set_mask odd_sets(const sr_audit *audit) {
    sr_set_mask shown = 0;
    SR_EACH (sr_log, game, audit->logs) {
        shown |= is_judged_game(audit, game) ? game->sets : 0;
    }
    sr_set_mask odd =
        shown & command_decks() && is_odd(audit, command_decks(), shown) ? command_decks() : 0;
    for (size_t set = 0; set < sr_set_count; set++) {
        sr_set_mask one = (sr_set_mask)1 << set & shown & ~command_decks();
        odd |= one && is_odd(audit, one, shown) ? one : 0;
    }
    return odd;
}

static void report_sets(sr_audit *audit, const sr_log *game, sr_set_mask sets) {
    sr_buf names = {};
    sr_add(&names, sets & command_decks() ? "a commander, and " : "");
    sr_add(&names, "cards of ");
    sr_add_sets(&names, sets, nullptr);
    if (audit->sets) {
        sr_add_finding(audit, "wrong-sets", game->row, game,
                       "the game has %s, which the event does not allow", sr_buf_text(&names));
    } else {
        sr_add_finding(audit, "odd-sets", game->row, game,
                       "the game has %s, unlike the rest of the event; --sets says what is allowed",
                       sr_buf_text(&names));
    }
    sr_buf_free(&names);
}

static const char *name_of_variant(sr_card variant) {
    return variant ? sr_cards[variant].name : "no variant";
}

void sr_check_setups(sr_audit *audit) {
    sr_set_mask barred = audit->sets ? ~audit->sets : odd_sets(audit);
    SR_EACH (sr_log, game, audit->logs) {
        if (sr_game_of(audit, game) != game) {
            continue;
        }
        if (game->sets & barred) {
            report_sets(audit, game, game->sets & barred);
        }
        if (game->variant != audit->variant && game->verdict < SR_UNSUPPORTED) {
            sr_add_finding(audit, "wrong-variant", game->row, game,
                           "the game is played under %s, and the event under %s; --variant says "
                           "which the event has",
                           name_of_variant(game->variant), name_of_variant(audit->variant));
        }
        if (game->is_arranged) {
            sr_add_finding(audit, "arranged", game->row, game,
                           "the game starts from a position, and not from a deal");
        }
        if (game->seeded && game->ruleset != audit->ruleset) {
            sr_add_finding(
                audit, "wrong-rules", game->row, game,
                game->ruleset == SR_APP_RULES
                    ? "the game is played by the app's rules, and the event by the table's; "
                      "--rules app says otherwise"
                    : "the game is played by the table's rules, and the event by the app's");
        }
    }
}
