// A score's details as JSON, alike in the database, in listings and in a bot's frames.
#pragma once

#include "core/model.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace host {

inline nlohmann::ordered_json details_object(const std::vector<Detail>& details) {
    auto object = nlohmann::ordered_json::object();
    for (const Detail& detail : details) {
        object[detail.name] = detail.value;
    }
    return object;
}

}  // namespace host
