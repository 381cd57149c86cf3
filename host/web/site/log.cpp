#include "web/site/log.hpp"

#include "core/unicode.hpp"
#include "platform/streams.hpp"

#include <mutex>

namespace host::web {

void log_line(std::string_view message) {
    static std::mutex one_at_a_time;
    const std::string line = safe_line(message) + '\n';
    const std::scoped_lock lock{one_at_a_time};
    platform::write_error(line);
}

}  // namespace host::web
