/* A sound game, until a test writes the name of a flaw into a copy of it.
 *
 * It asks for a name, and for a stake from 1 to 6, which is the score. Then "up" and "down" change
 * the height, from 0, and "roll" shows a die. Height 4 wins, and -4 loses. The hidden "secret"
 * opens a menu, which "back" closes. */
#include "flaw.h"

#include <gamehost/gamehost.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SUMMIT = 4, MOST_ROPES = 9, MOST_NAME_BYTES = 256 };

typedef enum stage { NAMING, STAKING, CLIMBING, IN_SECRET } stage;

typedef struct climb {
    uint64_t seed;
    uint64_t dice;
    stage at;
    int stake;
    int height;
    /* 0 unless the latest command was "roll". */
    int rolled;
    int idle_ticks;
    bool was_refused;
    uint32_t outcome;
} climb;

/* Only flaws use these. */
static uint64_t shared_dice;
static int games_made;

static int roll(climb* game) {
    uint64_t* dice = has("shares-dice") ? &shared_dice : &game->dice;
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return (int)(*dice >> 33) % 6 + 1;
}

static gh_next create(const gh_setup* setup, void** instance) {
    abort_if("fails-at-most-ropes", setup->settings[0].value == MOST_ROPES);
    abort_if("fails-in-fog", setup->settings[1].value == 1);
    abort_if("wears-out", ++games_made > 200);
    climb* game = calloc(1, sizeof *game);
    game->seed = setup->seed;
    game->dice = has("seeds-from-clock") ? (uint64_t)time(NULL) : setup->seed;
    shared_dice = setup->seed;
    game->height = has("counts-instances") && games_made > 1 ? 1 : 0;
    *instance = game;
    return (gh_next){GH_NEXT_WAIT, 0};
}

static void destroy(void* instance) {
    const climb* game = instance;
    abort_if("fails-in-destroy", game->outcome == GH_OUTCOME_WON);
    abort_if("fails-in-destroy-after-leave",
             game->outcome == GH_OUTCOME_QUIT && game->at == NAMING);
    free(instance);
}

static gh_next end(climb* game, uint32_t outcome) {
    game->outcome = outcome;
    return (gh_next){GH_NEXT_OVER, 0};
}

static gh_next move(climb* game, int step) {
    game->height += has("never-ends") || has("dawdles") ? 0 : step;
    if (abs(game->height) < SUMMIT) {
        return (gh_next){GH_NEXT_WAIT, 0};
    }
    abort_if("fails-rarely", game->seed % 100 == 0);
    if (has("has-no-outcome")) {
        return end(game, GH_OUTCOME_PLAYING);
    }
    if (has("plays-on-after-winning") && game->height > 0) {
        game->outcome = GH_OUTCOME_WON;
        return (gh_next){GH_NEXT_WAIT, 0};
    }
    return end(game, game->height > 0 ? GH_OUTCOME_WON : GH_OUTCOME_LOST);
}

static gh_next obey(climb* game, const char* line) {
    if (strcmp(line, "up") == 0) {
        return move(game, 1);
    }
    if (strcmp(line, "down") == 0 && !(has("refuses-down") && game->height == 2)) {
        return move(game, -1);
    }
    if (strcmp(line, "quit") == 0 && !(has("stops-quitting") && games_made > 1)) {
        return end(game, GH_OUTCOME_QUIT);
    }
    if (strcmp(line, "roll") == 0) {
        abort_if("fails-rolling-at-3", game->height == 3);
        game->rolled = roll(game);
    } else if (strcmp(line, "secret") == 0) {
        game->at = IN_SECRET;
    } else {
        game->was_refused = true;
    }
    return (gh_next){GH_NEXT_WAIT, 0};
}

static gh_next leave(climb* game) {
    const bool stays = (has("stays-in-secret") && game->at == IN_SECRET) ||
                       (has("stays-after-refusal") && game->was_refused) ||
                       (has("stays-at-3") && game->height == 3);
    return stays ? (gh_next){GH_NEXT_WAIT, 0} : end(game, GH_OUTCOME_QUIT);
}

static gh_next input(void* instance, const gh_event* event) {
    climb* game = instance;
    const gh_text command = event->command;
    if (event->kind == GH_EVENT_LEAVE) {
        return leave(game);
    }
    if (game->at == NAMING && command.size > MOST_NAME_BYTES) {
        abort(); /* The host promises that it is a name. */
    }
    abort_if("fails-on-empty", game->at == CLIMBING && command.size == 0);
    abort_if("fails-on-long", command.size > 1000);
    abort_if("fails-on-accents",
             game->at == CLIMBING && command.size > 0 && (command.data[0] & 0x80));
    if (has("hangs-at-minus-1") && game->height == -1) {
        sleep(3600);
    }
    if (has("dawdles") || (has("hangs") && game->at == STAKING)) {
        sleep(has("hangs") ? 3600 : 1);
    }
    char line[16];
    snprintf(line, sizeof line, "%.*s", (int)command.size, command.data);
    game->rolled = 0;
    game->idle_ticks = 0;
    game->was_refused = false;
    if (game->at == CLIMBING) {
        return obey(game, line);
    }
    if (game->at == NAMING) {
        game->was_refused = command.size == 0;
        game->at = game->was_refused ? NAMING : STAKING;
    } else if (game->at == STAKING) {
        game->stake = strlen(line) == 1 ? line[0] - '0' : 0;
        abort_if("fails-past-bound", game->stake == 7);
        abort_if("suggests-5-fails-on-3", game->stake == 3);
        game->was_refused = game->stake < 1 || game->stake > 6;
        game->at = game->was_refused ? STAKING : CLIMBING;
    } else {
        game->was_refused = strcmp(line, "back") != 0 || has("refuses-back");
        game->at = CLIMBING;
    }
    return (gh_next){has("ticks-for-ever") ? GH_NEXT_TICK : GH_NEXT_WAIT, 0};
}

static gh_next tick(void* instance) {
    climb* game = instance;
    abort_if("fails-when-idle", ++game->idle_ticks == 30);
    return (gh_next){has("ticks-for-ever") ? GH_NEXT_TICK : GH_NEXT_WAIT, 0};
}

static gh_text text_of(const char* string) {
    return (gh_text){string, strlen(string)};
}

static void offer(const gh_frame* frame, const char* command, const char* keys, uint32_t flags) {
    const gh_action action = {
        .size = sizeof action, .flags = flags, .command = text_of(command), .keys = text_of(keys)};
    frame->action(frame, &action);
}

static void render_text(climb* game, const gh_frame* frame) {
    const int shown = has("rolls-in-render") || has("seeds-from-clock") ? 0 : game->rolled;
    char line[80];
    snprintf(line, sizeof line, "Height %d, die %d", game->height, shown);
    if (has("seeds-from-clock")) {
        snprintf(line, sizeof line, "Dice %u", (unsigned)game->dice);
    } else if (has("rolls-in-render")) {
        snprintf(line, sizeof line, "Wind %d", roll(game));
    } else if (has("forgets-in-render")) {
        game->rolled = 0;
    }
    if (has("has-stray-space") && game->height == 2) {
        snprintf(line, sizeof line, "Height 2, die %d ", shown);
    }
    if (has("prints-instead") || has("prints-too")) {
        puts(line);
    }
    frame->text(frame, GH_FOR_ALL, GH_TEXT_NARRATION, text_of(has("prints-instead") ? "" : line));
    frame->text(frame, GH_FOR_ALL, GH_TEXT_ERROR, text_of(game->was_refused ? "No." : ""));
}

static void render(const void* instance, const gh_frame* frame) {
    climb* game = (climb*)instance;
    render_text(game, frame);
    if (game->at == NAMING || game->at == STAKING) {
        const bool suggests = has("suggests-5") || has("suggests-5-fails-on-3");
        const gh_prompt prompt = {.size = has("forgets-size") ? 0 : sizeof prompt,
                                  .asks = game->at == NAMING ? GH_ASK_NAME : GH_ASK_NUMBER,
                                  .minimum = 1,
                                  .maximum = has("asks-the-impossible") ? 0 : 6,
                                  .suggestion = 5,
                                  .flags = suggests ? GH_PROMPT_SUGGESTS : 0};
        frame->prompt(frame, GH_FOR_ALL, &prompt);
    } else if (game->at == IN_SECRET) {
        offer(frame, "back", "b", 0);
    } else {
        offer(frame, "quit", has("has-unknown-key") ? "esc" : "q", GH_ACTION_QUITS);
        offer(frame, "up", "up u", 0);
        offer(frame, has("has-two-line-command") ? "sec\nret" : "secret", "s", GH_ACTION_HIDDEN);
        offer(frame, "down", "down d", 0);
        offer(frame, "roll", has("shares-key") ? "d" : "r", 0);
    }
}

static void score(const void* instance, const gh_scorecard* card) {
    climb* game = (climb*)instance;
    /* Only the first look at a step changes anything, so a second look shows nothing. */
    if (has("settles-in-score") && game->rolled != 0) {
        game->stake = 0;
    }
    const gh_detail height = {text_of(has("lacks-detail") ? "altitude" : "height"), game->height};
    const gh_score result = {.size = sizeof result,
                             .outcome = game->outcome,
                             .value = has("scores-its-instances") ? games_made : game->stake,
                             .details = &height,
                             .detail_count = 1};
    card->report(card, &result);
}

const gh_game* gamehost_game(void) {
    static const gh_text details[] = {GH_TEXT("height")};
    static gh_text weathers[] = {GH_TEXT("sun"), GH_TEXT("fog"), GH_TEXT("snow")};
    static gh_option options[] = {
        {.size = sizeof(gh_option), .key = GH_TEXT("ropes"), .maximum = MOST_ROPES},
        {.size = sizeof(gh_option),
         .kind = GH_OPTION_CHOICE,
         .key = GH_TEXT("weather"),
         .choices = weathers,
         .choice_count = 3}};
    static char version[32] = "1.0";
    static gh_game descriptor = {.size = sizeof descriptor,
                                 .abi = GH_ABI,
                                 .id = GH_TEXT("climb"),
                                 .title = GH_TEXT("Climb"),
                                 .create = create,
                                 .destroy = destroy,
                                 .input = input,
                                 .tick = tick,
                                 .render = render,
                                 .score = score,
                                 .options = options,
                                 .option_count = 2,
                                 .score_layout = GH_LAYOUT_BEST,
                                 .best_details = details,
                                 .best_detail_count = 1};
    abort_if("fails-at-load", true);
    options[0].default_value = has("has-default-out-of-range") ? MOST_ROPES + 1 : 2;
    weathers[2] = text_of(has("repeats-choice") ? "SUN" : "snow");
    if (has("describes-its-process")) {
        snprintf(version, sizeof version, "%ld", (long)getpid());
    }
    descriptor.abi = has("forgets-abi") ? 0 : GH_ABI;
    descriptor.version = text_of(version);
    descriptor.title.size = has("counts-terminator") ? sizeof "Climb" : strlen("Climb");
    descriptor.tick_period_ms = has("fails-when-idle") ? 100 : 0;
    return &descriptor;
}
