/* The weights that are built in. Training links without this file. */
#include <pthread.h>

#include "net/net.h"

static const uint8_t bytes[] = {
#embed "lib/net/weights.bin"
};
static_assert(sizeof bytes == SR_WEIGHT_BYTES, "the net has changed shape: make train");

static sr_net net;

static void load(void) {
    sr_load_net(&net, bytes);
}

const sr_net *sr_trained_net(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return &net;
}
