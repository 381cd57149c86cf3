#include "view.h"

#include <stdio.h>
#include <string.h>

const gh_action snake_actions[ACTION_COUNT] = {
    [UP] = {.size = sizeof(gh_action), .command = GH_TEXT("up"), .keys = GH_TEXT("up w k 8")},
    [RIGHT] = {.size = sizeof(gh_action),
               .command = GH_TEXT("right"),
               .keys = GH_TEXT("right d l 6")},
    [DOWN] = {.size = sizeof(gh_action), .command = GH_TEXT("down"), .keys = GH_TEXT("down s j 2")},
    [LEFT] = {.size = sizeof(gh_action), .command = GH_TEXT("left"), .keys = GH_TEXT("left a h 4")},
    [QUIT_ACTION] = {.size = sizeof(gh_action),
                     .flags = GH_ACTION_QUITS,
                     .command = GH_TEXT("quit"),
                     .keys = GH_TEXT("q")},
};

static gh_text text_of(const char* string) {
    return (gh_text){string, strlen(string)};
}

static void show_status(const garden* world, const gh_frame* frame, uint32_t audience) {
    const gh_stat stats[] = {
        {.size = sizeof(gh_stat), .name = GH_TEXT("Score"), .value = garden_eaten(world)},
        {.size = sizeof(gh_stat), .name = GH_TEXT("Length"), .value = world->length},
    };
    frame->status(frame, audience, stats, sizeof stats / sizeof stats[0]);
}

static gh_cell cell_at(const garden* world, int x, int y) {
    if (x < 0 || x >= world->plan.width || y < 0 || y >= world->plan.height) {
        return (gh_cell){'#', GH_ROLE_WALL};
    }
    const int place = y * world->plan.width + x;
    if (place == garden_head(world)) {
        return (gh_cell){'@', GH_ROLE_PLAYER};
    }
    switch (world->squares[place]) {
        case SQUARE_SNAKE: return (gh_cell){'o', GH_ROLE_BODY};
        case SQUARE_FOOD: return (gh_cell){'*', GH_ROLE_TREASURE};
        default: return (gh_cell){'.', GH_ROLE_FLOOR};
    }
}

static void show_board(const garden* world, const gh_frame* frame, uint32_t audience) {
    gh_cell cells[(MAX_WIDTH + 2) * (MAX_HEIGHT + 2)];
    gh_cell* next = cells;
    const int border = world->plan.has_walls ? 1 : 0;
    for (int y = -border; y < world->plan.height + border; ++y) {
        for (int x = -border; x < world->plan.width + border; ++x) {
            *next++ = cell_at(world, x, y);
        }
    }
    const gh_board board = {.size = sizeof board,
                            .width = (uint32_t)(world->plan.width + 2 * border),
                            .height = (uint32_t)(world->plan.height + 2 * border),
                            .cells = cells};
    frame->board(frame, audience, &board);
}

static void show_ending(const garden* world, const gh_frame* frame) {
    static const char* const endings[] = {
        [ALIVE] = "The snake slips away.",
        [HIT_WALL] = "The snake hit the wall.",
        [BIT_ITSELF] = "The snake bit itself.",
        [FILLED_GARDEN] = "The snake fills the whole garden. You win!",
    };
    char lines[96];
    snprintf(lines, sizeof lines, "%s\nFinal score: %d", endings[world->state],
             garden_eaten(world));
    frame->text(frame, GH_FOR_ALL, GH_TEXT_NARRATION, text_of(lines));
}

static void show_countdown(int ticks, const gh_frame* frame) {
    char caption[64];
    snprintf(caption, sizeof caption, "Ready? Steer to start, or go in %d",
             (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    const gh_prompt prompt = {.size = sizeof prompt, .text = text_of(caption)};
    frame->prompt(frame, GH_FOR_VISUAL, &prompt);
}

void view_session(const session* game, const gh_frame* frame) {
    /* In plain a tick follows each line, and one board a line is enough. */
    const bool has_moved = game->latest == STEP_OPENED || game->latest == STEP_TICKED;
    const uint32_t audience = has_moved ? GH_FOR_ALL : GH_FOR_VISUAL;
    show_status(&game->world, frame, audience);
    show_board(&game->world, frame, audience);

    if (session_is_over(game)) {
        show_ending(&game->world, frame);
        return;
    }
    const gh_text commands = GH_TEXT("Type up, down, left, right or quit. An empty line goes on.");
    if (game->latest == STEP_OPENED) {
        frame->text(frame, GH_FOR_PLAIN, GH_TEXT_HINT, commands);
    } else if (game->latest == STEP_REFUSED) {
        frame->text(frame, GH_FOR_ALL, GH_TEXT_ERROR, commands);
    }
    if (game->countdown > 0) {
        show_countdown(game->countdown, frame);
    }
    for (int index = 0; index < ACTION_COUNT; ++index) {
        frame->action(frame, &snake_actions[index]);
    }
}
