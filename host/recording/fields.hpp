// Reading one line of a recording, with messages that name the line and the field.
#pragma once

#include "core/unicode.hpp"
#include "recording/recording.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace host::recording {

/// One line's object, whose fields are read with their types checked.
class Fields {
public:
    Fields(const nlohmann::json& object, std::size_t line) : object_{object}, line_{line} {}

    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] const nlohmann::json& all() const { return object_; }
    [[nodiscard]] bool has(std::string_view key) const { return object_.contains(key); }

    [[nodiscard]] std::string text(std::string_view key) const {
        require(key, at(key).is_string(), "text");
        return at(key).get<std::string>();
    }

    [[nodiscard]] std::string text(std::string_view key, bool (*is_right)(std::string_view),
                                   std::string_view expected) const {
        std::string value = text(key);
        require(key, is_right(value), expected);
        return value;
    }

    [[nodiscard]] std::int64_t number(std::string_view key, std::int64_t least,
                                      std::int64_t most) const {
        const nlohmann::json& value = at(key);
        const bool fits = value.is_number_unsigned() ? value.get<std::uint64_t>() <= INT64_MAX
                                                     : value.is_number_integer();
        if (!fits || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most) {
            require(key, false, fmt::format("a whole number from {} to {}", least, most));
        }
        return value.get<std::int64_t>();
    }

    [[nodiscard]] bool flag(std::string_view key) const {
        require(key, at(key).is_boolean(), "true or false");
        return at(key).get<bool>();
    }

    [[nodiscard]] Fields object(std::string_view key) const {
        require(key, at(key).is_object(), "an object");
        return {at(key), line_};
    }

    void require(std::string_view key, bool holds, std::string_view expected) const {
        if (!holds) {
            throw BadRecording{"on line {}, {} should be {}", line_, in_quotes(key), expected};
        }
    }

private:
    [[nodiscard]] const nlohmann::json& at(std::string_view key) const {
        const auto found = object_.find(key);
        if (found == object_.end()) {
            throw BadRecording{"line {} has no {}", line_, in_quotes(key)};
        }
        return *found;
    }

    const nlohmann::json& object_;
    std::size_t line_;
};

}  // namespace host::recording
