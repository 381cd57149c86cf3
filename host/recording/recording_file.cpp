#include "recording/recording_file.hpp"

#include <algorithm>
#include <utility>

namespace host::recording {

RecordingFile::RecordingFile(platform::File file, const Recording& recording, Purpose purpose)
    : file_{std::move(file)}, purpose_{purpose} {
    rewrite(recording);
}

void RecordingFile::catch_up(const Recording& recording) {
    if (size_ == 0) {
        rewrite(recording);
    }
    std::size_t next = events_written_;
    std::uint64_t offset = size_;
    if (next > 0 && recording.events[next - 1].count != last_written_.count) {
        offset -= to_line(last_written_).size();
        --next;
    }
    std::string lines;
    for (; next < recording.events.size(); ++next) {
        lines += to_line(recording.events[next]);
    }
    if (!lines.empty()) {
        file_.write(offset, lines);
        note_written(recording, offset + lines.size());
    }
}

void RecordingFile::rewrite(const Recording& recording) {
    const std::string wanted = to_lines(recording, purpose_);
    const std::uint64_t size = file_.size();
    const std::string present = file_.read(0, std::min<std::uint64_t>(size, wanted.size()));
    const auto agreed =
        static_cast<std::size_t>(std::ranges::mismatch(wanted, present).in1 - wanted.begin());
    if (agreed < size) {
        file_.truncate(agreed);
    }
    file_.write(agreed, std::string_view{wanted}.substr(agreed));
    note_written(recording, wanted.size());
}

void RecordingFile::note_written(const Recording& recording, std::uint64_t size) {
    size_ = size;
    events_written_ = recording.events.size();
    if (events_written_ > 0) {
        last_written_ = recording.events.back();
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
