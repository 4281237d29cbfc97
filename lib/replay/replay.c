#include "replay/replay.h"

#include "replay/judge.h"
#include "replay/straight.h"

const char *sr_verdict_name(enum sr_verdict verdict) {
    static const char *const names[] = {"legal", "illegal", "diverged", "unsupported",
                                        "unreadable"};
    return names[verdict];
}

static void clear_outcome(sr_outcome *outcome) {
    memset(&outcome->misfit, 0, sizeof *outcome - offsetof(sr_outcome, misfit));
}

/* Where nobody watches, it is quicker to try the straight way than to see first if it will do. */
static void find_outcome(const sr_record *record, const sr_observer *observer,
                         sr_outcome *outcome) {
    clear_outcome(outcome);
    if (observer ? sr_is_straight(record) : record->setup.seeded) {
        sr_replay_straight(record, observer, outcome);
        if ((outcome->misfit.rule == SR_OK && !outcome->limit) || sr_is_straight(record)) {
            return;
        }
        clear_outcome(outcome);
    }
    sr_fit(record, observer, outcome);
}

static void state_facts(const sr_record *record, const sr_outcome *outcome, sr_judgement *out) {
    const sr_state *state = &outcome->state;
    bool claims_award = record->has_result && record->ending == SR_AWARDED &&
                        !outcome->misfit.rule && !outcome->limit;
    uint8_t awarded = claims_award ? record->winner : outcome->awarded;
    out->ending = state->ending || !awarded ? state->ending : SR_AWARDED;
    out->winner = state->ending ? state->winner : awarded;
    out->turns = state->turn;
    out->actions = outcome->actions;
    out->authority[0] = state->sides[0].authority;
    out->authority[1] = state->sides[1].authority;
    out->sets = record->setup.sets ? record->setup.sets : sr_sets_named(record);
    for (unsigned side = 0; side < 2 && !record->setup.sets; side++) {
        sr_card commander = sr_starts[state->sides[side].start].commander;
        out->sets |= commander ? (sr_set_mask)1 << sr_cards[commander].set : 0;
    }
}

void sr_replay(const sr_record *record, const sr_observer *observer, sr_judgement *judgement) {
    memset(judgement, 0, offsetof(sr_judgement, fault.message) + 1);
    sr_outcome outcome;
    bool replays = sr_can_be_replayed(record);
    if (replays) {
        find_outcome(record, observer, &outcome);
        state_facts(record, &outcome, judgement);
        judgement->assumes = sr_assumptions(record, &outcome.state, judgement->ending);
    }
    sr_judge(record, replays ? &outcome : nullptr, judgement);
}

void sr_replay_release(void) {
    sr_fit_release();
}
