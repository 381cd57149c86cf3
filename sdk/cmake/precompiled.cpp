// gamehost_precompile_sdk() adds this to a game, for the code that its other files leave out.
#include <gamehost/bridge/precompiled.hpp>
#include <gamehost/bridge/translation_code.hpp>

template class gamehost::bridge::Renderer<>;
template class gamehost::bridge::Translation<>;

#ifndef __OPTIMIZE__
template void gamehost::Frame::add(Board, Audience);
template void gamehost::Frame::add(Prompt, Audience);
template void gamehost::Frame::add(Status, Audience);
template void gamehost::Frame::add(Text, Audience);
template class std::vector<gamehost::Action>;
template class std::vector<gamehost::Cell>;
template class std::vector<gamehost::Detail>;
template class std::vector<gamehost::Option>;
template class std::vector<gamehost::Stat>;
template class std::vector<gamehost::v1_1::Look>;
#endif
