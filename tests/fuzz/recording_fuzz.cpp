// Any bytes, as a recording.
#include "fuzz/insist.hpp"
#include "recording/format.hpp"
#include "recording/history.hpp"

#include <cstdint>
#include <string_view>

/// What is accepted survives being written and read again. A refusal is safe to print.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace host::recording;
    Recording recording;
    try {
        recording = parse_recording({reinterpret_cast<const char*>(data), size});
        test::insist_on_safe_text(History{recording}.player());
    } catch (const BadRecording& refusal) {
        test::insist_on_safe_text(refusal.what());
        return 0;
    }
    test::insist_on(parse_recording(to_lines(recording, Purpose::save)) == recording);
    return 0;
}
