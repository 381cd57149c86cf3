// From a request to its response.
#pragma once

#include "web/guard.hpp"
#include "web/pages.hpp"
#include "web/runs/server.hpp"

namespace host::web {

class Router {
public:
    explicit Router(Server& server);

    /// It does not throw, and any thread may call it.
    Response answer(const Request& request);

    /// Whether an answer may need the database or a game. The pages' own files need neither.
    static bool may_wait(const Request& request);

private:
    Response answer_guarded(const Request& request);
    Response route(const Request& request);

    Server& server_;
    Pages pages_;
    CodeGuard code_;
};

}  // namespace host::web
