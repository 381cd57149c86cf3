// The one front end that every surface shows.
#include "ui/open.hpp"
#include "ui/visual/chooser.hpp"
#include "ui/visual/display.hpp"
#include "ui/visual/run_controls.hpp"

#include <optional>

namespace host::ui {
namespace visual {
namespace {

class VisualInterface final : public Interface {
public:
    explicit VisualInterface(std::unique_ptr<Surface> surface) : display_{std::move(surface)} {}

    [[nodiscard]] bool is_visual() const override { return true; }
    [[nodiscard]] bool has_clock() const override { return true; }

    void show(const session::View& view) override { run().show(view); }
    bool hold(std::chrono::milliseconds delay) override { return run().hold(delay); }
    bool keep_waiting(std::string_view reason) override { return run().keep_waiting(reason); }
    void notify(std::string_view message) override { run().notify(message); }
    void refuse(std::string_view reason) override { run().refuse(reason); }

    Request wait(Deadline deadline) override {
        Request request = run().wait(deadline);
        if (request.kind == Request::Kind::suspend) {
            run_.reset();
        }
        return request;
    }

    EndChoice conclude(const Ending& ending) override {
        const EndChoice choice = run().conclude(ending);
        run_.reset();
        return choice;
    }

    std::optional<Choice> choose(const ChooserSource& source) override {
        std::vector<Span> notices = run().shown().notices;
        run_.reset();
        return chooser_.choose(source, std::move(notices));
    }

private:
    /// A run's controls are made on first use, since a message or a fault may come before any step.
    RunControls& run() { return run_ ? *run_ : run_.emplace(display_); }

    Display display_;
    Chooser chooser_{display_};
    std::optional<RunControls> run_;
};

}  // namespace
}  // namespace visual

std::unique_ptr<Interface> open_visual(std::unique_ptr<visual::Surface> surface) {
    return std::make_unique<visual::VisualInterface>(std::move(surface));
}

}  // namespace host::ui
