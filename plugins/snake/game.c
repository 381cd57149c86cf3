/* Snake's descriptor and verbs. It uses the SDK's C header and nothing else. */
#include "garden.h"
#include "session.h"
#include "view.h"

#include <gamehost/gamehost.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND };

enum { OPTION_WIDTH, OPTION_HEIGHT, OPTION_FOOD, OPTION_WALLS, OPTION_COUNT };

static const gh_option options[OPTION_COUNT] = {
    [OPTION_WIDTH] = {.size = sizeof(gh_option),
                      .key = GH_TEXT("width"),
                      .summary = GH_TEXT("squares across the garden"),
                      .minimum = START_LENGTH + 1,
                      .maximum = MAX_WIDTH,
                      .default_value = 22},
    [OPTION_HEIGHT] = {.size = sizeof(gh_option),
                       .key = GH_TEXT("height"),
                       .summary = GH_TEXT("squares down the garden"),
                       .minimum = 2,
                       .maximum = MAX_HEIGHT,
                       .default_value = 14},
    [OPTION_FOOD] = {.size = sizeof(gh_option),
                     .key = GH_TEXT("food"),
                     .summary = GH_TEXT("pieces of food at a time"),
                     .minimum = 1,
                     .maximum = 20,
                     .default_value = 1},
    [OPTION_WALLS] = {.size = sizeof(gh_option),
                      .kind = GH_OPTION_SWITCH,
                      .key = GH_TEXT("walls"),
                      .summary = GH_TEXT("deadly walls; without them, the edges wrap around"),
                      .default_value = 1},
};

/* Lists the settings that are not the usual ones, as they are given to --set. */
static void name_variant(session* game, const gh_setting* settings) {
    for (int index = 0; index < OPTION_COUNT; ++index) {
        const gh_option* option = &options[index];
        if (settings[index].value == option->default_value) {
            continue;
        }
        char value[16] = "off";
        if (option->kind == GH_OPTION_NUMBER) {
            snprintf(value, sizeof value, "%d", (int)settings[index].value);
        }
        const size_t used = strlen(game->variant);
        snprintf(game->variant + used, sizeof game->variant - used, "%s%.*s=%s",
                 used > 0 ? " " : "", (int)option->key.size, option->key.data, value);
    }
}

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

static gh_text trim(gh_text text) {
    while (text.size > 0 && is_blank(text.data[0])) {
        ++text.data;
        --text.size;
    }
    while (text.size > 0 && is_blank(text.data[text.size - 1])) {
        --text.size;
    }
    return text;
}

/* Whether `typed` is the lower-case `word`, in any case. */
static bool spells(gh_text typed, gh_text word) {
    if (typed.size != word.size) {
        return false;
    }
    for (uint64_t index = 0; index < word.size; ++index) {
        const char letter = word.data[index];
        if (typed.data[index] != letter && typed.data[index] != letter - 'a' + 'A') {
            return false;
        }
    }
    return true;
}

/* The index of a command in snake_actions, or ACTION_COUNT. */
static int find_action(gh_text command) {
    int index = 0;
    while (index < ACTION_COUNT && !spells(command, snake_actions[index].command)) {
        ++index;
    }
    return index;
}

static gh_next next_for(const session* game) {
    return (gh_next){.kind = session_is_over(game) ? GH_NEXT_OVER : GH_NEXT_WAIT};
}

static gh_next create(const gh_setup* setup, void** instance) {
    session* game = calloc(1, sizeof *game);
    if (game == NULL) {
        setup->host->fail(setup->host, (gh_text)GH_TEXT("there is no memory for a garden"));
        return (gh_next){.kind = GH_NEXT_OVER};
    }
    const garden_plan plan = {.width = (int)setup->settings[OPTION_WIDTH].value,
                              .height = (int)setup->settings[OPTION_HEIGHT].value,
                              .food = (int)setup->settings[OPTION_FOOD].value,
                              .has_walls = setup->settings[OPTION_WALLS].value != 0};
    garden_plant(&game->world, plan, setup->seed);
    game->countdown = COUNTDOWN_TICKS;
    name_variant(game, setup->settings);
    *instance = game;
    return next_for(game);
}

static void destroy(void* instance) {
    free(instance);
}

static gh_next input(void* instance, const gh_event* event) {
    session* game = instance;
    const gh_text command = trim(event->command);
    const int action = event->kind == GH_EVENT_LEAVE ? QUIT_ACTION : find_action(command);
    game->countdown = 0;
    game->latest = STEP_COMMANDED;
    if (action < HEADING_COUNT) {
        garden_turn(&game->world, (heading)action);
    } else if (action == QUIT_ACTION) {
        game->has_quit = true;
    } else if (command.size > 0) {
        game->latest = STEP_REFUSED;
    }
    return next_for(game);
}

static gh_next tick(void* instance) {
    session* game = instance;
    game->latest = STEP_TICKED;
    if (game->countdown > 0) {
        --game->countdown;
    } else {
        garden_step(&game->world);
    }
    return next_for(game);
}

static void render(const void* instance, const gh_frame* frame) {
    view_session(instance, frame);
}

static uint32_t outcome_of(const session* game) {
    switch (game->world.state) {
        case ALIVE: return game->has_quit ? GH_OUTCOME_QUIT : GH_OUTCOME_PLAYING;
        case FILLED_GARDEN: return GH_OUTCOME_WON;
        default: return GH_OUTCOME_LOST;
    }
}

static void score(const void* instance, const gh_scorecard* card) {
    const session* game = instance;
    const gh_score result = {.size = sizeof result,
                             .outcome = outcome_of(game),
                             .value = garden_eaten(&game->world),
                             .variant = {game->variant, strlen(game->variant)}};
    card->report(card, &result);
}

const gh_game* gamehost_game(void) {
    static const gh_game descriptor = {
        .size = sizeof(gh_game),
        .abi = GH_ABI,
        .id = GH_TEXT("snake"),
        .title = GH_TEXT("Snake"),
        .create = create,
        .destroy = destroy,
        .input = input,
        .tick = tick,
        .render = render,
        .score = score,
        .summary = GH_TEXT("Eat, grow, and keep clear of your own tail, in real time."),
        .rules = GH_TEXT(
            "The snake never stops. Steer it to the food: each piece scores 1 point and makes it "
            "one square longer.\n"
            "Hitting a wall or its own body ends the game. Fill the whole garden to win.\n"
            "Quick turns are queued, so two keys in a row make a tight U-turn. The snake cannot "
            "reverse."),
        .version = GH_TEXT("1.0"),
        .rules_version = 1,
        .tick_period_ms = TICK_MS,
        .options = options,
        .option_count = OPTION_COUNT,
    };
    return &descriptor;
}
