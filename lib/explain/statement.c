#include "explain/statement.h"

#include "explain/phrase.h"
#include "log/pattern.h"

void sr_phrase_change(sr_buf *out, const char *player, unsigned resource, int amount,
                      sr_card source) {
    if (resource == SR_DISCARDS) {
        sr_add_format(out, "%s must discard %d", player, amount);
    } else {
        sr_add_format(out, "%s %s %d %s", player,
                      amount >= 0                ? "gains"
                      : resource == SR_AUTHORITY ? "loses"
                                                 : "spends",
                      amount > 0 ? amount : -amount, sr_resource_title(resource));
    }
    if (source) {
        sr_add_format(out, " %s %s", amount < 0 || resource == SR_DISCARDS ? "for" : "from",
                      sr_card_name(source));
    }
}

/* Each follows the player's name. The first that holds the entry is used. */
static const sr_pattern deeds[] = {
    {"draws %n", SR_SAID_DREW, 0},
    {"reshuffles", SR_SAID_SHUFFLED, 0},
    {"scraps %c", SR_SAID_SCRAPPED, 0},
    {"discards %c", SR_SAID_DISCARDED, 0},
    {"destroys %c", SR_SAID_DESTROYED, 0},
    {"puts the new %c on the deck", SR_SAID_DELIVERED, SR_ZONE_DECK},
    {"puts the new %c in the %z", SR_SAID_DELIVERED, 0},
    {"makes %c a copy of %o", SR_SAID_COPY, 0},
    {"changes %c to %f", SR_SAID_FACTION, 0},
    {"puts %c in play", SR_SAID_ON_TABLE, 0},
    {"uses up %c", SR_SAID_REPLACED, 0},
    {"has an ability of %c to use", SR_SAID_AVAILABLE, 0},
    {"reveals %c", SR_SAID_REVEALED, 0},
    {"begins turn %n", SR_SAID_TURN, 0},
    {"plays a hand", SR_APP_PLAY_ALL, 0},
    {"acquires %c", SR_APP_ACQUIRED, 0},
    {"buys a card that was set aside", SR_APP_SCRAPPING, 0},
    {"scraps %c from play", SR_APP_SCRAPPING, 0},
    {"uses %c", SR_APP_ACTIVATING, 0},
    {"chooses %h", SR_APP_CHOSE, 0},
    {"chooses %h (%n)", SR_APP_CHOSE, 0},
    {"ends turn %n", SR_APP_ENDS_TURN, 0},
    {"picks %c to scrap", SR_APP_PICKS, SR_PICK_SCRAP},
    {"picks %c to discard", SR_APP_PICKS, SR_PICK_DISCARD},
    {"picks %c to copy", SR_APP_PICKS, SR_PICK_COPY},
    {"picks no card", SR_APP_PICKS, SR_PICK_NOTHING},
    {"discards a card %k", SR_APP_PICKS, 0},
    {"must discard %n", SR_APP_RESOLVING, SR_PROMPT_DISCARD},
    {"resolves %c", SR_APP_RESOLVING, SR_PROMPT_EVENT},
};

static void add_deed(sr_buf *out, sr_entry entry, const char *opponent) {
    entry.seat = 0;
    for (size_t i = 0; i < SR_COUNT_OF(deeds); i++) {
        if (sr_pattern_holds(&deeds[i], &entry) &&
            (entry.verb != SR_SAID_FACTION || !(entry.which & (entry.which - 1)))) {
            sr_add_pattern(out, &deeds[i], &entry);
            return;
        }
    }
    if (entry.verb < SR_VERB_COUNT) {
        sr_phrase_action(out, entry.action, opponent);
    } else if (entry.verb == SR_APP_TERM) {
        sr_add(out, "is given this choice");
    } else {
        sr_add_format(out, "picks %s", entry.card ? sr_card_name(entry.card) : "an option");
    }
}

void sr_phrase_statement(sr_buf *out, const sr_entry *entry, unsigned on_turn,
                         const char *const players[2]) {
    unsigned side = entry->seat ? entry->seat - 1U : on_turn;
    const char *player = sr_player_name(players, side);
    if (entry->verb == SR_SAID_CHANGE) {
        sr_phrase_change(out, player, entry->which, entry->amount, entry->card);
    } else if (entry->verb == SR_APP_ATTACKED) {
        sr_add_format(out, "%s is attacked for %d", player, entry->amount);
    } else {
        sr_add_format(out, "%s ", player);
        add_deed(out, *entry, sr_player_name(players, !side));
    }
}
