#include "platform/path.hpp"

#include <system_error>

namespace host {

Path follow_links(Path path) {
    constexpr int most_links = 40;
    std::error_code not_a_link;
    for (int links = 0; links < most_links; ++links) {
        const Path target = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) {
            return path;
        }
        path = path.parent_path() / target;
    }
    throw std::system_error{std::make_error_code(std::errc::too_many_symbolic_link_levels),
                            "cannot follow " + to_text(path)};
}

}  // namespace host
