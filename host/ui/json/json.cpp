// The JSON front end, for programs that play.
#include "core/advice.hpp"
#include "ui/json/frame_gatherer.hpp"
#include "ui/open.hpp"
#include "ui/stream_interface.hpp"

#include <nlohmann/json.hpp>

namespace host::ui {
namespace {

/// Prints one line each time the game waits or ends, so a program reads and writes in turn.
class JsonInterface final : public StreamInterface {
public:
    void show(const session::View& view) override {
        is_replaying_ = view.playback.has_value();
        // A replay never waits, so its lines end where the player's turns did.
        if (is_replaying_ && view.cause != session::Cause::tick && awaits_player_) {
            send_line();
        }
        awaits_player_ = view.step.next.waits() && !view.prompt_is_answered;
        frames_.add(view);
    }

    Request wait(Deadline deadline) override {
        send_line();
        return StreamInterface::wait(deadline);
    }

    bool keep_waiting(std::string_view reason) override {
        send_line();
        return StreamInterface::keep_waiting(reason);
    }

    void refuse(std::string_view reason) override { frames_.add_refusal(reason); }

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
    void send_line() {
        if (frames_.has_frame()) {
            print(frames_.take().dump() + '\n');
        }
    }

    FrameGatherer frames_;
    bool awaits_player_ = false;
};

}  // namespace

std::unique_ptr<Interface> open_json() {
    return std::make_unique<JsonInterface>();
}

}  // namespace host::ui
