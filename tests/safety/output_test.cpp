// What a game says and prints, on its way to the terminal and the log.
#include "core/unicode.hpp"
#include "safety/safety_test.hpp"

namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// The fixture's hostile text has come through, with nothing in it that a terminal would obey.
void expect_harmless(const std::string& text) {
    EXPECT_THAT(text, HasSubstr("A\uFFFD]0;owned\uFFFD"));
    EXPECT_TRUE(host::is_valid_utf8(text));
    // NOLINTNEXTLINE(misc-misleading-bidirectional): it is what is looked for.
    for (const char* control : {"\x1b", "\a", "\xc2\x9b", "\xe2\x80\xae"}) {
        EXPECT_THAT(text, Not(HasSubstr(control)));
    }
}

using HostileText = test::SafetyTest;

TEST_F(HostileText, InAFrameIsMadeHarmless) {
    test::drop_in_mischief(scratch, "in render hostile-text");
    const test::Finished plain = scratch.gamehost({"play", "mischief"});
    expect_harmless(plain.out);
    expect_harmless(plain.err);
    expect_harmless(output_of({"play", "mischief", "--ui", "json"}));
}

TEST_F(HostileText, InADescriptorIsMadeHarmless) {
    test::drop_in_mischief(scratch, "hostile-text");
    expect_harmless(output_of({"list"}));
    expect_harmless(output_of({"list", "--json"}));
    expect_harmless(output_of({"info", "mischief"}));
}

TEST_F(HostileText, InAScoreIsStoredHarmless) {
    test::drop_in_mischief(scratch, "in score hostile-text");
    output_of({"play", "mischief"});
    expect_harmless(scratch.sql("SELECT variant FROM high_scores"));
}

TEST_F(HostileText, InAFailureOrTheLogIsMadeHarmless) {
    test::drop_in_mischief(scratch);
    expect_harmless(error_of(3, {"play", "mischief"}, "hostile-failure\n"));
    expect_harmless(error_of(3, {"play", "mischief"}, "hostile-last-words\n"));
    expect_harmless(test::read_text(log_file()));
}

TEST_F(HostileText, InAFileNameIsMadeHarmless) {
    test::write_mischief(scratch.data().plugins() / "A\x1b]0;owned\a\xff.so", "hostile-last-words");
    expect_harmless(error_of(0, {"list"}));
}

using Printing = test::SafetyTest;

TEST_F(Printing, GoesToALogThatTheAuthorIsToldOf) {
    test::drop_in_mischief(scratch, "print while loading");
    const test::Finished finished = scratch.gamehost({"play", "mischief"}, "print a secret\n");
    EXPECT_THAT(finished.out + finished.err, Not(HasSubstr("secret")));
    EXPECT_THAT(finished.err, HasSubstr("What the game printed is in " + log_file().native()));
    EXPECT_THAT(test::read_text(log_file()),
                EndsWith("while loading\non standard error\na secret\non standard error\n"));
}

TEST_F(Printing, BeforeAFaultHasItsLogNamedOnce) {
    test::drop_in_mischief(scratch, "in create print hello");
    const std::string message = error_of(3, {"play", "mischief"}, "crash\n");
    EXPECT_THAT(test::lines_of(message), testing::Contains(HasSubstr(log_file())).Times(1));
}

TEST_F(Printing, WithoutEndKeepsTheLogSmallAndItsLatestLines) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(output_of({"play", "mischief"}, "flood\n"), HasSubstr("flood: done"));
    EXPECT_THAT(test::read_text(log_file()), AllOf(testing::SizeIs(testing::Le(256U << 10U)),
                                                   EndsWith("1023\nthe last line\n")));
}

TEST_F(Printing, NothingMakesNoLog) {
    test::drop_in_mischief(scratch);
    output_of({"play", "mischief"});
    EXPECT_FALSE(exists(log_file()));
}

TEST_F(Printing, WhereNoLogCanBeKeptIsNoError) {
    test::drop_in_mischief(scratch);
    test::write_text(scratch.data().logs(), "a file in the folder's place");
    EXPECT_THAT(output_of({"play", "mischief"}, "print hello\n"), HasSubstr("print: done"));
}

}  // namespace
