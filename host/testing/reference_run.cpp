#include "testing/reference_run.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "runner/protocol/wire.hpp"

#include <gamehost/plain.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace host::testing {
namespace {

std::string bytes_of(const runner::Step& step) {
    runner::Writer out;
    out(step);
    return std::move(out.bytes);
}

/// Most of a step in words, a line for each thing that can be told apart.
std::vector<std::string> words_for(const runner::Step& step) {
    constexpr std::array next_words{"(waits)", "(wants a tick)", "(is over)"};
    std::string text;
    for (const Block& block : step.frame.blocks) {
        text += gamehost::to_plain(block);
        text += text.ends_with('\n') ? "" : "\n";
    }
    for (const Action& action : step.frame.actions) {
        text += fmt::format("(action {})\n", action.command);
    }
    text += fmt::format("(score {}, {})\n", step.score.value, name_of(step.score.outcome));
    for (const Detail& detail : step.score.details) {
        text += fmt::format("(detail {} {})\n", detail.name, detail.value);
    }
    return split(text + next_words.at(static_cast<std::size_t>(step.next.kind)), '\n');
}

}  // namespace

void ReferenceRun::add(const runner::Step& step) {
    if (!is_full()) {
        bytes += steps.emplace_back(bytes_of(step)).size();
    }
}

runner::Step ReferenceRun::step_at(std::size_t index) const {
    return runner::Reader{steps.at(index)}.read<runner::Step>();
}

std::string ReferenceRun::difference(std::size_t index, const runner::Step& step) const {
    if (index >= steps.size() || steps[index] == bytes_of(step)) {
        return {};
    }
    const runner::Step expected = step_at(index);
    const std::vector<std::string> before = words_for(expected);
    const std::vector<std::string> now = words_for(step);
    if (const auto [was, is] = std::ranges::mismatch(before, now);
        was != before.end() && is != now.end()) {
        return fmt::format("it gave {} in place of {}", in_quotes(*is), in_quotes(*was));
    }
    if (step.frame != expected.frame) {
        return "it gave another frame";
    }
    return step.score != expected.score ? "it gave another score" : "it gave another delay";
}

std::vector<std::size_t> spread(std::size_t count, std::size_t most) {
    std::vector<std::size_t> numbers(std::min(count, most));
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        numbers[index] = index * (count - 1) / (numbers.size() - 1);
    }
    return numbers;
}

}  // namespace host::testing
