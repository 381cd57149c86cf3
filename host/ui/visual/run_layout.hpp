// Where a run's boards, status and messages go, on a screen of any size.
#pragma once

#include "ui/visual/boards_view.hpp"
#include "ui/visual/shown_run.hpp"
#include "ui/visual/transcript_view.hpp"

#include <functional>
#include <optional>

namespace host::ui::visual {

/// The lines below the messages. They hold the prompt or, once the run is over, how it ended.
struct PromptLines {
    Lines lines{};
    /// The cursor's column, if the last line is being typed.
    std::optional<int> cursor{};
};

/// Makes lines that should fit in the room that it is given.
using PromptMaker = std::function<PromptLines(Size room)>;

/// How far each part of a run has been scrolled.
struct RunViews {
    BoardsView boards{};
    TranscriptView transcript{};
};

void draw_run(Canvas& canvas, Rect area, const ShownRun& run, const PromptMaker& make_prompt,
              RunViews& views);

}  // namespace host::ui::visual
