// Files and levels, from a C++ game through the C ABI to the harness.
#include "fixtures/lamps.hpp"

#include <gmock/gmock.h>
#include <gamehost/harness.hpp>

namespace lamps {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const gh_game* game() {
    return bridge::descriptor_of<Lamps, Verb::levels>();
}

Setup with_pack(std::string pack, std::int64_t level = 1) {
    return {.options = {{"level", level}}, .files = {{"pack", std::move(pack)}}};
}

TEST(Levels, AFileReachesTheGameWithAllItsBytes) {
    using namespace std::string_literals;
    EXPECT_THAT(Harness::levels(game(), with_pack("\xff\0.*\r\n*\n"s)),
                ElementsAre(Level{"Row .*", ".*"}, Level{"Row *", "*", "it has no dark lamp"}));
}

TEST(Levels, TheFirstIsPlayedUnlessAnotherIsPicked) {
    EXPECT_EQ(Harness(game(), {}).score().variant, ".");
    EXPECT_EQ(Harness(game(), with_pack("*\n*..\n", 2)).score().variant, "*..");
}

TEST(Levels, OneThatCannotBePlayedIsRefusedWithItsCause) {
    EXPECT_THAT([] { Harness(game(), with_pack("*\n.\n")); },
                ThrowsMessage<BadSetup>("Level 1 cannot be played: it has no dark lamp."));
    EXPECT_THAT([] { Harness(game(), with_pack("*\n.\n", 3)); },
                ThrowsMessage<BadSetup>("There is no level 3: the last is level 2."));
    EXPECT_THAT([] { Harness(game(), with_pack("junk")); },
                ThrowsMessage<BadSetup>("There are no levels to play."));
}

TEST(Levels, AnEmptyFileIsNotTheSameAsNone) {
    EXPECT_THAT([] { Harness(game(), with_pack("")); },
                ThrowsMessage<BadSetup>("The pack is empty."));
}

TEST(Levels, TheHarnessRefusesAFileThatTheHostWould) {
    EXPECT_NO_THROW(Harness(game(), with_pack(std::string(512 * 1024UL - 2, ' ') + ".\n")));
    EXPECT_THROW(Harness(game(), with_pack(std::string(512 * 1024UL - 1, ' ') + ".\n")),
                 std::length_error);
    EXPECT_THROW(Harness(game(), {.files = {{"level", ""}}}), std::invalid_argument);
}

TEST(Levels, AMemberCalledLevelsIsNoVerbUntilTheGameNamesIt) {
    EXPECT_THAT([] { Harness(bridge::descriptor_of<Lamps>(), {}); },
                ThrowsMessage<bridge::Breach>(HasSubstr("GAMEHOST_GAME(Class, Verb::levels)")));
}

TEST(Levels, ARefusalIsAFailureToAHostThatKnowsOfNoRefusals) {
    std::string told;
    const gh_host first_host{offsetof(gh_host, refuse), &told,
                             [](const gh_host* host, gh_text why) {
                                 *static_cast<std::string*>(host->context) = bridge::bytes_of(why);
                             },
                             nullptr};
    bridge::guarded(first_host, [] { throw BadSetup{"Too many mines."}; });
    EXPECT_EQ(told, "Too many mines.");
}

}  // namespace
}  // namespace lamps
