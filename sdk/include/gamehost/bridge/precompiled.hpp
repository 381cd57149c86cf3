// What gamehost_precompile_sdk() precompiles: the SDK's header, and the promise that another file,
// precompiled.cpp, has the code that every game needs. A game's own files then leave that code out.
#pragma once

#define GAMEHOST_SDK_IS_PRECOMPILED
#include "../gamehost.hpp"

extern template class gamehost::bridge::Renderer<>;
extern template class gamehost::bridge::Translation<>;

// A compiler that optimises would inline these, and so compile them anyway.
#ifndef __OPTIMIZE__
extern template void gamehost::Frame::add(Board, Audience);
extern template void gamehost::Frame::add(Prompt, Audience);
extern template void gamehost::Frame::add(Status, Audience);
extern template void gamehost::Frame::add(Text, Audience);
extern template class std::vector<gamehost::Action>;
extern template class std::vector<gamehost::Cell>;
extern template class std::vector<gamehost::Detail>;
extern template class std::vector<gamehost::Option>;
extern template class std::vector<gamehost::Stat>;
extern template class std::vector<gamehost::v1_1::Look>;
#endif
