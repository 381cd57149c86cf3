/* A command that is open now.
 * This is a part of gamehost.h, whose rules hold here too. Include that, and not this. */
#ifndef GAMEHOST_C_ACTION_H
#define GAMEHOST_C_ACTION_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include "text.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Neither random play nor a search chooses an action that is hidden or quits. */
enum {
    GH_ACTION_HIDDEN = 1,   /* Its keys work, but it is not shown. */
    GH_ACTION_QUITS = 2,    /* It gives up the game. */
    GH_ACTION_REFUSABLE = 4 /* Since 1.1. It may get an error, as a step into a wall does. */
};

/* A command that is open now. Visual front ends send `command` when one of `keys` is pressed. */
typedef struct gh_action {
    uint32_t size;
    uint32_t flags; /* GH_ACTION_* */
    gh_text command;
    gh_text label; /* Empty means the command. */
    /* Separated by spaces, best first: single characters other than "?", and the names up, down,
     * left, right, home, end, pageup, pagedown, center, enter, space, tab and backspace. The keypad
     * sends digits with Num Lock and those names without. Empty lets the host choose a key. */
    gh_text keys;
} gh_action;

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
