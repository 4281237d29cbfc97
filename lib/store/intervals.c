#include "store/intervals.h"

#include "text/buf.h"
#include "text/rate.h"

typedef struct {
    double count, mean, largest;
    double scatter; /* the sum of squares about the mean, kept by Welford's method */
} sample;

typedef struct {
    const char *name;
    double (*find)(const sample *values, int end); /* NAN, which is SQL's NULL, if there is none */
    int end;
} interval_end;

/* Student's t at 97.5%. From 5 degrees of freedom on, Fisher's series is right to 0.001. */
static double student(double freedom) {
    static const double first[] = {12.7062, 4.3027, 3.1824, 2.7764};
    size_t place = (size_t)freedom - 1;
    if (place < SR_COUNT_OF(first)) {
        return first[place];
    }
    double x = 1 / freedom;
    return SR_Z_95 + x * (2.37227 + x * (2.82250 + x * (2.55585 + x * 1.58953)));
}

/* Values that are all alike tell nothing of how far the next may lie. */
static double mean_end(const sample *values, int end) {
    double freedom = values->count - 1;
    return values->scatter > 0 ? values->mean + end * student(freedom) *
                                                    sqrt(values->scatter / freedom / values->count)
                               : NAN;
}

/* For a sum of rare losses, where Student's would be too narrow above: Fay and Feuer's gamma
 * interval, whose upper end allows for one more of the largest, by Wilson and Hilferty's cube. */
static double sum_end(const sample *values, int end) {
    double extra = end > 0 ? values->largest : 0;
    double sum = values->count * values->mean + extra;
    double squares = values->scatter + values->count * values->mean * values->mean + extra * extra;
    double spread = sqrt(squares) / (3 * sum);
    return sum > 0 ? sum * pow(1 - spread * spread + end * SR_Z_95 * spread, 3) : NAN;
}

static void take_value(sqlite3_context *result, int, sqlite3_value **arguments) {
    sample *values = sqlite3_aggregate_context(result, sizeof *values);
    if (!values) {
        sqlite3_result_error_nomem(result);
    } else if (sqlite3_value_type(arguments[0]) != SQLITE_NULL) {
        double value = sqlite3_value_double(arguments[0]);
        double step = value - values->mean;
        values->mean += step / ++values->count;
        values->scatter += step * (value - values->mean);
        values->largest = fmax(values->largest, value);
    }
}

static void give_end(sqlite3_context *result) {
    const interval_end *wanted = sqlite3_user_data(result);
    const sample *values = sqlite3_aggregate_context(result, 0);
    if (values) {
        sqlite3_result_double(result, wanted->find(values, wanted->end));
    }
}

void sr_add_intervals(sqlite3 *db) {
    static const interval_end ends[] = {{"mean_low", mean_end, -1},
                                        {"mean_high", mean_end, 1},
                                        {"sum_low", sum_end, -1},
                                        {"sum_high", sum_end, 1}};
    for (size_t i = 0; i < SR_COUNT_OF(ends); i++) {
        sqlite3_create_function(db, ends[i].name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                (void *)&ends[i], nullptr, take_value, give_end);
    }
}
