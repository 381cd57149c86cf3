// What there is to see: an ordered list of blocks, and the commands that are open.
#pragma once

#include "action.hpp"
#include "board.hpp"
#include "gamehost.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace gamehost {

/// Which front ends show a block.
enum class Audience : std::uint32_t {
    all = GH_FOR_ALL,
    plain = GH_FOR_PLAIN,
    visual = GH_FOR_VISUAL,
};

enum class TextKind : std::uint32_t {
    narration = GH_TEXT_NARRATION,
    hint = GH_TEXT_HINT,
    error = GH_TEXT_ERROR,
};

struct Text {
    /// Separated by line feeds; the last needs none.
    std::string lines{};
    TextKind kind = TextKind::narration;

    bool operator==(const Text&) const = default;
};

struct Stat {
    std::string name{};
    std::int64_t value = 0;
    /// Above 0, visual front ends draw a bar.
    std::int64_t maximum = 0;
    /// Unless empty, shown in place of `value`.
    std::string text{};

    [[nodiscard]] std::string shown() const { return text.empty() ? std::to_string(value) : text; }

    bool operator==(const Stat&) const = default;
};

using Status = std::vector<Stat>;

enum class Ask : std::uint32_t {
    command = GH_ASK_COMMAND,
    number = GH_ASK_NUMBER,
    name = GH_ASK_NAME,
};

struct Prompt {
    std::string text{};
    Ask asks = Ask::command;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    std::optional<std::int64_t> suggestion{};

    bool operator==(const Prompt&) const = default;
};

struct Block {
    std::variant<Text, Board, Status, Prompt> content{};
    Audience audience = Audience::all;

    [[nodiscard]] bool is_for(Audience viewer) const {
        return audience == Audience::all || audience == viewer;
    }

    bool operator==(const Block&) const = default;
};

struct Frame {
    std::vector<Block> blocks{};
    std::vector<Action> actions{};

    /// What happened in this step. Empty text adds nothing; "\n" is a blank line.
    void text(std::string lines, Audience audience = Audience::all) {
        add_text(Text{std::move(lines), TextKind::narration}, audience);
    }

    /// Help for a person who is typing. Scripts never see it.
    void hint(std::string lines, Audience audience = Audience::all) {
        add_text(Text{std::move(lines), TextKind::hint}, audience);
    }

    /// Why the last command was refused.
    void error(std::string lines, Audience audience = Audience::all) {
        add_text(Text{std::move(lines), TextKind::error}, audience);
    }

    void board(Board board, Audience audience = Audience::all) { add(std::move(board), audience); }

    void status(Status stats, Audience audience = Audience::all) {
        add(std::move(stats), audience);
    }

    /// Asks for one of the actions or, if each is hidden or quits, for any line.
    void prompt(std::string text, Audience audience = Audience::all) {
        ask({.text = std::move(text)}, audience);
    }

    /// Asks for a number or a name.
    void ask(Prompt prompt, Audience audience = Audience::all) { add(std::move(prompt), audience); }

    void action(Action action) { actions.push_back(std::move(action)); }

    /// A block of any kind.
    template <typename Content>
    void add(Content content, Audience audience = Audience::all) {
        // Made in place: when it optimises, GCC 12 takes a Block that is moved for uninitialised.
        Block& block = blocks.emplace_back();
        block.content.emplace<Content>(std::move(content));
        block.audience = audience;
    }

    void clear() {
        blocks.clear();
        actions.clear();
    }

    /// The last block of a kind, whoever it is for, or null. `find<Prompt>()` is what is asked.
    template <typename Content>
    [[nodiscard]] const Content* find() const {
        const Content* last = nullptr;
        for (const Block& block : blocks) {
            if (const auto* content = std::get_if<Content>(&block.content)) {
                last = content;
            }
        }
        return last;
    }

    bool operator==(const Frame&) const = default;

private:
    void add_text(Text text, Audience audience) {
        if (!text.lines.empty()) {
            add(std::move(text), audience);
        }
    }
};

}  // namespace gamehost
