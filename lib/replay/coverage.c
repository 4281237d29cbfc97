#include "replay/coverage.h"

#include "cards/names.h"

/* A standing effect has no event of its own: it counts when a base falls or a card is bought under
 * it. */
static void cover_standing(sr_coverage *coverage, const sr_side *side, enum sr_trigger trigger) {
    for (unsigned i = 0; i < side->play_count; i++) {
        const sr_ability *ability = sr_card_ability(side->play[i].as, SR_SLOT_WHENEVER);
        if (ability && ability->trigger == trigger) {
            coverage->abilities[side->play[i].as][SR_SLOT_WHENEVER] = true;
        }
    }
}

static void cover_step(void *context, const sr_step *step) {
    sr_coverage *coverage = context;
    for (size_t i = 0; i < step->event_count; i++) {
        const sr_event *event = &step->events[i];
        if (event->kind == SR_EV_ABILITY) {
            coverage->abilities[event->card][event->which] = true;
        } else if (event->kind == SR_EV_ABSORB) {
            coverage->abilities[event->source][SR_SLOT_WHENEVER] = true;
        } else if (event->kind == SR_EV_PLAY || event->kind == SR_EV_CREATE) {
            coverage->cards[event->card] = true;
        }
    }
    for (unsigned side = 0; side < 2; side++) {
        coverage->cards[sr_starts[step->state->sides[side].start].commander] = true;
        if (step->action.verb == SR_ATTACK_BASE || step->action.verb == SR_BUY) {
            cover_standing(coverage, &step->state->sides[side],
                           step->action.verb == SR_BUY ? SR_ON_ROW : SR_ON_DEFENSE);
        }
    }
}

void sr_replay_covering(const sr_record *record, sr_coverage *coverage, sr_judgement *judgement) {
    sr_replay(record, &(sr_observer){cover_step, coverage}, judgement);
    coverage->rules[judgement->fault.rule] = true;
}

unsigned sr_add_uncovered(sr_buf *out, const sr_coverage *coverage, sr_set_mask sets) {
    unsigned count = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        const sr_card_def *def = &sr_cards[card];
        if (!(sets >> def->set & 1)) {
            continue;
        }
        if (!def->abilities[0].effects && !coverage->cards[card]) {
            sr_add_format(out, "not covered: %s in play\n", def->name);
            count++;
        }
        for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
            if (!coverage->abilities[card][def->abilities[i].slot]) {
                sr_add_format(out, "not covered: %s, %s ability\n", def->name,
                              sr_slot_names[def->abilities[i].slot]);
                count++;
            }
        }
    }
    for (sr_rule rule = SR_RULE_GAME_OVER; rule < SR_RULE_COUNT; rule++) {
        if (!coverage->rules[rule]) {
            sr_add_format(out, "not covered: rule %s: %s\n", sr_rule_name(rule),
                          sr_rule_text(rule));
            count++;
        }
    }
    return count;
}
