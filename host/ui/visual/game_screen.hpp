// A run as it looks: while it is played, while it is replayed, and when it has ended.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/legends.hpp"
#include "ui/visual/run_layout.hpp"
#include "ui/visual/shown_run.hpp"

namespace host::ui::visual {

/// It keeps its layout from one step to the next, so that nothing jumps about.
class GameScreen {
public:
    void draw_play(Canvas& canvas, const ShownRun& run);
    void draw_replay(Canvas& canvas, const ShownRun& run, Pace pace);
    void draw_ending(Canvas& canvas, const ShownRun& run, const Ending& ending);

    [[nodiscard]] TranscriptView& transcript() { return views_.transcript; }

private:
    void draw(Canvas& canvas, const ShownRun& run, Page page, const PromptMaker& make_prompt);

    RunViews views_;
    Size size_;
    int legend_rows_ = 1;
};

/// How a run ended, in as many lines as fit.
Lines describe_ending(const ShownRun& run, const Ending& ending, Size room);

}  // namespace host::ui::visual
