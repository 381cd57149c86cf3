#include "wine.hpp"

#include "platform/environment.hpp"

#include <algorithm>
#include <stdexcept>

namespace test {
namespace {

std::string successful_output(const Finished& finished) {
    EXPECT_EQ(finished.status, 0) << finished;
    return finished.out;
}

}  // namespace

Path unpacked() {
    const auto folder = host::platform::variable("GAMEHOST_UNPACKED");
    if (!folder) {
        throw std::runtime_error{"These tests are run by scripts/windows."};
    }
    return *folder;
}

std::string windows_path(const Path& path) {
    std::string text = "Z:" + path.string();
    std::ranges::replace(text, '/', '\\');
    return text;
}

std::string fixture_dll(const std::string& name) {
    return read_text(source_folder() / "build/windows/tests/fixtures" / (name + ".dll"));
}

std::string mischief_dll(std::string_view order) {
    return patched(fixture_dll("mischief"), "@order at load@", order);
}

Command WineTest::command(const Words& words) const {
    Command result = scratch.command(words);
    result.words[0] = unpacked() / "bin/gamehost.exe";
    result.words.insert(result.words.begin(), "wine");
    result.environment["GAMEHOST_DATA_DIR"] = windows_path(scratch.data().root);
    return result;
}

Finished WineTest::gamehost(const Words& words, std::string_view input) const {
    return run(command(words), input);
}

std::string WineTest::output_of(const Words& words, std::string_view input) const {
    return successful_output(gamehost(words, input));
}

std::string WineTest::linux_output_of(const Words& words, std::string_view input) const {
    return successful_output(scratch.gamehost(words, input));
}

void WineTest::drop_in(std::string_view name, std::string_view content) const {
    write_text(scratch.data().plugins() / name, content);
}

}  // namespace test
