// The one front end that every surface shows.
#include "ui/open.hpp"
#include "ui/visual/chooser.hpp"
#include "ui/visual/display.hpp"
#include "ui/visual/run_controls.hpp"

#include <memory>
#include <optional>
#include <utility>

namespace host::ui {
namespace visual {
namespace {

class VisualInterface final : public Interface {
public:
    explicit VisualInterface(std::unique_ptr<Surface> surface) : display_{std::move(surface)} {
        display_.set_theme(settings_.theme);
        if (!settings_.problems.empty()) {
            run().notify(describe_problems(settings_));
        }
    }

    [[nodiscard]] bool is_visual() const override { return true; }
    [[nodiscard]] bool has_clock() const override { return true; }
    [[nodiscard]] bool wants_transcript() const override { return true; }

    void show(const session::View& view) override { run().show(view); }
    bool hold(std::chrono::milliseconds delay) override { return run().hold(delay); }
    ReplayStep hold_replay(std::chrono::milliseconds delay) override {
        return run().hold_replay(delay);
    }
    bool keep_waiting(std::string_view reason) override { return run().keep_waiting(reason); }
    void notify(std::string_view message) override { run().notify(message); }
    void refuse(std::string_view reason) override { run().refuse(reason); }

    void show_hint(const session::GivenHint& hint) override { run().show_hint(hint); }
    Request wait(Deadline deadline) override { return reset_if_suspended(run().wait(deadline)); }
    Request poll() override { return reset_if_suspended(run().poll()); }

    EndChoice conclude(const Ending& ending) override {
        Ending shown = ending;
        shown.replay = [&](std::int64_t id) { replay_with_own_controls(ending.replay, id); };
        const EndChoice choice = run().conclude(shown);
        if (choice != EndChoice::step_back) {
            run_.reset();
        }
        return choice;
    }

    std::optional<Choice> choose(const ChooserSource& source) override {
        std::vector<Span> notices = run().shown().notices;
        run_.reset();
        ChooserSource shown = source;
        shown.replay = [&](std::int64_t id) { replay_with_own_controls(source.replay, id); };
        return chooser_.choose(shown, std::move(notices));
    }

private:
    /// A run's controls are made on first use, since a message or a fault may come before any step.
    RunControls& run() {
        if (!run_) {
            run_ = std::make_unique<RunControls>(display_, settings_);
        }
        return *run_;
    }

    /// A run that is suspended has no end screen, so its controls go now.
    Request reset_if_suspended(Request request) {
        if (request.kind == Request::Kind::suspend) {
            run_.reset();
        }
        return request;
    }

    /// A replay comes back through this interface, and must leave the run on show as it is.
    void replay_with_own_controls(const Replayer& replay, std::int64_t id) {
        std::unique_ptr<RunControls> outer = std::exchange(run_, nullptr);
        try {
            replay(id);
        } catch (...) {
            run_ = std::move(outer);
            throw;
        }
        run_ = std::move(outer);
    }

    Display display_;
    PlayerSettings settings_ = read_player_settings();
    Chooser chooser_{display_, settings_};
    std::unique_ptr<RunControls> run_;
};

}  // namespace
}  // namespace visual

std::unique_ptr<Interface> open_visual(std::unique_ptr<visual::Surface> surface) {
    return std::make_unique<visual::VisualInterface>(std::move(surface));
}

}  // namespace host::ui
