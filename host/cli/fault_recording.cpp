#include "cli/fault_recording.hpp"

#include "core/words.hpp"
#include "platform/file.hpp"
#include "recording/format.hpp"

#include <algorithm>
#include <system_error>

namespace host::cli {

std::optional<FaultRecording> keep_fault_recording(const Context& context,
                                                   const recording::Recording& recording,
                                                   const Path& library, std::string_view label) {
    // Libraries may share an id, and even a file name, so the name has a hash of the path.
    const Path file =
        context.data.logs() / fmt::format("{}-{}-{:08x}.jsonl", recording.header.game, label,
                                          static_cast<std::uint32_t>(hash_value(library)));
    try {
        platform::make_private_folder(context.data.logs());
        platform::replace_file(file, recording::to_lines(recording));
    } catch (const std::system_error&) {
        return std::nullopt;
    }
    std::string words = "replay " + shell_word(to_text(file));
    const auto& folders = context.catalog.folders();
    if (std::ranges::find(folders, library.parent_path(), &catalog::Folder::path) ==
        folders.end()) {
        words += " --game " + shell_word(to_text(library));
    }
    return FaultRecording{file, context.suggest(words)};
}

}  // namespace host::cli
