/* Text and bytes.
 * This is a part of gamehost.h, whose rules hold here too. Include that, and not this. */
#ifndef GAMEHOST_C_TEXT_H
#define GAMEHOST_C_TEXT_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, also when C++ includes it. */

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `size` bytes of UTF-8, with no terminator. `data` may be null when `size` is 0. The host shows
 * control characters, other than tabs and line feeds in prose, as U+FFFD. */
typedef struct gh_text {
    const char* data;
    uint64_t size;
} gh_text;

/* Initialises a gh_text from a string literal. As an argument in C: (gh_text)GH_TEXT("north"). */
#define GH_TEXT(literal) \
    { "" literal, sizeof(literal) - 1 }

/* Since 1.1. `size` bytes of any value, in any encoding. `data` may be null when `size` is 0. */
typedef struct gh_bytes {
    const void* data;
    uint64_t size;
} gh_bytes;

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
