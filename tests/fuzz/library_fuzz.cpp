// Any bytes, as a file in a plugin folder, whose headers the host reads itself.
#include "fuzz/insist.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"
#include "runner/library/inspect.hpp"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace host;
    static const Path program = platform::program_path();
    static platform::File file{Path{program}.concat(".input"),
                               platform::File::Mode::update_or_create};
    file.write(0, {reinterpret_cast<const char*>(data), size});
    file.truncate(size);
    if (const auto problem = runner::inspect_library(file.path(), program)) {
        test::insist_on_safe_text(problem->cause + problem->remedy);
    }
    return 0;
}
