#include "web/pages.hpp"

#include "core/words.hpp"
#include "platform/file.hpp"
#include "web/site/secrets.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace host::web {

Pages::Pages(const Path& folder) {
    static const std::map<Path, std::string> types{{".css", "text/css; charset=utf-8"},
                                                   {".html", "text/html; charset=utf-8"},
                                                   {".js", "text/javascript; charset=utf-8"},
                                                   {".svg", "image/svg+xml"}};
    std::error_code unreadable;
    for (const auto& file : std::filesystem::recursive_directory_iterator{folder, unreadable}) {
        if (const auto type = types.find(file.path().extension()); type != types.end()) {
            files_["assets/" + to_text(file.path().lexically_relative(folder))] = {
                .content_type = type->second,
                .body = platform::read_file(file.path(), file.file_size())};
        }
    }
    if (!files_.contains("assets/index.html") || !files_.contains("assets/code.html")) {
        throw Error{"The server's pages are missing from {}. Install gamehost again.",
                    to_text(folder)};
    }
}

Response Pages::asset(const Request& request) const {
    const auto file = files_.find(join(request.path, "/"));
    if (file == files_.end()) {
        throw Refused{Status::not_found, "There is no such file."};
    }
    return file->second;
}

Response Pages::index(Status status) const {
    Response response = files_.at("assets/index.html");
    response.status = status;
    return response;
}

Response Pages::code_page(Status status, const std::string& message) const {
    Response response = files_.at("assets/code.html");
    response.status = status;
    std::string& html = response.body;
    // Without the code it can load no style sheet, so its own is allowed by its hash.
    constexpr std::string_view opening = "<style>";
    const std::size_t start = html.find(opening) + opening.size();
    const std::string hash = sha256_base64(html.substr(start, html.find("</style>") - start));
    response.headers["Content-Security-Policy"] = content_security_policy("'sha256-" + hash + "'");
    boost::replace_all(html, "{message}", message);
    return response;
}

}  // namespace host::web
