// The application: it starts, resumes and finishes runs, and stores and verifies their scores.
// Nothing in this folder prints, or waits for a player. An entry point drives it a step at a time.
#pragma once

#include "catalog/catalog.hpp"
#include "core/folders.hpp"

namespace host::session {

/// What any number of runs share.
struct Session {
    DataFolder data;
    catalog::Catalog catalog;
};

}  // namespace host::session
