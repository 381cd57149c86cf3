/* The gamehost SDK: the whole contract between a game and the host.
 *
 * A game is a deterministic state machine in a shared library. Its state depends only on its rules
 * version, its seed, its options and the events it was given. It reads no clock, file, terminal or
 * global variable. In return the host gives it front ends, scores, saves, undo and replays.
 *
 * A library exports one function, gamehost_game(), declared at the end of this file.
 *
 * These rules hold throughout:
 *  - Zero is the default of every field, so designated initialisers can leave fields out.
 *  - A struct that begins with `size` may grow at its end in later releases. Whoever fills it in
 *    sets `size` to its sizeof. A reader takes missing fields as zero and ignores extra ones. In an
 *    array of such structs, the first one's `size` is the stride. None ends in padding, where a
 *    later field could hide. Other structs never change.
 *  - Later releases may add constants. A host ignores a flag or a role that it does not know, and
 *    refuses any other such value. It sends a game only the events that this header has, unless the
 *    game's descriptor asks for more.
 *  - A pointer passed to a function is valid until that function returns, unless it says otherwise.
 *    The callee copies what it keeps.
 *  - The host makes one call at a time. Nothing may unwind or longjmp out of a call.
 *
 * This header is C99 and C++17, and needs no library.
 */
#ifndef GAMEHOST_GAMEHOST_H
#define GAMEHOST_GAMEHOST_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Goes in gh_game.abi. Additions to this header do not change it. */
#define GH_ABI 1

#ifdef _WIN32
#define GH_EXPORT __declspec(dllexport)
#else
#define GH_EXPORT __attribute__((visibility("default")))
#endif

/* ---- Text ------------------------------------------------------------------------------------ */

/* `size` bytes of UTF-8, with no terminator. `data` may be null when `size` is 0. The host shows
 * control characters, other than tabs and line feeds in prose, as U+FFFD. */
typedef struct gh_text {
    const char* data;
    uint64_t size;
} gh_text;

/* Initialises a gh_text from a string literal. As an argument in C: (gh_text)GH_TEXT("north"). */
#define GH_TEXT(literal) \
    { "" literal, sizeof(literal) - 1 }

/* ---- Creating a game ------------------------------------------------------------------------- */

/* The value of one option. `is_set` is 0 only for a GH_OPTION_ASKED option that was not given. */
typedef struct gh_setting {
    int64_t value;
    uint32_t is_set;
} gh_setting;

/* The host's services to one instance. Valid until that instance's destroy() returns. */
typedef struct gh_host gh_host;
struct gh_host {
    uint32_t size;
    void* context; /* The host's own. */
    /* Reports that the call in progress failed. It returns, and the game should return too. The
     * host shows `why` to the player and makes no further call, except perhaps destroy(). */
    void (*fail)(const gh_host* host, gh_text why);
};

typedef struct gh_setup {
    uint32_t size;
    uint64_t seed; /* The only source of chance. */
    uint32_t setting_count;
    const gh_setting* settings; /* One for each of gh_game.options, in order and in range. */
    const gh_host* host;
} gh_setup;

/* ---- Input and tick -------------------------------------------------------------------------- */

enum {
    GH_EVENT_COMMAND = 0, /* A line of text. It may be empty, unknown, or not ASCII. */
    GH_EVENT_LEAVE = 1    /* Ctrl-C or end of input. The game must end without waiting again. */
};

typedef struct gh_event {
    uint32_t size;
    uint32_t kind;   /* GH_EVENT_* */
    gh_text command; /* Valid UTF-8, untrimmed, without its line ending. */
} gh_event;

enum {
    GH_NEXT_WAIT = 0, /* Wait for the player or, in a real-time game, for the timer too. */
    GH_NEXT_TICK = 1, /* Call tick(), before any input. */
    GH_NEXT_OVER = 2  /* The game has ended. Only render(), score() and destroy() follow. */
};

/* What a game wants after create(), input() or tick(). */
typedef struct gh_next {
    uint32_t kind;     /* GH_NEXT_* */
    uint32_t delay_ms; /* How long visual front ends show this frame before a GH_NEXT_TICK. */
} gh_next;

/* ---- Render ---------------------------------------------------------------------------------- */

/* Which front ends show a block. */
enum { GH_FOR_ALL = 0, GH_FOR_PLAIN = 1, GH_FOR_VISUAL = 2 };

enum {
    GH_TEXT_NARRATION = 0, /* What happened in this step. Visual front ends add it to their log. */
    GH_TEXT_HINT = 1,      /* In plain: on standard error, and only when a person is typing. */
    GH_TEXT_ERROR = 2      /* The last command was refused. In plain: on standard error. */
};

/* What a cell means. Visual front ends choose its colour and shape from this. */
enum {
    GH_ROLE_NONE = 0, /* Just the glyph: a letter, a digit, a space. So is an unknown role. */
    GH_ROLE_FLOOR = 1,
    GH_ROLE_WALL = 2,
    GH_ROLE_PLAYER = 3, /* A board that is larger than the screen scrolls to follow this. */
    GH_ROLE_BODY = 4,   /* The rest of the player: a tail, a trail. */
    GH_ROLE_TREASURE = 5,
    GH_ROLE_HAZARD = 6,
    GH_ROLE_ENEMY = 7,
    GH_ROLE_SHOT = 8,
    GH_ROLE_EXIT = 9,
    GH_ROLE_FOG = 10 /* Not seen yet. */
};

typedef struct gh_cell {
    uint32_t glyph; /* A Unicode code point, which is what plain prints. 0 is a space. */
    uint32_t role;  /* GH_ROLE_* */
} gh_cell;

typedef struct gh_board {
    uint32_t size;
    uint32_t width;
    uint32_t height;
    const gh_cell* cells;      /* width * height of them, row by row from the top. */
    gh_text column_labels;     /* Empty, or one character for each column. */
    const gh_text* row_labels; /* Null, or one for each row. */
} gh_board;

/* One named value of a status block. Plain prints "name: value", three spaces from the next. */
typedef struct gh_stat {
    uint32_t size;
    gh_text name;
    int64_t value;
    int64_t maximum; /* Above 0, visual front ends draw a bar. */
    gh_text text;    /* Unless empty, shown in place of `value`. */
} gh_stat;

enum {
    GH_ASK_COMMAND = 0, /* One of the frame's actions or, if it lists none, any line. */
    GH_ASK_NUMBER = 1,  /* A whole number. The answer arrives as typed, so the game checks it. */
    GH_ASK_NAME = 2     /* The name for the score table. It is valid, or else blank. */
};

enum { GH_PROMPT_SUGGESTS = 1 };

typedef struct gh_prompt {
    uint32_t size;
    uint32_t asks;   /* GH_ASK_* */
    gh_text text;    /* Plain prints it as it is, and adds no line feed. */
    uint32_t flags;  /* GH_PROMPT_* */
    int64_t minimum; /* With GH_ASK_NUMBER: the range of good answers. */
    int64_t maximum;
    int64_t suggestion; /* With GH_PROMPT_SUGGESTS: the default that visual front ends offer. */
} gh_prompt;

enum {
    GH_ACTION_HIDDEN = 1, /* Its keys work, but it is not shown, nor chosen by random play. */
    GH_ACTION_QUITS = 2   /* It gives up the game, so random play does not choose it. */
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

/* Takes the blocks of one frame, in order. `audience` is a GH_FOR_*. */
typedef struct gh_frame gh_frame;
struct gh_frame {
    uint32_t size;
    void* context; /* The host's own. */
    /* Lines separated by line feeds; the last needs none. `kind` is a GH_TEXT_*. */
    void (*text)(const gh_frame* frame, uint32_t audience, uint32_t kind, gh_text lines);
    void (*board)(const gh_frame* frame, uint32_t audience, const gh_board* board);
    void (*status)(const gh_frame* frame, uint32_t audience, const gh_stat* stats, uint32_t count);
    /* A frame may word its prompt once for each audience. The last one says what is asked. */
    void (*prompt)(const gh_frame* frame, uint32_t audience, const gh_prompt* prompt);
    void (*action)(const gh_frame* frame, const gh_action* action);
};

/* ---- Score ----------------------------------------------------------------------------------- */

enum { GH_OUTCOME_PLAYING = 0, GH_OUTCOME_WON = 1, GH_OUTCOME_LOST = 2, GH_OUTCOME_QUIT = 3 };

enum {
    GH_SCORE_UNRANKED = 1, /* It does not go on the table, as others do when the game is over. */
    GH_SCORE_CHEATED = 2   /* The table marks it as assisted. */
};

typedef struct gh_detail {
    gh_text name; /* Spelled like an id. */
    int64_t value;
} gh_detail;

typedef struct gh_score {
    uint32_t size;
    uint32_t outcome; /* GH_OUTCOME_*: PLAYING until the game is over, and not afterwards. */
    int64_t value;
    gh_text variant; /* Only scores of one variant are ranked together. Empty is the usual game. */
    uint32_t flags;  /* GH_SCORE_* */
    uint32_t detail_count;
    const gh_detail* details;
} gh_score;

/* Takes a game's score. */
typedef struct gh_scorecard gh_scorecard;
struct gh_scorecard {
    uint32_t size;
    void* context; /* The host's own. */
    void (*report)(const gh_scorecard* card, const gh_score* score);
};

/* ---- The descriptor -------------------------------------------------------------------------- */

enum {
    GH_OPTION_NUMBER = 0, /* From `minimum` to `maximum`. */
    GH_OPTION_SWITCH = 1, /* 0 for off, 1 for on. */
    GH_OPTION_CHOICE = 2  /* An index into `choices`. */
};

enum { GH_OPTION_ASKED = 1 /* It has no default: unless it is given, the game asks for it. */ };

/* Something that a player sets with --set KEY=VALUE, or in the chooser. */
typedef struct gh_option {
    uint32_t size;
    uint32_t kind; /* GH_OPTION_NUMBER, _SWITCH or _CHOICE */
    gh_text key;   /* Spelled like an id. */
    gh_text summary;
    int64_t minimum;
    int64_t maximum;
    int64_t default_value;
    uint32_t flags; /* GH_OPTION_ASKED */
    uint32_t choice_count;
    const gh_text* choices;
} gh_option;

enum { GH_HIGH_SCORES_WIN = 0, GH_LOW_SCORES_WIN = 1 };

/* The layout of the game's scores.txt. */
enum {
    GH_LAYOUT_LOG = 0, /* A line for each score: name, tab, score. */
    GH_LAYOUT_BEST = 1 /* The best run alone, a value a line: its score, then `best_details`. */
};

/* What a game is. The fields up to `score` are required, and a descriptor may end there. */
typedef struct gh_game {
    uint32_t size;
    uint32_t abi;  /* GH_ABI */
    gh_text id;    /* 1 to 32 of [a-z0-9_-]. Scores and saves are filed under it. */
    gh_text title; /* One line. Empty means the id. */

    /* Stores a new instance in *game. Instances share nothing. On failure it calls
     * setup->host->fail() and leaves *game null. */
    gh_next (*create)(const gh_setup* setup, void** game);
    void (*destroy)(void* game);
    /* Handles one event from the player. Called only after GH_NEXT_WAIT. */
    gh_next (*input)(void* game, const gh_event* event);
    /* Moves the world one step. Called after GH_NEXT_TICK, and by a real-time game's timer. */
    gh_next (*tick)(void* game);
    /* Describes all there is to see now, since any frame may be the first after a resume or an
     * undo. It changes nothing: the host may call it twice for a step, or not at all. */
    void (*render)(const void* game, const gh_frame* frame);
    /* Calls card->report() once. It may be called at any step, and changes nothing. */
    void (*score)(const void* game, const gh_scorecard* card);

    gh_text summary; /* One line, for lists. */
    gh_text rules;   /* A paragraph a line; the host wraps them. */
    gh_text version; /* For people: "1.2". */
    /* Raise it whenever the same events would lead to another state. The host refuses recordings
     * made under another number. */
    uint32_t rules_version;
    /* 0 for a turn-based game. Where there is no clock, a real-time game gets one tick after each
     * command instead. */
    uint32_t tick_period_ms;
    uint32_t option_count;
    const gh_option* options;
    uint32_t score_order;  /* GH_HIGH_SCORES_WIN or GH_LOW_SCORES_WIN */
    uint32_t score_layout; /* GH_LAYOUT_* */
    uint32_t best_detail_count;
    const gh_text* best_details; /* Names of gh_score.details. */
} gh_game;

/* The one symbol that a game exports. The descriptor, and all it points to, stays valid and
 * unchanged for as long as the library is loaded. */
GH_EXPORT const gh_game* gamehost_game(void);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
