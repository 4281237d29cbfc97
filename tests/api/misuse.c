/* Wrong arguments, and calls at the wrong moment, are errors that change nothing. */
#include "support.h"

static bool failed_with(enum starlog_status status, const char *part) {
    return starlog_last_status() == status && strstr(starlog_last_error(), part);
}
#define EXPECT_BAD(failure, part) EXPECT((failure) && failed_with(STARLOG_BAD_ARGUMENT, part))
#define EXPECT_REFUSED(failure, part) EXPECT((failure) && failed_with(STARLOG_REFUSED, part))

static void pass_null(void) {
    EXPECT_BAD(!starlog_read(nullptr, 1, nullptr, nullptr), "NULL");
    EXPECT_BAD(starlog_count(nullptr) == -1, "NULL");
    EXPECT_BAD(!starlog_verdict(nullptr, 0), "NULL");
    EXPECT_BAD(starlog_winner(nullptr, 0) == -1, "NULL");
    EXPECT_BAD(!starlog_verify(nullptr, 0), "NULL");
    EXPECT_BAD(!starlog_show(nullptr, 0, "text", 0), "NULL");
    EXPECT_BAD(!starlog_review(nullptr, 0, "text", 0), "NULL");
    EXPECT_BAD(!starlog_copy(nullptr), "NULL");
    EXPECT_BAD(starlog_decider(nullptr) == -1, "NULL");
    EXPECT_BAD(starlog_game_winner(nullptr) == -1, "NULL");
    EXPECT_BAD(!starlog_actions(nullptr), "NULL");
    EXPECT_BAD(starlog_action_count(nullptr) == -1, "NULL");
    EXPECT_BAD(!starlog_action(nullptr, 0), "NULL");
    EXPECT_BAD(starlog_apply(nullptr, "end") == -1, "NULL");
    EXPECT_BAD(!starlog_view(nullptr, 1), "NULL");
    EXPECT_BAD(!starlog_record(nullptr, nullptr, nullptr), "NULL");
    starlog_free(nullptr);
    starlog_log_free(nullptr);
    starlog_game_free(nullptr);
}

static void misuse_a_log(void) {
    EXPECT_BAD(!starlog_read("", 0, nullptr, "no-such"), "no-such");
    starlog_log *log = starlog_read(nullptr, 0, nullptr, nullptr);
    EXPECT(starlog_count(log) == 1 && strcmp(starlog_verdict(log, 0), "unreadable") == 0);
    EXPECT(starlog_last_status() == STARLOG_OK && !*starlog_last_error());
    EXPECT_BAD(!starlog_verify(log, 1), "index 1");
    EXPECT_BAD(!starlog_show(log, 0, "pdf", 0), "text, json, html");
    EXPECT_BAD(!starlog_show(log, 0, nullptr, 0), "format");
    EXPECT_BAD(!starlog_review(log, 0, "text", 3), "seat");
    starlog_log_free(log);
}

static void misuse_a_game(void) {
    EXPECT_BAD(!starlog_start("", nullptr, nullptr), "empty");
    EXPECT_BAD(!starlog_start("a", "fronteirs", nullptr), "did you mean");
    EXPECT_BAD(!starlog_start("a", nullptr, "\xff"), "\\xff");
    starlog_game *game = starlog_start(nullptr, nullptr, nullptr);
    char *before = starlog_record(game, nullptr, nullptr);
    EXPECT_BAD(!starlog_view(game, -1), "seat");
    EXPECT_BAD(!starlog_action(game, (size_t)starlog_action_count(game)), "index");
    EXPECT_BAD(!starlog_record(game, "Ana", "Ana"), "different");
    EXPECT_BAD(starlog_apply(game, nullptr) == -1, "one action");
    EXPECT_BAD(starlog_apply(game, "") == -1, "one action");
    EXPECT_BAD(starlog_apply(game, "end, end") == -1, "one action");
    EXPECT_BAD(starlog_apply(game, "play Scuot") == -1, "Scout");
    EXPECT_REFUSED(starlog_apply(game, "buy Explorer") == -1, "not-enough-trade");
    EXPECT_REFUSED(starlog_apply(game, "done") == -1, "not-asked");
    EXPECT(is_text(starlog_record(game, nullptr, nullptr), before));
    EXPECT(starlog_apply(game, "concede") == 0);
    EXPECT(starlog_decider(game) == 0 && starlog_game_winner(game) == 2);
    EXPECT(starlog_action_count(game) == 0 && is_text(starlog_actions(game), "[]"));
    EXPECT_REFUSED(starlog_apply(game, "end") == -1, "game-over");
    starlog_free(before);
    starlog_game_free(game);
}

static bool has_legal_record(const starlog_game *game) {
    char *record = starlog_record(game, "A \"b\"\n", nullptr);
    starlog_log *log = read_text(record);
    bool is_legal = starlog_count(log) == 1 && strcmp(starlog_verdict(log, 0), "legal") == 0;
    starlog_log_free(log);
    starlog_free(record);
    return is_legal;
}

/* Whatever is taken, at whatever moment, the record stays legal. */
static void act_out_of_place(const char *seed) {
    static const char *const words[] = {"play ?",
                                        "buy ?",
                                        "discard ?",
                                        "scrap ?",
                                        "attack",
                                        "attack 999",
                                        "done",
                                        "use Scout",
                                        "refill Cutter",
                                        "reveal Scout",
                                        "put ?",
                                        "discard Scout",
                                        "scrap Viper from hand",
                                        "destroy Scout",
                                        "copy Cutter",
                                        "choose trade"};
    starlog_game *game = starlog_start(seed, "all", nullptr);
    for (unsigned step = 0; step < 400 && starlog_decider(game) > 0; step++) {
        char *action = starlog_action(game, step * step % (unsigned)starlog_action_count(game));
        EXPECT(starlog_apply(game, action) == 0 && (step % 7 || has_legal_record(game)));
        starlog_free(action);
        for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
            starlog_game *copy = starlog_copy(game);
            EXPECT(starlog_apply(copy, words[i]) == -1 || has_legal_record(copy));
            starlog_game_free(copy);
        }
    }
    starlog_game_free(game);
}

int main(void) {
    pass_null();
    misuse_a_log();
    misuse_a_game();
    for (char seed[] = "a"; *seed < 'k'; ++*seed) {
        act_out_of_place(seed);
    }
    return 0;
}
