#include "recording/rename.hpp"

#include <algorithm>

namespace host::recording {

Recording renamed(const Recording& recording, const std::string& name,
                  const std::string& new_name) {
    Recording result{.header = recording.header, .result = recording.result};
    if (result.header.player == name) {
        result.header.player = new_name;
    }
    for (RecordedEvent event : recording.events) {
        if (event.kind == RecordedEvent::Kind::name && event.text == name) {
            event.text = new_name;
        }
        result.events.push_back(event);
    }
    return result;
}

bool has_name(const Recording& recording, const std::string& name) {
    return renamed(recording, name, "") != recording;
}

bool is_same_run(const Recording& one, const Recording& other) {
    Header header = other.header;
    header.player = one.header.player;
    const auto is_alike = [](const RecordedEvent& left, const RecordedEvent& right) {
        return left == right || (left.kind == RecordedEvent::Kind::name && right.kind == left.kind);
    };
    return one.header == header && std::equal(one.events.begin(), one.events.end(),
                                              other.events.begin(), other.events.end(), is_alike);
}

}  // namespace host::recording
