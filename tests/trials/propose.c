/* Finds a golden game for a mutant: plays at random from positions around its card until the two
 * tables disagree, and then drops all that the disagreement does not need. */
#include "cards/names.h"
#include "log/srn.h"
#include "mutants.h"
#include "replay/replay.h"
#include "rules/chance.h"
#include "table/scribe.h"

enum { TRIES = 30000, LENGTH = 30 };

typedef struct {
    sr_setup setup;
    sr_position position;
    size_t length;
    sr_entry actions[LENGTH];
} draft;

static unsigned roll(unsigned sides) {
    static const uint8_t seed[SR_SEED_BYTES];
    static sr_stream dice;
    return sr_stream_below(&dice, seed, sides);
}

static sr_card companion(sr_card card, unsigned types) {
    for (unsigned kinship = roll(5);; kinship = roll(50) ? kinship : roll(5)) {
        sr_card other = kinship == 4 ? card : (sr_card)(1 + roll(sr_card_count - 1U));
        const sr_card_def *def = &sr_cards[other];
        bool is_kin = kinship == 4 ||
                      (kinship == 3 ? def->set == sr_cards[card].set
                                    : def->set == 0 && (kinship < 2 ||
                                                        (def->factions & sr_cards[card].factions)));
        is_kin =
            is_kin || (sr_card_ability(other, SR_SLOT_DOUBLE_ALLY) && !sr_cards[card].factions);
        if ((def->type & types) && !(def->traits & SR_TOKEN) && is_kin) {
            return other;
        }
    }
}

static void fill(sr_pile *pile, sr_card card, unsigned types, unsigned most) {
    for (unsigned left = roll(most + 1); left > 0; left--) {
        pile->cards[pile->count++] = companion(card, types);
    }
}

static void place(sr_position *position, sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    sr_position_side *own = &position->sides[def->type & (SR_BASE | SR_GAMBIT) && roll(4) == 0];
    bool stays = def->type & (SR_BASE | SR_HERO | SR_TECH | SR_GAMBIT);
    sr_pile *pile = def->type == SR_EVENT       ? &position->trade_deck
                    : def->type == SR_MISSION   ? &own->secrets
                    : def->cost && roll(3) == 0 ? &position->row
                    : stays && (def->type != SR_BASE || (def->traits & SR_TOKEN) || roll(2))
                        ? &own->play
                        : &own->hand;
    pile->cards[pile->count++] = card;
}

static void set_up(draft *d, const mutant *m) {
    *d = (draft){.setup = {.sets = SR_CORE_SET, .seeded = true, .seed = {(uint8_t)roll(256)}},
                 .position = {.turn = 1, .has_trade_deck = true}};
    const sr_changes *changes = sr_cards[m->card].changes;
    d->setup.variant = changes ? m->card : SR_NO_CARD;
    if (m->needs_deal || (changes && changes->draft_cost)) {
        d->setup.sets |= (sr_set_mask)1 << sr_cards[m->card].set & sr_all_sets();
        return;
    }
    d->setup.position = &d->position;
    for (unsigned side = 0; side < 2; side++) {
        sr_position_side *own = &d->position.sides[side];
        own->authority = 50;
        fill(&own->hand, m->card, SR_SHIP | SR_BASE, side ? 4 : 9);
        fill(&own->deck, m->card, SR_SHIP, 7);
        fill(&own->discard, m->card, SR_SHIP | SR_BASE, 3);
        fill(&own->play, m->card, SR_BASE, 3);
    }
    fill(&d->position.row, m->card, SR_SHIP | SR_BASE | SR_HERO, 4);
    fill(&d->position.trade_deck, m->card, SR_SHIP, 2);
    if (!changes) {
        place(&d->position, m->card);
    }
}

static void play_at_random(draft *d, sr_card card) {
    sr_state state;
    bool sound = sr_begin(&state, &d->setup, nullptr) == SR_OK;
    while (sound && d->length < LENGTH && !state.ending && state.turn < 3) {
        sr_action legal[SR_ACTION_LIMIT];
        unsigned count = (unsigned)sr_legal_actions(&state, legal);
        sr_action action = legal[roll(count)];
        for (int tries = 0;
             tries < 4 && !state.task_count && action.verb != SR_PLAY && action.card != card;
             tries++) {
            action = legal[roll(count)];
        }
        sr_apply(&state, action, nullptr);
        d->actions[d->length++] = (sr_entry){.action = action};
    }
}

/* The draft as the true tables play it. It may end in a refusal, which is then expected. */
static const sr_record *write_up(draft *d) {
    static sr_scribe scribe = {.checks = SR_CHECK_ACTIONS};
    static sr_tag tags[] = {{"Variant", nullptr}, {"Expect", nullptr}};
    static sr_buf key;
    key.length = 0;
    sr_add_variant_key(&key, d->setup.variant);
    tags[0].value = sr_buf_text(&key);
    d->setup.position = d->setup.position ? &d->position : nullptr;
    sr_record plain = {
        .players = {"A", "B"}, .setup = d->setup, .entries = d->actions, .entry_count = d->length};
    sr_scribe_renew(&scribe, &plain);
    sr_judgement judgement;
    sr_replay(&scribe.record, nullptr, &judgement);
    tags[1].value = sr_rule_name(judgement.fault.rule);
    scribe.record.tags = tags + !d->setup.variant;
    scribe.record.tag_count = (d->setup.variant ? 1U : 0) + (judgement.fault.rule ? 1U : 0);
    return &scribe.record;
}

static bool notices(const sr_record *record, const mutant *m) {
    toggle(m);
    bool noticed = !is_as_expected(record);
    toggle(m);
    return noticed;
}

static size_t count_noticed(draft *d, const mutant *m, const mutant *others, size_t count) {
    const sr_record *record = write_up(d);
    size_t noticed = notices(record, m);
    for (size_t i = 0; noticed && i < count; i++) {
        noticed += notices(record, &others[i]);
    }
    return noticed;
}

/* False if the draft has no such part. */
static bool drop_part(draft *d, unsigned part) {
    enum { PILE = 12 };
    if (part < LENGTH) {
        size_t at = LENGTH - 1 - part;
        if (at < d->length) {
            memmove(d->actions + at, d->actions + at + 1, (--d->length - at) * sizeof *d->actions);
            return true;
        }
        return false;
    }
    unsigned pile_number = (part - LENGTH) / PILE;
    unsigned at = PILE - 1 - (part - LENGTH) % PILE;
    sr_pile *pile = (sr_pile *)sr_position_pile(&d->position, pile_number / 2, pile_number % 2);
    if (pile && at < pile->count) {
        memmove(pile->cards + at, pile->cards + at + 1, (--pile->count - at) * sizeof(sr_card));
        return true;
    }
    return false;
}

static void trim(draft *d, const mutant *m, const mutant *others, size_t count) {
    enum { PARTS = LENGTH + 2 * SR_TAG_OTHER * 12 };
    size_t wanted = count_noticed(d, m, others, count);
    for (unsigned part = 0; part < 3 * PARTS; part++) {
        draft shorter = *d;
        size_t tags = write_up(d)->tag_count;
        if (drop_part(&shorter, part % PARTS) && write_up(&shorter)->tag_count <= tags &&
            count_noticed(&shorter, m, others, count) >= wanted) {
            *d = shorter;
        }
    }
}

/* Half the games are played on the changed table, to find what only it allows. */
bool propose_golden(sr_buf *out, const mutant *m, const mutant *others, size_t count) {
    enum { ENOUGH = 40 };
    draft best;
    size_t most = 0;
    for (unsigned tries = 0, found = 0; tries < TRIES && found < ENOUGH; tries++) {
        draft d;
        mutant change = *m;
        change.flip = tries > TRIES / 20 && tries % 2 ? m->flip : 0;
        set_up(&d, m);
        toggle(&change);
        play_at_random(&d, m->card);
        toggle(&change);
        size_t noticed = count_noticed(&d, m, others, count);
        found += noticed > 0;
        if (noticed > most) {
            best = d;
            most = noticed;
        }
    }
    if (most > 0) {
        trim(&best, m, others, count);
        sr_add_srn(out, write_up(&best));
    }
    return most > 0;
}
