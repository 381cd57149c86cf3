/* The rules of Snake. */
#ifndef SNAKE_GARDEN_H
#define SNAKE_GARDEN_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_WIDTH = 60,
    MAX_HEIGHT = 40,
    MAX_SQUARES = MAX_WIDTH * MAX_HEIGHT,
    START_LENGTH = 3,
    MAX_QUEUED_TURNS = 3
};

/* Clockwise, so that opposites are two apart. */
typedef enum heading { UP, RIGHT, DOWN, LEFT, HEADING_COUNT } heading;

typedef enum square { SQUARE_EMPTY, SQUARE_SNAKE, SQUARE_FOOD } square;

typedef enum fate { ALIVE, HIT_WALL, BIT_ITSELF, FILLED_GARDEN } fate;

typedef struct garden_plan {
    int width; /* Above START_LENGTH. */
    int height;
    int food;       /* How many pieces lie about at a time. */
    bool has_walls; /* Without them, each edge leads to the opposite one. */
} garden_plan;

/* Squares are numbered row by row from the top left. */
typedef struct garden {
    garden_plan plan;
    uint64_t random;
    uint8_t squares[MAX_SQUARES]; /* Each is a `square`. */

    /* The snake's squares, as a ring: `length` of them, from the tail at `tail` to the head. */
    int body[MAX_SQUARES];
    int tail;
    int length;

    heading facing;
    heading turns[MAX_QUEUED_TURNS];
    int turn_count;
    fate state;
} garden;

/* Lays out a new game, with the snake at the left of the middle row, facing right. */
void garden_plant(garden* self, garden_plan plan, uint64_t seed);

/* Queues a turn, so that two quick keys make two turns on two steps. It is ignored if it would not
 * be a right angle by then, or if the queue is full. */
void garden_turn(garden* self, heading towards);

/* Makes the next queued turn, if any, and moves a living snake by one square. */
void garden_step(garden* self);

int garden_head(const garden* self);

static inline int garden_eaten(const garden* self) {
    return self->length - START_LENGTH;
}

#endif
