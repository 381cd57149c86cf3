#include "scores/text/text_file.hpp"

#include "core/unicode.hpp"
#include "scores/database/lock_wait.hpp"
#include "scores/text/format.hpp"

#include <system_error>

namespace host::scores {
namespace {

bool take_lock(platform::File& file, Patience patience) {
    LockWait wait{patience};
    while (!file.lock()) {
        if (!wait.pause()) {
            return false;
        }
    }
    return true;
}

}  // namespace

Path resolved(const Path& path) {
    Path target = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    // A link to a file that is yet to be made. Links that loop have thrown by now.
    constexpr int most_links = 40;
    for (int links = 0; links < most_links && std::filesystem::is_symlink(target); ++links) {
        target = std::filesystem::weakly_canonical(target.parent_path() /
                                                   std::filesystem::read_symlink(target));
    }
    return target;
}

std::string key_of(const Path& file) {
    try {
        return to_text(resolved(file));
    } catch (const std::system_error&) {
        return to_text(file);
    }
}

std::vector<Entry> read_entries(const About& game, const Path& file) {
    std::error_code unknown;
    if (!std::filesystem::exists(file, unknown) && !unknown) {
        return {};
    }
    const platform::File opened{file, platform::File::Mode::read};
    const std::uint64_t size = opened.size();
    if (size > max_text_bytes) {
        throw NotUnderstood{"it is larger than the limit of {} MiB", max_text_bytes >> 20U};
    }
    return parse_scores(opened.read(0, size), game, Reading::own).entries;
}

platform::File open_locked(const Path& file, Patience patience) {
    platform::make_folders(file.parent_path());
    // Whoever held the lock may have removed or replaced the file, before or after it was opened.
    constexpr int most_tries = 1000;
    for (int tries = 1; tries <= most_tries; ++tries) {
        try {
            platform::File opened{file, platform::File::Mode::update_or_create};
            if (!take_lock(opened, patience)) {
                break;
            }
            if (opened.is_still_at_path()) {
                return opened;
            }
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::no_such_file_or_directory || tries == most_tries) {
                throw;
            }
        }
    }
    throw Error{"It is locked by another program. Close that program, or let it finish."};
}

TextUpdate try_update(const About& game, const Path& file, const std::function<bool()>& change) {
    using enum Receipt::TextFile;
    const std::string name = safe_line(to_text(file));
    try {
        return {.state = change() ? updated : holds_better};
    } catch (const NotUnderstood& error) {
        return {not_understood,
                fmt::format("{} is not understood, and was left as it is: {}. It should have {}. "
                            "Mend it, or move it away and write a new one with \"gamehost export "
                            "{} --output PATH\".",
                            name, error.what(), describe_layout(game), game.id)};
    } catch (const std::system_error& error) {
        return {not_written, fmt::format("{} was not updated: {}. Check the permissions of it and "
                                         "its folder, and the disk's free space.",
                                         name, error.code().message())};
    } catch (const Error& error) {
        return {not_written, fmt::format("{} was not updated. {}", name, error.what())};
    }
}

}  // namespace host::scores
