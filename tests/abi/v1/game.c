/* Corridor: each "step" asks for a tick, which moves the player a square towards the exit. Every
 * field of the header is read or written, each with a value that its neighbours do not have. */
#include "gamehost.h"

#include <stdlib.h>
#include <string.h>

enum { OPTION_START, OPTION_LIT, OPTION_MOOD, OPTION_COUNT };
enum { LENGTH = 3, UNSET = -1 };

typedef struct corridor {
    const gh_host* host;
    int64_t luck;
    int64_t settings[OPTION_COUNT];
    int64_t place;
    uint32_t outcome;
} corridor;

static int is(gh_text text, const char* word) {
    return text.size == strlen(word) && memcmp(text.data, word, strlen(word)) == 0;
}

static gh_next create(const gh_setup* setup, void** instance) {
    corridor* game = calloc(1, sizeof *game);
    if (game == NULL) {
        setup->host->fail(setup->host, (gh_text)GH_TEXT("there is no memory"));
        return (gh_next){.kind = GH_NEXT_OVER};
    }
    game->host = setup->host;
    game->luck = (int64_t)(setup->seed % 100);
    for (uint32_t index = 0; index < setup->setting_count; ++index) {
        const gh_setting setting = setup->settings[index];
        game->settings[index] = setting.is_set ? setting.value : UNSET;
    }
    game->place = game->settings[OPTION_START];
    *instance = game;
    return (gh_next){.kind = GH_NEXT_WAIT};
}

static void destroy(void* instance) {
    free(instance);
}

static gh_next input(void* instance, const gh_event* event) {
    corridor* game = instance;
    if (event->kind == GH_EVENT_LEAVE || is(event->command, "quit")) {
        game->outcome = GH_OUTCOME_QUIT;
        return (gh_next){.kind = GH_NEXT_OVER};
    }
    if (is(event->command, "trip")) {
        game->host->fail(game->host, (gh_text)GH_TEXT("the player tripped"));
    }
    return is(event->command, "step") ? (gh_next){.kind = GH_NEXT_TICK, .delay_ms = 40}
                                      : (gh_next){.kind = GH_NEXT_WAIT};
}

static gh_next tick(void* instance) {
    corridor* game = instance;
    game->outcome = ++game->place == LENGTH - 1 ? GH_OUTCOME_WON : GH_OUTCOME_PLAYING;
    return (gh_next){.kind = game->outcome == GH_OUTCOME_WON ? GH_NEXT_OVER : GH_NEXT_WAIT};
}

static void render(const void* instance, const gh_frame* frame) {
    const corridor* game = instance;
    gh_cell cells[LENGTH] = {{'.', GH_ROLE_FLOOR}, {'.', GH_ROLE_FLOOR}, {'>', GH_ROLE_EXIT}};
    cells[game->place] = (gh_cell){'@', GH_ROLE_PLAYER};
    const gh_text row_label = GH_TEXT("1");
    const gh_board board = {sizeof board, LENGTH, 1, cells, GH_TEXT("abc"), &row_label};
    const gh_stat stats[] = {{sizeof(gh_stat), GH_TEXT("Luck"), game->luck, 99, GH_TEXT("")},
                             {sizeof(gh_stat), GH_TEXT("Air"), 0, 0, GH_TEXT("stale")}};
    const gh_prompt prompt = {
        sizeof prompt, GH_ASK_NUMBER, GH_TEXT("How far? "), GH_PROMPT_SUGGESTS, -4, 6, 5};
    const gh_action quit = {sizeof quit, GH_ACTION_QUITS, GH_TEXT("quit"), GH_TEXT("give up"),
                            GH_TEXT("q end")};

    frame->text(frame, GH_FOR_PLAIN, GH_TEXT_HINT, (gh_text)GH_TEXT("Type step."));
    frame->board(frame, GH_FOR_ALL, &board);
    frame->status(frame, GH_FOR_VISUAL, stats, 2);
    frame->prompt(frame, GH_FOR_VISUAL, &prompt);
    frame->action(frame, &quit);
}

static void score(const void* instance, const gh_scorecard* card) {
    const corridor* game = instance;
    const gh_detail details[] = {{GH_TEXT("lit"), game->settings[OPTION_LIT]},
                                 {GH_TEXT("mood"), game->settings[OPTION_MOOD]}};
    const gh_score result = {
        .size = sizeof result,
        .outcome = game->outcome,
        .value = game->luck + game->place,
        .variant = GH_TEXT("narrow"),
        .flags = game->outcome == GH_OUTCOME_QUIT ? GH_SCORE_UNRANKED | GH_SCORE_CHEATED : 0,
        .detail_count = 2,
        .details = details};
    card->report(card, &result);
}

const gh_game* gamehost_game(void) {
    static const gh_text moods[] = {GH_TEXT("calm"), GH_TEXT("tense"), GH_TEXT("bold")};
    static const gh_text best_details[] = {GH_TEXT("mood"), GH_TEXT("lit")};
    static const gh_option options[OPTION_COUNT] = {
        {.size = sizeof(gh_option),
         .key = GH_TEXT("start"),
         .summary = GH_TEXT("the first square"),
         .maximum = LENGTH - 2},
        {.size = sizeof(gh_option),
         .kind = GH_OPTION_SWITCH,
         .key = GH_TEXT("lit"),
         .default_value = 1},
        {.size = sizeof(gh_option),
         .kind = GH_OPTION_CHOICE,
         .key = GH_TEXT("mood"),
         .flags = GH_OPTION_ASKED,
         .choice_count = 3,
         .choices = moods},
    };
    static const gh_game descriptor = {
        .size = sizeof(gh_game),
        .abi = GH_ABI,
        .id = GH_TEXT("corridor"),
        .title = GH_TEXT("The Corridor"),
        .create = create,
        .destroy = destroy,
        .input = input,
        .tick = tick,
        .render = render,
        .score = score,
        .summary = GH_TEXT("Walk to the exit."),
        .rules = GH_TEXT("Each step is a square."),
        .version = GH_TEXT("0.9"),
        .rules_version = 7,
        .tick_period_ms = 0,
        .option_count = OPTION_COUNT,
        .options = options,
        .score_order = GH_LOW_SCORES_WIN,
        .score_layout = GH_LAYOUT_BEST,
        .best_detail_count = 2,
        .best_details = best_details,
    };
    return &descriptor;
}
