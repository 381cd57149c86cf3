// Why the server closes a socket of a run.
#pragma once

#include "web/http/socket.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace host::web {

struct Parting {
    /// A page decides by this what to offer next.
    enum class Reason { restart, idle, away, over, fault, refused };

    Reason reason = Reason::over;
    std::string message{};
    std::optional<std::int64_t> score_id{};
};

/// Tells a page why in a message, and closes its socket.
void part_with_page(Socket& page, const Parting& parting);

/// A bot's messages are all frames, so it is told why as its socket closes.
void part_with_bot(Socket& bot, const Parting& parting);

}  // namespace host::web
