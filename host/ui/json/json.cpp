// The JSON front end, for programs that play.
#include "core/advice.hpp"
#include "ui/json/step_json.hpp"
#include "ui/open.hpp"
#include "ui/stream_interface.hpp"

#include <utility>

namespace host::ui {
namespace {

/// A game may tick many times in a turn. Past this much text, the oldest is dropped.
constexpr std::size_t most_text_bytes = std::size_t{8} << 20U;

/// Prints one line each time the game waits or ends, so a program reads and writes in turn.
class JsonInterface final : public StreamInterface {
public:
    void show(const session::View& view) override {
        is_replaying_ = view.playback.has_value();
        // A replay never waits, so its lines end where the player's turns did.
        if (is_replaying_ && view.cause != session::Cause::tick && awaits_player_) {
            send_line();
        }
        step_ = view.step;
        is_assisted_ = view.assisted;
        turn_ = view.opponent && step_.next.waits() ? std::optional{step_.turn} : std::nullopt;
        awaits_player_ = step_.next.waits() && !view.prompt_is_answered;
        for (const Block& block : step_.frame.blocks) {
            const auto* text = std::get_if<Text>(&block.content);
            if (text != nullptr && block.is_for(Audience::visual)) {
                add_text(*text);
            }
        }
        is_unsent_ = true;
    }

    Request wait(Deadline deadline) override {
        send_line();
        return StreamInterface::wait(deadline);
    }

    bool keep_waiting(std::string_view reason) override {
        send_line();
        return StreamInterface::keep_waiting(reason);
    }

    void refuse(std::string_view reason) override {
        add_text({std::string{reason}, TextKind::error});
        is_unsent_ = true;
    }

    std::optional<Choice> choose(const ChooserSource& /*source*/) override {
        throw UsageError{Advice{AdviceKind::name_game_for_json}, "The JSON front end has no menu."};
    }

    EndChoice conclude(const Ending& ending) override {
        if (!ending.is_fault) {
            send_line();
        }
        return StreamInterface::conclude(ending);
    }

private:
    void add_text(const Text& text) {
        texts_.push_back(text);
        text_bytes_ += sizeof text + text.lines.size();
        while (text_bytes_ > most_text_bytes) {
            text_bytes_ -= sizeof text + texts_.front().lines.size();
            texts_.pop_front();
        }
    }

    void send_line() {
        if (std::exchange(is_unsent_, false)) {
            print(json_line(step_.frame, step_.next, step_.score, texts_, is_assisted_, turn_));
            texts_.clear();
            text_bytes_ = 0;
        }
    }

    runner::Step step_;
    std::optional<Seat> turn_;
    bool is_assisted_ = false;
    bool awaits_player_ = false;
    bool is_unsent_ = false;
    std::deque<Text> texts_;
    std::size_t text_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Interface> open_json() {
    return std::make_unique<JsonInterface>();
}

}  // namespace host::ui
