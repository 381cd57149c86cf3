// The kinds of Advice. They stand apart from it, so that adding one recompiles little.
#pragma once

#include "core/error.hpp"

namespace host {

enum class AdviceKind {
    none,
    have_game_checked,
    list_saves,
    remove_save,
    list_contests,
    remove_contest,
    resume_attempt,
    store_contest_run,
    use_clock,
    name_data_folder,
    or_choose_data_folder,  ///< Its subject is the first remedy, such as "Move it away".
    have_writer_read_scores,
    mend_or_export,
    choose_output,
    move_or_choose_output,
    import_or_remove,
    or_give_pattern,
    choose_pattern,
    pattern_for_other_reading,
    or_name_encoding,
    leave_out_flag,
    give_name,
    list_games,
    check_changing_game,
    debug_fault,
    build_window_module,
    install_sdl,
    find_display,
    name_game_for_json,
};

}  // namespace host
