/* The players of a database, by any spelling of their names. */
#ifndef SR_STORE_PLAYERS_H
#define SR_STORE_PLAYERS_H

#include <jansson.h>

#include "store/sql.h"

/* The player's number. One who is new is added. */
int64_t sr_find_player(sr_sql *sql, const char *name);

/* Gives the players of a version 1 database their spellings, and joins those who share one. */
void sr_spell_players(sr_sql *sql);

/* Keeps the aliases, as sr_read_aliases() gives them. True if that joined two players. */
bool sr_keep_aliases(sr_sql *sql, json_t *aliases);

#endif
