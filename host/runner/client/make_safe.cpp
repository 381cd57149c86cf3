#include "runner/client/make_safe.hpp"

#include "core/identifier.hpp"
#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "runner/conduct.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace host::runner {
namespace {

// In characters.
constexpr std::size_t longest_name = 100;
constexpr std::size_t longest_line = 1'000;
constexpr std::size_t longest_rules = 100'000;

constexpr std::size_t most_names = 100;
constexpr std::size_t most_items = 10'000;
constexpr std::uint32_t longest_tick_period_ms = 60'000;
constexpr std::uint32_t longest_delay_ms = 5'000;

template <typename... Values>
[[noreturn]] void breach(fmt::format_string<Values...> clause, Values&&... values) {
    throw Breach{fmt::format(clause, std::forward<Values>(values)...)};
}

/// Of valid UTF-8.
std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(
        text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; }));
}

void vet_length(std::string_view text, std::size_t longest, std::string_view what) {
    if (text.size() > longest && character_count(text) > longest) {
        breach("{} is longer than the limit of {} characters", what, longest);
    }
}

void vet_line(std::string& text, std::size_t longest, std::string_view what) {
    text = safe_line(text);
    vet_length(text, longest, what);
}

void vet_count(std::size_t count, std::size_t most, std::string_view what) {
    if (count > most) {
        breach("it has {} {}, and the limit is {}", count, what, most);
    }
}

template <typename Enum>
void vet_enum(Enum value, Enum last, std::string_view what) {
    if (value > last) {
        breach("it gave {} as {}, which gamehost.h does not define",
               static_cast<std::uint32_t>(value), what);
    }
}

void vet_identifier(std::string_view name, std::string_view what) {
    if (!is_identifier(name)) {
        breach("its {} {} is not {}", what, in_quotes(name), identifier_rule);
    }
}

/// The names of `items` are few, spelled like ids, and all different.
template <typename Item, typename Name>
void vet_names(const std::vector<Item>& items, Name name_of_item, std::string_view what) {
    if (items.size() > most_names) {
        vet_count(items.size(), most_names, fmt::format("{}s", what));
    }
    std::set<std::string_view> seen;
    for (const Item& item : items) {
        const std::string& name = std::invoke(name_of_item, item);
        vet_identifier(name, what);
        if (!seen.insert(name).second) {
            breach("it has the {} {} twice", what, in_quotes(name));
        }
    }
}

void vet_option(Option& option) {
    vet_enum(option.kind, OptionKind::choice, "an option's kind");
    vet_line(option.summary, longest_line, "an option's summary");
    vet_count(option.choices.size(), most_names, "choices for an option");
    for (std::string& choice : option.choices) {
        vet_line(choice, longest_name, "an option's choice");
    }
    if (option.kind != OptionKind::number) {
        option.minimum = 0;
        option.maximum = option.kind == OptionKind::on_off ? 1 : std::ssize(option.choices) - 1;
    }
    if (option.minimum > option.maximum) {
        breach("its option {} allows no value", option.key);
    }
    if (const auto value = option.default_value;
        value && (*value < option.minimum || *value > option.maximum)) {
        breach("its option {} has the default {}, which is not from {} to {}", option.key, *value,
               option.minimum, option.maximum);
    }
}

void vet_content(Text& text) {
    vet_enum(text.kind, TextKind::error, "a text's kind");
    text.lines = safe_prose(text.lines);
}

void vet_content(Board& board) {
    if (std::max(board.width(), board.height()) > limits::board_side) {
        breach("its board is {} by {}, and the limit is {} each way", board.width(), board.height(),
               limits::board_side);
    }
    for (Cell& cell : board) {
        const bool is_plain_ascii = cell.glyph >= U' ' && cell.glyph <= U'~';
        if (!is_plain_ascii && is_control(cell.glyph)) {
            cell.glyph = replacement_character;
        }
        cell.role = cell.role > Role::fog ? Role::none : cell.role;
    }
    board.column_labels = safe_line(board.column_labels);
    const std::size_t columns = character_count(board.column_labels);
    if (columns != 0 && std::cmp_not_equal(columns, board.width())) {
        breach("its board has {} columns and {} column labels", board.width(), columns);
    }
    if (!board.row_labels.empty() && std::ssize(board.row_labels) != board.height()) {
        breach("its board has {} rows and {} row labels", board.height(), board.row_labels.size());
    }
    for (std::string& label : board.row_labels) {
        vet_line(label, longest_name, "a row label");
    }
}

void vet_content(Status& status) {
    vet_count(status.size(), most_names, "values in a status block");
    for (Stat& stat : status) {
        vet_line(stat.name, longest_name, "a status value's name");
        vet_line(stat.text, longest_line, "a status value's text");
    }
}

void vet_content(Prompt& prompt) {
    vet_enum(prompt.asks, Ask::name, "what a prompt asks");
    prompt.text = safe_prose(prompt.text);
    if (prompt.asks == Ask::number && prompt.minimum > prompt.maximum) {
        breach("its prompt asks for a number from {} to {}", prompt.minimum, prompt.maximum);
    }
}

void vet_action(Action& action) {
    vet_line(action.command, longest_line, "an action's command");
    vet_line(action.label, longest_line, "an action's label");
    vet_line(action.keys, longest_line, "an action's list of keys");
    if (action.label.empty()) {
        action.label = action.command;
    }
}

}  // namespace

void make_safe(About& about) {
    vet_identifier(about.id, "id");
    vet_line(about.title, longest_name, "its title");
    if (about.title.empty()) {
        about.title = about.id;
    }
    vet_line(about.summary, longest_line, "its summary");
    vet_line(about.version, longest_name, "its version");
    about.rules = safe_prose(about.rules);
    vet_length(about.rules, longest_rules, "the text of its rules");
    if (about.tick_period_ms > longest_tick_period_ms) {
        breach("its tick period is {} ms, and the limit is {} ms", about.tick_period_ms,
               longest_tick_period_ms);
    }
    vet_enum(about.score_order, ScoreOrder::low_wins, "its score order");
    vet_enum(about.score_layout, ScoreLayout::best, "its score layout");
    vet_names(about.best_details, std::identity{}, "detail name");
    vet_names(about.options, &Option::key, "option key");
    std::ranges::for_each(about.options, vet_option);
}

void make_safe(Next& next) {
    vet_enum(next.kind, Next::Kind::over, "what comes next");
    next.delay_ms = next.ticks() ? std::min(next.delay_ms, longest_delay_ms) : 0;
}

void make_safe(Frame& frame) {
    vet_count(frame.blocks.size(), most_items, "blocks in a frame");
    vet_count(frame.actions.size(), most_items, "actions in a frame");
    for (Block& block : frame.blocks) {
        vet_enum(block.audience, Audience::visual, "a block's audience");
        std::visit([](auto& content) { vet_content(content); }, block.content);
    }
    std::ranges::for_each(frame.actions, vet_action);
}

void make_safe(Score& score, Next next) {
    vet_enum(score.outcome, Outcome::quit, "its outcome");
    score.outcome = outcome_at(next, score.outcome);
    vet_line(score.variant, longest_name, "its score's variant");
    vet_names(score.details, &Detail::name, "detail name");
}

}  // namespace host::runner
