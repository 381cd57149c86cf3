// The kinds of Advice. They stand apart from it, so that adding one recompiles little.
#pragma once

#include "core/error.hpp"

namespace host {

enum class AdviceKind {
    none,
    name_data_folder,
};

}  // namespace host
