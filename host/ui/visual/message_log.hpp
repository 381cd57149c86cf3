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

    /// A line in any style but plain keeps it, also when it is no longer the latest.
    void add(std::string_view narration, Style style = Style::plain);

    /// Adds the player's command, after a blank line.
    void echo(std::string_view command);

    /// Begins a turn with a line of the host's own, after a blank line.
    void remark(std::string_view line);

    /// Forgets everything, and begins a turn.
    void clear();

    /// What has been added so far stops being the latest. What came before the first turn is an
    /// introduction and not news, so it stays until there is some.
    void begin_turn();

    /// It changes whenever other text becomes the latest.
    [[nodiscard]] std::size_t turn() const { return turn_; }

    // The last `rows` lines, or fewer, of a part of the log, wrapped to `width`.
    [[nodiscard]] Lines latest(int width, int rows, Style style) const;
    [[nodiscard]] Lines whole(int width, int rows) const;
    /// The same of what came before the latest, but with no line that has lost its start.
    [[nodiscard]] Lines earlier(int width, int rows, Style style) const;

private:
    void begin_paragraph();
    void push(Span line);
    [[nodiscard]] Lines tail(std::size_t first, std::size_t last, int width, int rows,
                             Style style) const;

    std::deque<Span> lines_;
    std::size_t turn_ = 1;
    std::size_t latest_count_ = 0;
    bool has_begun_ = false;
    bool has_news_ = false;
};

}  // namespace host::ui::visual
