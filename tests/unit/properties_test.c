/* What holds in every game, tried on seeded ones of each set, of all together, and of each variant.
 */
#include "bots/bots.h"
#include "log/pack.h"
#include "log/srl.h"
#include "log/srn.h"
#include "log/words.h"
#include "render/view.h"
#include "rules/chance.h"
#include "support.h"
#include "table/match.h"

enum { GAMES_OF_A_SET = 4, GAMES_OF_ALL = 30, GAMES_OF_A_VARIANT = 2, TURNS = 60 };

static sr_table played;

static void try_games(sr_match_plan plan, unsigned count, void (*try_game)(const sr_record *)) {
    plan.names[0] = "A";
    plan.names[1] = "B";
    plan.turn_limit = TURNS;
    for (unsigned game = 0; game < count; game++) {
        plan.players[0].kind = game % 2 ? &sr_random_player : &sr_greedy_player;
        plan.players[1].kind = game % 4 == 1 ? &sr_random_player : &sr_greedy_player;
        plan.checks = game % 3;
        sr_deal_game(&plan, game, &played);
        sr_play_on(&plan, &played);
        assert_true(played.scribe.state.ending || played.scribe.state.turn > TURNS);
        try_game(&played.scribe.record);
        sr_clear_table(&played);
    }
}

/* Calls `try_game` on each game, with its record in `played`. */
static void for_each_game(void (*try_game)(const sr_record *)) {
    for (size_t set = 0; set < sr_set_count; set++) {
        sr_match_plan plan = {.seed = {(uint8_t)set}, .sets = SR_CORE_SET | (sr_set_mask)1 << set};
        try_games(plan, GAMES_OF_A_SET, try_game);
    }
    try_games((sr_match_plan){.sets = sr_all_sets()}, GAMES_OF_ALL, try_game);
    for (sr_card variant = 1; variant < sr_card_count; variant++) {
        sr_tag tag = {"Variant", sr_cards[variant].name};
        sr_match_plan plan = {.seed = {(uint8_t)variant}, .tags = &tag, .tag_count = 1};
        for (int mixed = 0; mixed < 2 && sr_cards[variant].type == SR_VARIANT; mixed++) {
            plan.sets = mixed ? sr_all_sets() : SR_CORE_SET;
            try_games(plan, GAMES_OF_A_VARIANT, try_game);
            assert_int_equal(played.scribe.state.variant, variant);
        }
    }
}

static void replay_legal(const sr_record *record, void (*on_step)(void *, const sr_step *),
                         void *context) {
    sr_replay(record, &(sr_observer){on_step, context}, &verdict);
    sr_replay_release();
    assert_string_equal(verdict.fault.message, "");
}

#define COUNT_PILE(pile) count_cards(counts, (pile).cards, (pile).count)
static void count_cards(int *counts, const sr_card *cards, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        counts[cards[i]]++;
    }
}

static void check_census(void *first_counts, const sr_step *step) {
    const sr_state *state = step->state;
    int counts[SR_CARD_LIMIT] = {};
    for (unsigned side = 0; side < 2; side++) {
        uint8_t owned[SR_CARD_LIMIT];
        sr_owned_cards(state, side, owned);
        for (sr_card number = 1; number < sr_card_count; number++) {
            counts[number] += owned[number] + (side ? state->heap[number] : 0);
            counts[number] *= !(sr_cards[number].traits & SR_TOKEN);
        }
        COUNT_PILE(state->sides[side].gambits);
        COUNT_PILE(state->sides[side].missions);
        COUNT_PILE(state->sides[side].aside);
    }
    COUNT_PILE(state->row);
    COUNT_PILE(state->events);
    count_cards(counts, state->trade_deck, state->trade_deck_count);
    counts[sr_explorer] += state->explorers;
    if (!step->action.verb) {
        memcpy(first_counts, counts, sizeof counts);
    }
    assert_memory_equal(first_counts, counts, sizeof counts);
}

static void try_census(const sr_record *record) {
    int first_counts[SR_CARD_LIMIT];
    replay_legal(record, check_census, first_counts);
}

TEST(every_card_is_in_exactly_one_zone) {
    for_each_game(try_census);
}

static bool is_listed(const sr_action *legal, size_t count, sr_action action) {
    for (size_t i = 0; i < count; i++) {
        bool is_smaller_attack = action.verb == SR_ATTACK && legal[i].verb == SR_ATTACK &&
                                 action.amount >= 1 && action.amount <= legal[i].amount;
        if (is_smaller_attack || memcmp(&legal[i], &action, sizeof action) == 0) {
            return true;
        }
    }
    return false;
}

/* Near misses find more than noise does: a legal action, or the last one, with a field changed. */
static sr_action vary(sr_action action, const sr_state *state, sr_stream *dice) {
    const sr_side *side = &state->sides[sr_stream_below(dice, state->seed, 2)];
    unsigned pick = sr_stream_below(dice, state->seed, 1000);
    switch (sr_stream_below(dice, state->seed, 5)) {
    case 0:
        action.verb = (uint8_t)(1 + pick % (SR_VERB_COUNT - 1));
        break;
    case 1:
        action.which = (uint8_t)(pick % SR_CHOICE_COUNT);
        break;
    case 2:
        action.card = side->play_count ? side->play[pick % side->play_count].card : 1;
        break;
    case 3:
        action.card = side->discard.count ? side->discard.cards[pick % side->discard.count] : 1;
        break;
    default:
        action.amount = (int16_t)(pick % 9);
    }
    return action;
}

static void check_listing(void *dice, const sr_step *step) {
    sr_action legal[SR_ACTION_LIMIT + 1];
    size_t count = sr_legal_actions(step->state, legal);
    assert_true(count > 0 || step->state->ending);
    legal[count] = step->action;
    sr_state state = *step->state;
    for (size_t i = 0; i < 3 * (count + 1); i++) {
        sr_action action = i % 3 ? vary(legal[i / 3], &state, dice) : legal[i / 3];
        bool is_note = action.verb == SR_REVEAL && action.which == SR_ZONE_ROW;
        if (action.verb == SR_CONCEDE || is_note ||
            !sr_is_well_formed(&(sr_entry){.action = action})) {
            continue;
        }
        bool accepted = sr_apply(&state, action, nullptr) == SR_OK;
        assert_int_equal(accepted, is_listed(legal, count, action));
        if (accepted) {
            memcpy(&state, step->state, sizeof state);
        }
    }
    assert_int_equal(memcmp((const char *)&state, (const char *)step->state, sizeof state), 0);
}

static void try_listing(const sr_record *record) {
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    replay_legal(record, check_listing, &dice);
}

TEST(an_action_is_accepted_only_if_listed_and_a_refusal_changes_nothing) {
    for_each_game(try_listing);
}

static void write_srn(void *out, const sr_record *record) {
    sr_add_srn(out, record);
}

static void write_srl(void *out, const sr_record *record) {
    sr_frame frame = {};
    sr_frame_add(&frame, record);
    sr_frame_seal(&frame, out);
    sr_frame_free(&frame);
}

static void try_round_trip(const sr_record *record) {
    sr_buf forms[3] = {{}};
    write_srl(&forms[0], record);
    sr_read_frame((sr_span){forms[0].data, forms[0].length}, (sr_sink){write_srn, &forms[1]});
    sr_read_srn((sr_span){forms[1].data, forms[1].length}, 0, (sr_sink){write_srl, &forms[2]});
    assert_int_equal(forms[0].length, forms[2].length);
    assert_memory_equal(forms[0].data, forms[2].data, forms[0].length);
    for (int i = 0; i < 3; i++) {
        sr_buf_free(&forms[i]);
    }
}

TEST(srl_to_srn_and_back_loses_nothing) {
    for_each_game(try_round_trip);
}

/* What someone at the table would write down: the actions, and each event as it turns up. */
static void observe(void *entries, const sr_step *step) {
    if (step->action.verb) {
        *SR_APPEND(entries, sr_entry) = (sr_entry){.action = step->action};
    }
    for (size_t i = 0; i < step->event_count; i++) {
        if (step->events[i].kind == SR_EV_REVEAL && step->events[i].from == SR_ZONE_TRADE_DECK) {
            *SR_APPEND(entries, sr_entry) =
                (sr_entry){.verb = SR_REVEAL, .card = step->events[i].card};
        }
    }
}

static void try_without_seed(const sr_record *record) {
    sr_buf entries = {};
    replay_legal(record, observe, &entries);
    sr_record observed = *record;
    observed.setup.seeded = false;
    for (unsigned side = 0; side < 2; side++) {
        observed.setup.commanders[side] =
            sr_starts[played.scribe.state.sides[side].start].commander;
    }
    observed.entries = SR_ITEMS(entries, sr_entry);
    observed.entry_count = SR_ITEM_COUNT(entries, sr_entry);
    sr_replay(&observed, nullptr, &verdict);
    sr_replay_release();
    sr_buf_free(&entries);
    assert_string_equal(verdict.fault.message, "");
    assert_int_equal(verdict.authority[0], played.scribe.state.sides[0].authority);
    assert_int_equal(verdict.authority[1], played.scribe.state.sides[1].authority);
}

TEST(a_game_is_still_legal_without_its_seed) {
    for_each_game(try_without_seed);
}

static void assert_same_action(sr_action one, sr_action other) {
    assert_memory_equal(&one, &other, sizeof one);
}

static void check_blindness(void *before, const sr_step *step) {
    if (step->action.verb > SR_PLAY && step->turn % 9 == 0) {
        const sr_state *state = before;
        sr_state other;
        sr_redeal(&other, state, sr_decider(state) + 1, 0, (const uint8_t[SR_SEED_BYTES]){7});
        const sr_net *net = sr_trained_net();
        assert_same_action(sr_greedy(state), sr_greedy(&other));
        assert_same_action(sr_learned(net, state), sr_learned(net, &other));
        if (step->turn == 18 && step->action.verb == SR_BUY) {
            assert_same_action(sr_search_bot(net, state), sr_search_bot(net, &other));
        }
        sr_state again[2];
        sr_redeal(&again[0], state, sr_decider(state) + 1, 0, (const uint8_t[SR_SEED_BYTES]){8});
        sr_redeal(&again[1], &other, sr_decider(state) + 1, 0, (const uint8_t[SR_SEED_BYTES]){8});
        assert_int_equal(sr_state_hash(&again[0]), sr_state_hash(&again[1]));
    }
    *(sr_state *)before = *step->state;
}

static void add_message(sr_buf *out, const sr_state *state, unsigned seat) {
    sr_seat_view view = {state, seat};
    sr_add_view(out, &view);
    sr_add_options(out, &view);
}

/* The order of a pile, and the seed, are out of sight too. */
static void check_message(void *, const sr_step *step) {
    sr_state other;
    sr_buf messages[2] = {{}};
    unsigned seat = sr_decider(step->state) + 1;
    sr_redeal(&other, step->state, seat, 0, (const uint8_t[SR_SEED_BYTES]){(uint8_t)step->turn});
    add_message(&messages[0], step->state, seat);
    add_message(&messages[1], &other, seat);
    assert_string_equal(sr_buf_text(&messages[0]), sr_buf_text(&messages[1]));
    sr_buf_free(&messages[0]);
    sr_buf_free(&messages[1]);
}

static void try_messages(const sr_record *record) {
    replay_legal(record, check_message, nullptr);
}

TEST(what_a_seat_cannot_see_changes_no_byte_that_it_is_sent) {
    for_each_game(try_messages);
}

static void try_blindness(const sr_record *record) {
    sr_state before;
    replay_legal(record, check_blindness, &before);
}

TEST(a_sample_owes_nothing_to_cards_out_of_sight) {
    for_each_game(try_blindness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_is_in_exactly_one_zone),
        cmocka_unit_test(an_action_is_accepted_only_if_listed_and_a_refusal_changes_nothing),
        cmocka_unit_test(srl_to_srn_and_back_loses_nothing),
        cmocka_unit_test(a_game_is_still_legal_without_its_seed),
        cmocka_unit_test(a_sample_owes_nothing_to_cards_out_of_sight),
        cmocka_unit_test(what_a_seat_cannot_see_changes_no_byte_that_it_is_sent),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
