// Checks a frame as a game renders it, and copies it into a Frame.
#pragma once

#include "../frame.hpp"
#include "../gamehost.h"
#include "import_board.hpp"
#include "importer.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace gamehost::bridge {

class FrameImporter {
public:
    /// Replaces `frame` by what `render` puts into the gh_frame that it is given. Throws Breach.
    ///
    /// If `copy` is null, everything is still checked, but `frame` gets only what a program needs
    /// to choose a move: the prompts without their text, the actions' commands and flags, and
    /// the boards that random play may click, with blank cells.
    template <typename Render>
    static void import_into(Frame& frame, CopyText copy, const Render& render) {
        frame.clear();
        FrameImporter self{frame, copy};
        render(gh_frame{sizeof(gh_frame), &self, receive<&FrameImporter::take_text>,
                        receive<&FrameImporter::take_board>, receive<&FrameImporter::take_status>,
                        receive<&FrameImporter::take_prompt>,
                        receive<&FrameImporter::take_action>});
        self.error_.throw_if_any();
        check_count(self.block_count_, max_frame_items, "blocks in a frame");
        check_count(frame.actions.size(), max_frame_items, "actions in a frame");
    }

private:
    FrameImporter(Frame& frame, CopyText copy) : frame_{frame}, in_{"frame", copy} {}

    template <auto take, typename... Arguments>
    static void receive(const gh_frame* sink, Arguments... arguments) {
        auto& self = *static_cast<FrameImporter*>(sink->context);
        self.error_.keep([&] { (self.*take)(arguments...); });
    }

    // Each take_ function first checks its part, and then copies what is wanted of it.

    Audience admit_block(std::uint32_t audience) {
        in_.admit(this, 1, sizeof(gh_text));
        ++block_count_;
        return checked_enum(audience, Audience::visual, "a block's audience");
    }

    void take_text(std::uint32_t given_audience, std::uint32_t given_kind, gh_text lines) {
        if (lines.size == 0) {
            return;
        }
        const Audience audience = admit_block(given_audience);
        const TextKind kind = checked_enum(given_kind, TextKind::error, "a text's kind");
        in_.check_text(lines);
        if (in_.copies()) {
            frame_.add(Text{in_.copy_prose(lines), kind}, audience);
        }
    }

    void take_board(std::uint32_t given_audience, const gh_board* pointer) {
        const Audience audience = admit_block(given_audience);
        const gh_board given = in_.sized(pointer, "gh_board");
        check_board(in_, given);
        Action click = import_click(in_, given.click, given);
        Action second_click = import_click(in_, given.second_click, given);
        const auto is_played = [](const Action& it) { return !it.command.empty() && !it.hidden; };
        if (in_.copies() || is_played(click) || is_played(second_click)) {
            Board board =
                in_.copies() ? copy_board(in_, given) : blank_copy_of(given, copy_unchanged);
            board.click = std::move(click);
            board.second_click = std::move(second_click);
            frame_.add(std::move(board), audience);
        }
    }

    void take_status(std::uint32_t given_audience, const gh_stat* stats, std::uint32_t count) {
        const Audience audience = admit_block(given_audience);
        check_count(count, max_list_items, "values in a status block");
        Status status;
        in_.for_each_sized(stats, count, "gh_stat", [&](const gh_stat& given) {
            in_.check_text(given.name, max_name_characters, "a status value's name");
            in_.check_text(given.text, max_line_characters, "a status value's text");
            if (in_.copies()) {
                status.push_back({in_.copy_line(given.name), given.value, given.maximum,
                                  in_.copy_line(given.text)});
            }
        });
        if (in_.copies()) {
            frame_.add(std::move(status), audience);
        }
    }

    void take_prompt(std::uint32_t given_audience, const gh_prompt* pointer) {
        const Audience audience = admit_block(given_audience);
        const gh_prompt given = in_.sized(pointer, "gh_prompt");
        const Ask asks = checked_enum(given.asks, Ask::name, "what a prompt asks");
        in_.check_text(given.text);
        if (asks == Ask::number && given.minimum > given.maximum) {
            breach("its prompt asks for a number from ", given.minimum, " to ", given.maximum);
        }
        const bool suggests = (given.flags & GH_PROMPT_SUGGESTS) != 0;
        frame_.add(
            Prompt{in_.copies() ? in_.copy_prose(given.text) : std::string{}, asks, given.minimum,
                   given.maximum, suggests ? std::optional{given.suggestion} : std::nullopt},
            audience);
    }

    void take_action(const gh_action* pointer) {
        import_action(in_, pointer, frame_.actions.emplace_back());
    }

    Frame& frame_;
    Importer in_;
    DeferredError error_;
    std::size_t block_count_ = 0;
};

}  // namespace gamehost::bridge
