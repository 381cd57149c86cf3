#include "testing/distribution.hpp"

#include <limits>

namespace host::testing {
namespace {

/// Which bin of `width` holds `value`: a division that rounds down, also below zero.
std::int64_t bin_of(std::int64_t value, std::int64_t width) {
    return value / width - (value % width < 0 ? 1 : 0);
}

/// `last` minus `first`, which may not fit their type.
std::uint64_t distance_between(std::int64_t first, std::int64_t last) {
    return static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
}

/// The widest, 5e18, spans all of the type in four bins.
std::int64_t round_width(std::int64_t low, std::int64_t high, std::size_t most_bins) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t width : {power, 2 * power, 5 * power}) {
            if (distance_between(bin_of(low, width), bin_of(high, width)) < most_bins) {
                return width;
            }
        }
    }
}

}  // namespace

std::int64_t Distribution::median() const {
    std::uint64_t so_far = 0;
    for (const auto& [value, count] : counts_) {
        so_far += count;
        if (2 * so_far >= size_) {
            return value;
        }
    }
    return 0;
}

double Distribution::mean() const {
    long double sum = 0;
    for (const auto& [value, count] : counts_) {
        sum += static_cast<long double>(value) * static_cast<long double>(count);
    }
    return static_cast<double>(sum / static_cast<long double>(size_));
}

std::vector<Distribution::Bin> Distribution::histogram(std::size_t most) const {
    using Limits = std::numeric_limits<std::int64_t>;
    const std::int64_t width = round_width(minimum(), maximum(), most);
    const std::int64_t lowest = bin_of(minimum(), width);
    std::vector<Bin> bins(distance_between(lowest, bin_of(maximum(), width)) + 1);
    for (std::size_t index = 0; index < bins.size(); ++index) {
        // The outermost bins end where the type does.
        const std::int64_t bin = lowest + static_cast<std::int64_t>(index);
        bins[index].first = bin < Limits::min() / width ? Limits::min() : bin * width;
        bins[index].last = bin >= Limits::max() / width ? Limits::max() : (bin + 1) * width - 1;
    }
    for (const auto& [value, count] : counts_) {
        bins[distance_between(lowest, bin_of(value, width))].count += count;
    }
    return bins;
}

}  // namespace host::testing
