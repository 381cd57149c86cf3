#include "support/scratch.hpp"

#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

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
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.emplace_back(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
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
                            {"PATH", programs},
                            {"USERNAME", "tester"}},
            .folder = path_};
}

Finished Scratch::gamehost(std::vector<std::string> arguments, std::string_view input) const {
    return run(command(std::move(arguments)), input);
}

std::string Scratch::sql(const std::string& query) const {
    const Finished finished = run({.words = {"sqlite3", to_text(data().database()), query}});
    if (finished.status != 0) {
        throw std::runtime_error{"sqlite3 failed: " + finished.err};
    }
    return finished.out;
}

}  // namespace test
