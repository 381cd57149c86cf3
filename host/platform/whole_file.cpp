// Reading and replacing a whole file, in the same way on every system.
#include "platform/file.hpp"
#include "platform/file_parts.hpp"

#include <random>
#include <system_error>

namespace host::platform {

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
    const Path draft =
        target.parent_path() / (".gamehost-" + std::to_string(std::random_device{}()) + ".tmp");
    try {
        File file{draft, File::Mode::create_new};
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

}  // namespace host::platform
