/* Which way each weight should move, by back-propagation through the layers of lib/net/net.c. */
#ifndef TRAINING_GRADIENT_H
#define TRAINING_GRADIENT_H

#include "pupil.h"

/* Sums over the batch, and returns the sum of the squared errors. One call at a time. */
double find_gradient(weights *gradient, const weights *now, const lesson *const batch[BATCH],
                     unsigned jobs);

#endif
