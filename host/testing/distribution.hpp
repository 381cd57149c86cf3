// How often each of some whole numbers came up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace host::testing {

/// It takes memory for each distinct value, and its figures do not depend on the order of add().
/// The figures are for one that is not empty.
class Distribution {
public:
    struct Bin {
        /// Both included.
        std::int64_t first = 0;
        std::int64_t last = 0;
        std::uint64_t count = 0;

        bool operator==(const Bin&) const = default;
    };

    void add(std::int64_t value) {
        ++counts_[value];
        ++size_;
    }

    [[nodiscard]] const std::map<std::int64_t, std::uint64_t>& counts() const { return counts_; }
    [[nodiscard]] std::uint64_t size() const { return size_; }

    [[nodiscard]] std::int64_t minimum() const { return counts_.begin()->first; }
    [[nodiscard]] std::int64_t maximum() const { return counts_.rbegin()->first; }
    /// Of an even number of values, the lower of the two in the middle.
    [[nodiscard]] std::int64_t median() const;
    [[nodiscard]] double mean() const;

    /// At most `most` bins, which is 4 or more, that cover the values. They are 1, 2 or 5 times a
    /// power of ten wide, and begin at multiples of that.
    [[nodiscard]] std::vector<Bin> histogram(std::size_t most) const;

private:
    std::map<std::int64_t, std::uint64_t> counts_;
    std::uint64_t size_ = 0;
};

}  // namespace host::testing
