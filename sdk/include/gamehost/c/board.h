/* A grid of cells: what each is, how it looks, and what a click on it does.
 * This is a part of gamehost.h, whose rules hold here too. Include that, and not this. */
#ifndef GAMEHOST_C_BOARD_H
#define GAMEHOST_C_BOARD_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include "action.h"
#include "text.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a cell means. Unless its gh_look says otherwise, visual front ends choose a colour and a
 * picture from this, and the picture may take the place of the glyph. */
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

/* Since 1.1. Each theme has its own tone of each colour, which can be read on its background. Some
 * screens have fewer colours or none, so cells that differ should differ in their text too. */
enum {
    GH_COLOR_NONE = 0,
    GH_COLOR_RED = 1,
    GH_COLOR_ORANGE = 2,
    GH_COLOR_YELLOW = 3,
    GH_COLOR_LIME = 4,
    GH_COLOR_GREEN = 5,
    GH_COLOR_TEAL = 6,
    GH_COLOR_CYAN = 7,
    GH_COLOR_BLUE = 8,
    GH_COLOR_NAVY = 9,
    GH_COLOR_PURPLE = 10,
    GH_COLOR_MAGENTA = 11,
    GH_COLOR_PINK = 12,
    GH_COLOR_BROWN = 13,
    GH_COLOR_SAND = 14,
    GH_COLOR_GRAY = 15,
    GH_COLOR_WHITE = 16,
    GH_COLOR_BLACK = 17
};

/* Since 1.1. A screen that cannot draw a shape shows a character for it, or the cell's glyph. */
enum {
    GH_SHAPE_NONE = 0, /* The cell's label if it has one, and otherwise what its role looks like. */
    GH_SHAPE_GLYPH = 1,   /* The label or the glyph as text, whatever the role. */
    GH_SHAPE_TILE = 2,    /* A square in the fill, with the label or the glyph on it. */
    GH_SHAPE_BLOCK = 3,   /* A square in the fill, with no text. */
    GH_SHAPE_OUTLINE = 4, /* The edge of a square, as for the ghost of a falling piece. */
    GH_SHAPE_DISC = 5,
    GH_SHAPE_RING = 6,
    GH_SHAPE_DIAMOND = 7,
    GH_SHAPE_STAR = 8,
    GH_SHAPE_CROSS = 9,
    GH_SHAPE_BOX = 10, /* A crate. */
    GH_SHAPE_FLAG = 11,
    GH_SHAPE_MINE = 12,
    GH_SHAPE_PIT = 13,     /* A hole in the floor. */
    GH_SHAPE_SHIP_UP = 14, /* A ship, or anything else that faces one way. */
    GH_SHAPE_SHIP_RIGHT = 15,
    GH_SHAPE_SHIP_DOWN = 16,
    GH_SHAPE_SHIP_LEFT = 17
};

enum { GH_LOOK_MARKED = 1 /* The cell is singled out: it is a goal, or in the winning line. */ };

/* Since 1.1. How one cell looks. Plain shows the label alone, and a look never changes a role. */
typedef struct gh_look {
    uint32_t size;
    uint32_t flags; /* GH_LOOK_* */
    /* A GH_COLOR_* for the text and the shape. With none, the host takes the role's colour, or one
     * that can be read on the fill. */
    uint32_t ink;
    uint32_t fill;  /* A GH_COLOR_* for what is behind them. */
    uint32_t shape; /* GH_SHAPE_* */
    /* Up to 8 characters, shown in place of the glyph. If any cell of a board has a label, plain
     * prints that board in aligned columns. */
    gh_text label;
} gh_look;

enum { GH_BOARD_GRID = 1 /* Since 1.1. Visual front ends draw lines between the cells. */ };

typedef struct gh_board {
    uint32_t size;
    uint32_t width;
    uint32_t height;
    const gh_cell* cells;      /* width * height of them, row by row from the top. */
    gh_text column_labels;     /* Empty, or one character for each column. */
    const gh_text* row_labels; /* Null, or one for each row. */

    /* Since 1.1. */
    uint32_t flags;       /* GH_BOARD_* */
    gh_text title;        /* One line, shown above the board. */
    const gh_look* looks; /* Null, or one for each cell. */
    /* Null, or what a click on a cell sends. In its command, {x} and {y} stand for the cell's
     * column and row, counted from 1 at the top left, and {column} and {row} for their labels. No
     * other "{" is allowed. Its keys click the cell under the host's cursor. Any cell can be
     * clicked, so the game may refuse the command. */
    const gh_action* click;
    const gh_action* second_click; /* The same, for the right button or a long press. */
} gh_board;

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
