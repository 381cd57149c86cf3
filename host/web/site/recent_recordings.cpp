#include "web/site/recent_recordings.hpp"

#include "recording/format.hpp"
#include "session/contest_check.hpp"

#include <algorithm>
#include <utility>

namespace host::web {
namespace {

// The latest recording is kept whatever its size.
constexpr std::size_t most_recent_recordings = 32;
constexpr std::size_t most_recent_bytes = std::size_t{16} << 20U;

}  // namespace

std::shared_ptr<const recording::History> RecentRecordings::read(const std::string& text,
                                                                 const scores::Contests& contests) {
    if (auto known = find(text)) {
        return known;
    }
    recording::Recording recording = recording::parse_recording(text);
    session::fill_in_seed(recording.header, contests);
    auto history = std::make_shared<const recording::History>(std::move(recording));
    add({text, history});
    return history;
}

std::shared_ptr<const recording::History> RecentRecordings::find(const std::string& text) {
    const std::scoped_lock lock{mutex_};
    const auto found = std::ranges::find(entries_, text, &Entry::text);
    return found == entries_.end() ? nullptr : found->history;
}

void RecentRecordings::add(Entry entry) {
    const std::scoped_lock lock{mutex_};
    text_bytes_ += entry.text.size();
    while (!entries_.empty() &&
           (entries_.size() >= most_recent_recordings || text_bytes_ > most_recent_bytes)) {
        text_bytes_ -= entries_.front().text.size();
        entries_.pop_front();
    }
    entries_.push_back(std::move(entry));
}

}  // namespace host::web
