// Checks what the verbs key(), commands(), turn() and hint() hand over.
#pragma once

#include "../gamehost.h"
#include "../search.hpp"
#include "importer.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gamehost::bridge {

/// The bytes that `fill` adds to the gh_buffer that it is given, which is `room`. `what` names
/// them.
template <typename Fill>
std::string_view import_bytes(std::string& room, std::size_t most, const char* what,
                              const Fill& fill) {
    if (room.size() < most) {
        room.resize(most);
    }
    gh_buffer buffer{sizeof buffer, room.data(), most, 0};
    fill(buffer);
    if (buffer.used > most) {
        breach(what, " has ", buffer.used, " bytes, and the limit is ", most);
    }
    return {room.data(), static_cast<std::size_t>(buffer.used)};
}

/// Replaces `commands` by views of the lines of `list`.
inline void import_commands(std::string_view list, std::vector<std::string_view>& commands) {
    commands.clear();
    const char* start = list.data();
    for (const char& byte : list) {
        if (byte == '\n') {
            commands.emplace_back(start, static_cast<std::size_t>(&byte - start));
            start = &byte + 1;
        }
    }
    if (start != list.data() + list.size()) {
        breach("its list of commands does not end with a line feed");
    }
    if (commands.size() > max_frame_items) {
        check_count(commands.size(), max_frame_items, "open commands");
    }
}

inline v1_1::Seat import_seat(std::uint32_t given) {
    return checked_enum(given, v1_1::Seat::second, "the seat whose turn it is");
}

/// The hint that `report` puts on the gh_hint_card that it is given, or else an empty one.
template <typename Report>
v1_1::Hint import_hint(CopyText copy, const Report& report) {
    struct Capture {
        Importer in;
        DeferredError error{};
        v1_1::Hint hint{};
    } capture{{"hint", copy}};
    const auto receive = [](const gh_hint_card* card, const gh_hint* pointer) {
        auto& self = *static_cast<Capture*>(card->context);
        self.error.keep([&] {
            const gh_hint given = self.in.sized(pointer, "gh_hint");
            self.hint = {self.in.line(given.command, max_line_characters, "its hint's command"),
                         self.in.line(given.reason, max_line_characters, "its hint's reason")};
        });
    };
    report(gh_hint_card{sizeof(gh_hint_card), &capture, receive});
    capture.error.throw_if_any();
    return capture.hint;
}

}  // namespace gamehost::bridge
