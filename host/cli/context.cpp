#include "cli/context.hpp"

#include "core/words.hpp"

namespace host::cli {

Context::Context(const Arguments& arguments)
    : data{DataFolder::locate(arguments.path("data-dir"))},
      installation{Installation::locate()},
      catalog{catalog::search_path(arguments.paths("plugin-dir"), data, installation),
              {.program = installation.runner(),
               .sandboxed = !arguments.has("no-sandbox"),
               .log_folder = data.logs()},
              data.cache()} {
    for (const std::string flag : {"data-dir", "plugin-dir"}) {
        for (const std::string& folder : arguments.texts(flag)) {
            folder_flags_ += " --" + flag + " " + shell_word(folder);
        }
    }
}

std::string Context::suggest(const std::string& words) const {
    return "gamehost " + words + folder_flags_;
}

}  // namespace host::cli
