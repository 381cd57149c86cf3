/* Stones: two seats take one or two from a heap, and the last stone wins. Every field that came
 * with release 1.1 is read or written, each with a value that its neighbours do not have. */
#include "gamehost.h"

#include <stdlib.h>
#include <string.h>

enum { OPTION_HEAPS, OPTION_LEVEL, OPTION_COUNT };

typedef struct stones {
    int64_t left;
    uint32_t seat;
    uint32_t outcome;
} stones;

static int is(gh_text text, const char* word) {
    return text.size == strlen(word) && memcmp(text.data, word, strlen(word)) == 0;
}

/* A digit for each level: the size of its heap. */
static gh_text heaps_of(const gh_setup* setup) {
    const gh_bytes file = setup->files[OPTION_HEAPS];
    return setup->settings[OPTION_HEAPS].is_set ? (gh_text){file.data, file.size}
                                                : (gh_text)GH_TEXT("4");
}

static void levels(const gh_setup* setup, const gh_level_list* list) {
    const gh_text heaps = heaps_of(setup);
    if (heaps.size == 0) {
        setup->host->refuse(setup->host, (gh_text)GH_TEXT("The file has no heaps."));
    }
    for (uint64_t index = 0; index < heaps.size; ++index) {
        gh_level level = {
            .size = sizeof level, .title = GH_TEXT("A heap"), .variant = {heaps.data + index, 1}};
        if (heaps.data[index] == '0') {
            level.problem = (gh_text)GH_TEXT("it is empty");
        }
        list->add(list, &level);
    }
}

static void copy(const void* instance, void** target) {
    if (*target == NULL) {
        *target = malloc(sizeof(stones));
    }
    if (*target != NULL) {
        *(stones*)*target = *(const stones*)instance;
    }
}

static gh_next create(const gh_setup* setup, void** instance) {
    const stones game = {heaps_of(setup).data[setup->settings[OPTION_LEVEL].value - 1] - '0',
                         GH_SEAT_FIRST, GH_OUTCOME_PLAYING};
    copy(&game, instance);
    return (gh_next){.kind = GH_NEXT_WAIT};
}

static gh_next input(void* instance, const gh_event* event) {
    stones* game = instance;
    if (event->kind == GH_EVENT_LEAVE) {
        game->outcome = GH_OUTCOME_DRAW;
    } else if (is(event->command, "take 1") || is(event->command, "take 2")) {
        game->left -= is(event->command, "take 1") ? 1 : 2;
        if (game->left <= 0) {
            game->outcome = game->seat == GH_SEAT_FIRST ? GH_OUTCOME_WON : GH_OUTCOME_LOST;
        }
        game->seat = game->seat == GH_SEAT_FIRST ? GH_SEAT_SECOND : GH_SEAT_FIRST;
    }
    return (gh_next){.kind = game->outcome == GH_OUTCOME_PLAYING ? GH_NEXT_WAIT : GH_NEXT_OVER};
}

static gh_next tick(void* instance) {
    (void)instance;
    return (gh_next){.kind = GH_NEXT_WAIT};
}

static void render(const void* instance, const gh_frame* frame) {
    static const gh_cell cells[] = {{'1', GH_ROLE_NONE}, {'2', GH_ROLE_NONE}};
    static const gh_look looks[] = {
        {sizeof(gh_look), 0, GH_COLOR_TEAL, GH_COLOR_SAND, GH_SHAPE_RING, GH_TEXT("one")},
        {sizeof(gh_look), GH_LOOK_MARKED, GH_COLOR_BLACK, GH_COLOR_PINK, GH_SHAPE_SHIP_LEFT,
         GH_TEXT("two")}};
    static const gh_action click = {sizeof click, 0, GH_TEXT("take {x}"), GH_TEXT("take"),
                                    GH_TEXT("enter")};
    static const gh_action second_click = {sizeof second_click, GH_ACTION_HIDDEN,
                                           GH_TEXT("weigh {x} {y}"), GH_TEXT("weigh"),
                                           GH_TEXT("w")};
    static const gh_action pass = {sizeof pass, GH_ACTION_HIDDEN | GH_ACTION_REFUSABLE,
                                   GH_TEXT("pass"), GH_TEXT("skip"), GH_TEXT("p")};
    static const gh_board board = {.size = sizeof board,
                                   .width = 2,
                                   .height = 1,
                                   .cells = cells,
                                   .flags = GH_BOARD_GRID,
                                   .title = GH_TEXT("Take"),
                                   .looks = looks,
                                   .click = &click,
                                   .second_click = &second_click};
    (void)instance;
    frame->board(frame, GH_FOR_ALL, &board);
    frame->action(frame, &pass);
}

static void score(const void* instance, const gh_scorecard* card) {
    const stones* game = instance;
    const gh_score result = {.size = sizeof result,
                             .outcome = game->outcome,
                             .value = game->left,
                             .headline = GH_TEXT("No more stones")};
    card->report(card, &result);
}

static void key(const void* instance, gh_buffer* buffer) {
    const stones* game = instance;
    const char bytes[] = {(char)('0' + game->left), game->seat == GH_SEAT_FIRST ? 'a' : 'b'};
    gh_add_bytes(buffer, bytes, sizeof bytes);
}

static void commands(const void* instance, gh_buffer* buffer) {
    (void)instance;
    gh_add_command(buffer, (gh_text)GH_TEXT("take 2"));
    gh_add_command(buffer, (gh_text)GH_TEXT("take 1"));
}

static uint32_t turn(const void* instance) {
    return ((const stones*)instance)->seat;
}

static void hint(const void* instance, const gh_hint_card* card) {
    static const gh_hint advice = {sizeof advice, GH_TEXT("take 1"), GH_TEXT("Go slowly.")};
    (void)instance;
    card->report(card, &advice);
}

const gh_game* gamehost_game(void) {
    static const gh_option options[OPTION_COUNT] = {
        {.size = sizeof(gh_option), .kind = GH_OPTION_FILE, .key = GH_TEXT("heaps")},
        {.size = sizeof(gh_option), .kind = GH_OPTION_LEVEL, .key = GH_TEXT("heap")}};
    static const gh_text samples[] = {GH_TEXT("pass"), GH_TEXT("take 3"), GH_TEXT("weigh"),
                                      GH_TEXT("sing")};
    static const gh_game descriptor = {.size = sizeof descriptor,
                                       .abi = GH_ABI,
                                       .id = GH_TEXT("stones"),
                                       .create = create,
                                       .destroy = free,
                                       .input = input,
                                       .tick = tick,
                                       .render = render,
                                       .score = score,
                                       .option_count = OPTION_COUNT,
                                       .options = options,
                                       .flags = GH_GAME_TRANSCRIPT | GH_GAME_HIDES_NOTHING,
                                       .undo = GH_UNDO_FREE,
                                       .sample_count = 4,
                                       .samples = samples,
                                       .levels = levels,
                                       .copy = copy,
                                       .key = key,
                                       .commands = commands,
                                       .turn = turn,
                                       .hint = hint};
    return &descriptor;
}
