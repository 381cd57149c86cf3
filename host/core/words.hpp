// Taking text apart, and putting sentences together.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace host {

/// The parts between separators. A separator at the very end closes the last part.
std::vector<std::string> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// A clause with a capital and a full stop.
std::string as_sentence(std::string clause);

/// "a, b or c".
std::string join_with_or(const std::vector<std::string>& words);

/// "1 score", "2 scores".
std::string counted(std::int64_t count, std::string_view noun);

/// What becomes of a word that is longer than a line. Kept whole, a path can still be copied.
enum class LongWords { keep_whole, cut };

/// One paragraph as lines of at most `width` columns, broken at spaces. There is at least one.
std::vector<std::string> wrap_words(std::string_view paragraph, int width,
                                    LongWords long_words = LongWords::keep_whole);

/// `word` as it must be typed to a shell, for commands that the host suggests.
std::string shell_word(std::string_view word);

}  // namespace host
