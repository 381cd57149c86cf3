#include "cli/dispatch.hpp"
#include "platform/environment.hpp"
#include "platform/streams.hpp"

int main(int argc, char** argv) {
    host::platform::prepare_streams();
    return static_cast<int>(host::cli::dispatch(host::platform::arguments(argc, argv)));
}
