/* Breaks one rule in real games, keeps the logs' own sums right, and expects the fault at that
 * action. Prints how many of each kind were caught, and each that was not. */
#include <stdlib.h>

#include "cli/games.h"
#include "rules/chance.h"

typedef struct {
    sr_buf entries;
    size_t at, end; /* the entry to tamper with, and the next action */
    uint8_t seat;   /* on turn */
} forgery;

static sr_entry *entry_at(const forgery *f, size_t index) {
    return &SR_ITEMS(f->entries, sr_entry)[index];
}

static void insert(forgery *f, size_t index, sr_entry entry) {
    SR_APPEND(&f->entries, sr_entry);
    memmove(entry_at(f, index + 1), entry_at(f, index),
            f->entries.length - (index + 1) * sizeof entry);
    *entry_at(f, index) = entry;
    f->end++;
}

static void erase(forgery *f, size_t index) {
    f->entries.length -= sizeof(sr_entry);
    memmove(entry_at(f, index), entry_at(f, index + 1),
            f->entries.length - index * sizeof(sr_entry));
    f->end--;
}

static sr_entry change(unsigned seat, unsigned resource, int amount, sr_card card) {
    return (sr_entry){.verb = SR_SAID_CHANGE,
                      .which = (uint8_t)resource,
                      .seat = (uint8_t)seat,
                      .has_total = true,
                      .card = card,
                      .amount = (int16_t)amount};
}

static bool is_gain(const sr_entry *entry) {
    return entry->verb == SR_SAID_CHANGE && entry->card && entry->amount > 0 &&
           !(sr_cards[entry->card].traits & SR_UNCONFIRMED);
}

static bool is_payment(const sr_entry *entry, unsigned verb) {
    return entry->verb == verb && entry[1].verb == SR_SAID_CHANGE && entry[1].amount < 0 &&
           !entry[1].card;
}

/* Each kind returns false if it does not apply to the entry. */
static bool inflate(forgery *f, sr_entry *entry) {
    (void)f;
    return is_gain(entry) && ++entry->amount;
}

static bool underpay(forgery *f, sr_entry *entry) {
    (void)f;
    return is_payment(entry, SR_APP_ACQUIRED) && ++entry[1].amount;
}

static bool take_for_free(forgery *f, sr_entry *entry) {
    bool applies = is_payment(entry, SR_APP_ACQUIRED) && entry[-1].verb == SR_SAID_CHANGE &&
                   entry[-1].amount < 0;
    erase(f, f->at + 1);
    return applies;
}

static bool weaken_base(forgery *f, sr_entry *entry) {
    (void)f;
    return is_payment(entry, SR_ATTACK_BASE) && ++entry[1].amount;
}

static bool overstrike(forgery *f, sr_entry *entry) {
    (void)f;
    if (!is_payment(entry, SR_APP_ATTACKED)) {
        return false;
    }
    entry->amount++;
    entry[1].amount--;
    entry[2].amount--;
    return true;
}

static bool pass_outpost(forgery *f, sr_entry *entry) {
    if (entry->verb != SR_ATTACK_BASE || !(sr_cards[entry->card].traits & SR_OUTPOST)) {
        return false;
    }
    insert(f, f->at, change(3U - f->seat, SR_AUTHORITY, -1, SR_NO_CARD));
    insert(f, f->at, change(f->seat, SR_COMBAT, -1, SR_NO_CARD));
    insert(f, f->at, (sr_entry){.verb = SR_APP_ATTACKED, .seat = 3 - f->seat, .amount = 1});
    return true;
}

/* The first copy of a card in the game, played straight from the discard pile. */
static bool play_purchase(forgery *f, sr_entry *entry) {
    sr_card card = entry->card;
    bool applies =
        is_payment(entry, SR_APP_ACQUIRED) && f->end == f->at + 2 && sr_cards[card].type == SR_SHIP;
    for (size_t i = 0; i < f->at; i++) {
        applies = applies && entry_at(f, i)->card != card;
    }
    insert(f, f->end, (sr_entry){.verb = SR_PLAY, .card = card});
    return applies;
}

static bool is_refill(const sr_entry *entry) {
    return entry->verb == SR_SAID_DREW && entry[-1].verb == SR_APP_ENDS_TURN;
}

static bool draw_extra(forgery *f, sr_entry *entry) {
    (void)f;
    return is_refill(entry) && entry[1].verb == SR_SAID_TURN && ++entry->amount;
}

static bool shuffle_early(forgery *f, sr_entry *entry) {
    bool applies = is_refill(entry);
    insert(f, f->at, (sr_entry){.verb = SR_SAID_SHUFFLED});
    return applies;
}

static bool skip_shuffle(forgery *f, sr_entry *entry) {
    bool applies = entry->verb == SR_SAID_SHUFFLED;
    erase(f, f->at);
    return applies;
}

static bool use_base_twice(forgery *f, sr_entry *entry) {
    bool applies = is_gain(entry) && entry[-1].verb == SR_SAID_TURN;
    insert(f, f->at, *entry);
    return applies && sr_cards[entry_at(f, f->at)->card].type == SR_BASE;
}

static bool scrap_twice(forgery *f, sr_entry *entry) {
    bool applies = entry->verb == SR_APP_SCRAPPING && sr_cards[entry->card].copies == 1 &&
                   sr_cards[entry->card].cost;
    for (size_t i = f->at, end = f->end; i < end; i++) {
        insert(f, f->end, *entry_at(f, i));
    }
    return applies;
}

static bool fake_ally(forgery *f, sr_entry *entry) {
    const sr_ability *ally =
        entry->verb == SR_PLAY ? sr_card_ability(entry->card, SR_SLOT_ALLY) : NULL;
    bool applies = ally && ally->effects->op == SR_OP_COMBAT &&
                   !(sr_cards[entry->card].traits & SR_UNCONFIRMED);
    /* After "Play all" an unnamed base may be the ally, and then this would break no rule. */
    for (size_t i = f->at; i-- > 0 && entry_at(f, i)->verb != SR_SAID_TURN;) {
        applies = applies && entry_at(f, i)->verb != SR_APP_PLAY_ALL;
    }
    if (applies) {
        insert(f, f->end, change(f->seat, SR_COMBAT, ally->effects->n, entry->card));
    }
    return applies;
}

static bool scrap_unasked(forgery *f, sr_entry *entry) {
    bool applies = is_payment(entry, SR_APP_ATTACKED);
    insert(f, f->end, (sr_entry){.verb = SR_SAID_SCRAPPED, .card = sr_starts[0].deck[0]});
    return applies;
}

static bool dodge_discard(forgery *f, sr_entry *entry) {
    bool applies = entry->verb == SR_APP_RESOLVING && entry->which == SR_PROMPT_DISCARD &&
                   entry[-1].verb == SR_SAID_TURN && entry[1].verb == SR_APP_PICKS &&
                   entry[2].verb == SR_SAID_DISCARDED;
    for (int i = 0; applies && i < 3; i++) {
        erase(f, f->at);
    }
    return applies;
}

static bool stack_deck(forgery *f, sr_entry *entry) {
    bool applies = is_payment(entry, SR_APP_ACQUIRED) && f->end == f->at + 2;
    insert(f, f->end,
           (sr_entry){.verb = SR_SAID_DELIVERED, .which = SR_ZONE_DECK, .card = entry->card});
    return applies;
}

static bool swap_winner(forgery *f, sr_entry *entry) {
    (void)f;
    return entry->verb == SR_SAID_WON && (entry->seat = 3 - entry->seat);
}

static struct {
    const char *name;
    bool (*tamper)(forgery *, sr_entry *);
    unsigned made, caught;
} kinds[] = {{"a card gives more", inflate},
             {"a price is cut", underpay},
             {"a card is taken for free", take_for_free},
             {"a base falls too easily", weaken_base},
             {"an attack exceeds the pool", overstrike},
             {"an attack passes an outpost", pass_outpost},
             {"a purchase is played at once", play_purchase},
             {"a hand has an extra card", draw_extra},
             {"a shuffle comes early", shuffle_early},
             {"a shuffle is skipped", skip_shuffle},
             {"a base is used twice", use_base_twice},
             {"a card is scrapped twice", scrap_twice},
             {"an ally ability is added", fake_ally},
             {"a card is scrapped unasked", scrap_unasked},
             {"a forced discard is dodged", dodge_discard},
             {"a purchase goes on the deck", stack_deck},
             {"the winner is swapped", swap_winner}};

static void mend_totals(forgery *f, const sr_record *real) {
    int32_t totals[3][SR_RESOURCE_COUNT] = {{0}};
    for (size_t i = real->entry_count; i-- > 0;) {
        const sr_entry *entry = &real->entries[i];
        if (entry->verb == SR_SAID_CHANGE && entry->which == SR_AUTHORITY) {
            totals[entry->seat][SR_AUTHORITY] = entry->total - entry->amount;
        }
    }
    for (sr_entry *entry = entry_at(f, 0); (char *)entry < f->entries.data + f->entries.length;
         entry++) {
        int32_t *own = totals[entry->seat];
        if (entry->verb == SR_SAID_TURN) {
            own[SR_TRADE] = own[SR_COMBAT] = own[SR_DISCARDS] = 0;
        } else if (entry->verb == SR_SAID_CHANGE) {
            entry->total = own[entry->which] += entry->amount;
        } else if (entry->verb == SR_APP_ATTACKED) {
            entry->total = own[SR_AUTHORITY] - entry->amount;
        }
    }
}

/* False if the kind does not apply there. */
static bool try_at(const sr_source *game, size_t kind, size_t at) {
    const sr_record *real = game->record;
    forgery f = {.at = at, .end = at + 1, .seat = 1};
    size_t start = 0;
    for (size_t i = 0; i <= at; i++) {
        start = sr_is_decision(&real->entries[i]) && real->entries[i].verb != SR_APP_ACQUIRED
                    ? i
                    : start;
        f.seat = real->entries[i].verb == SR_SAID_TURN ? real->entries[i].seat : f.seat;
    }
    while (f.end < real->entry_count && !sr_is_decision(&real->entries[f.end])) {
        f.end++;
    }
    sr_add_bytes(&f.entries, real->entries, real->entry_count * sizeof(sr_entry));
    memset(sr_buf_reserve(&f.entries, 2 * sizeof(sr_entry)), 0, 2 * sizeof(sr_entry));
    bool applies = (f.end < real->entry_count || kinds[kind].tamper == swap_winner) &&
                   kinds[kind].tamper(&f, entry_at(&f, at));
    if (applies) {
        mend_totals(&f, real);
        sr_record forged = *real;
        sr_judgement judgement;
        forged.entries = entry_at(&f, 0);
        forged.entry_count = SR_ITEM_COUNT(f.entries, sr_entry);
        sr_replay(&forged, NULL, &judgement);
        bool caught = (judgement.verdict == SR_ILLEGAL || judgement.verdict == SR_DIVERGED) &&
                      judgement.fault.entry >= start && judgement.fault.entry <= f.end;
        kinds[kind].made++;
        kinds[kind].caught += caught;
        if (!caught) {
            printf("missed: %s:%u: %s: %s at line %u %s\n", game->file, real->entries[at].line,
                   kinds[kind].name, sr_verdict_name(judgement.verdict), judgement.fault.line,
                   judgement.fault.message);
        }
    }
    sr_buf_free(&f.entries);
    return applies;
}

static void tamper_with(void *dice, const sr_source *game, sr_results *results) {
    enum { PER_GAME = 3 };
    static const uint8_t seed[SR_SEED_BYTES];
    size_t count = game->record->entry_count;
    results->verdicts[SR_LEGAL]++;
    for (size_t kind = 0; kind < SR_COUNT_OF(kinds); kind++) {
        for (size_t made = 0, tries = 0; made < PER_GAME && tries < count && count > 1; tries++) {
            made += try_at(game, kind, 1 + sr_stream_below(dice, seed, (unsigned)count - 1));
        }
    }
}

int main(int argc, char **argv) {
    sr_stream dice = {0};
    const sr_tool tool = {"tamper", "PATH...", "", "", (const sr_option[]){{0}}, 1};
    int status = sr_each_game(&(sr_game_job){.context = &dice, .jobs = 1, .on_game = tamper_with},
                              sr_start_tool(&tool, argc, argv));
    for (size_t kind = 0; kind < SR_COUNT_OF(kinds); kind++) {
        printf("%4u of %4u  %s\n", kinds[kind].caught, kinds[kind].made, kinds[kind].name);
        status = kinds[kind].made && kinds[kind].caught == kinds[kind].made ? status : EXIT_FAILURE;
    }
    return status;
}
