/* threads LOG: threads that share a log and a game get the same results, from the first call on. */
#include <pthread.h>

#include "support.h"

enum { THREADS = 8, RESULTS = 4, STACK_BYTES = 1 << 20, MOST_ACTIONS = 3000 };

static const char *text;
static starlog_log *shared_log;
static starlog_game *shared_game;

static char *play_out(const starlog_game *from) {
    starlog_game *game = starlog_copy(from);
    for (unsigned step = 0; step < MOST_ACTIONS && starlog_decider(game) > 0; step++) {
        char *action = starlog_action(game, step * step % (unsigned)starlog_action_count(game));
        EXPECT(starlog_apply(game, action) == 0);
        starlog_free(action);
    }
    char *record = starlog_record(game, nullptr, nullptr);
    starlog_game_free(game);
    return record;
}

static void *work(void *place) {
    char **results = place;
    starlog_log *log = read_text(text);
    starlog_game *game = starlog_start("threads", "all", nullptr);
    const starlog_log *used = shared_log ? shared_log : log;
    results[0] = starlog_verify(used, 0);
    results[1] = starlog_show(used, 0, "html", 0);
    results[2] = play_out(shared_game ? shared_game : game);
    starlog_log *played = read_text(results[2]);
    EXPECT(strcmp(starlog_verdict(played, 0), "legal") == 0);
    char *opening = starlog_record(game, nullptr, nullptr);
    starlog_log *opened = read_text(opening);
    results[3] = starlog_review(opened, 0, "json", 0);
    starlog_free(opening);
    starlog_log_free(opened);
    starlog_log_free(played);
    starlog_log_free(log);
    starlog_game_free(game);
    return nullptr;
}

static void run_threads(char *results[THREADS][RESULTS]) {
    pthread_t threads[THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 0; i < THREADS; i++) {
        EXPECT(pthread_create(&threads[i], &attributes, work, results[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], nullptr);
    }
    pthread_attr_destroy(&attributes);
}

int main(int argc, char **argv) {
    char *apart[THREADS][RESULTS];
    char *together[THREADS][RESULTS];
    char *alone[RESULTS];
    EXPECT(argc == 2);
    text = text_of(argv[1]);
    run_threads(apart);
    shared_log = read_text(text);
    shared_game = starlog_start("threads", "all", nullptr);
    run_threads(together);
    work(alone);
    for (int result = 0; result < RESULTS; result++) {
        for (int i = 0; i < THREADS; i++) {
            EXPECT(is_text(apart[i][result], alone[result]));
            EXPECT(is_text(together[i][result], alone[result]));
        }
        starlog_free(alone[result]);
    }
    starlog_log_free(shared_log);
    starlog_game_free(shared_game);
    return 0;
}
