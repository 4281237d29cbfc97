#include "table/match.h"

#include <math.h>

#include "explain/phrase.h"
#include "rules/chance.h"
#include "text/escape.h"
#include "text/rate.h"

void sr_deal_game(const sr_match_plan *plan, uint64_t number, sr_table *table) {
    sr_record *record = &table->scribe.record;
    sr_clear_record(record);
    uint8_t seed[SR_SEED_BYTES];
    sr_seed_for_game(seed, plan->seed, plan->paired ? number / 2 : number);
    table->first = (plan->origin ? 0 : sr_toss(seed)) ^ (plan->paired && number % 2);
    for (unsigned entrant = 0; entrant < 2; entrant++) {
        record->players[entrant ^ table->first] = plan->names[entrant];
        if (!table->players[entrant].kind) {
            table->players[entrant] = plan->players[entrant];
        }
        table->players[entrant].why.length = 0;
    }
    sr_add_missing_tags(record, table->tags, plan->tags, plan->tag_count);
    table->reason[0] = '\0';
    table->scribe.checks = plan->checks;
    if (plan->origin) {
        sr_begin_sequel(&table->scribe, &table->position, plan->origin, seed);
        return;
    }
    record->setup.sets = plan->sets;
    record->setup.seeded = true;
    memcpy(record->setup.seed, seed, sizeof seed);
    sr_scribe_begin(&table->scribe);
}

typedef struct {
    sr_table *table;
    sr_player *players[2]; /* by side, as are the views */
    sr_seat_view views[2];
    bool is_watched, is_followed;
} sitting;

static SR_APART void show_action(const sitting *s, unsigned side, sr_action in_public) {
    for (unsigned watcher = 0; watcher < 2; watcher++) {
        sr_player *player = s->players[watcher];
        if (player->kind->watch) {
            player->kind->watch(player, side + 1, in_public);
        }
    }
}

static void show_step(void *context, const sr_step *step) {
    const sitting *s = context;
    for (unsigned side = 0; side < 2; side++) {
        if (s->players[side]->kind->follow) {
            s->players[side]->kind->follow(s->players[side], step);
        }
    }
}

/* The scribe keeps no events, so they come from a copy of the game. */
static SR_RARE void rehearse(const sitting *s, sr_action action) {
    sr_state state = s->table->scribe.state;
    sr_apply_observed(&state, (sr_step){action}, (sr_guess){}, false,
                      &(sr_observer){show_step, (void *)s});
}

static SR_RARE void show_steps_so_far(sitting *s) {
    sr_judgement judgement;
    sr_replay(sr_scribe_record(&s->table->scribe, false), &(sr_observer){show_step, s}, &judgement);
}

/* False if the player asks for none. */
static SR_RARE bool take_back(const sitting *s, unsigned side) {
    unsigned count = s->players[side]->takes_back;
    s->players[side]->takes_back = 0;
    for (unsigned i = 0; i < count; i++) {
        sr_action action = sr_scribe_take_back(&s->table->scribe);
        for (unsigned watcher = 0; watcher < 2; watcher++) {
            if (s->players[watcher]->kind->forget) {
                s->players[watcher]->kind->forget(s->players[watcher], side + 1, action);
            }
        }
    }
    return count > 0;
}

static SR_RARE void explain_refusal(const sitting *s, unsigned side, sr_action action,
                                    sr_rule rule) {
    const sr_scribe *scribe = &s->table->scribe;
    action.seat = (uint8_t)(side + 1);
    sr_phrase_refusal(&s->players[side]->why, &scribe->state, action, rule, scribe->record.players);
}

/* False if the player gives up, or is refused. */
static bool take_decision(const sitting *s, unsigned side) {
    sr_table *table = s->table;
    sr_player *player = s->players[side];
    if (table->save && player->kind->is_person) {
        table->save(table->context, sr_scribe_record(&table->scribe, false));
    }
    sr_action action = player->kind->decide(player, &s->views[side]);
    if (!action.verb) {
        return take_back(s, side);
    }
    sr_action in_public = action;
    if (s->is_watched) {
        action = sr_spell_out(&table->scribe.state, action);
        in_public = sr_action_in_public(&table->scribe.state, action);
        if (s->is_followed) {
            rehearse(s, action);
        }
    }
    sr_rule rule = sr_scribe_act(&table->scribe, action);
    if (rule != SR_OK) {
        explain_refusal(s, side, action, rule);
        return false;
    }
    if (s->is_watched) {
        show_action(s, side, in_public);
    }
    return true;
}

/* A game that outlasts a limit has stalled. */
static bool must_stop(const sr_match_plan *plan, const sr_scribe *scribe) {
    return scribe->state.ending || scribe->state.turn > plan->turn_limit ||
           sr_scribe_is_full(scribe);
}

static SR_WHOLE bool take_decisions(const sr_match_plan *plan, const sitting *s) {
    const sr_scribe *scribe = &s->table->scribe;
    while (!must_stop(plan, scribe)) {
        if (!take_decision(s, sr_decider(&scribe->state))) {
            return false;
        }
    }
    return true;
}

static void award_game(sitting *s, unsigned loser) {
    sr_table *table = s->table;
    sr_record *record = &table->scribe.record;
    sr_buf reason = {};
    sr_add_format(&reason, "%s forfeits: %s", record->players[loser],
                  sr_buf_text(&s->players[loser]->why));
    sr_copy_fitting(table->reason, sizeof table->reason, sr_buf_text(&reason));
    sr_buf_free(&reason);
    sr_add_missing_tags(record, table->tags, &(sr_tag){"Reason", table->reason}, 1);
    record->ending = SR_AWARDED;
    record->winner = (uint8_t)(2 - loser);
}

bool sr_play_on(const sr_match_plan *plan, sr_table *table) {
    const sr_record *record = &table->scribe.record;
    sr_briefing briefing = {record->players, record->setup.sets, record->setup.variant};
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    sitting s = {table};
    for (unsigned side = 0; side < 2; side++) {
        sr_player *player = s.players[side] = &table->players[side ^ table->first];
        s.views[side] = (sr_seat_view){&table->scribe.state, side + 1, &dice};
        s.is_followed |= player->kind->follow != nullptr;
        s.is_watched |= player->kind->watch || player->kind->follow;
        if (player->kind->begin) {
            player->kind->begin(player, &s.views[side], &briefing);
        }
    }
    if (s.is_followed) {
        show_steps_so_far(&s);
    }
    bool is_played_out = take_decisions(plan, &s);
    unsigned last = sr_decider(&table->scribe.state);
    if (!is_played_out && s.players[last]->why.length == 0) {
        return false;
    }
    sr_scribe_record(&table->scribe, true);
    if (!is_played_out) {
        award_game(&s, last);
    }
    for (unsigned side = 0; side < 2; side++) {
        if (s.players[side]->kind->end) {
            s.players[side]->kind->end(s.players[side], record->winner, record->ending);
        }
    }
    return true;
}

unsigned sr_winning_entrant(const sr_table *table) {
    unsigned winner = table->scribe.record.winner;
    return winner ? ((winner - 1) ^ table->first) + 1 : 0;
}

void sr_clear_table(sr_table *table) {
    for (sr_player *player = table->players; player < table->players + 2; player++) {
        if (player->memory) {
            player->kind->close(player);
        }
        sr_buf_free(&player->why);
        *player = (sr_player){};
    }
    sr_buf_free(&table->scribe.entries);
}

/* A whole score says only that the difference is beyond the other bound. */
static void add_elo(sr_buf *out, double share) {
    static const double nearly = 1e-9;
    if (share < nearly || share > 1 - nearly) {
        sr_add(out, share < nearly ? "-inf" : "+inf");
    } else {
        sr_add_format(out, "%+ld", lround(400 * log10(share / (1 - share))));
    }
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
        sr_add(out, ", Elo ");
        add_elo(out, score / games);
        sr_add(out, " (");
        add_elo(out, sr_wilson(score, games, -1));
        sr_add(out, " to ");
        add_elo(out, sr_wilson(score, games, 1));
        sr_add_char(out, ')');
    }
    sr_add_char(out, '\n');
}
