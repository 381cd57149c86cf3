// The frames that games' pictures are drawn from.
#pragma once

#include "catalog/catalog.hpp"
#include "platform/file.hpp"

#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace host::web {

/// A game is played for its picture once, until its library changes.
class Pictures {
public:
    /// The first frame that has a board, if the answers that the game suggests lead to one, and
    /// else its first frame. It is JSON. Throws Refused if the game fails or needs options.
    std::string of(const catalog::Game& game, const runner::Launch& launch);

private:
    struct Entry {
        std::optional<platform::FileStamp> stamp;
        /// Empty if the game has no picture.
        std::shared_future<std::optional<std::string>> frame;
    };

    std::mutex mutex_;
    std::map<Path, Entry> entries_;
};

}  // namespace host::web
