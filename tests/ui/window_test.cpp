// The window, on an X server of the test's own.
#include "support/await.hpp"
#include "support/scratch.hpp"
#include "ui/visual/appearance.hpp"
#include "ui/window/module/sprites.hpp"

#include <SDL_surface.h>
#include <gmock/gmock.h>

#include <csignal>
#include <set>

// Last, because its macros take common words.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace test {
namespace {

using gamehost::Role;
using testing::HasSubstr;

constexpr int sprite_side = 32;

/// The pixels of a role's sprite or of a shape's, as ARGB.
std::vector<std::uint32_t> pixels_of(Role role, host::Shape shape = host::Shape::none) {
    namespace visual = host::ui::visual;
    const visual::Colour ink =
        palette_of(visual::Theme::dark)[visual::appearance_of({1, 1, {U' ', role}}, 0, 0).ink];
    const auto sprite = host::ui::window::draw_sprite({shape, role, sprite_side, ink, ink});
    const auto* const first = static_cast<const std::uint32_t*>(sprite->pixels);
    return {first, first + std::ptrdiff_t{sprite_side} * sprite_side};
}

/// The colour that most of a role's sprite has, other than the black of the screen around a window.
std::uint32_t main_colour(Role role, host::Shape shape = host::Shape::none) {
    std::map<std::uint32_t, int> counts;
    for (const std::uint32_t pixel : pixels_of(role, shape)) {
        counts[pixel & 0xffffffU] += pixel >> 24U == 0xff ? 1 : 0;
    }
    counts.erase(0);
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
        ->first;
}

TEST(Sprites, EachRoleHasItsOwnOutlineAndItsOwnColour) {
    const std::array roles{Role::wall,  Role::player, Role::treasure, Role::hazard,
                           Role::enemy, Role::shot,   Role::exit};
    for (const Role one : roles) {
        for (const Role other : roles) {
            if (one >= other) {
                continue;
            }
            const auto ones = pixels_of(one);
            const auto others = pixels_of(other);
            int unlike = 0;
            for (std::size_t index = 0; index < ones.size(); ++index) {
                unlike += ones[index] >> 31U != others[index] >> 31U ? 1 : 0;
            }
            SCOPED_TRACE(testing::Message{} << "roles " << static_cast<int>(one) << " and "
                                            << static_cast<int>(other));
            EXPECT_GT(unlike, sprite_side * sprite_side / 20);
            EXPECT_NE(main_colour(one), main_colour(other));
        }
    }
}

TEST(Sprites, NoTwoShapesHaveTheSameOutline) {
    std::set<std::vector<bool>> outlines;
    for (int shape = GH_SHAPE_OUTLINE; shape <= GH_SHAPE_SHIP_LEFT; ++shape) {
        std::vector<bool> outline;
        for (const std::uint32_t pixel : pixels_of(Role::none, static_cast<host::Shape>(shape))) {
            outline.push_back(pixel >> 31U != 0);
        }
        EXPECT_TRUE(outlines.insert(outline).second) << "shape " << shape;
    }
}

/// `gamehost ARGUMENTS --ui window`, which can reach no desktop but `display`.
Command window_command(const Scratch& scratch, std::vector<std::string> arguments,
                       const std::string& display) {
    arguments.insert(arguments.end(), {"--ui", "window"});
    Command command = scratch.command(std::move(arguments));
    const std::string no_bus = "unix:path=" + host::to_text(scratch / "no-bus");
    command.environment.insert({{"DISPLAY", display},
                                {"SDL_VIDEODRIVER", display.empty() ? "offscreen" : "x11"},
                                {"DBUS_SESSION_BUS_ADDRESS", no_bus},
                                {"DBUS_SYSTEM_BUS_ADDRESS", no_bus},
                                {"GAMEHOST_FONT", ""},
                                // Xlib and D-Bus keep memory that is lost when they are unloaded.
                                {"LSAN_OPTIONS", "detect_leaks=0"}});
    return command;
}

class InWindow : public testing::Test {
protected:
    void SetUp() override {
        display_name = ":" + lines_of(server_.await_output("\n")).front();
        display_ = XOpenDisplay(display_name.c_str());
        ASSERT_NE(display_, nullptr);
    }

    void TearDown() override {
        host_.reset();
        if (display_ != nullptr) {
            XCloseDisplay(display_);
        }
        kill(server_.id(), SIGTERM);
        server_.wait();
    }

    /// Starts a game, and waits for its player to be drawn or, if it has none, for anything.
    Process& play(std::vector<std::string> arguments, bool has_player = true) {
        host_.emplace(window_command(scratch, std::move(arguments), display_name));
        await(
            [&] {
                return has_player ? count_pixels(Role::player) > 0
                                  : std::ranges::max(screenshot()) > 0;
            },
            "the first picture");
        window_ = std::stoul(xdotool({"search", "--onlyvisible", "--name", "gamehost"}));
        xdotool({"windowfocus", "--sync", std::to_string(window_)});
        return *host_;
    }

    /// Runs a program on this display, and returns its output.
    std::string run_tool(std::vector<std::string> words) const {
        const Finished finished = run({std::move(words), {{"DISPLAY", display_name}}});
        EXPECT_EQ(finished.status, 0) << finished;
        return finished.out;
    }

    std::string xdotool(std::vector<std::string> words) const {
        words.insert(words.begin(), "xdotool");
        return run_tool(std::move(words));
    }

    void resize(unsigned width, unsigned height) {
        XResizeWindow(display_, window_, width, height);
        XSync(display_, False);
    }

    /// Does what a window manager does for the close button.
    void close_window() {
        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = window_;
        event.xclient.message_type = XInternAtom(display_, "WM_PROTOCOLS", False);
        event.xclient.format = 32;
        event.xclient.data.l[0] =
            static_cast<long>(XInternAtom(display_, "WM_DELETE_WINDOW", False));
        XSendEvent(display_, window_, False, NoEventMask, &event);
        XSync(display_, False);
    }

    /// The colour of every pixel of the screen.
    [[nodiscard]] std::vector<std::uint32_t> screenshot() const {
        XImage* const image = XGetImage(display_, XDefaultRootWindow(display_), 0, 0, screen_width,
                                        screen_height, AllPlanes, ZPixmap);
        const auto* const first = reinterpret_cast<const std::uint32_t*>(image->data);
        std::vector pixels(first, first + std::ptrdiff_t{screen_width} * screen_height);
        XDestroyImage(image);
        for (std::uint32_t& pixel : pixels) {
            pixel &= 0xffffffU;
        }
        return pixels;
    }

    /// How many pixels of the screen have a role's colour.
    [[nodiscard]] std::ptrdiff_t count_pixels(Role role,
                                              host::Shape shape = host::Shape::none) const {
        return std::ranges::count(screenshot(), main_colour(role, shape));
    }

    /// Presses keys, and waits for a sprite that was not on the screen before them.
    void press_to_reveal(std::vector<std::string> keys, Role role,
                         host::Shape shape = host::Shape::none) const {
        EXPECT_EQ(count_pixels(role, shape), 0);
        keys.insert(keys.begin(), "key");
        xdotool(std::move(keys));
        await([&] { return count_pixels(role, shape) > 0; }, "the sprite that the keys reveal");
    }

    /// Opens the chooser, which shows the name of any file in the plugin folder that is no library.
    void open_chooser() { host_.emplace(window_command(scratch, {}, display_name)); }

    static constexpr int screen_width = 900;
    static constexpr int screen_height = 700;

    Scratch scratch;
    std::string display_name;

private:
    Process server_{{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                      std::to_string(screen_width) + "x" + std::to_string(screen_height) + "x24"}}};
    Display* display_ = nullptr;
    Window window_ = 0;
    std::optional<Process> host_;
};

TEST_F(InWindow, AGameIsPlayedToItsScoreWithArrowsAndLetters) {
    Process& host = play({"play", "gridworld"});
    EXPECT_EQ(count_pixels(Role::treasure), 0);
    // The end shows the whole maze.
    press_to_reveal({"Up", "Left", "n", "n", "Right", "e", "Up", "Up", "Left", "w", "Up"},
                    Role::hazard, host::Shape::pit);
    await([&] { return count_pixels(Role::treasure) > 0; }, "the gold");
    xdotool({"key", "Escape"});
    const Finished finished = host.wait();
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_EQ(scratch.sql("select player, score from high_scores"), "tester|11\n");
}

TEST_F(InWindow, EachButtonClicksTheCellThatIsDrawnUnderIt) {
    Process& host = play({"play", "mines", "--seed", "1", "--record", "run.jsonl"}, false);
    // A flag is the only thing whose colour is much more red than anything else.
    const auto is_red = [](std::uint32_t pixel) {
        return pixel >> 16U > 80 + std::max(pixel >> 8U & 0xffU, pixel & 0xffU);
    };
    xdotool({"key", "End", "Up", "f"});
    std::ptrdiff_t place = 0;
    await(
        [&] {
            const auto pixels = screenshot();
            place = std::ranges::find_if(pixels, is_red) - pixels.begin();
            return place < std::ssize(pixels);
        },
        "the flag");
    xdotool({"mousemove", std::to_string(place % screen_width),
             std::to_string(place / screen_width), "click", "3", "click", "1", "click", "5", "key",
             "f", "key", "ctrl+c"});
    EXPECT_EQ(host.wait().status, 0);
    EXPECT_THAT(read_text(scratch / "run.jsonl"),
                testing::ContainsRegex("flag 9 4.*flag 9 4.*open 9 4.*flag 9 5"));
}

TEST_F(InWindow, TheMineThatWasOpenedIsNotFramedInTheColourOfAGoal) {
    namespace visual = host::ui::visual;
    const visual::Palette palette = palette_of(visual::Theme::dark);
    play({"play", "mines", "--seed", "1"}, false);
    // This opens (5,5) and then the mine at (8,6).
    press_to_reveal({"space", "Down", "Right", "Right", "Right", "space"}, Role::hazard,
                    host::Shape::mine);
    // Digits are green too, but none has a stroke as long as the side of a frame.
    const auto pixels = screenshot();
    const auto has_long_stroke = [&](visual::Tone tone) {
        return std::search_n(pixels.begin(), pixels.end(), 30, palette[tone]) != pixels.end();
    };
    EXPECT_TRUE(has_long_stroke(visual::Tone::red));
    EXPECT_FALSE(has_long_stroke(visual::Tone::green));
}

TEST_F(InWindow, TheBoardShrinksWithItAndComesBackFromOnePixel) {
    play({"play", "gridworld"});
    const std::ptrdiff_t at_first = count_pixels(Role::player);
    resize(1, 1);
    await([&] { return count_pixels(Role::player) == 0; }, "an empty window");
    resize(500, 300);
    await([&] { return count_pixels(Role::player) > 0; }, "the player");
    EXPECT_LT(count_pixels(Role::player), at_first);
}

TEST_F(InWindow, ClosingItSavesTheRun) {
    Process& host = play({"play", "gridworld"});
    const std::ptrdiff_t walls = count_pixels(Role::wall);
    xdotool({"key", "Up"});
    await([&] { return count_pixels(Role::wall) > walls; }, "another wall");
    close_window();
    const Finished finished = host.wait();
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_THAT(finished.err, HasSubstr("Saved."));
    EXPECT_THAT(scratch.gamehost({"resume"}).err, HasSubstr("Score 1 so far"));
}

TEST_F(InWindow, UnderARussianLayoutKeysWorkByPositionAndAnAltChordIsNoKey) {
    // The first key from xdotool gives the server that device's layout, so it comes before ours.
    xdotool({"key", "Shift_L"});
    run_tool({"setxkbmap", "ru"});
    Process& host = play({"play", "gridworld"});
    // Keys are sent by their codes. A US keyboard has N (57), W (25), E (26), S (39) and U (30).
    press_to_reveal({"57", "alt+39", "25", "ctrl+30", "25", "57", "57", "26", "26", "57", "57",
                     "25", "25", "57"},
                    Role::hazard, host::Shape::pit);
    // The pits come with the end screen, which drops any key that was pressed before it.
    xdotool({"key", "Escape"});
    EXPECT_EQ(host.wait().status, 0);
    EXPECT_EQ(scratch.sql("select score, assisted from high_scores"), "11|1\n");
}

TEST_F(InWindow, ANameInAnyScriptIsDrawnAndAnEmojiIsInColour) {
    const auto is_purple = [](std::uint32_t pixel) {
        return (pixel >> 16U) > 0x90 && ((pixel >> 8U) & 0xffU) < 0x60 && (pixel & 0xffU) > 0x90;
    };
    Path file = scratch.data().plugins() / "first.so";
    write_text(file, "This is no library at all.\n");
    open_chooser();
    std::vector<std::uint32_t> before;
    // Where no font has two letters, both are the same box, and the picture does not change.
    for (const std::string name : {"🟪山", "🟪田", "🟪क", "🟪ख"}) {
        const Path renamed = scratch.data().plugins() / (name + ".so");
        rename(std::exchange(file, renamed), renamed);
        await(
            [&] {
                const auto pixels = screenshot();
                return std::ranges::any_of(pixels, is_purple) &&
                       std::exchange(before, pixels) != pixels;
            },
            name);
    }
}

TEST_F(InWindow, ItsFontsAreThoseThatFontconfigKnows) {
    write_text(scratch / "fonts.conf", "<fontconfig><cachedir>" + host::to_text(scratch / "cache") +
                                           "</cachedir></fontconfig>");
    Command command = window_command(scratch, {"play", "gridworld"}, display_name);
    command.environment["FONTCONFIG_FILE"] = host::to_text(scratch / "fonts.conf");
    EXPECT_THAT(run(command).err, HasSubstr("The window needs a font, and found none."));
}

TEST_F(InWindow, AFontThatIsMissingIsNamed) {
    Command command = window_command(scratch, {"play", "gridworld"}, display_name);
    command.environment["GAMEHOST_FONT"] = "no-such-font.ttf";
    const Finished finished = run(command);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("The font no-such-font.ttf cannot be opened. Set"));
}

TEST(NoWindow, WithoutADisplayItSaysSoAndLeavesNoSave) {
    const Scratch scratch;
    const Finished finished = run(window_command(scratch, {"play", "gridworld"}, ""));
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::AllOf(HasSubstr("no display"), HasSubstr("--ui terminal")));
    EXPECT_EQ(scratch.gamehost({"resume"}).status, 1);
}

TEST(NoWindow, WithoutItsModuleTheHostSaysSoAndStillPlaysInPlain) {
    const Scratch scratch;
    const host::Installation copy{scratch / "copy"};
    create_directories(copy.root / "bin");
    create_directories(copy.runner().parent_path());
    copy_file(host_program(), copy.root / "bin" / "gamehost");
    copy_file(built().runner(), copy.runner());
    create_directory_symlink(built().games(), copy.games());

    Command command = window_command(scratch, {"play", "gridworld"}, "");
    command.words.front() = host::to_text(copy.root / "bin" / "gamehost");
    const Finished missing = run(command);
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, testing::AllOf(HasSubstr("is missing"), HasSubstr("SDL2")));

    write_text(copy.window_module(), "This is no library at all.\n");
    EXPECT_THAT(run(command).err, HasSubstr("did not load"));

    command.words.back() = "plain";
    EXPECT_EQ(run(command, "q\n").status, 0);
}

}  // namespace
}  // namespace test
