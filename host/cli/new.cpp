#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/error.hpp"
#include "core/identifier.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <map>

namespace host::cli {
namespace {

/// The content of each file, by name.
using ProjectFiles = std::map<Path, std::string>;

/// The name is also a folder's, which other programs must not take for an option.
bool is_project_name(std::string_view name) {
    return is_identifier(name) && !name.starts_with('-');
}

void require_free_id(const std::string& name, Context& context) {
    if (!is_project_name(name)) {
        std::string mended = gamehost::lowercase(gamehost::trim(name));
        std::ranges::replace(mended, ' ', '-');
        throw UsageError{"{} cannot be a game's id, which is {}, with no - at the start.{}",
                         in_quotes(name), identifier_rule,
                         is_project_name(mended) ? " Try " + in_quotes(mended) + "." : ""};
    }
    for (const catalog::Game& game : context.catalog.games()) {
        if (game.about.id == name) {
            throw Error{"The id {} is taken by {}. Choose another name.", name,
                        safe_line(to_text(game.library))};
        }
    }
}

/// "Space Race" for "space-race".
std::string title_for(std::string name) {
    std::ranges::replace(name, '_', '-');
    std::vector<std::string> words = split(name, '-');
    std::erase(words, "");
    for (std::string& word : words) {
        if (word[0] >= 'a' && word[0] <= 'z') {
            word[0] = static_cast<char>(word[0] - 'a' + 'A');
        }
    }
    return join(words, " ");
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// A folder as a quoted argument in CMake's language.
std::string cmake_argument(const Path& folder) {
    const std::u8string text = folder.generic_u8string();
    std::string argument = "\"";
    for (const char8_t letter : text) {
        argument += std::u8string_view{u8"\\\"$;"}.find(letter) != std::string::npos ? "\\" : "";
        argument += static_cast<char>(letter);
    }
    return argument + '"';
}

/// The starter is a project that builds as it stands, so its blanks are its own name and prefix.
ProjectFiles fill_in_starter(const std::string& name, const Installation& installation) {
    constexpr std::uint64_t largest_file = std::uint64_t{1} << 20U;
    const Path starter = installation.shared_files() / "starter";
    ProjectFiles files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator{starter, unreadable}) {
        if (entry.is_regular_file()) {
            std::string text = platform::read_file(entry.path(), largest_file);
            text = replaced(replaced(text, "gold-rush", name), "Gold Rush", title_for(name));
            files[entry.path().filename()] =
                replaced(text, "\"/usr/local\"", cmake_argument(installation.root));
        }
    }
    if (files.empty()) {
        throw Error{"The starter game is missing from {}. Install gamehost again.",
                    safe_line(to_text(starter))};
    }
    return files;
}

/// Makes the whole folder or none of it.
void write_project(const std::string& name, const ProjectFiles& files) {
    const Path folder = to_path(name);
    std::error_code error;
    if (!std::filesystem::create_directory(folder, error)) {
        if (error && error != std::errc::file_exists) {
            throw Error{"The folder {} cannot be made here: {}. Go to a folder that you can write.",
                        name, error.message()};
        }
        throw Error{"{} is here already, and was left as it is. Choose another name.", name};
    }
    try {
        for (const auto& [file, content] : files) {
            platform::File{folder / file, platform::File::Mode::create_new}.write(0, content);
        }
    } catch (...) {
        std::filesystem::remove_all(folder, error);
        throw;
    }
}

std::string next_commands(const std::string& name, const Context& context) {
    const std::string library = fmt::format("{0}/build/{0}{1}", name, platform::library_suffix());
    return fmt::format(
        "Made the project {name}. The whole game is {name}/game.cpp.\n"
        "\nBuild and play it:\n"
        "  cmake -S {name} -B {name}/build && cmake --build {name}/build\n"
        "  {play}\n"
        "\nTest it:\n"
        "  ctest --test-dir {name}/build --output-on-failure\n"
        "  {check}\n"
        "\nAdd it to your games:\n"
        "  cmake --install {name}/build --prefix {plugins}\n",
        fmt::arg("name", name), fmt::arg("play", context.suggest("play " + library)),
        fmt::arg("check", context.suggest("check " + library)),
        fmt::arg("plugins", shell_word(to_text(context.data.plugins()))));
}

Exit run_new(const Arguments& arguments, Context& context) {
    const std::string& name = arguments.operands[0];
    require_free_id(name, context);
    write_project(name, fill_in_starter(name, context.installation));
    print(safe_prose(next_commands(name, context)));
    return Exit::done;
}

}  // namespace

Command new_command() {
    return {.name = "new",
            .summary = "start a game of your own",
            .description =
                "Makes the folder NAME, with a small game in C++, its CMakeLists.txt, a test and a "
                "README, and prints the commands that build and play it. NAME is also the game's "
                "id. Nothing is ever overwritten.",
            .operands = {{"NAME"}},
            .examples = {{"new maze", "Writes a project into ./maze."}},
            .data_folder = DataFolderUse::optional,
            .run = run_new};
}

}  // namespace host::cli
