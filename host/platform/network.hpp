// What the server needs of the system in order to have many clients. Windows has none of it.
#pragma once

#include <string>
#include <vector>

namespace host::platform {

/// Lets this process open as many files and sockets as the system allows it.
void raise_file_limit();

/// The IPv4 addresses at which other machines may reach this one.
std::vector<std::string> network_addresses();

}  // namespace host::platform
