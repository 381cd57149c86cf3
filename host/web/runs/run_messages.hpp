// What a page is told of a run, as JSON.
#pragma once

#include "session/hint.hpp"
#include "session/run.hpp"
#include "ui/json/frame_gatherer.hpp"
#include "web/http/message.hpp"

#include <vector>

namespace host::web {

/// The part of the message "run" that is the same for every page.
Json run_message(const session::Run& run);

/// Gathers a run's steps into messages of the type "frame".
class FrameMessages {
public:
    /// Without `offers_undo`, the message has no undo whatever the run allows.
    void add(const session::View& view, bool offers_undo);
    void add_refusal(std::string_view reason);

    [[nodiscard]] bool has_message() const { return frames_.has_frame(); }

    /// One message for all that was added since the last. Its "frame" is what a bot gets.
    Json take(bool is_paused);

    /// The message for a hint about the latest step.
    [[nodiscard]] Json hint_message(const session::GivenHint& hint) const;

private:
    ui::FrameGatherer frames_;
    /// The next message, but for the frame itself.
    Json message_;
    /// The numbers of the boards that a page gets, among all those of the latest step.
    std::vector<std::size_t> shown_boards_;
};

}  // namespace host::web
