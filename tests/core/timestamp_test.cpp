#include "core/timestamp.hpp"

#include <gtest/gtest.h>

namespace host {
namespace {

TEST(Times, EachWayToWriteOneMomentGivesOneTimestamp) {
    for (const char* const text :
         {"2026-03-01T17:00:00Z", "2026-03-01T17:00", "2026-03-01 17:00", " 2026/03/01 17:00 ",
          "2026-03-01 17:00 UTC", "2026-03-01T12:00-05:00", "2026-03-02T02:30:00+09:30"}) {
        EXPECT_EQ(parse_time(text, DateMeans::its_end), "2026-03-01T17:00:00Z") << text;
    }
}

TEST(Times, ADateAloneIsTheFirstOrTheLastSecondOfItsDay) {
    EXPECT_EQ(parse_time("2028-02-29", DateMeans::its_start), "2028-02-29T00:00:00Z");
    EXPECT_EQ(parse_time("2028-02-29", DateMeans::its_end), "2028-02-29T23:59:59Z");
}

TEST(Times, WhatDoesNotExistOrCouldBeMisreadIsRefused) {
    for (const char* const text :
         {"", "tomorrow", "2026-02-29", "2026-13-01", "01/03/2026", "2026-3-1", "2026-03-01T",
          "2026-03-01T24:00", "2026-03-01T17:60", "2026-03-01 05:00 pm", "2026-03-01 17:00 CET",
          "2026-03-01T17:00+25:00", "0026-03-01"}) {
        EXPECT_EQ(parse_time(text, DateMeans::its_start), std::nullopt) << text;
    }
}

TEST(Times, SecondsAreShownOnlyIfThereAreAny) {
    EXPECT_EQ(describe_time("2026-03-01T17:00:00Z"), "2026-03-01 17:00 UTC");
    EXPECT_EQ(describe_time("2026-03-01T23:59:59Z"), "2026-03-01 23:59:59 UTC");
}

}  // namespace
}  // namespace host
