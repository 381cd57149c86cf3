#include "scores/import/reader.hpp"

#include "core/advice.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/database/rows.hpp"
#include "scores/import/headings.hpp"
#include "scores/import/plain.hpp"
#include "scores/import/totals.hpp"

#include <gamehost/words.hpp>

#include <set>

namespace host::scores {
namespace {

class ImportReader {
public:
    ImportReader(std::string_view text, const About& game,
                 const std::optional<std::string>& pattern)
        // A spreadsheet pads its rows, and writes its empty ones, with separators.
        : game_{&game}, lines_{text, " \t,;"} {
        if (pattern) {
            pattern_.emplace(*pattern, game);
        }
        pass_over_headings();
    }

    Reading read(const std::function<void(Row&)>& visit) {
        try {
            if (pattern_ || columns_ || plain_) {
                read_rows(visit);
            } else {
                read_best_values(visit);
            }
        } catch (NotUnderstood& refusal) {
            if (refusal.advice.kind == AdviceKind::none) {
                refusal.advice = advise(AdviceKind::or_give_pattern);
            }
            throw;
        }
        return reading_;
    }

private:
    /// The encoding or the pattern that might read this line better.
    [[nodiscard]] Advice advise(AdviceKind kind) const {
        if (!is_valid_utf8(lines_.line())) {
            return {AdviceKind::or_name_encoding, "windows-1252"};
        }
        const std::string proposal = pattern_ ? "" : propose_pattern(lines_.line(), *game_);
        return proposal.empty() ? Advice{} : Advice{kind, shell_word(proposal)};
    }

    /// Notes something of this line, unless an earlier line had a note of the same `kind`.
    void note_once(std::string_view kind, const std::function<ImportNote()>& make) {
        if (noted_.insert(kind).second) {
            ImportNote note = make();
            note.text = fmt::format("In line {}, {}. The same goes for any later line like it.",
                                    lines_.number(), note.text);
            reading_.notes.push_back(std::move(note));
        }
    }

    void pass_over_headings() {
        constexpr std::size_t most_headings = 5;
        bool is_header_wide = false;
        for (; !lines_.at_end() && reading_.notes.size() < most_headings; lines_.advance()) {
            bool is_passed = is_rule(lines_.line());
            if (const std::optional<Fields> fields = match()) {
                const auto name = std::ranges::find(*fields, "name", &Fields::value_type::first);
                is_passed = reading_.notes.empty() && name != fields->end() &&
                            has_title_words(name->second);
            } else if (!columns_) {
                columns_ = pattern_ ? std::nullopt : Columns::named_by(lines_.whole_line(), *game_);
                is_passed = columns_ || is_heading(lines_, reading_.notes.empty()) ||
                            (pattern_ && is_row_of_titles(lines_.line()));
            }
            if (!is_passed) {
                break;
            }
            is_header_wide = is_header_wide || is_wide_header(lines_.line());
            reading_.notes.push_back(
                {fmt::format("Passed over the heading {}.", in_quotes(lines_.line()))});
        }
        // Under the usual header, people write a name and a score as freely as without one.
        if (game_->score_layout == ScoreLayout::log && !pattern_ &&
            (!columns_ || columns_->keys == std::vector<std::string>{"name", "score"})) {
            plain_.emplace(lines_, columns_ ? columns_->separator : ' ', is_header_wide);
        }
    }

    [[nodiscard]] std::optional<Fields> match(Pattern::Take take = Pattern::Take::least) const {
        std::optional<Fields> fields =
            pattern_ ? pattern_->match(lines_.line(), take) : std::nullopt;
        return fields || !pattern_ ? fields : pattern_->match(lines_.whole_line(), take);
    }

    Fields read_fields() {
        if (plain_) {
            const PlainReader::Read read = plain_->read(lines_);
            if (read.is_in_doubt) {
                note_once("number", [&] {
                    return ImportNote{fmt::format("{} was read as {} with {}, but the number in "
                                                  "that name may be the score",
                                                  in_quotes(lines_.line()),
                                                  in_quotes(read.line.name), read.line.score),
                                      advise(AdviceKind::pattern_for_other_reading)};
                });
            }
            return {{"name", read.line.name}, {"score", std::to_string(read.line.score)}};
        }
        if (columns_) {
            return columns_->read(lines_);
        }
        const std::optional<Fields> fields = match();
        if (!fields) {
            throw lines_.refusal(in_quotes(lines_.line()) + " does not fit the pattern");
        }
        if (fields != match(Pattern::Take::most)) {
            note_once("fit", [&] {
                return ImportNote{in_quotes(lines_.line()) +
                                  " fits the pattern in more than one way, so each field took as "
                                  "little as it could"};
            });
        }
        return *fields;
    }

    [[nodiscard]] std::int64_t number_of(const std::string& key, const std::string& value) const {
        const std::optional<std::int64_t> number = gamehost::parse_number(value);
        if (!number) {
            throw lines_.refusal(
                fmt::format("the {} {} is not a whole number", safe_line(key), in_quotes(value)));
        }
        return *number;
    }

    void set_date(Row& row, const std::string& value) {
        row.played_at = parse_time(value, DateMeans::its_start).value_or("");
        if (row.played_at.empty() && !value.empty()) {
            note_once("date", [&] {
                return ImportNote{in_quotes(value) +
                                  " is not a date such as 2026-03-01, so the score gets the "
                                  "time of the import"};
            });
        }
    }

    void set_field(Row& row, const std::string& key, const std::string& value) {
        // A pattern has no such columns, so there these words name details.
        const std::string_view column = columns_ ? std::string_view{key} : "";
        if (key == "name") {
            if (const std::optional<std::string> cause = name_refusal(value)) {
                throw lines_.refusal(
                    fmt::format("the name {} is refused, as {}", in_quotes(value), *cause));
            }
            row.player = value;
            reading_.has_names = true;
        } else if (key == "variant" || column == "outcome") {
            if (!is_label(value)) {
                throw lines_.refusal(
                    fmt::format("the {} {} is not one line of at most {} characters", key,
                                in_quotes(value), max_label_characters));
            }
            (key == "variant" ? row.variant : row.outcome) = value;
            reading_.has_variants = reading_.has_variants || key == "variant";
        } else if (key == "date") {
            set_date(row, value);
        } else if (column == "details") {
            row.details = details_from_json(value);
            if (details_to_json(row.details) != value) {
                throw lines_.refusal(in_quotes(value) + " is not a score's details");
            }
        } else if (column == "game") {
            const std::string game = gamehost::lowercase(value);
            row.game = game == game_->id || game == gamehost::lowercase(game_->title) ? "" : value;
        } else if (column == "assisted") {
            row.assisted = number_of(key, value) != 0;
        } else if (key == "score") {
            row.score = number_of(key, value);
        } else {
            row.details.push_back({key, number_of(key, value)});
        }
    }

    void read_rows(const std::function<void(Row&)>& visit) {
        Totals totals;
        for (; !lines_.at_end(); lines_.advance()) {
            Row row;
            for (const auto& [key, value] : read_fields()) {
                set_field(row, key, value);
            }
            if (!row.game.empty()) {
                note_once("game", [&] {
                    return ImportNote{"the score is for the game " + in_quotes(row.game) +
                                      ", so it was passed over"};
                });
                continue;
            }
            totals.add(row, lines_);
            visit(row);
        }
        totals.refuse_at_end();
    }

    /// The game's own layout, whose values may also be all in one row.
    void read_best_values(const std::function<void(Row&)>& visit) {
        Lines second = lines_;
        second.advance();
        for (const Entry& entry : read_best(lines_, *game_, second.at_end() ? separators : "")) {
            Row row{.score = entry.score};
            for (const std::int64_t value : entry.details) {
                row.details.push_back({game_->best_details.at(row.details.size()), value});
            }
            visit(row);
        }
    }

    const About* game_;
    Lines lines_;
    // How the lines are read. The first that is set holds, and with none they are a best file's.
    std::optional<PlainReader> plain_;
    std::optional<Columns> columns_;
    std::optional<Pattern> pattern_;
    Reading reading_;
    std::set<std::string_view> noted_;
};

}  // namespace

bool is_label(std::string_view text) {
    return safe_line(text) == text && abridged(text, max_label_characters) == text;
}

Reading read_import(std::string_view text, const About& game,
                    const std::optional<std::string>& pattern,
                    const std::function<void(Row&)>& visit) {
    return ImportReader{text, game, pattern}.read(visit);
}

}  // namespace host::scores
