// Gathers a run's steps into the frames that docs/bots.md describes.
#pragma once

#include "session/view.hpp"

#include <nlohmann/json_fwd.hpp>

#include <deque>
#include <optional>
#include <string_view>

namespace host::ui {

/// A frame has the text of all the steps since the frame before, and the rest of the latest step.
class FrameGatherer {
public:
    void add(const session::View& view);

    /// The host turned a command down, so the next frame is the same step with this error.
    void add_refusal(std::string_view reason);

    /// Whether anything has been added since the last take().
    [[nodiscard]] bool has_frame() const { return has_frame_; }

    nlohmann::ordered_json take();

private:
    void add_text(const Text& text);

    runner::Step step_;
    std::optional<Seat> turn_;
    bool is_assisted_ = false;
    bool has_frame_ = false;
    std::deque<Text> texts_;
    std::size_t text_bytes_ = 0;
};

}  // namespace host::ui
