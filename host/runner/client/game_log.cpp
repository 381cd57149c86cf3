#include "runner/client/game_log.hpp"

#include "core/unicode.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <system_error>
#include <utility>

namespace host::runner {
namespace {

constexpr std::size_t recent_bytes = 8192;
constexpr std::size_t first_line_characters = 100;

/// At most `count` bytes from the end of valid UTF-8, in whole characters.
std::string_view tail_of(std::string_view text, std::size_t count) {
    text.remove_prefix(text.size() - std::min(text.size(), count));
    while (!text.empty() && (static_cast<unsigned char>(text.front()) & 0xc0U) == 0x80U) {
        text.remove_prefix(1);
    }
    return text;
}

}  // namespace

GameLog::GameLog(std::optional<Path> folder, Path library)
    : folder_{std::move(folder)}, library_{std::move(library)} {}

void GameLog::add(std::string_view printed) {
    unfinished_ += printed;
    const std::size_t whole_lines = unfinished_.rfind('\n') + 1;
    write(std::string_view{unfinished_}.substr(0, whole_lines));
    unfinished_.erase(0, whole_lines);
    if (unfinished_.size() > recent_bytes) {
        flush();
    }
}

void GameLog::flush() {
    write(std::exchange(unfinished_, {}));
}

std::optional<Path> GameLog::file() const {
    return file_ ? std::optional{file_->path()} : std::nullopt;
}

std::string GameLog::last_words() const {
    const std::string_view text = gamehost::trim(recent_);
    std::size_t line = text.rfind('\n') + 1;
    for (const std::string_view mark : {"\nSUMMARY: ", "\npanic: ", "\nfatal error: "}) {
        if (const std::size_t found = ("\n" + std::string{text}).rfind(mark);
            found != std::string::npos) {
            line = found;
        }
    }
    const std::string_view rest = text.substr(line);
    return std::string{gamehost::trim(rest.substr(0, rest.find('\n')))};
}

void GameLog::write(std::string_view bytes) {
    if (bytes.empty()) {
        return;
    }
    std::string text{bytes};
    std::erase(text, '\r');
    text = safe_prose(text);
    if (first_line_.empty()) {
        const std::string_view words = gamehost::trim(text);
        first_line_ = abridged(words.substr(0, words.find('\n')), first_line_characters);
    }
    recent_ = std::string{tail_of(recent_ + text, recent_bytes)};
    try {
        append_to_file(std::move(text));
    } catch (const std::system_error&) {
        folder_.reset();
    }
}

void GameLog::append_to_file(std::string text) {
    if (!folder_) {
        return;
    }
    if (!file_) {
        platform::make_private_folder(*folder_);
        file_.emplace(*folder_ / to_path(safe_line(to_text(library_.stem())) + ".log"),
                      platform::File::Mode::update_or_create);
        text.insert(0, "\n---- a new run of " + safe_line(to_text(library_)) + " ----\n");
    }
    std::uint64_t size = file_->size();
    if (size + text.size() > max_bytes) {
        const std::uint64_t kept = std::min<std::uint64_t>(size, max_bytes / 2);
        text = std::string{tail_of(file_->read(size - kept, kept) + text, max_bytes / 2)};
        size = 0;
        file_->truncate(size);
    }
    file_->write(size, text);
}

}  // namespace host::runner
