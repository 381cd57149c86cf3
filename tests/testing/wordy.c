/* A sound game of words and clicks, until a test writes the name of a flaw into a copy of it.
 *
 * It takes any line, and is lost after six words of five letters. "peek" is a hidden action,
 * "north" is always refused, and a click on its board of 20 by 20 sends "dig X Y". */
#include "flaw.h"

#include <gamehost/gamehost.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 20, MOST_WORDS = 6 };

typedef struct wordy {
    int words;
    int peeks;
    bool was_refused;
    uint32_t outcome;
} wordy;

static gh_next create(const gh_setup* setup, void** instance) {
    const gh_bytes list = setup->files[0];
    abort_if("fails-on-zero-in-file", list.size > 0 && memchr(list.data, 0, list.size) != NULL);
    if (setup->settings[0].is_set && list.size == 0) {
        setup->host->refuse(setup->host, (gh_text)GH_TEXT("The list has no words."));
        return (gh_next){GH_NEXT_OVER, 0};
    }
    *instance = calloc(1, sizeof(wordy));
    return (gh_next){GH_NEXT_WAIT, 0};
}

static gh_next input(void* instance, const gh_event* event) {
    wordy* game = instance;
    char line[32];
    snprintf(line, sizeof line, "%.*s", (int)event->command.size, event->command.data);
    game->was_refused = strcmp(line, "north") == 0;
    game->peeks += strcmp(line, "peek") == 0 ? 1 : 0;
    const bool is_word = strlen(line) == 5 && strspn(line, "abcdefghijklmnopqrstuvwxyz") == 5;
    game->words += is_word && !game->was_refused ? 1 : 0;
    abort_if("fails-on-second-word", game->words == 2);
    abort_if("fails-on-third-peek", game->peeks == 3);
    abort_if("fails-on-its-own-word", strcmp(line, "lantern") == 0);
    abort_if("fails-on-sample", strcmp(line, "xyzzy 42") == 0);
    abort_if("fails-in-last-column", strncmp(line, "dig 20 ", 7) == 0);
    if (event->kind == GH_EVENT_LEAVE || game->words == MOST_WORDS) {
        game->outcome = event->kind == GH_EVENT_LEAVE ? GH_OUTCOME_QUIT : GH_OUTCOME_LOST;
        return (gh_next){GH_NEXT_OVER, 0};
    }
    return (gh_next){GH_NEXT_WAIT, 0};
}

static gh_next tick(void* instance) {
    (void)instance;
    return (gh_next){GH_NEXT_WAIT, 0};
}

static void render(const void* instance, const gh_frame* frame) {
    static const gh_cell cells[SIDE * SIDE];
    const wordy* game = instance;
    const uint32_t refusable = has("does-not-say-refusable") ? 0 : GH_ACTION_REFUSABLE;
    const gh_action north = {
        .size = sizeof north, .flags = GH_ACTION_HIDDEN | refusable, .command = GH_TEXT("north")};
    const gh_action peek = {.size = sizeof peek,
                            .flags = GH_ACTION_HIDDEN,
                            .command = GH_TEXT("peek"),
                            .keys = GH_TEXT("p")};
    const gh_action dig = {.size = sizeof dig,
                           .flags = GH_ACTION_HIDDEN,
                           .command = GH_TEXT("dig {x} {y}"),
                           .keys = {has("shares-key-with-click") ? "p" : "d", 1}};
    const gh_board board = {
        .size = sizeof board, .width = SIDE, .height = SIDE, .cells = cells, .click = &dig};
    frame->text(frame, GH_FOR_ALL, GH_TEXT_NARRATION, (gh_text)GH_TEXT("A Lantern is lit."));
    frame->text(frame, GH_FOR_ALL, GH_TEXT_ERROR, (gh_text){"No.", game->was_refused ? 3 : 0});
    frame->board(frame, GH_FOR_VISUAL, &board);
    frame->action(frame, &north);
    frame->action(frame, &peek);
}

static void score(const void* instance, const gh_scorecard* card) {
    const wordy* game = instance;
    const gh_score result = {.size = sizeof result, .outcome = game->outcome, .value = game->words};
    card->report(card, &result);
}

const gh_game* gamehost_game(void) {
    static const gh_text samples[] = {GH_TEXT("xyzzy 42")};
    static const gh_option list = {
        .size = sizeof list, .kind = GH_OPTION_FILE, .key = GH_TEXT("list")};
    static const gh_game descriptor = {.size = sizeof descriptor,
                                       .abi = GH_ABI,
                                       .id = GH_TEXT("wordy"),
                                       .create = create,
                                       .destroy = free,
                                       .input = input,
                                       .tick = tick,
                                       .render = render,
                                       .score = score,
                                       .option_count = 1,
                                       .options = &list,
                                       .sample_count = 1,
                                       .samples = samples};
    return &descriptor;
}
