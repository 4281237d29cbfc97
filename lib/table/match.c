#include "table/match.h"

#include "bots/bots.h"
#include "rules/chance.h"
#include "text/escape.h"
#include "text/rate.h"

const char *const sr_player_kinds[] = {"greedy", "random", "search", "human", NULL};

unsigned sr_deal_game(const sr_match_plan *plan, uint64_t number, sr_scribe *scribe) {
    sr_record *record = &scribe->record;
    sr_weigh_cards();
    sr_clear_record(record);
    record->setup.sets = plan->sets;
    record->setup.seeded = true;
    sr_seed_for_game(record->setup.seed, plan->seed, plan->paired ? number / 2 : number);
    unsigned first = sr_toss(record->setup.seed) ^ (plan->paired && number % 2);
    record->players[0] = plan->names[first];
    record->players[1] = plan->names[!first];
    record->tags = plan->tags;
    record->tag_count = plan->tag_count;
    sr_apply_variant_tag(record);
    scribe->checks = plan->checks;
    sr_scribe_begin(scribe);
    return first;
}

sr_action sr_bot_action(enum sr_player bot, const sr_state *state, sr_stream *dice) {
    if (bot == SR_GREEDY) {
        return sr_greedy(state);
    }
    return bot == SR_SEARCH ? sr_search_bot(state) : sr_random(state, dice, state->seed);
}

bool sr_must_stop(const sr_match_plan *plan, const sr_scribe *scribe) {
    return scribe->state.ending || scribe->state.turn > plan->turn_limit ||
           SR_ITEM_COUNT(scribe->entries, sr_entry) > SR_ENTRY_LIMIT / 2;
}

static SR_WHOLE void play_bots(const sr_match_plan *plan, unsigned first, sr_scribe *scribe) {
    const sr_state *state = &scribe->state;
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    for (sr_rule rule = SR_OK; rule == SR_OK && !sr_must_stop(plan, scribe);) {
        enum sr_player bot = plan->players[sr_decider(state) ^ first];
        rule = sr_scribe_act(scribe, sr_bot_action(bot, state, &dice));
    }
}

unsigned sr_play_game(const sr_match_plan *plan, uint64_t number, sr_scribe *scribe) {
    unsigned first = sr_deal_game(plan, number, scribe);
    const sr_state *state = &scribe->state;
    play_bots(plan, first, scribe);
    sr_scribe_record(scribe, true);
    return state->winner ? ((state->winner - 1U) ^ first) + 1 : 0;
}

/* An unfinished game is half a win. */
void sr_add_score(sr_buf *out, const sr_match_plan *plan, const uint64_t wins[3]) {
    for (int entrant = 0; entrant < 2; entrant++) {
        sr_add(out, entrant ? ", " : "");
        sr_add_plain(out, plan->names[entrant]);
        sr_add_format(out, " %llu", (unsigned long long)wins[entrant + 1]);
    }
    if (wins[0] > 0) {
        sr_add_format(out, ", unfinished %llu", (unsigned long long)wins[0]);
    }
    double games = (double)(wins[0] + wins[1] + wins[2]);
    double score = (double)wins[1] + (double)wins[0] / 2;
    if (games > 1) {
        sr_add(out, ": ");
        sr_add_plain(out, plan->names[0]);
        sr_add_format(out, " scores %.1f%% (95%% interval %.1f%% to %.1f%%)", 100 * score / games,
                      100 * sr_wilson(score, games, -1), 100 * sr_wilson(score, games, 1));
    }
    sr_add_char(out, '\n');
}
