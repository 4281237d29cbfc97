/* What the files of a person at the keyboard share. */
#ifndef SR_TABLE_PERSON_H
#define SR_TABLE_PERSON_H

#include "table/commentary.h"
#include "table/intent.h"
#include "table/player.h"
#include "table/takeback.h"

typedef struct {
    sr_player *player;
    const char *const *names;
    const sr_state *state;
    unsigned side;
    sr_commentary commentary;
    sr_takebacks takebacks;
    sr_buf history;
    sr_buf line;  /* that was typed last */
    size_t taken; /* of that */
    sr_intent intent;
    bool plays_all;
    bool is_warned; /* of ending the turn, by the entry before */
    bool has_sat, quits;
    unsigned shown_turn; /* whose table was shown last */
} sr_person;

/* dialogue.c. With no verb, the person quits or takes an entry back. */
sr_action sr_converse(sr_person *person);
void sr_forget_entries(sr_person *person);

/* commands.c. The phrase is folded. False if it is no command, and so may be an action. */
bool sr_obey_command(sr_person *person, const char *phrase);
void sr_show_table(sr_person *person);

/* Adds the commands and the legal actions, each with a closing zero. */
void sr_list_phrases(sr_buf *phrases, const sr_state *state);

#endif
