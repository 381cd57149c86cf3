// Reading and replacing a whole file, in the same way on every system.
#include "platform/file.hpp"
#include "platform/file_parts.hpp"

#include <random>
#include <system_error>

namespace host::platform {
namespace {

constexpr std::string_view draft_prefix = ".gamehost-";
constexpr std::string_view draft_suffix = ".tmp";

bool is_draft_name(std::string_view name) {
    const std::size_t after_number = name.find_first_not_of("0123456789", draft_prefix.size());
    return name.starts_with(draft_prefix) && name.ends_with(draft_suffix) &&
           after_number == name.size() - draft_suffix.size();
}

/// A draft is locked for as long as its writer lives, which tells it from one that was abandoned.
File create_draft(const Path& folder) {
    for (std::random_device chance;;) {
        const std::string name = std::string{draft_prefix} + std::to_string(chance());
        File draft{(folder / name).concat(draft_suffix), File::Mode::create_new};
        // Until it is locked, another process may clear it away.
        if (draft.lock() && draft.is_still_at_path()) {
            return draft;
        }
    }
}

}  // namespace

std::string read_file(const Path& path, std::uint64_t max_bytes) {
    File file{path, File::Mode::stream};
    const std::uint64_t known_size = stamp_of(path).value_or(FileStamp{}).size;
    std::string content;
    while (known_size <= max_bytes && content.size() <= max_bytes) {
        const std::string piece = file.read_next(16384);
        if (piece.empty()) {
            return content;
        }
        content += piece;
    }
    throw std::system_error{
        std::make_error_code(std::errc::file_too_large),
        "cannot read more than " + std::to_string(max_bytes) + " bytes of " + to_text(path)};
}

void replace_file(const Path& path, std::string_view content) {
    const Path target = follow_links(path);
    std::error_code ignored;
    const bool is_there = exists(target, ignored);
    if (is_there) {
        const File may_be_written{target, File::Mode::update};
    }
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    clear_drafts(folder);
    Path draft;
    try {
        File file = create_draft(folder);
        draft = file.path();
        if (is_there) {
            copy_permissions(target, draft);
        }
        file.write(0, content);
        file.sync();
        rename_over(draft, target);
    } catch (const std::system_error& error) {
        remove(draft, ignored);
        throw std::system_error{error.code(), "cannot write " + to_text(path)};
    }
}

void clear_drafts(const Path& folder) {
    std::error_code ignored;
    for (const Path& path : std::filesystem::directory_iterator{folder, ignored}) {
        try {
            if (is_draft_name(to_text(path.filename()))) {
                if (File draft{path, File::Mode::read}; draft.lock()) {
                    remove(path, ignored);
                }
            }
        } catch (const std::system_error&) {
            // It has just been renamed, or it is another user's.
        }
    }
}

}  // namespace host::platform
