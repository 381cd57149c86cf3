// The window itself, and the module's one symbol.
#include "ui/window/module.hpp"
#include "ui/window/module/keyboard.hpp"
#include "ui/window/module/renderer.hpp"
#include "ui/window/module/sprites.hpp"

#include <SDL.h>
#include <boost/config.hpp>
#include <boost/core/noncopyable.hpp>

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <string>
#include <string_view>

namespace host::ui::window {
namespace {

using visual::InputEvent;

constexpr Size usual_size{1120, 780};

struct NoDisplay : std::runtime_error {
    explicit NoDisplay(const std::string& cause)
        : std::runtime_error{"There is no display to open a window on (" + cause + ")."} {}
};

/// Keeps SDL's video and SDL_ttf open.
class Video : boost::noncopyable {
public:
    Video() {
        SDL_SetMainReady();
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        if (SDL_Init(SDL_INIT_VIDEO) != 0) {
            throw NoDisplay{SDL_GetError()};
        }
        // For want of a display, SDL would draw where nobody can see, and wait for ever.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            SDL_Quit();
            throw NoDisplay{"no X11 or Wayland server answered"};
        }
        // X11 takes pixels as they are, which saves starting OpenGL.
        if (driver == "x11") {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        TTF_Init();
    }

    ~Video() {
        TTF_Quit();
        SDL_Quit();
    }
};

SDL_Window* create_window() {
    SDL_Rect desktop{0, 0, usual_size.width, usual_size.height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    SDL_Window* const window = SDL_CreateWindow(
        "gamehost", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        std::min(usual_size.width, desktop.w), std::min(usual_size.height, desktop.h * 19 / 20),
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == nullptr) {
        throw NoDisplay{SDL_GetError()};
    }
    const Colour gold = visual::palette_of(visual::Theme::dark)[visual::Tone::yellow];
    const Image icon = draw_sprite({.role = Role::treasure, .side = 48, .ink = gold, .rim = gold});
    SDL_SetWindowIcon(window, icon.get());
    return window;
}

void destroy_window(SDL_Window* window) {
    // On X11, SDL ends a wait by sending the window an event over a second connection. If the
    // window is gone before the server gets to that, Xlib ends the process with an error.
    constexpr Uint32 grace_ms = 50;
    SDL_HideWindow(window);
    SDL_Delay(grace_ms);
    SDL_DestroyWindow(window);
}

class Window final : public visual::Surface {
public:
    explicit Window(const std::string& font_file) : renderer_{font_file} { measure(); }

    [[nodiscard]] visual::Abilities abilities() const override {
        return {.shapes = true, .tile = grid_.tile};
    }

    [[nodiscard]] Size size() const override { return grid_.tiles; }

    void present(const visual::Canvas& canvas) override {
        if (SDL_Surface* const pixels = SDL_GetWindowSurface(window_.get())) {
            renderer_.draw(pixels, grid_, canvas);
            SDL_UpdateWindowSurface(window_.get());
        }
    }

    InputEvent next(Deadline deadline) override {
        int timeout_ms = -1;
        if (deadline) {
            const auto left = ceil<std::chrono::milliseconds>(*deadline - Clock::now());
            timeout_ms = static_cast<int>(std::max<std::int64_t>(0, left.count()));
        }
        SDL_Event event;
        for (; events_.empty() && SDL_WaitEventTimeout(&event, timeout_ms) != 0; timeout_ms = 0) {
            take_in(event);
        }
        if (events_.empty()) {
            return {InputEvent::Kind::timed_out};
        }
        InputEvent first = std::move(events_.front());
        events_.pop_front();
        return first;
    }

private:
    void measure() {
        if (const SDL_Surface* const pixels = SDL_GetWindowSurface(window_.get())) {
            grid_ = Grid::for_window({pixels->w, pixels->h});
        }
    }

    /// The mouse is placed in points, of which a dense screen has fewer than pixels.
    [[nodiscard]] visual::Position position_of(const SDL_MouseButtonEvent& press) const {
        Size points;
        SDL_GetWindowSize(window_.get(), &points.width, &points.height);
        const SDL_Surface* const pixels = SDL_GetWindowSurface(window_.get());
        const double scale = pixels == nullptr ? 1 : 1.0 * pixels->w / points.width;
        return {((press.x + 0.5) * scale - grid_.origin.x) / grid_.tile.width,
                ((press.y + 0.5) * scale - grid_.origin.y) / grid_.tile.height};
    }

    void take_press(const SDL_MouseButtonEvent& press) {
        if (press.button == SDL_BUTTON_LEFT || press.button == SDL_BUTTON_RIGHT) {
            const bool is_second =
                press.button == SDL_BUTTON_RIGHT || (SDL_GetModState() & KMOD_CTRL) != 0;
            events_.push_back(
                {.kind = is_second ? InputEvent::Kind::second_click : InputEvent::Kind::click,
                 .position = position_of(press)});
        }
    }

    void take_in(const SDL_Event& event) {
        std::ranges::move(keyboard_.take(event), std::back_inserter(events_));
        const int change = event.type == SDL_WINDOWEVENT ? event.window.event : 0;
        if (event.type == SDL_QUIT) {
            events_.push_back({InputEvent::Kind::closed});
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            take_press(event.button);
        } else if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) {
            events_.push_back(
                {event.wheel.y > 0 ? InputEvent::Kind::wheel_up : InputEvent::Kind::wheel_down});
        } else if (change == SDL_WINDOWEVENT_SIZE_CHANGED || change == SDL_WINDOWEVENT_EXPOSED) {
            measure();
            events_.push_back({InputEvent::Kind::redraw});
        } else if (change == SDL_WINDOWEVENT_FOCUS_LOST) {
            events_.push_back({InputEvent::Kind::away});
        }
    }

    Video video_;
    Renderer renderer_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{create_window(), destroy_window};
    Grid grid_;
    Keyboard keyboard_;
    std::deque<InputEvent> events_;
};

std::unique_ptr<visual::Surface> open_surface(const std::string& font_file,
                                              Problem& problem) noexcept {
    try {
        return std::make_unique<Window>(font_file);
    } catch (const std::exception& error) {
        problem = {error.what(), dynamic_cast<const NoDisplay*>(&error) != nullptr};
        return nullptr;
    }
}

}  // namespace

extern "C" BOOST_SYMBOL_EXPORT const Module gamehost_window_module{module_version, open_surface};

}  // namespace host::ui::window
