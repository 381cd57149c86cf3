/* The flaw that a test has written into a copy of a game. */
#ifndef FLAW_H
#define FLAW_H

#include <stdbool.h>
#include <stdlib.h>

static volatile char flaw[32] = "@flaw@";

static bool has(const char* name) {
    size_t index = 0;
    while (name[index] != '\0' && name[index] == flaw[index]) {
        ++index;
    }
    return name[index] == flaw[index];
}

static void abort_if(const char* name, bool condition) {
    if (condition && has(name)) {
        abort();
    }
}

#endif
