/* Games for tests, written in the notation. */
#ifndef SR_TESTS_SUPPORT_H
#define SR_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "replay/replay.h"

/* The state after the last play(), or before its fault, and the verdict. */
extern sr_state table;
extern sr_judgement verdict;

/* Replays a game. `position` is its tags in short: "Hand1 2 Scout, Viper; Play2 Mech World".
 * Unless it says otherwise, the trade deck is empty, so that nothing comes by chance. */
void play(const char *position, const char *actions);

/* The name of the rule that the game breaks, or "ok". */
const char *broken_rule(const char *position, const char *actions);

#define assert_legal(position, actions) assert_string_equal(broken_rule(position, actions), "ok")
#define assert_breaks(rule, position, actions)                                                     \
    assert_string_equal(broken_rule(position, actions), rule)
#define assert_pools(trade_left, combat_left)                                                      \
    (assert_int_equal(table.now.trade, trade_left), assert_int_equal(table.now.combat, combat_left))

sr_card card(const char *name);
int copies_in(const sr_card *cards, unsigned count, const char *name);
#define COPIES(pile, name) copies_in((pile).cards, (pile).count, name)

/* A test of that name, for cmocka_unit_test(). */
#define TEST(name) static void name(void **)

#endif
