/* A game for the tests of search. A move takes 2 or 3 stones from a heap, and the game ends when
 * fewer than 2 are left. With one seat, an empty heap wins. With two, whoever moved last wins.
 *
 * A test writes traits over the mark in `traits`. Without any, the game has one seat, copy(),
 * key() and commands(), and no flaw. */
#include <gamehost/gamehost.h>

#include <stdlib.h>
#include <string.h>

static volatile char traits[128] = "@traits@";

static int has(const char* trait) {
    return strstr((const char*)traits, trait) != NULL;
}

typedef struct heap {
    int64_t own_stones;
    int64_t* stones;
    int64_t moves;
    /* A bit for each of the latest moves. */
    uint64_t history;
    uint32_t seat;
    int has_left;
    int has_refused;
    void* ballast;
} heap;

static heap* new_heap(void) {
    heap* game = calloc(1, sizeof *game);
    if (game == NULL || (has("heavy") && (game->ballast = malloc(4U << 20U)) == NULL)) {
        abort();
    }
    game->stones = &game->own_stones;
    return game;
}

static void destroy(void* instance) {
    heap* game = instance;
    free(game->ballast);
    free(game);
}

static int is_over(const heap* game) {
    return game->has_left || *game->stones < 2;
}

static gh_next next_of(const heap* game) {
    return (gh_next){.kind = is_over(game) ? GH_NEXT_OVER : GH_NEXT_WAIT};
}

static gh_next create(const gh_setup* setup, void** instance) {
    heap* game = new_heap();
    *game->stones = setup->settings[0].value;
    *instance = game;
    return next_of(game);
}

static gh_next input(void* instance, const gh_event* event) {
    heap* game = instance;
    const int taken = event->command.size == 1 ? event->command.data[0] - '0' : -1;
    const int is_pass = taken == 0 && has("passes");
    game->has_left = event->kind == GH_EVENT_LEAVE;
    game->has_refused = !is_pass && (taken < 2 || taken > 3 || taken > *game->stones);
    if (!game->has_refused) {
        *game->stones -= taken;
        ++game->moves;
        game->history = game->history << 1U | (taken == 3);
        game->seat = has("duel") ? 1 - game->seat : 0;
    }
    return next_of(game);
}

static gh_next tick(void* instance) {
    return next_of(instance);
}

static void offer(const gh_frame* frame, const char* command) {
    const uint32_t hidden = has("lists-hidden") && *command == '3' ? GH_ACTION_HIDDEN : 0;
    const gh_action action = {
        .size = sizeof action, .flags = GH_ACTION_REFUSABLE | hidden, .command = {command, 1}};
    frame->action(frame, &action);
}

static void render(const void* instance, const gh_frame* frame) {
    const heap* game = instance;
    const gh_stat stones = {
        .size = sizeof stones, .name = GH_TEXT("Stones"), .value = *game->stones};
    frame->status(frame, GH_FOR_ALL, &stones, 1);
    if (game->has_refused && !game->has_left) {
        frame->text(frame, GH_FOR_ALL, GH_TEXT_ERROR, (gh_text)GH_TEXT("No."));
    }
    if (has("only-quits-at-four") && *game->stones == 4) {
        const gh_action quit = {
            .size = sizeof quit, .flags = GH_ACTION_QUITS, .command = GH_TEXT("quit")};
        const gh_prompt prompt = {.size = sizeof prompt, .text = GH_TEXT("> ")};
        frame->action(frame, &quit);
        if (has("prompts")) {
            frame->prompt(frame, GH_FOR_ALL, &prompt);
        }
    } else if (!is_over(game) && !has("takes-any-line")) {
        offer(frame, "2");
        offer(frame, "3");
        if (has("passes")) {
            offer(frame, "0");
        }
    }
}

static void score(const void* instance, const gh_scorecard* card) {
    const heap* game = instance;
    const int has_won = has("duel") ? game->seat == GH_SEAT_SECOND : *game->stones == 0;
    gh_score result = {.size = sizeof result, .value = game->moves};
    if (is_over(game)) {
        result.outcome = has_won && !has("unwinnable") ? GH_OUTCOME_WON : GH_OUTCOME_LOST;
        result.outcome = game->has_left ? GH_OUTCOME_QUIT : result.outcome;
    }
    card->report(card, &result);
}

static void copy(const void* instance, void** target) {
    const heap* game = instance;
    if (has("copy-is-missing")) {
        return;
    }
    if (has("copy-aborts") && game->moves == 2) {
        abort();
    }
    if (*target != NULL && has("copy-keeps-old")) {
        return;
    }
    heap* twin = *target != NULL ? *target : new_heap();
    void* const ballast = twin->ballast;
    *twin = *game;
    twin->ballast = ballast;
    twin->stones = has("copy-shares") ? game->stones : &twin->own_stones;
    twin->moves = has("copy-forgets") ? 0 : game->moves;
    if (has("copy-cheats") && *twin->stones > 3) {
        *twin->stones = 3;
    }
    *target = twin;
}

static void key(const void* instance, gh_buffer* buffer) {
    const heap* game = instance;
    const int64_t stones = has("key-forgets-stones") ? *game->stones < 3 : *game->stones;
    while (has("key-hangs") && game->moves == 2) {
    }
    gh_add_bytes(buffer, &stones, sizeof stones);
    if (!has("key-forgets-seat")) {
        gh_add_bytes(buffer, &game->seat, sizeof game->seat);
    }
    if (has("key-has-history")) {
        gh_add_bytes(buffer, &game->history, sizeof game->history);
    }
    while (has("key-is-huge") && buffer->used <= buffer->capacity) {
        gh_add_bytes(buffer, &stones, sizeof stones);
    }
}

static void commands(const void* instance, gh_buffer* buffer) {
    const heap* game = instance;
    if (has("lists-only-nine")) {
        gh_add_command(buffer, (gh_text)GH_TEXT("9"));
        return;
    }
    if (has("list-aborts") && game->moves == 2) {
        abort();
    }
    if (has("lists-escape")) {
        gh_add_command(buffer, (gh_text)GH_TEXT("\033[2J"));
        return;
    }
    for (int times = has("lists-twice") ? 2 : 1; times > 0; --times) {
        gh_add_command(buffer, (gh_text)GH_TEXT("2"));
    }
    if ((*game->stones >= 3 || has("lists-refused")) && !has("lists-too-few")) {
        gh_add_command(buffer, (gh_text)GH_TEXT("3"));
    }
}

static uint32_t turn(const void* instance) {
    const heap* game = instance;
    return has("third-seat") && game->moves == 2 ? 2 : game->seat;
}

static void hint(const void* instance, const gh_hint_card* card) {
    heap* game = (heap*)instance;
    const gh_hint advice = {.size = sizeof advice,
                            .command = {has("hint-is-refused") ? "9" : "2", !has("hint-is-empty")},
                            .reason = GH_TEXT("Go slowly.\033")};
    if (has("hint-aborts")) {
        abort();
    }
    game->moves += has("hint-counts");
    card->report(card, &advice);
}

const gh_game* gamehost_game(void) {
    static const gh_option stones = {.size = sizeof stones,
                                     .key = GH_TEXT("stones"),
                                     .minimum = 2,
                                     .maximum = 100,
                                     .default_value = 20};
    static gh_game descriptor = {.size = sizeof descriptor,
                                 .abi = GH_ABI,
                                 .id = GH_TEXT("heap"),
                                 .create = create,
                                 .destroy = destroy,
                                 .input = input,
                                 .tick = tick,
                                 .render = render,
                                 .score = score,
                                 .option_count = 1,
                                 .options = &stones,
                                 .copy = copy};
    descriptor.flags = has("secretive") ? 0 : GH_GAME_HIDES_NOTHING;
    descriptor.key = has("no-key") ? NULL : key;
    descriptor.commands = has("no-list") ? NULL : commands;
    descriptor.turn = has("duel") ? turn : NULL;
    descriptor.hint = has("hint") ? hint : NULL;
    return &descriptor;
}
