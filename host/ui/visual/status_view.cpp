#include "ui/visual/status_view.hpp"

#include <algorithm>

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

}  // namespace

Lines status_strip(const Status& status, int width) {
    Lines items;
    for (const Stat& stat : status) {
        Line item = name_of(stat);
        item.push_back({" "});
        if (stat.maximum > 0 && width >= 60) {
            append(item, gauge_of(stat, 10));
            item.push_back({" "});
        }
        append(item, value_of(stat));
        items.push_back(std::move(item));
    }
    return flow(items, width, 3);
}

Lines status_table(const Status& status, int width, int gauge_width) {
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
    name_width = std::min(name_width, width / 2);
    gauge_width = std::min(gauge_width, width - name_width - value_width - 3);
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
