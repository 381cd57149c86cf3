// Checks a frame as a game renders it, and copies it into a Frame.
#pragma once

#include "../frame.hpp"
#include "../gamehost.h"
#include "importer.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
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

    template <typename Content>
    void add_block(std::uint32_t given_audience, Content& content, bool is_kept) {
        in_.admit(this, 1, sizeof(gh_text));
        ++block_count_;
        const auto audience = checked_enum(given_audience, Audience::visual, "a block's audience");
        if (is_kept) {
            frame_.add(std::move(content), audience);
        }
    }

    void take_text(std::uint32_t audience, std::uint32_t kind, gh_text lines) {
        if (lines.size != 0) {
            Text text{in_.prose(lines), checked_enum(kind, TextKind::error, "a text's kind")};
            add_block(audience, text, in_.copies());
        }
    }

    void take_board(std::uint32_t audience, const gh_board* pointer) {
        const gh_board given = in_.sized(pointer, "gh_board");
        in_.admit(given.cells, std::uint64_t{given.width} * given.height, sizeof(gh_cell));
        if (given.width > max_board_side || given.height > max_board_side) {
            breach("its board is ", given.width, " by ", given.height, ", and the limit is ",
                   max_board_side, " each way");
        }
        Board board = in_.copies() ? cells_of(given) : Board{};
        board.column_labels = in_.line(given.column_labels);
        const std::size_t columns = plain_detail::count_characters(bytes_of(given.column_labels));
        if (columns != 0 && columns != given.width) {
            breach("its board has ", given.width, " columns and ", columns, " column labels");
        }
        for (std::uint32_t row = 0; given.row_labels != nullptr && row < given.height; ++row) {
            in_.admit(given.row_labels, 1, sizeof(gh_text));
            std::string label = in_.line(given.row_labels[row], max_name_characters, "a row label");
            if (in_.copies()) {
                board.row_labels.push_back(std::move(label));
            }
        }
        add_block(audience, board, in_.copies());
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

    void take_status(std::uint32_t audience, const gh_stat* stats, std::uint32_t count) {
        check_count(count, max_list_items, "values in a status block");
        Status status;
        for (std::uint32_t index = 0; index < count; ++index) {
            const gh_stat given = in_.sized(stats, "gh_stat", index);
            Stat stat{in_.line(given.name, max_name_characters, "a status value's name"),
                      given.value, given.maximum,
                      in_.line(given.text, max_line_characters, "a status value's text")};
            if (in_.copies()) {
                status.push_back(std::move(stat));
            }
        }
        add_block(audience, status, in_.copies());
    }

    void take_prompt(std::uint32_t audience, const gh_prompt* pointer) {
        const gh_prompt given = in_.sized(pointer, "gh_prompt");
        Prompt prompt{in_.prose(given.text),
                      checked_enum(given.asks, Ask::name, "what a prompt asks"), given.minimum,
                      given.maximum};
        if ((given.flags & GH_PROMPT_SUGGESTS) != 0) {
            prompt.suggestion = given.suggestion;
        }
        if (prompt.asks == Ask::number && prompt.minimum > prompt.maximum) {
            breach("its prompt asks for a number from ", prompt.minimum, " to ", prompt.maximum);
        }
        add_block(audience, prompt, true);
    }

    void take_action(const gh_action* pointer) {
        const gh_action given = in_.sized(pointer, "gh_action");
        Action action{in_.line(given.command, max_line_characters, "an action's command"),
                      in_.line(given.label, max_line_characters, "an action's label"),
                      in_.line(given.keys, max_line_characters, "an action's list of keys"),
                      (given.flags & GH_ACTION_HIDDEN) != 0, (given.flags & GH_ACTION_QUITS) != 0};
        if (in_.copies()) {
            frame_.actions.push_back(std::move(action));
        } else {
            Action& kept = frame_.actions.emplace_back();
            kept.command.append(bytes_of(given.command));
            kept.hidden = action.hidden;
            kept.quits = action.quits;
        }
    }

    Frame& frame_;
    Importer in_;
    DeferredError error_;
    std::size_t block_count_ = 0;
};

}  // namespace gamehost::bridge
