#include "garden.h"

#include <string.h>

enum { OFF_GARDEN = -1 };

/* SplitMix64 (Steele, Lea and Flood, 2014). Unlike rand(), it is the same on every system. */
static uint64_t next_random(garden* self) {
    self->random += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = self->random;
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31U);
}

static int area_of(const garden* self) {
    return self->plan.width * self->plan.height;
}

/* Puts a piece of food on any empty square, if there is one. */
static void drop_food(garden* self) {
    int empty[MAX_SQUARES];
    uint64_t count = 0;
    for (int place = 0; place < area_of(self); ++place) {
        if (self->squares[place] == SQUARE_EMPTY) {
            empty[count++] = place;
        }
    }
    if (count > 0) {
        self->squares[empty[next_random(self) % count]] = SQUARE_FOOD;
    }
}

static void add_head(garden* self, int place) {
    self->body[(self->tail + self->length) % MAX_SQUARES] = place;
    self->squares[place] = SQUARE_SNAKE;
    ++self->length;
}

static void remove_tail(garden* self) {
    self->squares[self->body[self->tail]] = SQUARE_EMPTY;
    self->tail = (self->tail + 1) % MAX_SQUARES;
    --self->length;
}

static int square_ahead(const garden* self) {
    static const int across[HEADING_COUNT] = {[RIGHT] = 1, [LEFT] = -1};
    static const int down[HEADING_COUNT] = {[DOWN] = 1, [UP] = -1};
    const int width = self->plan.width;
    const int height = self->plan.height;
    const int x = garden_head(self) % width + across[self->facing];
    const int y = garden_head(self) / width + down[self->facing];
    if (self->plan.has_walls && (x < 0 || x >= width || y < 0 || y >= height)) {
        return OFF_GARDEN;
    }
    return (y + height) % height * width + (x + width) % width;
}

void garden_plant(garden* self, garden_plan plan, uint64_t seed) {
    *self = (garden){.plan = plan, .random = seed, .facing = RIGHT};
    for (int x = 0; x < START_LENGTH; ++x) {
        add_head(self, plan.height / 2 * plan.width + x);
    }
    for (int piece = 0; piece < plan.food; ++piece) {
        drop_food(self);
    }
}

void garden_turn(garden* self, heading towards) {
    const heading last = self->turn_count > 0 ? self->turns[self->turn_count - 1] : self->facing;
    const bool is_right_angle = last % 2 != towards % 2;
    if (is_right_angle && self->turn_count < MAX_QUEUED_TURNS) {
        self->turns[self->turn_count++] = towards;
    }
}

void garden_step(garden* self) {
    if (self->turn_count > 0) {
        self->facing = self->turns[0];
        --self->turn_count;
        memmove(self->turns, self->turns + 1, (size_t)self->turn_count * sizeof(heading));
    }

    const int ahead = square_ahead(self);
    if (ahead == OFF_GARDEN) {
        self->state = HIT_WALL;
    } else if (self->squares[ahead] == SQUARE_FOOD) {
        add_head(self, ahead);
        drop_food(self);
        self->state = self->length == area_of(self) ? FILLED_GARDEN : ALIVE;
    } else if (self->squares[ahead] == SQUARE_EMPTY || ahead == self->body[self->tail]) {
        /* The tail moves away in the same step, so the head may follow it closely. */
        remove_tail(self);
        add_head(self, ahead);
    } else {
        self->state = BIT_ITSELF;
    }
}

int garden_head(const garden* self) {
    return self->body[(self->tail + self->length - 1) % MAX_SQUARES];
}
