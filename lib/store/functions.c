/* glibc declares strptime() only on request. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "store/functions.h"

#include <stdlib.h>
#include <time.h>

#include "cards/names.h"
#include "roster/people.h"
#include "store/intervals.h"
#include "text/rate.h"

/* percent(), wilson_low() and wilson_high(): NULL where there is nothing to count. */
static void rate(sqlite3_context *result, int, sqlite3_value **values) {
    int end = *(const int *)sqlite3_user_data(result);
    double successes = sqlite3_value_double(values[0]);
    double trials = sqlite3_value_double(values[1]);
    if (trials > 0) {
        double share = end ? sr_wilson(successes, trials, end) : successes / trials;
        sqlite3_result_double(result, round(1000 * share) / 10);
    }
}

static sr_set_mask sets_in(sqlite3_value *value) {
    const char *list = (const char *)sqlite3_value_text(value);
    sr_set_mask sets = 0;
    sr_buf why = {};
    bool is_sound = list && *list && sr_parse_sets(list, &sets, nullptr, &why);
    sr_buf_free(&why);
    return is_sound ? sets : 0;
}

static void has_sets(sqlite3_context *result, int, sqlite3_value **values) {
    sr_set_mask wanted = (sr_set_mask)sqlite3_value_int64(values[1]);
    sqlite3_result_int(result, (sets_in(values[0]) & wanted) == wanted);
}

/* Every game has the Explorer pile. */
static void in_use(sqlite3_context *result, int, sqlite3_value **values) {
    int64_t card = sqlite3_value_int64(values[0]);
    sqlite3_result_int(result,
                       card == sr_explorer || (card > 0 && card < sr_card_count &&
                                               (sets_in(values[1]) >> sr_cards[card].set & 1)));
}

static void name_key(sqlite3_context *result, int, sqlite3_value **values) {
    const char *name = (const char *)sqlite3_value_text(values[0]);
    if (name) {
        sqlite3_result_text(result, sr_name_key(name), -1, free);
    }
}

bool sr_is_date(const char *text, bool may_be_start) {
    static const char *const formats[] = {"%Y-%m-%d", "%Y-%m", "%Y"};
    static const size_t lengths[] = {10, 7, 4};
    for (size_t i = 0; i < (may_be_start ? SR_COUNT_OF(formats) : 1); i++) {
        struct tm parts = {.tm_mday = 1};
        if (strlen(text) == lengths[i] && strptime(text, formats[i], &parts) == text + lengths[i]) {
            int day = parts.tm_mday;
            mktime(&parts); /* which turns 30 February into a day of March */
            return parts.tm_mday == day;
        }
    }
    return false;
}

/* A Date tag that opens with the year, as YYYY-MM-DD. Any other could be read in two ways. */
static void day(sqlite3_context *result, int, sqlite3_value **values) {
    const char *date = (const char *)sqlite3_value_text(values[0]);
    char iso[sizeof "YYYY-MM-DD"];
    for (const char *joint = "-./"; date && *joint; joint++) {
        struct tm parts = {};
        const char format[] = {'%', 'Y', *joint, '%', 'm', *joint, '%', 'd', '\0'};
        if (strspn(date, "0123456789") == strlen("YYYY") && strptime(date, format, &parts) &&
            strftime(iso, sizeof iso, "%Y-%m-%d", &parts)) {
            sqlite3_result_text(result, iso, -1, SQLITE_TRANSIENT);
        }
    }
}

void sr_add_functions(sqlite3 *db) {
    static const struct {
        const char *name;
        int end;
    } rates[] = {{"percent", 0}, {"wilson_low", -1}, {"wilson_high", 1}};
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
    for (size_t i = 0; i < SR_COUNT_OF(rates); i++) {
        sqlite3_create_function(db, rates[i].name, 2, flags, (void *)&rates[i].end, rate, nullptr,
                                nullptr);
    }
    sr_add_intervals(db);
    sqlite3_create_function(db, "has_sets", 2, flags, nullptr, has_sets, nullptr, nullptr);
    sqlite3_create_function(db, "in_use", 2, flags, nullptr, in_use, nullptr, nullptr);
    sqlite3_create_function(db, "name_key", 1, flags, nullptr, name_key, nullptr, nullptr);
    sqlite3_create_function(db, "day", 1, flags, nullptr, day, nullptr, nullptr);
}
