// The C++ layer of the gamehost SDK. Derive from gamehost::Game, write its four verbs, and register
// the class with GAMEHOST_GAME. The contract underneath is gamehost.h.
#pragma once

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "The C++ layer of the gamehost SDK needs C++20: compile with -std=c++20."
#endif

#include "about.hpp"
#include "bridge/export.hpp"
#include "frame.hpp"
#include "game.hpp"
#include "random.hpp"
#include "score.hpp"
#include "words.hpp"

// What nearly every game needs, so that one include is enough.
#include <algorithm>
#include <string>
#include <vector>

/// Exports a class as this library's game, with any optional verbs that follow it:
/// GAMEHOST_GAME(Maze) or GAMEHOST_GAME(Maze, Verb::copy). Write it once, outside any namespace.
#define GAMEHOST_GAME(...)                                       \
    extern "C" GH_EXPORT const gh_game* gamehost_game() {        \
        return ::gamehost::bridge::descriptor_of<__VA_ARGS__>(); \
    }
