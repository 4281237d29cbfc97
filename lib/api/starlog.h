/* Starlog: verify, show, review and play games of Star Realms. See starlog(3).
 *
 * A call that fails returns NULL or -1, and changes nothing. A `char *` result is UTF-8, and is the
 * caller's to pass to starlog_free(). Any number of threads may use a handle that is const. */
#ifndef STARLOG_H
#define STARLOG_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct starlog_log starlog_log;   /* the games that were read from some bytes */
typedef struct starlog_game starlog_game; /* a game that is being played */

enum starlog_status { STARLOG_OK, STARLOG_BAD_ARGUMENT, STARLOG_REFUSED, STARLOG_NO_MEMORY };

const char *starlog_version(void);
void starlog_free(char *text);

/* How this thread's last call went, and why if it failed. The text lasts until its next call. */
enum starlog_status starlog_last_status(void);
const char *starlog_last_error(void);

/* Reads a log of any form. `name` stands for the file in results, and `variant` is that of the
 * games that declare none; either may be NULL. What is no log is one game, which is unreadable. */
starlog_log *starlog_read(const void *bytes, size_t size, const char *name, const char *variant);
void starlog_log_free(starlog_log *log);
ptrdiff_t starlog_count(const starlog_log *log);

/* Games count from 0. A verdict is "legal", "illegal", "diverged", "unsupported" or "unreadable",
 * and is not to be freed. The winner is seat 1 or 2, or 0 for none. */
const char *starlog_verdict(const starlog_log *log, size_t index);
int starlog_winner(const starlog_log *log, size_t index);

/* What sr-verify --format json, sr-show and sr-review print for the game. `format` is "text",
 * "json" or "html". `seat` is 1 or 2 for only what that seat could see, or else 0. */
char *starlog_verify(const starlog_log *log, size_t index);
char *starlog_show(const starlog_log *log, size_t index, const char *format, int seat);
char *starlog_review(const starlog_log *log, size_t index, const char *format, int seat);

/* Deals as sr-record does with --seed, --sets and --variant. NULL is each one's default. */
starlog_game *starlog_start(const char *seed, const char *sets, const char *variant);
starlog_game *starlog_copy(const starlog_game *game);
void starlog_game_free(starlog_game *game);

/* The seat whose decision it is, or 0 once the game is over; and the winner, or 0 until then. */
int starlog_decider(const starlog_game *game);
int starlog_game_winner(const starlog_game *game);

/* The decider's legal actions, in the notation: as a JSON list, or one by one from 0. */
char *starlog_actions(const starlog_game *game);
int starlog_action_count(const starlog_game *game);
char *starlog_action(const starlog_game *game, size_t index);

/* Takes an action, such as "buy Cutter". Returns 0. */
int starlog_apply(starlog_game *game, const char *action);

/* What seat 1 or 2 can see, as JSON. Seat 0 sees the hands and decks of both. */
char *starlog_view(const starlog_game *game, int seat);

/* The game so far in the notation, seed and all. A name that is NULL is "Player 1" or "Player 2".
 */
char *starlog_record(const starlog_game *game, const char *player1, const char *player2);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
