/* Breaks one rule in app logs, keeps the logs' own sums right, and expects the fault at that
 * action. Prints how many of each kind were caught, and each that was not. */
#include "cli/games.h"
#include "kinds.h"
#include "rules/chance.h"

enum { MOST_KINDS = 64 };
static struct {
    unsigned made, caught, doubted;
} tallies[MOST_KINDS];

static void mend_totals(forgery *f, const sr_record *real) {
    int32_t totals[3][SR_RESOURCE_COUNT] = {{}};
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

/* Nobody is accused where another wording of an unconfirmed card in that very action would do. */
static bool is_doubted(const forgery *f, const sr_judgement *judgement, size_t start) {
    bool names_one = false;
    for (size_t i = start; i < f->end; i++) {
        const sr_card_def *def = &sr_cards[entry_at(f, i)->card];
        names_one |= (def->traits & SR_UNCONFIRMED) && strstr(judgement->fault.message, def->name);
    }
    return names_one && judgement->verdict == SR_UNSUPPORTED &&
           strstr(judgement->fault.message, "is unconfirmed");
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
        if (real->entries[i].verb == SR_SAID_TURN) {
            f.seat = real->entries[i].seat;
            f.turn = real->entries[i].amount;
        }
    }
    while (f.end < real->entry_count && !sr_is_decision(&real->entries[f.end])) {
        f.end++;
    }
    sr_add_bytes(&f.entries, real->entries, real->entry_count * sizeof(sr_entry));
    memset(sr_buf_reserve(&f.entries, LOOK_AHEAD * sizeof(sr_entry)), 0,
           LOOK_AHEAD * sizeof(sr_entry));
    bool applies = (f.end < real->entry_count || kinds[kind].may_be_last) &&
                   kinds[kind].tamper(&f, entry_at(&f, at));
    if (applies) {
        mend_totals(&f, real);
        sr_record forged = *real;
        sr_judgement judgement;
        forged.entries = entry_at(&f, 0);
        forged.entry_count = SR_ITEM_COUNT(f.entries, sr_entry);
        sr_replay(&forged, nullptr, &judgement);
        bool caught = (judgement.verdict == SR_ILLEGAL || judgement.verdict == SR_DIVERGED) &&
                      judgement.fault.entry >= start && judgement.fault.entry <= f.end;
        bool doubted = is_doubted(&f, &judgement, start);
        tallies[kind].made++;
        tallies[kind].doubted += doubted;
        tallies[kind].caught += caught;
        if (!caught && !doubted) {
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
    for (size_t kind = 0; kind < kind_count; kind++) {
        for (size_t made = 0, tries = 0; made < PER_GAME && tries < count && count > 1; tries++) {
            made += try_at(game, kind, 1 + sr_stream_below(dice, seed, (unsigned)count - 1));
        }
    }
}

int main(int argc, char **argv) {
    sr_stream dice = {};
    const sr_tool tool = {"tamper", "PATH...", "", "", (const sr_option[]){{}}, 1};
    int status = sr_each_game(&(sr_game_job){.context = &dice, .jobs = 1, .on_game = tamper_with},
                              sr_start_tool(&tool, argc, argv));
    for (size_t kind = 0; kind < kind_count; kind++) {
        printf("%4u of %4u  %s", tallies[kind].caught, tallies[kind].made, kinds[kind].name);
        printf(tallies[kind].doubted ? " (%u more turn on an unconfirmed card)\n" : "\n",
               tallies[kind].doubted);
    }
    return status;
}
