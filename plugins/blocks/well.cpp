#include "well.hpp"

#include <algorithm>

namespace blocks {
namespace {

constexpr Place one_down{0, 1};
constexpr int whole_row = 1000;
constexpr std::array<std::int64_t, 5> points_for_rows{0, 100, 300, 500, 800};

/// A landed piece locks after this long. Moving it starts the wait again, but only so many times.
constexpr int ticks_to_lock = ticks_per_second / 2;
constexpr int max_lock_resets = 15;

/// Where a turned piece is tried, in order. Only the long piece may go two squares.
constexpr std::array<Place, 10> nudges{
    {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, -1}, {1, -1}, {-2, 0}, {2, 0}, {0, -2}}};
constexpr std::size_t short_nudges = 7;

/// In thousandths of a row a tick. It is a row a second at first, and a quarter more each level.
int speed_at(int level) {
    int speed = whole_row / ticks_per_second;
    for (; level > 1 && speed < well_height * whole_row; --level) {
        speed += speed / 4;
    }
    return speed;
}

}  // namespace

std::optional<Kind> Stack::at(Place place) const {
    return rows_.at(static_cast<std::size_t>(place.y)).at(static_cast<std::size_t>(place.x));
}

bool Stack::has_room_for(const Piece& piece) const {
    return std::ranges::all_of(piece.squares(), [&](Place place) {
        return place.x >= 0 && place.x < well_width && place.y < well_height &&
               (place.y < 0 || !at(place));
    });
}

int Stack::add(const Piece& piece) {
    for (const Place place : piece.squares()) {
        rows_.at(static_cast<std::size_t>(place.y)).at(static_cast<std::size_t>(place.x)) =
            piece.kind;
    }
    const auto is_full = [](const Row& row) {
        return std::ranges::all_of(row, [](auto square) { return square.has_value(); });
    };
    const auto top = std::remove_if(rows_.rbegin(), rows_.rend(), is_full);
    std::fill(top, rows_.rend(), Row{});
    return static_cast<int>(rows_.rend() - top);
}

Well::Well(std::uint64_t seed) : random_{seed} {
    deal(take_next());
}

Piece Well::ghost() const {
    Piece landed = piece();
    while (stack_.has_room_for(landed.moved(one_down))) {
        landed = landed.moved(one_down);
    }
    return landed;
}

void Well::shift(Place by) {
    move_to(piece().moved(by));
}

void Well::turn(int by) {
    const std::size_t tries = piece().kind == Kind::i ? nudges.size() : short_nudges;
    for (std::size_t index = 0; index < tries; ++index) {
        if (move_to(piece().turned(by).moved(nudges[index]))) {
            return;
        }
    }
}

void Well::drop() {
    fall_.piece = ghost();
    lock();
}

void Well::hold() {
    if (can_hold_) {
        const Kind taken = held_ ? *held_ : take_next();
        held_ = piece().kind;
        can_hold_ = false;
        deal(taken);
    }
}

void Well::tick() {
    if (stack_.has_room_for(piece().moved(one_down))) {
        for (fall_.progress += speed_at(level()); fall_.progress >= whole_row;) {
            fall_.progress -= whole_row;
            shift(one_down);
        }
    } else if (++fall_.ticks_at_rest >= ticks_to_lock) {
        lock();
    }
}

bool Well::move_to(const Piece& moved) {
    if (!stack_.has_room_for(moved)) {
        return false;
    }
    fall_.piece = moved;
    if (fall_.ticks_at_rest > 0 && fall_.lock_resets < max_lock_resets) {
        ++fall_.lock_resets;
        fall_.ticks_at_rest = 0;
    }
    return true;
}

void Well::lock() {
    is_full_ = std::ranges::any_of(piece().squares(), [](Place place) { return place.y < 0; });
    if (!is_full_) {
        const int cleared = stack_.add(piece());
        points_ += points_for_rows.at(static_cast<std::size_t>(cleared)) * level();
        rows_ += cleared;
        can_hold_ = true;
        deal(take_next());
    }
}

Kind Well::take_next() {
    if (coming_.size() <= pieces_shown) {
        auto bag = kinds;
        random_.shuffle(bag);
        coming_.insert(coming_.end(), bag.begin(), bag.end());
    }
    const Kind next = coming_.front();
    coming_.erase(coming_.begin());
    return next;
}

void Well::deal(Kind kind) {
    fall_ = {Piece::centred(kind, well_width)};
    if (!stack_.has_room_for(piece())) {
        // A piece that meets the stack gets a last chance, a row higher.
        is_full_ = !move_to(piece().moved({0, -1}));
    }
}

}  // namespace blocks
