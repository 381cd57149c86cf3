// A plugin that keeps clang-tidy's checks out of the system's headers. Version 14 runs every check
// on them and then discards what it found, which is most of its time. tidy.py builds and loads
// this.
#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

#include <vector>

namespace {

using namespace clang::ast_matchers;
using namespace clang::tidy;

/// Reports nothing. It narrows the part of the syntax tree that the other checks are shown.
class SkipSystemHeaders : public ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    // Only a check that has a matcher is told of the start of a file.
    void registerMatchers(MatchFinder* finder) override {
        finder_ = finder;
        finder->addMatcher(translationUnitDecl(unless(anything())), this);
    }

    // Added now, the real matcher is the last. So the checks that look at a whole file at once,
    // such as misc-no-recursion, still follow calls through the standard library.
    void onStartOfTranslationUnit() override { finder_->addMatcher(translationUnitDecl(), this); }

    void check(const MatchFinder::MatchResult& result) override {
        std::vector<clang::Decl*> ours;
        for (clang::Decl* declaration : result.Context->getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !result.SourceManager->isInSystemHeader(place)) {
                ours.push_back(declaration);
            }
        }
        result.Context->setTraversalScope(ours);
    }

private:
    MatchFinder* finder_ = nullptr;
};

class Module : public ClangTidyModule {
public:
    void addCheckFactories(ClangTidyCheckFactories& factories) override {
        factories.registerCheck<SkipSystemHeaders>("gamehost-skip-system-headers");
    }
};

const ClangTidyModuleRegistry::Add<Module> registration{"gamehost", "Skips system headers."};

}  // namespace
