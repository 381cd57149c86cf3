#include "recording/recording_file.hpp"

#include <algorithm>
#include <utility>

namespace host::recording {

RecordingFile::RecordingFile(platform::File file, const Recording& recording, Purpose purpose)
    : file_{std::move(file)}, purpose_{purpose} {
    rewrite(recording);
}

void RecordingFile::catch_up(const Recording& recording) {
    if (lines_written_ == 0) {
        rewrite(recording);
    }
    // A free undo raises the header's version, which keeps its length. A file has raised it
    // already.
    const Header& header = recording.header;
    for (std::size_t index = lines_written_ - 1; index < recording.events.size(); ++index) {
        if (recording.events[index].kind == RecordedEvent::Kind::undo && header.undo_is_free &&
            header.setup.files.empty()) {
            file_.write(0, line_of(recording, 0, purpose_));
            break;
        }
    }
    // The last line is written again if it is a run of ticks that has grown.
    const bool has_grown = line_of(recording, lines_written_ - 1, purpose_) != last_line_;
    write_from(recording, lines_written_ - (has_grown ? 1 : 0),
               size_ - (has_grown ? last_line_.size() : 0));
}

void RecordingFile::rewrite(const Recording& recording) {
    constexpr std::size_t part_bytes = std::size_t{64} << 10U;
    const std::uint64_t former_size = file_.size();
    std::string part;
    std::string_view unread;
    std::size_t agreed = 0;
    for (size_ = 0; agreed <= recording.events.size(); ++agreed) {
        std::string line = line_of(recording, agreed, purpose_);
        if (unread.size() < line.size() && size_ < former_size) {
            unread = part = file_.read(size_, line.size() + part_bytes);
        }
        if (!unread.starts_with(line)) {
            break;
        }
        unread.remove_prefix(line.size());
        size_ += line.size();
        last_line_ = std::move(line);
    }
    if (size_ < former_size) {
        file_.truncate(size_);
    }
    lines_written_ = agreed;
    write_from(recording, agreed, size_);
}

void RecordingFile::write_from(const Recording& recording, std::size_t line, std::uint64_t offset) {
    std::string lines;
    std::string last;
    for (; line <= recording.events.size(); ++line) {
        lines += last = line_of(recording, line, purpose_);
    }
    if (!lines.empty()) {
        file_.write(offset, lines);
        size_ = offset + lines.size();
        lines_written_ = line;
        last_line_ = std::move(last);
    }
}

RecordingFile open_record_file(const Path& path, const Recording& recording) {
    platform::File file{path, platform::File::Mode::update_or_create};
    if (!file.lock()) {
        throw Error{"Another gamehost is recording to {}. Choose another file.", to_text(path)};
    }
    if (file.size() > 0 && run_id_in(file).empty()) {
        throw Error{"{} is not a recording, so it will not be overwritten. Choose another file.",
                    to_text(path)};
    }
    return {std::move(file), recording, Purpose::share};
}

std::optional<RecordingFile> reopen_record_file(const Path& path, const Recording& recording) {
    if (!platform::stamp_of(path)) {
        return std::nullopt;
    }
    platform::File file{path, platform::File::Mode::update};
    if (!file.lock() || run_id_in(file) != recording.header.run_id) {
        return std::nullopt;
    }
    return RecordingFile{std::move(file), recording, Purpose::share};
}

}  // namespace host::recording
