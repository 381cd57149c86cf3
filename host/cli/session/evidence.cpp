#include "cli/session/evidence.hpp"

#include "core/words.hpp"
#include "platform/file.hpp"
#include "play/recording_format.hpp"

#include <algorithm>
#include <system_error>

namespace host::cli {

std::optional<Evidence> keep_evidence(const Context& context, const play::Recording& recording,
                                      const Path& library, std::string_view label) {
    const Path file =
        context.data.logs() / fmt::format("{}-{}.jsonl", recording.header.game, label);
    try {
        platform::make_private_folder(context.data.logs());
        platform::replace_file(file, play::to_lines(recording));
    } catch (const std::system_error&) {
        return std::nullopt;
    }
    std::string words = "replay " + shell_word(to_text(file));
    const auto& folders = context.catalog.folders();
    if (std::ranges::find(folders, library.parent_path(), &catalog::Folder::path) ==
        folders.end()) {
        words += " --game " + shell_word(to_text(library));
    }
    return Evidence{file, context.suggest(words)};
}

}  // namespace host::cli
