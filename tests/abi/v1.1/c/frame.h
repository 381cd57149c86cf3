/* What render() describes: text, boards, named values, prompts and actions.
 * This is a part of gamehost.h, whose rules hold here too. Include that, and not this. */
#ifndef GAMEHOST_C_FRAME_H
#define GAMEHOST_C_FRAME_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include "action.h"
#include "board.h"
#include "text.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Which front ends show a block. */
enum { GH_FOR_ALL = 0, GH_FOR_PLAIN = 1, GH_FOR_VISUAL = 2 };

enum {
    GH_TEXT_NARRATION = 0, /* What happened in this step. Visual front ends add it to their log. */
    GH_TEXT_HINT = 1,      /* In plain: on standard error, and only when a person is typing. */
    GH_TEXT_ERROR = 2      /* The last command was refused. In plain: on standard error. */
};

/* One named value of a status block. Plain prints "name: value", three spaces from the next. */
typedef struct gh_stat {
    uint32_t size;
    gh_text name;
    int64_t value;
    int64_t maximum; /* Above 0, visual front ends draw a bar. */
    gh_text text;    /* Unless empty, shown in place of `value`. */
} gh_stat;

enum {
    GH_ASK_COMMAND = 0, /* One of the frame's actions or, if each is hidden or quits, any line. */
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

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
