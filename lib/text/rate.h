/* How sure a rate is. */
#ifndef SR_TEXT_RATE_H
#define SR_TEXT_RATE_H

#include <math.h>

/* How many standard deviations from the mean hold 95% of a normal distribution. */
#define SR_Z_95 1.959964

/* The lower (`end` -1) or upper (1) end of Wilson's 95% interval, for at least one trial. */
static inline double sr_wilson(double successes, double trials, int end) {
    const double z = SR_Z_95;
    double spread = z * sqrt(successes * (trials - successes) / trials + z * z / 4);
    return fmax(0, (successes + z * z / 2 + end * spread) / (trials + z * z));
}

#endif
