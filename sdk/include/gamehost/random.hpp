// Chance that is the same with every compiler. The standard library's distributions are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace gamehost {

/// SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014).
/// Recordings depend on every result of this class, so none will ever change.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_{seed} {}

    /// The next 64 random bits.
    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// A whole number from `low` to `high`, both included, each as likely as any other.
    template <typename Integer>
    constexpr Integer between(Integer low, Integer high) {
        if (high < low) {
            throw std::invalid_argument{"a random number was asked for from an empty range"};
        }
        const auto base = static_cast<std::uint64_t>(low);
        return static_cast<Integer>(base + up_to(static_cast<std::uint64_t>(high) - base));
    }

    /// True `times` in every `out_of`: chance(1, 10) is 10%.
    constexpr bool chance(int times, int out_of) { return between(1, out_of) <= times; }

    /// One element of an array, a vector or a string that is not empty.
    template <typename Range>
    constexpr auto pick(const Range& items) {
        return *std::next(std::begin(items), index_below(std::ssize(items)));
    }

    /// Puts the elements in a random order.
    template <typename Range>
    constexpr void shuffle(Range& items) {
        const auto first = std::begin(items);
        for (std::ptrdiff_t left = std::ssize(items); left > 1; --left) {
            using std::swap;
            swap(first[left - 1], first[index_below(left)]);
        }
    }

private:
    constexpr std::ptrdiff_t index_below(std::ptrdiff_t size) {
        return between<std::ptrdiff_t>(0, size - 1);
    }

    constexpr std::uint64_t up_to(std::uint64_t largest) {
        if (largest == UINT64_MAX) {
            return next();
        }
        const std::uint64_t count = largest + 1;
        for (;;) {
            // A draw from the last, incomplete run of `count` values would favour small results.
            const std::uint64_t bits = next();
            const std::uint64_t result = bits % count;
            if (bits - result <= UINT64_MAX - largest) {
                return result;
            }
        }
    }

    std::uint64_t state_;
};

}  // namespace gamehost
