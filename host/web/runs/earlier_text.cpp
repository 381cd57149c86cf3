#include "web/runs/earlier_text.hpp"

#include <utility>

namespace host::web {
namespace {

std::size_t bytes_of_line(const Json& line) {
    // The front of a string is the string itself.
    return sizeof(std::string) + line.front().get_ref<const std::string&>().size();
}

}  // namespace

void EarlierText::add(Json message) {
    if (is_transcript_ && message["cause"] == "rewind") {
        add_line("The story goes on from here:");
    } else if (is_transcript_ && message["command"].is_string()) {
        add_line({{"command", std::move(message["command"])}});
    }
    Json& frame = message["frame"];
    for (Json& line : frame["text"]) {
        add_line(std::move(line));
    }
    if (is_transcript_) {
        for (Json& line : frame["errors"]) {
            add_line({{"error", std::move(line)}});
        }
    }
}

void EarlierText::rewind() {
    if (!is_transcript_) {
        lines_.clear();
        bytes_ = 0;
    }
}

void EarlierText::add_line(Json line) {
    constexpr std::size_t most_bytes = std::size_t{64} << 10U;
    bytes_ += bytes_of_line(line);
    lines_.push_back(std::move(line));
    for (; bytes_ > most_bytes; lines_.pop_front()) {
        bytes_ -= bytes_of_line(lines_.front());
    }
}

}  // namespace host::web
