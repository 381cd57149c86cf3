/* What the verbs key(), commands(), turn() and hint() hand over. All of it is since 1.1.
 * This is a part of gamehost.h, whose rules hold here too. Include that, and not this. */
#ifndef GAMEHOST_C_SEARCH_H
#define GAMEHOST_C_SEARCH_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include "text.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The host's memory, which a game adds to with the two functions below. A search fills millions of
 * these a second, so nothing here calls back into the host. */
typedef struct gh_buffer {
    uint32_t size;
    char* data;
    uint64_t capacity;
    uint64_t used; /* It starts at 0. If it passes `capacity`, the host reports that as a fault. */
} gh_buffer;

/* Adds `count` bytes to a key. Add a struct field by field, since its padding may hold anything. */
static inline void gh_add_bytes(gh_buffer* buffer, const void* bytes, uint64_t count) {
    const uint64_t start = buffer->used;
    char* const data = buffer->data;
#ifdef __cplusplus
    const char* const from = static_cast<const char*>(bytes);
#else
    const char* const from = bytes;
#endif
    buffer->used = start + count;
    if (start + count <= buffer->capacity) {
        for (uint64_t index = 0; index < count; ++index) {
            data[start + index] = from[index];
        }
    }
}

/* Adds one command to a list, in which each ends with a line feed. */
static inline void gh_add_command(gh_buffer* buffer, gh_text command) {
    gh_add_bytes(buffer, command.data, command.size);
    gh_add_bytes(buffer, "\n", 1);
}

/* The first seat is the player's. The second is the computer's, or another person's. */
enum { GH_SEAT_FIRST = 0, GH_SEAT_SECOND = 1 };

typedef struct gh_hint {
    uint32_t size;
    /* A good command, or empty if the game knows of none. If a click on a cell sends it, the host
     * marks that cell. */
    gh_text command;
    gh_text reason; /* Empty, or whole sentences on one line. */
} gh_hint;

/* Takes a game's hint. */
typedef struct gh_hint_card gh_hint_card;
struct gh_hint_card {
    uint32_t size;
    void* context; /* The host's own. */
    void (*report)(const gh_hint_card* card, const gh_hint* hint);
};

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
