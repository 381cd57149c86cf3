/* The gamehost SDK: the whole contract between a game and the host.
 *
 * A game is a deterministic state machine in a shared library. Its state depends only on its rules
 * version, its setup and the events it was given. It reads no clock, file, terminal or global
 * variable. In return the host gives it front ends, scores, saves, undo and replays.
 *
 * A library exports one function, gamehost_game(), declared at the end of this file. The headers in
 * c/, which this one includes, describe text, frames and what a search asks for.
 *
 * These rules hold throughout:
 *  - Zero is the default of every field, so designated initialisers can leave fields out.
 *  - A struct that begins with `size` may grow at its end in later releases. Whoever fills it in
 *    sets `size` to its sizeof. A reader takes missing fields as zero and ignores extra ones. In an
 *    array of such structs, the first one's `size` is the stride. None ends in padding, where a
 *    later field could hide. Other structs never change.
 *  - Later releases may add constants. A host ignores a flag, role, colour or shape that it does
 *    not know, and refuses any other such value. It sends a game only the events that this header
 *    has, unless the game's descriptor asks for more.
 *  - What is marked "Since 1.1" is optional. An earlier host does not read such a field, and does
 *    not supply one: before reading it in a struct of the host's, test that struct's `size`.
 *    It refuses a later outcome or kind of option, as above.
 *  - A pointer passed to a function is valid until that function returns, unless it says otherwise.
 *    The callee copies what it keeps.
 *  - The host makes one call at a time. Nothing may unwind or longjmp out of a call.
 *
 * This header is C99 and C++17, and needs no library.
 */
#ifndef GAMEHOST_GAMEHOST_H
#define GAMEHOST_GAMEHOST_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include "c/frame.h"
#include "c/search.h"
#include "c/text.h"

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

/* ---- Creating a game ------------------------------------------------------------------------- */

/* The value of one option. `is_set` is 0 only for a GH_OPTION_ASKED option or a file that was not
 * given. */
typedef struct gh_setting {
    int64_t value;
    uint32_t is_set;
} gh_setting;

/* The host's services to one instance and its copies. Valid until the last of them is destroyed, or
 * for the length of a call to levels(). */
typedef struct gh_host gh_host;
struct gh_host {
    uint32_t size;
    void* context; /* The host's own. */
    /* Reports that the call in progress failed. It returns, and the game should return too. The
     * host shows `why` to the player and makes no further call, except perhaps destroy(). */
    void (*fail)(const gh_host* host, gh_text why);
    /* Since 1.1. Like fail(), from create() or levels(), where the setup is at fault and not the
     * game: its options do not go together, or a file is of no use. `why` is whole sentences. A
     * host whose `size` ends before this field has only fail(). */
    void (*refuse)(const gh_host* host, gh_text why);
};

typedef struct gh_setup {
    uint32_t size;
    uint64_t seed; /* The only source of chance. */
    uint32_t setting_count;
    const gh_setting* settings; /* One for each of gh_game.options, in order and in range. */
    const gh_host* host;
    /* Since 1.1. One for each setting: what a GH_OPTION_FILE holds, and empty for the others. No
     * host that lacks this field loads a game that has such an option. */
    const gh_bytes* files;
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
    GH_NEXT_OVER = 2  /* The game has ended. Only render(), score(), copy() and destroy() follow. */
};

/* What a game wants after create(), input() or tick(). */
typedef struct gh_next {
    uint32_t kind;     /* GH_NEXT_* */
    uint32_t delay_ms; /* How long visual front ends show this frame before a GH_NEXT_TICK. */
} gh_next;

/* ---- Score ----------------------------------------------------------------------------------- */

enum {
    GH_OUTCOME_PLAYING = 0,
    GH_OUTCOME_WON = 1,
    GH_OUTCOME_LOST = 2,
    GH_OUTCOME_QUIT = 3,
    GH_OUTCOME_DRAW = 4 /* Since 1.1. */
};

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
    /* Since 1.1. One line, such as "Red wins". Once the game is over, visual front ends show it in
     * place of their own words for the outcome. */
    gh_text headline;
} gh_score;

/* Takes a game's score. */
typedef struct gh_scorecard gh_scorecard;
struct gh_scorecard {
    uint32_t size;
    void* context; /* The host's own. */
    void (*report)(const gh_scorecard* card, const gh_score* score);
};

/* ---- Levels, since 1.1 ----------------------------------------------------------------------- */

typedef struct gh_level {
    uint32_t size;
    gh_text title;   /* One line. It may be empty, since the host shows the level's number too. */
    gh_text variant; /* That of its scores, by which the host knows whether it has been won. */
    gh_text problem; /* Empty, or a clause that says why it cannot be played: "it has no exit". */
} gh_level;

/* Takes the levels of a setup, in order. The first is level 1. */
typedef struct gh_level_list gh_level_list;
struct gh_level_list {
    uint32_t size;
    void* context; /* The host's own. */
    void (*add)(const gh_level_list* list, const gh_level* level);
};

/* ---- The descriptor -------------------------------------------------------------------------- */

enum {
    GH_OPTION_NUMBER = 0, /* From `minimum` to `maximum`. */
    GH_OPTION_SWITCH = 1, /* 0 for off, 1 for on. */
    GH_OPTION_CHOICE = 2, /* An index into `choices`. */
    /* Since 1.1. These two have no use for a range, a default or flags. */
    GH_OPTION_FILE = 3, /* One that the player may name. The host reads it into gh_setup.files. */
    GH_OPTION_LEVEL = 4 /* One of those that levels() lists: 1, unless the player picks another. */
};

enum { GH_OPTION_ASKED = 1 /* It has no default: unless it is given, the game asks for it. */ };

/* Something that a player sets with --set KEY=VALUE, or in the chooser. */
typedef struct gh_option {
    uint32_t size;
    uint32_t kind; /* GH_OPTION_NUMBER, _SWITCH, _CHOICE, _FILE or _LEVEL */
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

/* Since 1.1. */
enum {
    GH_UNDO_ASSISTED = 0,  /* The player may undo, and the table then marks the run as assisted. */
    GH_UNDO_FORBIDDEN = 1, /* For a game in which a move reveals a secret. */
    GH_UNDO_FREE = 2       /* For a puzzle in which undoing is a part of play. */
};

/* Since 1.1. */
enum {
    /* The text is the game, as in an adventure. Visual front ends give it the screen, and show
     * each command in it. */
    GH_GAME_TRANSCRIPT = 1,
    /* The frame shows all that decides the game: it has no secret and no chance to come. Only then
     * does the host search copies of it for a hint or for the computer's move. */
    GH_GAME_HIDES_NOTHING = 2
};

/* What a game is. The fields up to `score` are required, and a descriptor may end there. */
typedef struct gh_game {
    uint32_t size;
    uint32_t abi;  /* GH_ABI */
    gh_text id;    /* 1 to 32 of [a-z0-9_-]. Scores and saves are filed under it. */
    gh_text title; /* One line. Empty means the id. */

    /* Stores a new instance in *game. Instances share nothing. On failure it calls
     * setup->host->fail() or refuse(), and leaves *game null. */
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

    /* Since 1.1. */
    uint32_t flags; /* GH_GAME_* */
    uint32_t undo;  /* GH_UNDO_* */
    uint32_t sample_count;
    const gh_text* samples; /* Commands for `gamehost check` to try, which it could not guess. */
    /* Lists the levels that a setup offers, whatever its seed and its level. A game has this if
     * and only if it has a GH_OPTION_LEVEL, of which it may have one. create() is given only a
     * level that is listed with no problem. */
    void (*levels)(const gh_setup* setup, const gh_level_list* list);

    /* Each of the rest may be null. None changes `game`, and all but copy() are called only while
     * it waits for input. */

    /* Makes *copy an instance that has the same future as `game`, and shares nothing with it that
     * can change. If *copy is not null, it is another instance of the same run, to be overwritten
     * or else destroyed and replaced. On failure it calls fail(). Searches use copies, and so does
     * undo, after which the player goes on with a copy. */
    void (*copy)(const void* game, void** copy);
    /* Adds bytes that stand for the state. Equal keys in one run must mean the same seat to move,
     * the same open commands and the same outcome after any commands. The score and the frame may
     * differ, so a count of moves is no part of a key. */
    void (*key)(const void* game, gh_buffer* key);
    /* Adds each command that the frame offers and the game would accept, likeliest first, but none
     * that is hidden or quits. If it adds none, the host reads them from the frame. */
    void (*commands)(const void* game, gh_buffer* commands);
    /* Returns the GH_SEAT_* whose turn it is. A game that has this has two seats, and cannot run in
     * real time. Its score is always the first seat's: a win for the second is LOST. */
    uint32_t (*turn)(const void* game);
    /* Calls card->report() at most once, with advice that follows from what the player can see. */
    void (*hint)(const void* game, const gh_hint_card* card);
} gh_game;

/* The one symbol that a game exports. The descriptor, and all it points to, stays valid and
 * unchanged for as long as the library is loaded. */
GH_EXPORT const gh_game* gamehost_game(void);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
