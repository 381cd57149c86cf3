#include "support/scratch.hpp"

#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

#include <cctype>
#include <random>
#include <stdexcept>

namespace test {

using host::to_text;

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
    return stream << "status " << finished.status << "\n-- out --\n"
                  << finished.out << "\n-- err --\n"
                  << finished.err;
}

Finished run(const Command& command, std::string_view input) {
    Process process{command};
    process.send(input);
    return process.finish();
}

Path source_folder() {
    return std::filesystem::absolute(host::to_path(GAMEHOST_SOURCE_DIR));
}

host::Installation built() {
    return {std::filesystem::absolute(host::to_path(GAMEHOST_BUILD_DIR))};
}

Path host_program() {
    return (built().root / "bin" / "gamehost").concat(host::platform::program_suffix());
}

std::vector<std::string> bundled_games() {
    return host::split(GAMEHOST_GAMES, ',');
}

std::string read_text(const Path& file) {
    return host::platform::read_file(file, std::uint64_t{1} << 30U);
}

void write_text(const Path& file, std::string_view content) {
    std::filesystem::create_directories(file.parent_path());
    host::platform::File opened{file, host::platform::File::Mode::update_or_create};
    opened.truncate(0);
    opened.write(0, content);
}

std::vector<std::string> lines_of(std::string_view text) {
    return host::split(text, '\n');
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos) {
        throw std::runtime_error{"there is no " + std::string{from} + " in:\n" + text};
    }
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string patched(std::string bytes, std::string_view mark, std::string_view text) {
    bytes.replace(bytes.find(mark), text.size() + 1, std::string{text} + '\0');
    return bytes;
}

std::vector<Path> processes_naming(std::string_view text) {
    std::vector<Path> found;
    for (const Path& process : std::filesystem::directory_iterator{"/proc"}) {
        try {
            if (std::isdigit(process.filename().native().front()) != 0 &&
                read_text(process / "cmdline").find(text) != std::string::npos) {
                found.push_back(process);
            }
        } catch (const std::system_error&) {
            // It has just ended.
        }
    }
    return found;
}

Scratch::Scratch() {
    std::random_device chance;
    do {
        path_ = std::filesystem::temp_directory_path() / ("gamehost-" + std::to_string(chance()));
    } while (!std::filesystem::create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Command Scratch::command(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), to_text(host_program()));
    const std::string programs = to_text(host_program().parent_path()) +
                                 host::platform::path_list_separator() +
                                 host::platform::variable("PATH").value_or("");
    return {.words = std::move(arguments),
            .environment = {{"GAMEHOST_DATA_DIR", to_text(data().root)},
                            {"GAMEHOST_PLUGIN_PATH", ""},
                            {"LOGNAME", "tester"},
                            {"APPDATA", to_text(path_ / "settings")},
                            {"XDG_CONFIG_HOME", to_text(path_ / "settings")},
                            {"PATH", programs},
                            {"USERNAME", "tester"}},
            .folder = path_};
}

Finished Scratch::gamehost(std::vector<std::string> arguments, std::string_view input) const {
    return run(command(std::move(arguments)), input);
}

Path Scratch::install(const std::vector<std::string>& games) const {
    const auto copy_here = [&](const Path& file) {
        Path copy = path_ / "installed" / file.lexically_relative(built().root);
        create_directories(copy.parent_path());
        copy_file(file, copy);
        return copy;
    };
    Path program = copy_here(host_program());
    copy_here(built().runner());
    for (const std::string& game : games) {
        copy_here(built().games() / (game + ".so"));
    }
    if (const Finished chmod = run({{"chmod", "-R", "a+rX", path_}}); chmod.status != 0) {
        throw std::runtime_error{"chmod failed: " + chmod.err};
    }
    return program;
}

Path Scratch::log_file(std::string_view start) const {
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{data().logs(), no_folder}) {
        if (host::to_text(entry.path().filename()).starts_with(start)) {
            return entry.path();
        }
    }
    return {};
}

std::string Scratch::sql(const std::string& query) const {
    const Finished finished = run({.words = {"sqlite3", to_text(data().database()), query}});
    if (finished.status != 0) {
        throw std::runtime_error{"sqlite3 failed: " + finished.err};
    }
    return finished.out;
}

}  // namespace test
