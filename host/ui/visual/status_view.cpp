#include "ui/visual/status_view.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace host::ui::visual {
namespace {

Line name_of(const Stat& stat) {
    return styled(stat.name, Style::faint);
}

Line value_of(const Stat& stat) {
    Line line = styled(stat.shown());
    if (stat.maximum > 0 && stat.text.empty()) {
        line.push_back({"/" + std::to_string(stat.maximum), Style::faint});
    }
    return line;
}

/// One colour, because the host cannot know whether a full gauge is good news.
Line gauge_of(const Stat& stat, int width) {
    return gauge(stat.value, stat.maximum, width, Style::good);
}

Lines strip_items(std::span<const Stat> stats, bool has_gauges) {
    Lines items;
    for (const Stat& stat : stats) {
        Line item = name_of(stat);
        item.push_back({" "});
        if (stat.maximum > 0 && has_gauges) {
            append(item, gauge_of(stat, 10));
            item.push_back({" "});
        }
        append(item, value_of(stat));
        items.push_back(std::move(item));
    }
    return items;
}

}  // namespace

Lines status_strip(const Status& status, Size room) {
    constexpr int gap = 3;
    if (room.width <= 0 || room.height <= 0) {
        return {};
    }
    // No more than these could fit, however short they are.
    const auto most =
        static_cast<std::size_t>(room.height) * static_cast<std::size_t>(room.width / gap + 2);
    const auto stats = std::span{status}.first(std::min(status.size(), most));
    Lines lines = flow(strip_items(stats, room.width >= 60), room.width, gap);
    if (count_of(lines) <= room.height) {
        return lines;
    }
    const Lines items = strip_items(stats, false);
    const auto first = [&](int count) {
        Lines kept{items.begin(), items.begin() + count};
        if (const int left = count_of(status) - count; left > 0) {
            kept.push_back(styled("… " + std::to_string(left) + " more", Style::faint));
        }
        return flow(kept, room.width, gap);
    };
    lines = first(count_of(items));
    if (count_of(lines) <= room.height) {
        return lines;
    }
    int fitting = 0;
    for (int too_many = count_of(items); fitting + 1 < too_many;) {
        const int middle = std::midpoint(fitting, too_many);
        (count_of(first(middle)) <= room.height ? fitting : too_many) = middle;
    }
    return first(fitting);
}

Lines status_table(const Status& status, Size room, int gauge_width) {
    if (count_of(status) > room.height) {
        return status_strip(status, room);
    }
    int name_width = 0;
    int value_width = 0;
    for (const Stat& stat : status) {
        name_width = std::max(name_width, width_of(name_of(stat)));
        if (stat.maximum > 0) {
            // Room for a full gauge's value, so that the gauge keeps its length as it empties.
            const Stat full{.value = stat.maximum, .maximum = stat.maximum, .text = stat.text};
            value_width = std::max(value_width, width_of(value_of(full)));
        }
    }
    name_width = std::min(name_width, room.width / 2);
    gauge_width = std::min(gauge_width, room.width - name_width - value_width - 3);
    Lines lines;
    for (const Stat& stat : status) {
        Line line = fit(name_of(stat), name_width);
        line.push_back({"  "});
        if (stat.maximum > 0 && gauge_width >= 3) {
            append(line, gauge_of(stat, gauge_width));
            line.push_back({" "});
        }
        append(line, value_of(stat));
        lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace host::ui::visual
