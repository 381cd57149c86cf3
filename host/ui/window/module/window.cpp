// The window itself, and the module's one symbol.
#include "ui/window/module.hpp"
#include "ui/window/module/keyboard.hpp"
#include "ui/window/module/renderer.hpp"
#include "ui/window/module/sprites.hpp"

#include <SDL.h>
#include <boost/config.hpp>

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <string>
#include <string_view>

namespace host::ui::window {
namespace {

using visual::InputEvent;

constexpr Size usual_size{1120, 780};

[[noreturn]] void refuse_display(const std::string& cause) {
    throw std::runtime_error{"There is no display to open a window on (" + cause +
                             "). Run it from a desktop, set DISPLAY, or use --ui terminal."};
}

/// Keeps SDL's video open.
class Video {
public:
    Video() {
        SDL_SetMainReady();
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        if (SDL_Init(SDL_INIT_VIDEO) != 0) {
            refuse_display(SDL_GetError());
        }
        // For want of a display, SDL would draw where nobody can see, and wait for ever.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            SDL_Quit();
            refuse_display("no X11 or Wayland server answered");
        }
        // X11 takes pixels as they are, which saves starting OpenGL.
        if (driver == "x11") {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    Video(Video&&) = delete;
    Video& operator=(Video&&) = delete;
    ~Video() { SDL_Quit(); }
};

SDL_Window* create_window() {
    SDL_Rect desktop{0, 0, usual_size.width, usual_size.height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    SDL_Window* const window = SDL_CreateWindow(
        "gamehost", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        std::min(usual_size.width, desktop.w), std::min(usual_size.height, desktop.h * 19 / 20),
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == nullptr) {
        refuse_display(SDL_GetError());
    }
    SDL_SetWindowIcon(window, draw_sprite(gamehost::Role::treasure, 48).get());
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

}  // namespace

class Window {
public:
    explicit Window(const FontFiles& fonts) : renderer_{fonts} { measure(); }

    [[nodiscard]] Size size() const { return grid_.tiles; }

    void present(const Picture& picture) {
        if (SDL_Surface* const pixels = SDL_GetWindowSurface(window_.get())) {
            renderer_.draw(pixels, grid_, picture);
            SDL_UpdateWindowSurface(window_.get());
        }
    }

    InputEvent next(int timeout_ms) {
        SDL_Event event;
        for (; events_.empty() && SDL_WaitEventTimeout(&event, timeout_ms) != 0; timeout_ms = 0) {
            take_in(event);
        }
        if (events_.empty()) {
            return {InputEvent::Kind::timed_out};
        }
        const InputEvent first = events_.front();
        events_.pop_front();
        return first;
    }

private:
    void measure() {
        if (const SDL_Surface* const pixels = SDL_GetWindowSurface(window_.get())) {
            grid_ = Grid::for_window({pixels->w, pixels->h});
        }
    }

    void take_in(const SDL_Event& event) {
        for (const Key key : keys_of(event)) {
            events_.push_back({InputEvent::Kind::key, key});
        }
        const int change = event.type == SDL_WINDOWEVENT ? event.window.event : 0;
        if (event.type == SDL_QUIT) {
            events_.push_back({InputEvent::Kind::closed});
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
    std::deque<InputEvent> events_;
};

extern "C" BOOST_SYMBOL_EXPORT const Module gamehost_window_module{
    .version = module_version,
    .open = [](const FontFiles* fonts, Problem* problem) noexcept -> Window* {
        try {
            return new Window{*fonts};
        } catch (const std::exception& error) {
            SDL_utf8strlcpy(problem->data(), error.what(), problem->size());
            return nullptr;
        }
    },
    .close = [](Window* window) noexcept { delete window; },
    .size = [](const Window* window) noexcept { return window->size(); },
    .present = [](Window* window, const Picture* picture) noexcept { window->present(*picture); },
    .next = [](Window* window, int timeout_ms) noexcept { return window->next(timeout_ms); },
};

}  // namespace host::ui::window
