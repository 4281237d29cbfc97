/* Planted wins and blunders, and the search bot's blindness. */
#include "log/words.h"
#include "review/review.h"
#include "support.h"

#define SEEDED "Sets core; Seed 0202020202020202020202020202020202020202020202020202020202020202; "
#define MID_GAME                                                                                   \
    SEEDED "Turn 5; Deck1 6 Scout, 2 Viper; Hand1 Freighter, Trade Pod, Scout; Row Command Ship, " \
           "Blob Fighter, Mothership, Brain World, Fleet HQ; "

static sr_moment judged(const char *position, const char *actions, sr_action action) {
    sr_weigh_cards();
    assert_legal(position, actions);
    sr_moment moment = {
        .state = table, .action = action, .sets = SR_CORE_SET, .may_have_missed_win = true};
    sr_judge_moment(&moment);
    return moment;
}

static void assert_line(const sr_moment *moment, const char *expected) {
    sr_buf words = {0};
    for (unsigned i = 0; i < moment->win_length; i++) {
        sr_add(&words, i ? ", " : "");
        sr_add_action(&words, moment->win[i]);
    }
    assert_string_equal(sr_buf_text(&words), expected);
    sr_buf_free(&words);
}

TEST(a_planted_win_is_found) {
    sr_moment moment =
        judged(SEEDED "Hand1 Ram, Scout; Play1 Battle Station; Play2 Trading Post; Authority2 6",
               "", (sr_action){0});
    assert_line(&moment, "play Ram, scrap Battle Station, attack Trading Post, attack 6");
    moment =
        judged(SEEDED "Hand1 Ram, Scout; Play1 Battle Station; Play2 Trading Post; Authority2 7",
               "", (sr_action){0});
    assert_line(&moment, "");
}

TEST(a_win_that_needs_a_lucky_draw_is_not_missed) {
    sr_moment moment =
        judged(SEEDED "Hand1 Corvette; Deck1 Ram, 4 Scout; Authority2 6", "", (sr_action){0});
    assert_line(&moment, "");
}

TEST(a_blunder_is_judged_alike_whatever_is_hidden) {
    sr_action end = {.verb = SR_END};
    sr_moment one = judged(MID_GAME "Hand2 Ram, 4 Scout; Deck2 4 Scout, 2 Viper, Cutter",
                           "play Freighter, play Trade Pod, play Scout", end);
    sr_action chosen = sr_search_bot(sr_trained_net(), &table);
    sr_moment two = judged(MID_GAME "Hand2 Cutter, 2 Viper, 2 Scout; Deck2 6 Scout, Ram",
                           "play Freighter, play Trade Pod, play Scout", end);
    assert_true(one.loss > 0.1);
    assert_int_equal(one.better.verb, SR_BUY);
    assert_float_equal(one.loss, two.loss, 0);
    assert_int_equal(one.better.card, two.better.card);
    assert_int_equal(chosen.verb, SR_BUY);
    assert_int_equal(chosen.card, sr_search_bot(sr_trained_net(), &table).card);
}

TEST(no_card_of_a_hidden_row_is_advised) {
    sr_moment moment =
        judged("Sets core; Turn 5; Hand1 2 Freighter; Deck1 8 Scout; Deck2 8 Scout, 2 Viper",
               "play Freighter, play Freighter", (sr_action){.verb = SR_END});
    assert_true(moment.loss == 0 || moment.better.card == sr_explorer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_win_is_found),
        cmocka_unit_test(a_win_that_needs_a_lucky_draw_is_not_missed),
        cmocka_unit_test(a_blunder_is_judged_alike_whatever_is_hidden),
        cmocka_unit_test(no_card_of_a_hidden_row_is_advised),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
