/* One game of Snake, as the verbs and the view share it. */
#ifndef SNAKE_SESSION_H
#define SNAKE_SESSION_H

#include "garden.h"

#include <stdbool.h>

enum { TICK_MS = 125, TICKS_PER_SECOND = 1000 / TICK_MS };

/* What happened last, which decides what plain prints. */
typedef enum step { STEP_OPENED, STEP_COMMANDED, STEP_REFUSED, STEP_TICKED } step;

typedef struct session {
    garden world;
    /* Ticks left until the snake sets off by itself. Any command ends the wait. */
    int countdown;
    step latest;
    bool has_quit;
    char variant[64];
} session;

static inline bool session_is_over(const session* self) {
    return self->has_quit || self->world.state != ALIVE;
}

#endif
