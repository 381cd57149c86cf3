#include "ui/json/frame_gatherer.hpp"

#include "ui/json/step_json.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace host::ui {

void FrameGatherer::add(const session::View& view) {
    step_ = view.step;
    is_assisted_ = view.assisted;
    turn_ = view.opponent && step_.next.waits() ? std::optional{step_.turn} : std::nullopt;
    for (const Block& block : step_.frame.blocks) {
        const auto* text = std::get_if<Text>(&block.content);
        if (text != nullptr && block.is_for(Audience::visual)) {
            add_text(*text);
        }
    }
    has_frame_ = true;
}

void FrameGatherer::add_refusal(std::string_view reason) {
    add_text({std::string{reason}, TextKind::error});
    has_frame_ = true;
}

nlohmann::ordered_json FrameGatherer::take() {
    has_frame_ = false;
    text_bytes_ = 0;
    return frame_json(step_.frame, step_.next, step_.score, std::exchange(texts_, {}), is_assisted_,
                      turn_);
}

void FrameGatherer::add_text(const Text& text) {
    // A game may tick many times in a turn. Past this much text, the oldest is dropped.
    constexpr std::size_t most_text_bytes = std::size_t{8} << 20U;
    texts_.push_back(text);
    text_bytes_ += sizeof text + text.lines.size();
    while (text_bytes_ > most_text_bytes) {
        text_bytes_ -= sizeof text + texts_.front().lines.size();
        texts_.pop_front();
    }
}

nlohmann::ordered_json frame_json(const session::View& view) {
    FrameGatherer gatherer;
    gatherer.add(view);
    return gatherer.take();
}

}  // namespace host::ui
