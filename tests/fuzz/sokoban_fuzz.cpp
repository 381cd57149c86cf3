// Any bytes, as a pack of Sokoban levels.
#include "fuzz/insist.hpp"
#include "sokoban/pack.hpp"
#include "sokoban/warehouse.hpp"

#include <gamehost/game.hpp>

#include <algorithm>
#include <cstdint>

namespace sokoban {
namespace {

using test::insist_on;

/// A level that is accepted can be walked about in, and its count of misplaced boxes stays true.
void walk_about(const Drawing& drawing, std::string_view bytes) {
    try {
        const Warehouse warehouse{drawing.rows};
        Position position = warehouse.start();
        for (const char byte : bytes.substr(0, 200)) {
            warehouse.step(position, static_cast<Direction>(byte & 3));
        }
        std::ptrdiff_t misplaced = 0;
        for (const std::string& row : warehouse.draw(position)) {
            misplaced += std::ranges::count(row, '$');
        }
        insist_on(misplaced == position.misplaced);
    } catch (const Unplayable&) {
        return;
    }
}

}  // namespace
}  // namespace sokoban

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes{data, data + size};
    try {
        for (const sokoban::Drawing& drawing : sokoban::read_pack(bytes)) {
            test::insist_on(drawing.rows.empty() != drawing.problem.empty());
            test::insist_on(drawing.rows.size() <= sokoban::max_side);
            sokoban::walk_about(drawing, bytes);
        }
    } catch (const gamehost::v1_1::BadSetup&) {
        return 0;
    }
    return 0;
}
