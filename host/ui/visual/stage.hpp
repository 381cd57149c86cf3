// Where a run's boards, status and messages go, on a screen of any size.
#pragma once

#include "ui/visual/gallery.hpp"
#include "ui/visual/scene.hpp"

#include <functional>
#include <optional>

namespace host::ui::visual {

/// What stands after the narration: a prompt, or how the run ended.
struct Coda {
    Lines lines{};
    /// The cursor's column, if the last line is being typed.
    std::optional<int> cursor{};
};

class Stage {
public:
    /// Makes a coda that should fit in the room that it is given.
    using CodaMaker = std::function<Coda(Size room)>;

    void draw(Canvas& canvas, Rect area, const Scene& scene, const CodaMaker& make_coda);

private:
    /// False, with nothing drawn, if the boards leave no room at their side.
    bool draw_side_by_side(Canvas& canvas, Rect area, const Scene& scene,
                           const CodaMaker& make_coda);
    void draw_stacked(Canvas& canvas, Rect area, const Scene& scene, const CodaMaker& make_coda);

    Gallery gallery_;
};

}  // namespace host::ui::visual
