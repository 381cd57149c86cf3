#include "ui/terminal/terminfo.hpp"

#include "core/error.hpp"
#include "core/unicode.hpp"
#include "platform/environment.hpp"

#include <algorithm>
#include <cstdio>
#include <string_view>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace host::ui::terminal {
namespace {

/// A capability without its padding, such as "$<2>".
std::string sequence(const char* name) {
    const char* const value = tigetstr(name);
    std::string text = value == nullptr ? "" : value;
    for (std::size_t start = 0; (start = text.find("$<")) != std::string::npos;) {
        text.erase(start, std::min(text.find('>', start), text.size()) - start + 1);
    }
    return text;
}

Terminfo read_terminfo() {
    if (int error = 0; setupterm(nullptr, fileno(stdout), &error) != OK) {
        throw Error{"There is no terminfo entry for TERM={}.",
                    in_quotes(platform::variable("TERM").value_or(""))};
    }
    const bool is_ansi = sequence("cup").starts_with("\x1b[");
    const bool has_colour = !sequence("setaf").empty() && !sequence("setab").empty();
    // Past 256, a colour's number is an RGB value, apart from the first eight.
    const int colours = tigetnum("colors") > 256 ? 8 : tigetnum("colors");
    // An earlier program may have left insert mode on, or a part of the screen set to scroll.
    const std::string usual_modes =
        sequence("rmir") + (is_ansi && !sequence("csr").empty() ? "\x1b[r" : "");
    const std::string insert_blank = NumberedSequence{sequence("ich")}.with(1);
    return {.size = {std::max(1, tigetnum("cols")), std::max(1, tigetnum("lines"))},
            .colours = has_colour ? colours : 0,
            .is_ansi = is_ansi,
            .scrolls_at_corner = tigetflag("am") > 0 && tigetflag("xenl") <= 0,
            .moves_in_emphasis = tigetflag("msgr") > 0,
            .enter_screen = sequence("smcup") + sequence("sgr0") + usual_modes,
            .leave_screen = sequence("rmcup"),
            .clear = sequence("clear"),
            .clear_rest_of_row = sequence("el"),
            .insert_blank = insert_blank.empty() ? sequence("ich1") : insert_blank,
            .cursor_off = sequence("civis"),
            .cursor_on = sequence("cnorm"),
            // Most entries add a change of character set, which is needed only once.
            .plain = is_ansi ? "\x1b[m" : sequence("sgr0") + sequence("op"),
            .bold = sequence("bold"),
            .dim = sequence("dim"),
            .reversed = sequence("rev"),
            .ink = {sequence("setaf")},
            .fill = {sequence("setab")},
            .move_to = {sequence("cup")},
            .left = {sequence("cub1"), {sequence("cub")}},
            .right = {sequence("cuf1"), {sequence("cuf")}},
            .up = {sequence("cuu1"), {sequence("cuu")}},
            .down = {sequence("cud1"), {sequence("cud")}}};
}

}  // namespace

std::string NumberedSequence::with(int first, int second) const {
    // Nearly every terminal moves its cursor in these ways, and tiparm() is slow to interpret them.
    if (pattern == "\x1b[%i%p1%d;%p2%dH") {
        return "\x1b[" + std::to_string(first + 1) + ';' + std::to_string(second + 1) + 'H';
    }
    if (constexpr std::string_view start = "\x1b[%p1%d";
        pattern.size() == start.size() + 1 && pattern.starts_with(start)) {
        return "\x1b[" + std::to_string(first) + pattern.back();
    }
    const char* const text = pattern.empty() ? nullptr : tiparm(pattern.c_str(), first, second);
    return text == nullptr ? "" : text;
}

const Terminfo& terminfo() {
    static const Terminfo entry = read_terminfo();
    return entry;
}

}  // namespace host::ui::terminal
