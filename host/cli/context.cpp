#include "cli/context.hpp"

#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/sandbox.hpp"

namespace host::cli {
namespace {

/// This program's name if PATH leads to it and otherwise, as in a checkout, its path.
std::string program_word() {
    const Path program = platform::program_path();
    const std::string folders = platform::variable("PATH").value_or("");
    for (const std::string& folder : split(folders, platform::path_list_separator())) {
        const Path namesake = to_path(folder) / program.filename();
        if (std::error_code error; std::filesystem::is_regular_file(namesake, error)) {
            const bool is_this = std::filesystem::equivalent(namesake, program, error);
            return shell_word(to_text(is_this ? program.stem() : program));
        }
    }
    return shell_word(to_text(program));
}

std::vector<std::string> warnings_of_lacking_guards() {
    std::vector<std::string> warnings;
    for (const platform::Guard& guard : platform::sandbox_guards()) {
        if (guard.state == platform::Guard::State::lacking) {
            warnings.push_back("Warning: " + guard.effect + ". Install only games that you trust.");
        }
    }
    return warnings;
}

session::Session open_session(const Arguments& arguments, DataFolderUse use) {
    const bool stores_nothing = arguments.has("no-store") || arguments.has("watch");
    const DataFolder data =
        DataFolder::locate(arguments.path("data-dir"), needs_data_folder(use) && !stores_nothing);
    const Installation installation = Installation::locate();
    // The logs and the cache are in the data folder, so writing either would make it.
    const bool may_write = makes_data_folder(use) || !data.is_missing();
    return {data,
            {catalog::search_path(arguments.paths("plugin-dir"), data, installation),
             {.program = installation.runner(),
              .sandboxed = !arguments.has("no-sandbox"),
              .log_folder = may_write ? std::optional{data.logs()} : std::nullopt},
             may_write ? std::optional{data.cache()} : std::nullopt}};
}

}  // namespace

Context::Context(const Arguments& arguments, DataFolderUse use)
    : Session{open_session(arguments, use)} {
    if (catalog.launch().sandboxed) {
        sandbox_warnings = warnings_of_lacking_guards();
    }
    for (const std::string flag : {"data-dir", "plugin-dir"}) {
        for (const std::string& folder : arguments.texts(flag)) {
            folder_flags_ += " --" + flag + " " + shell_word(folder);
        }
    }
}

std::string Context::suggest(const std::string& words) const {
    return program_word() + " " + words + folder_flags_;
}

}  // namespace host::cli
