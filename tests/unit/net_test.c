/* The evaluation, and the bots that use it. */
#include <math.h>

#include "bots/bots.h"
#include "bots/routine.h"
#include "support.h"

#define SEEDED "Sets core; Seed 0202020202020202020202020202020202020202020202020202020202020202; "
#define ROW "Row Command Ship, Blob Fighter, Mothership, Brain World, Fleet HQ; "
#define STARTERS "Deck1 8 Scout, 2 Viper; Hand2 5 Scout; Deck2 3 Scout, 2 Viper; Turn 9; "

static int32_t odds_in(const char *position) {
    sr_weigh_cards();
    assert_legal(position, "");
    return sr_closing_odds(sr_trained_net(), &table);
}

TEST(chances_follow_the_logistic_curve) {
    for (int32_t odds = -(12 << SR_ODDS_BITS); odds <= 12 << SR_ODDS_BITS; odds += 997) {
        double exact = 1 / (1 + exp(-(double)odds / (1 << SR_ODDS_BITS)));
        assert_float_equal((double)sr_chance_at(odds) / SR_WON, exact, 0.001);
        assert_int_equal(sr_chance_at(odds) + sr_chance_at(-odds), SR_WON);
    }
}

TEST(only_a_decided_game_is_certain) {
    assert_int_equal(sr_chance_at(SR_DECIDED), SR_WON);
    assert_int_equal(sr_chance_at(-SR_DECIDED), 0);
    assert_in_range(sr_chance_at(SR_DECIDED - 1), 1, SR_WON - 1);
    assert_in_range(sr_chance_at(odds_in(SEEDED ROW STARTERS "Authority1 9000; Authority2 1")),
                    SR_WON / 100 * 95, SR_WON - 1);
}

TEST(authority_and_good_cards_count) {
    int32_t even = odds_in(SEEDED ROW STARTERS);
    assert_true(odds_in(SEEDED ROW STARTERS "Authority2 30") > even);
    assert_true(odds_in(SEEDED ROW STARTERS "Authority1 30") < even);
    assert_true(odds_in(SEEDED ROW STARTERS "Discard1 Battle Blob") > even);
    assert_true(odds_in(SEEDED ROW STARTERS "Discard1 3 Scout") < even);
    assert_true(odds_in(SEEDED ROW STARTERS "Play2 Machine Base") < even);
}

TEST(an_evaluation_does_not_depend_on_those_before_it) {
    static sr_net other;
    static uint8_t weights[SR_WEIGHT_BYTES];
    memset(weights, 1, sizeof weights);
    sr_load_net(&other, weights);
    int32_t first = odds_in(SEEDED ROW STARTERS);
    odds_in(SEEDED ROW STARTERS "Authority1 9000; Play2 Machine Base");
    assert_int_equal(odds_in(SEEDED ROW STARTERS), first);
    assert_int_not_equal(sr_closing_odds(&other, &table), first);
    assert_int_equal(odds_in(SEEDED ROW STARTERS), first);
}

TEST(both_bots_scrap_a_base_to_win) {
    odds_in(SEEDED ROW STARTERS "Play1 Battle Station; Authority2 5");
    assert_int_equal(sr_learned(sr_trained_net(), &table).card, card("Battle Station"));
    assert_int_equal(sr_search_bot(sr_trained_net(), &table).card, card("Battle Station"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_follow_the_logistic_curve),
        cmocka_unit_test(only_a_decided_game_is_certain),
        cmocka_unit_test(authority_and_good_cards_count),
        cmocka_unit_test(an_evaluation_does_not_depend_on_those_before_it),
        cmocka_unit_test(both_bots_scrap_a_base_to_win),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
