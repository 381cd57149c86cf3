// The host's side of the window: a surface that the module draws.
#include "core/error.hpp"
#include "core/unicode.hpp"
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "ui/visual/open.hpp"
#include "ui/visual/visual_interface.hpp"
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
        throw Error{
            "The window module {} is missing. It is built when SDL2 and SDL2_ttf are there (on "
            "Debian: libsdl2-ttf-dev). Install them and build again, or use --ui terminal.",
            to_text(file)};
    }
    try {
        return boost::dll::shared_library{file, boost::dll::load_mode::rtld_now};
    } catch (const std::system_error& error) {
        throw Error{
            "The window module needs SDL2 and SDL2_ttf, and did not load: {}. Install them (on "
            "Debian: libsdl2-ttf-2.0-0), or use --ui terminal.",
            safe_line(error.what())};
    }
}

const Module& functions_of(const boost::dll::shared_library& library, const Path& file) {
    if (!library.has(module_symbol) ||
        library.get<const Module>(module_symbol).version != module_version) {
        throw Error{"{} is not the window module of this gamehost. Install gamehost again.",
                    to_text(file)};
    }
    return library.get<const Module>(module_symbol);
}

Window* open_in(const Module& module) {
    const auto font = platform::variable("GAMEHOST_FONT");
    const FontFiles fonts{font ? font->c_str() : nullptr, platform::usual_fonts()};
    Problem problem{};
    Window* const window = module.open(&fonts, &problem);
    if (window == nullptr) {
        throw Error{"{}", safe_line(problem.data())};
    }
    return window;
}

class ModuleSurface final : public visual::Surface {
public:
    explicit ModuleSurface(const Path& file)
        : library_{load_module(file)},
          module_{functions_of(library_, file)},
          window_{open_in(module_), module_.close} {}

    [[nodiscard]] visual::Abilities abilities() const override {
        return {.shapes = true, .tile_aspect = tile_aspect};
    }

    [[nodiscard]] visual::Size size() const override { return module_.size(window_.get()); }

    void present(const visual::Canvas& canvas) override {
        std::vector<BoardData> boards;
        for (const visual::BoardPicture& board : canvas.boards()) {
            boards.push_back({.area = board.area,
                              .squares = board.squares,
                              .cells = board.cells.data(),
                              .column_labels = board.column_labels.empty()
                                                   ? nullptr
                                                   : board.column_labels.data(),
                              .row_labels = board.row_labels.data(),
                              .label_width = board.label_width});
        }
        const std::optional<visual::Point> cursor = canvas.cursor();
        const Picture picture{.size = canvas.size(),
                              .tiles = canvas.tiles().data(),
                              .panels = canvas.panels().data(),
                              .panel_count = canvas.panels().size(),
                              .cursor = cursor ? &*cursor : nullptr,
                              .boards = boards.data(),
                              .board_count = boards.size()};
        module_.present(window_.get(), &picture);
    }

    visual::InputEvent next(Deadline deadline) override {
        using std::chrono::milliseconds;
        while (platform::pending_interrupt() == platform::Interrupt::none) {
            const milliseconds left =
                deadline ? ceil<milliseconds>(*deadline - Clock::now()) : interrupt_check_period;
            const auto slice = std::clamp(left, milliseconds::zero(), interrupt_check_period);
            const visual::InputEvent event =
                module_.next(window_.get(), static_cast<int>(slice.count()));
            if (event.kind != visual::InputEvent::Kind::timed_out ||
                (deadline && Clock::now() >= *deadline)) {
                return event;
            }
        }
        return {visual::InputEvent::Kind::interrupted};
    }

private:
    platform::InterruptScope interrupts_;
    boost::dll::shared_library library_;
    const Module& module_;
    std::unique_ptr<Window, void (*)(Window*)> window_;
};

}  // namespace
}  // namespace window

std::unique_ptr<Interface> open_window(const Installation& installation) {
    return visual::make_interface(
        std::make_unique<window::ModuleSurface>(installation.window_module()));
}

}  // namespace host::ui
