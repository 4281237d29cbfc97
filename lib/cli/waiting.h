/* Waiting for a database that another program holds. */
#ifndef SR_CLI_WAITING_H
#define SR_CLI_WAITING_H

/* Sleeps a moment, and soon says why. False on an interrupt, or after half an hour. */
bool sr_wait_for_database(const char *path, int tries);

#endif
