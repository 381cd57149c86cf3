// Checks a frame as a game renders it, and copies it into a Frame.
#pragma once

#include "../frame.hpp"
#include "../gamehost.h"
#include "importer.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace gamehost::bridge {

class FrameImporter {
public:
    /// Replaces `frame` by what `render` puts into the gh_frame that it is given. Throws Breach.
    ///
    /// If `copy` is null, everything is still checked, but `frame` gets only what a program needs
    /// to choose a move: the prompts without their text, and the actions' commands and flags.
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
        in_.admit(given.cells, std::uint64_t{given.width} * given.height, sizeof(gh_cell));
        if (given.width > max_board_side || given.height > max_board_side) {
            breach("its board is ", given.width, " by ", given.height, ", and the limit is ",
                   max_board_side, " each way");
        }
        in_.check_text(given.column_labels);
        const std::size_t columns = plain_detail::count_characters(bytes_of(given.column_labels));
        if (columns != 0 && columns != given.width) {
            breach("its board has ", given.width, " columns and ", columns, " column labels");
        }
        const std::span row_labels{given.row_labels,
                                   given.row_labels != nullptr ? given.height : 0};
        in_.admit(row_labels.data(), row_labels.size(), sizeof(gh_text));
        for (const gh_text& label : row_labels) {
            in_.check_text(label, max_name_characters, "a row label");
        }
        if (in_.copies()) {
            Board board = cells_of(given);
            board.column_labels = in_.copy_line(given.column_labels);
            for (const gh_text& label : row_labels) {
                board.row_labels.push_back(in_.copy_line(label));
            }
            frame_.add(std::move(board), audience);
        }
    }

    static Board cells_of(const gh_board& given) {
        Board board{static_cast<int>(given.width), static_cast<int>(given.height)};
        const gh_cell* next = given.cells;
        for (Cell& cell : board) {
            gh_cell copy{};
            std::memcpy(&copy, next++, sizeof copy);
            cell = {copy.glyph == 0 ? U' ' : static_cast<char32_t>(copy.glyph),
                    copy.role <= GH_ROLE_FOG ? static_cast<Role>(copy.role) : Role::none};
        }
        return board;
    }

    void take_status(std::uint32_t given_audience, const gh_stat* stats, std::uint32_t count) {
        const Audience audience = admit_block(given_audience);
        check_count(count, max_list_items, "values in a status block");
        Status status;
        for (std::uint32_t index = 0; index < count; ++index) {
            const gh_stat given = in_.sized(stats, "gh_stat", index);
            in_.check_text(given.name, max_name_characters, "a status value's name");
            in_.check_text(given.text, max_line_characters, "a status value's text");
            if (in_.copies()) {
                status.push_back({in_.copy_line(given.name), given.value, given.maximum,
                                  in_.copy_line(given.text)});
            }
        }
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
        const gh_action given = in_.sized(pointer, "gh_action");
        in_.check_text(given.command, max_line_characters, "an action's command");
        in_.check_text(given.label, max_line_characters, "an action's label");
        in_.check_text(given.keys, max_line_characters, "an action's list of keys");
        Action& action = frame_.actions.emplace_back();
        action.hidden = (given.flags & GH_ACTION_HIDDEN) != 0;
        action.quits = (given.flags & GH_ACTION_QUITS) != 0;
        if (in_.copies()) {
            action.command = in_.copy_line(given.command);
            action.label = in_.copy_line(given.label);
            action.keys = in_.copy_line(given.keys);
        } else {
            action.command.append(bytes_of(given.command));
        }
    }

    Frame& frame_;
    Importer in_;
    DeferredError error_;
    std::size_t block_count_ = 0;
};

}  // namespace gamehost::bridge
