#include "platform/serving.hpp"

#include <system_error>

namespace host::platform {
namespace {

[[noreturn]] void refuse_to_serve() {
    throw std::system_error{std::make_error_code(std::errc::function_not_supported),
                            "cannot serve on Windows"};
}

}  // namespace

std::optional<IpAddress> parse_ip_address(const std::string& /*text*/) {
    refuse_to_serve();
}

void replace_process(const Path& /*program*/, const std::string& /*argument*/) {
    refuse_to_serve();
}

}  // namespace host::platform
