// The host's side of the window: a surface that the module draws.
#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "ui/open.hpp"
#include "ui/window/module.hpp"

#include <boost/dll/shared_library.hpp>

#include <algorithm>

namespace host::ui {
namespace window {
namespace {

/// A signal does not end SDL's wait for an event, so it waits no longer than this at a time.
constexpr std::chrono::milliseconds interrupt_check_period{200};

boost::dll::shared_library load_module(const Path& file) {
    if (!std::filesystem::exists(file)) {
        throw Error{Advice{AdviceKind::build_window_module},
                    "The window module {} is missing. It is built when SDL2, SDL2_ttf and "
                    "fontconfig are there (on Debian: libsdl2-ttf-dev and libfontconfig-dev).",
                    to_text(file)};
    }
    try {
        return boost::dll::shared_library{file, boost::dll::load_mode::rtld_now};
    } catch (const std::system_error& error) {
        throw Error{Advice{AdviceKind::install_sdl},
                    "The window module needs SDL2, SDL2_ttf and fontconfig, and did not load: {}.",
                    safe_line(error.what())};
    }
}

std::unique_ptr<visual::Surface> open_in(const boost::dll::shared_library& library,
                                         const Path& file) {
    if (!library.has(module_symbol) ||
        library.get<const Module>(module_symbol).version != module_version) {
        throw Error{"{} is not the window module of this gamehost. Install gamehost again.",
                    to_text(file)};
    }
    const std::string font_file = platform::variable("GAMEHOST_FONT").value_or("");
    Problem problem;
    auto window = library.get<const Module>(module_symbol).open(font_file, problem);
    if (!window) {
        throw Error{Advice{problem.lacks_display ? AdviceKind::find_display : AdviceKind::none},
                    "{}", safe_line(problem.message)};
    }
    return window;
}

/// Keeps the module loaded for as long as its window is open, and adds interrupts to its events.
class ModuleSurface final : public visual::Surface {
public:
    explicit ModuleSurface(const Path& file)
        : library_{load_module(file)}, window_{open_in(library_, file)} {}

    [[nodiscard]] visual::Abilities abilities() const override { return window_->abilities(); }
    [[nodiscard]] visual::Size size() const override { return window_->size(); }
    void present(const visual::Canvas& canvas) override { window_->present(canvas); }

    visual::InputEvent next(Deadline deadline) override {
        const Clock::time_point end = deadline.value_or(Clock::time_point::max());
        while (platform::pending_interrupt() == platform::Interrupt::none) {
            visual::InputEvent event =
                window_->next(std::min(end, Clock::now() + interrupt_check_period));
            if (event.kind != visual::InputEvent::Kind::timed_out || Clock::now() >= end) {
                return event;
            }
        }
        return {visual::InputEvent::Kind::interrupted};
    }

private:
    platform::InterruptScope interrupts_;
    boost::dll::shared_library library_;
    std::unique_ptr<visual::Surface> window_;
};

}  // namespace
}  // namespace window

std::unique_ptr<visual::Surface> open_window(const Installation& installation) {
    return std::make_unique<window::ModuleSurface>(installation.window_module());
}

}  // namespace host::ui
