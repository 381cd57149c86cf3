// A run's narration. The oldest is forgotten, so it takes a bounded amount of memory.
#pragma once

#include "ui/visual/text.hpp"

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

namespace host::ui::visual {

class MessageLog {
public:
    static constexpr std::size_t most_lines = 1000;
    /// A longer line is kept as several.
    static constexpr std::size_t line_bytes = 2000;

    void add(std::string_view narration);

    /// What has been added so far stops being the latest. What came before the first turn is an
    /// introduction and not news, so it stays until there is some.
    void begin_turn();

    // The last `rows` lines, or fewer, of a part of the log, wrapped to `width`.
    [[nodiscard]] Lines latest(int width, int rows, Style style) const;
    [[nodiscard]] Lines earlier(int width, int rows, Style style) const;

private:
    [[nodiscard]] Lines tail(std::size_t first, std::size_t last, int width, int rows,
                             Style style) const;

    std::deque<std::string> lines_;
    std::size_t latest_count_ = 0;
    bool has_begun_ = false;
    bool has_news_ = false;
};

}  // namespace host::ui::visual
