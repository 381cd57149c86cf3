/* All that Snake shows and says during a game. */
#ifndef SNAKE_VIEW_H
#define SNAKE_VIEW_H

#include "session.h"

#include <gamehost/gamehost.h>

/* The commands: one for each heading, in that order, and then the one that quits. */
enum { QUIT_ACTION = HEADING_COUNT, ACTION_COUNT };
extern const gh_action snake_actions[ACTION_COUNT];

void view_session(const session* game, const gh_frame* frame);

#endif
