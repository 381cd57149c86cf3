// Values as bytes, for the runner's messages and the catalog's cache. Both stay on one machine, so
// numbers are in its byte order.
#pragma once

#include "core/model.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

namespace host::runner {

/// Bytes that no Writer would have written.
class DecodeError : public std::runtime_error {
public:
    DecodeError() : std::runtime_error{"it wrote rubbish into the pipe to the host"} {}
};

/// The members of a struct that are written, in order. The SDK's structs are listed here, and each
/// of the host's has a static fields().
template <typename Struct>
auto fields_of(Struct& it) {
    using Plain = std::remove_const_t<Struct>;
    if constexpr (std::same_as<Plain, Option>) {
        return std::tie(it.key, it.summary, it.kind, it.minimum, it.maximum, it.choices,
                        it.default_value);
    } else if constexpr (std::same_as<Plain, About>) {
        return std::tie(it.id, it.title, it.summary, it.rules, it.version, it.rules_version,
                        it.tick_period_ms, it.options, it.score_order, it.score_layout,
                        it.best_details, it.undo, it.transcript, it.samples, it.hides_nothing,
                        it.verbs);
    } else if constexpr (std::same_as<Plain, Text>) {
        return std::tie(it.lines, it.kind);
    } else if constexpr (std::same_as<Plain, Stat>) {
        return std::tie(it.name, it.value, it.maximum, it.text);
    } else if constexpr (std::same_as<Plain, Prompt>) {
        return std::tie(it.text, it.asks, it.minimum, it.maximum, it.suggestion);
    } else if constexpr (std::same_as<Plain, Action>) {
        return std::tie(it.command, it.label, it.keys, it.hidden, it.quits, it.refusable);
    } else if constexpr (std::same_as<Plain, Look>) {
        return std::tie(it.label, it.ink, it.fill, it.shape, it.marked);
    } else if constexpr (std::same_as<Plain, Board>) {
        // Its cells and their looks are written before these.
        return std::tie(it.column_labels, it.row_labels, it.title, it.grid, it.click,
                        it.second_click);
    } else if constexpr (std::same_as<Plain, Level>) {
        return std::tie(it.title, it.variant, it.problem);
    } else if constexpr (std::same_as<Plain, Hint>) {
        return std::tie(it.command, it.reason);
    } else if constexpr (std::same_as<Plain, Block>) {
        return std::tie(it.content, it.audience);
    } else if constexpr (std::same_as<Plain, Frame>) {
        return std::tie(it.blocks, it.actions);
    } else if constexpr (std::same_as<Plain, Detail>) {
        return std::tie(it.name, it.value);
    } else if constexpr (std::same_as<Plain, Score>) {
        return std::tie(it.value, it.outcome, it.ranked, it.cheated, it.variant, it.details,
                        it.headline);
    } else if constexpr (std::same_as<Plain, Next>) {
        return std::tie(it.kind, it.delay_ms);
    } else if constexpr (std::same_as<Plain, Setup>) {
        return std::tie(it.seed, it.options, it.files);
    } else {
        return Plain::fields(it);
    }
}

class Writer {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    std::string bytes;

private:
    template <typename Value>
    void put(const Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            put_raw(&value, sizeof value);
        } else if constexpr (!std::is_empty_v<Value>) {
            std::apply(*this, fields_of(value));
        }
    }

    void put(const std::string& text) {
        put(static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }

    template <typename Value>
    void put(const std::optional<Value>& value) {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }

    template <typename Value>
    void put(const std::vector<Value>& values) {
        put(static_cast<std::uint32_t>(values.size()));
        for (const Value& value : values) {
            put(value);
        }
    }

    template <typename... Kinds>
    void put(const std::variant<Kinds...>& value) {
        put(static_cast<std::uint32_t>(value.index()));
        std::visit(*this, value);
    }

    template <typename Value>
    void put(const std::map<std::string, Value, std::less<>>& settings) {
        put(static_cast<std::uint32_t>(settings.size()));
        for (const auto& [key, value] : settings) {
            (*this)(key, value);
        }
    }

    void put(const Board& board) {
        (*this)(board.width(), board.height());
        put_raw(board.data(), static_cast<std::size_t>(board.end() - board.begin()) * sizeof(Cell));
        put(board.looks());
        std::apply(*this, fields_of(board));
    }

    void put_raw(const void* data, std::size_t size) {
        bytes.append(static_cast<const char*>(data), size);
    }
};

/// Reads what a Writer wrote, or throws DecodeError. Whatever the bytes, it takes memory only in
/// proportion to them. It checks no meaning: an enum may come out with any value.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_{bytes} {}

    template <typename... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    template <typename Value>
    Value read() {
        Value value{};
        get(value);
        return value;
    }

private:
    template <typename Value>
    void get(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            std::memcpy(&value, take(sizeof value).data(), sizeof value);
        } else if constexpr (!std::is_empty_v<Value>) {
            std::apply(*this, fields_of(value));
        }
    }

    void get(bool& flag) { flag = read<std::uint8_t>() != 0; }

    void get(std::string& text) { text = take(read<std::uint32_t>()); }

    template <typename Value>
    void get(std::optional<Value>& value) {
        value = read<bool>() ? std::optional{read<Value>()} : std::nullopt;
    }

    template <typename Value>
    void get(std::vector<Value>& values) {
        // An item can take far more memory than bytes, and no true list is nearly so long.
        constexpr std::uint32_t most_items = 100'000;
        auto left = read<std::uint32_t>();
        if (left > most_items) {
            throw DecodeError{};
        }
        for (; left > 0; --left) {
            get(values.emplace_back());
        }
    }

    template <typename... Kinds>
    void get(std::variant<Kinds...>& value) {
        const auto wanted = read<std::uint32_t>();
        if (wanted >= sizeof...(Kinds)) {
            throw DecodeError{};
        }
        std::uint32_t index = 0;
        ((index++ == wanted ? get(value.template emplace<Kinds>()) : void()), ...);
    }

    template <typename Value>
    void get(std::map<std::string, Value, std::less<>>& settings) {
        for (auto left = read<std::uint32_t>(); left > 0; --left) {
            get(settings[read<std::string>()]);
        }
    }

    void get(Board& board) {
        const int width = read<int>();
        const int height = read<int>();
        const std::int64_t area = std::int64_t{width} * height;
        if (width < 0 || height < 0 || area > std::ssize(rest_)) {
            throw DecodeError{};
        }
        const std::string_view cells = take(static_cast<std::size_t>(area) * sizeof(Cell));
        board = Board{width, height};
        if (area > 0) {
            std::memcpy(&board.at(0, 0), cells.data(), cells.size());
        }
        if (read<std::uint32_t>() != 0) {
            for (int index = 0; index < area; ++index) {
                get(board.look(index % width, index / width));
            }
        }
        std::apply(*this, fields_of(board));
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw DecodeError{};
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::string_view rest_;
};

}  // namespace host::runner
