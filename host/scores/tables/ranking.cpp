#include "scores/tables/ranking.hpp"

#include "scores/database/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace host::scores {
namespace {

// The shifts of the `tallies` table.
constexpr int shift_step = 10;
constexpr int widest_shift = 20;

/// The tallies of one game and variant.
class Tallies {
public:
    Tallies(const Database& database, std::string game, std::string variant)
        : game_{std::move(game)}, variant_{std::move(variant)}, sum_{database, R"(
            SELECT sum(count) FROM tallies
            WHERE shift = ? AND game = ? AND variant = ? AND band BETWEEN ? AND ?)"} {}

    std::int64_t all() { return sum(widest_shift, Limits::min(), Limits::max()); }

    std::int64_t equal_to(std::int64_t score) { return sum(0, score, score); }

    /// At each shift, adds the lower bands that lie within the score's band of the next shift.
    std::int64_t less_than(std::int64_t score) {
        std::int64_t count = sum(widest_shift, Limits::min(), (score >> widest_shift) - 1);
        for (int shift = 0; shift < widest_shift; shift += shift_step) {
            const std::int64_t band = score >> shift;
            const std::int64_t first = band >> shift_step << shift_step;
            count += band == first ? 0 : sum(shift, first, band - 1);
        }
        return count;
    }

private:
    using Limits = std::numeric_limits<std::int64_t>;

    std::int64_t sum(int shift, std::int64_t first, std::int64_t last) {
        sum_.with(shift, game_, variant_, first, last).step();
        return sum_.number(0);
    }

    std::string game_;
    std::string variant_;
    Statement sum_;
};

/// `text` with its numbers padded, so that "size 5" sorts before "size 10".
std::string natural_key(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    while (!text.empty()) {
        const std::size_t start = std::min(text.find_first_of(digits), text.size());
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        key += fmt::format("{}{:0>20}", text.substr(0, start), text.substr(start, end - start));
        text.remove_prefix(end);
    }
    return key;
}

std::vector<std::string> variants_of(const Database& database, const std::string& game) {
    Statement rows{database, "SELECT DISTINCT variant FROM tallies WHERE shift = ? AND game = ?"};
    rows.with(widest_shift, game);
    std::vector<std::string> variants;
    while (rows.step()) {
        variants.push_back(rows.text(0));
    }
    std::ranges::stable_sort(variants, {}, natural_key);
    return variants;
}

}  // namespace

Standing standing_of(const Database& database, std::int64_t id) {
    Statement row{database, R"(
        SELECT game, variant, score,
               (SELECT count(*) FROM scores
                WHERE (game, variant, score) = (own.game, own.variant, own.score) AND id > own.id)
        FROM scores AS own WHERE id = ?)"};
    row.with(id).step();
    const std::int64_t score = row.number(2);
    const std::int64_t later_ties = row.number(3);

    Tallies tallies{database, row.text(0), row.text(1)};
    const std::int64_t all = tallies.all();
    const std::int64_t lower = tallies.less_than(score);
    const std::int64_t as_good =
        low_scores_win(database, row.text(0)) ? lower + tallies.equal_to(score) : all - lower;
    return {.rank = as_good - later_ties, .out_of = all};
}

std::vector<Row> top_rows(const Database& database, const Query& query) {
    // Going from tally to tally gives either direction, with ties by rising id, and needs no sort.
    Statement ranked{database, fmt::format(R"(
        SELECT id, player, assisted
        FROM tallies CROSS JOIN scores USING (game, variant)
        WHERE shift = 0 AND tallies.game = ? AND tallies.variant = ? AND score = band
        ORDER BY band {}, id)",
                                           low_scores_win(database, query.game) ? "ASC" : "DESC")};
    Statement whole_row{database, fmt::format("SELECT {} FROM scores WHERE id = ?", row_columns)};
    const auto is_wanted = [&] {
        return (!query.player || ranked.text(1) == *query.player) &&
               (!query.unassisted_only || ranked.number(2) == 0);
    };

    std::vector<Row> rows;
    for (const std::string& variant :
         query.variant ? std::vector{*query.variant} : variants_of(database, query.game)) {
        ranked.with(query.game, variant);
        std::int64_t taken = 0;
        for (std::int64_t rank = 1; taken < query.top && ranked.step(); ++rank) {
            if (is_wanted() && whole_row.with(ranked.number(0)).step()) {
                rows.push_back(read_row(whole_row));
                rows.back().rank = rank;
                ++taken;
            }
        }
    }
    return rows;
}

}  // namespace host::scores
